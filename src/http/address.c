#include "lootd/http/address.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { IPV4_BITS = 32, IPV6_BITS = 128, IPV4_OFFSET = (IPV6_BITS - IPV4_BITS) / 8 };

static struct in6_addr from_ipv4(struct in_addr ipv4)
{
    struct in6_addr address = {.s6_addr = {[IPV4_OFFSET - 2] = 0xff, 0xff}};
    memcpy(address.s6_addr + IPV4_OFFSET, &ipv4, sizeof ipv4);
    return address;
}

static bool address_parse(const char *text, struct in6_addr *address)
{
    struct in_addr ipv4;
    if (inet_pton(AF_INET, text, &ipv4) != 1)
        return inet_pton(AF_INET6, text, address) == 1;
    *address = from_ipv4(ipv4);
    return true;
}

const char *address_format(const struct in6_addr *address, char text[static INET6_ADDRSTRLEN])
{
    if (IN6_IS_ADDR_V4MAPPED(address))
        return inet_ntop(AF_INET, address->s6_addr + IPV4_OFFSET, text, INET6_ADDRSTRLEN);
    return inet_ntop(AF_INET6, address, text, INET6_ADDRSTRLEN);
}

static bool is_number_up_to(const char *text, unsigned long most)
{
    return *text && text[strspn(text, "0123456789")] == '\0' && strtoul(text, NULL, 10) <= most;
}

/* Copies the host of "host:port", "[host]:port", "[host]" or "host"; gives the port, or "". */
static const char *split_port(const char *text, char host[static NI_MAXHOST])
{
    const char *end = strchrnul(text, *text == '[' ? ']' : ':');
    const char *colon = end + (*end == ']');
    if (*text == '[')
        text++;
    else if (*colon && strchr(colon + 1, ':'))
        end = colon = strchr(text, '\0'); /* a bare IPv6 address */
    snprintf(host, NI_MAXHOST, "%.*s", (int)(end - text), text);
    return *colon == ':' ? colon + 1 : "";
}

bool endpoint_parse(const char *text, struct sockaddr_storage *endpoint, struct error *error)
{
    char host[NI_MAXHOST];
    const char *port = split_port(text, host);
    if (!*host || !is_number_up_to(port, UINT16_MAX))
        return error_set(error, ERROR_INVALID_REQUEST,
                         "listen is \"%s\", and must be an address and a port, such as "
                         "127.0.0.1:8080, 0.0.0.0:8080 or [::1]:8080",
                         text);

    struct addrinfo *found;
    int status = getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (status != 0)
        return error_set(error, ERROR_INVALID_REQUEST, "cannot listen on %s: %s", text,
                         gai_strerror(status));

    /* A name such as localhost has an address of each family, and more clients try IPv4. */
    const struct addrinfo *chosen = found;
    while (chosen->ai_family != AF_INET && chosen->ai_next)
        chosen = chosen->ai_next;
    memcpy(endpoint, chosen->ai_addr, chosen->ai_addrlen);
    freeaddrinfo(found);
    return true;
}

struct in6_addr endpoint_address(const struct sockaddr_storage *endpoint)
{
    if (endpoint->ss_family == AF_INET6)
        return ((const struct sockaddr_in6 *)endpoint)->sin6_addr;
    return from_ipv4(((const struct sockaddr_in *)endpoint)->sin_addr);
}

void endpoint_format(const struct sockaddr_storage *endpoint, char text[static ENDPOINT_TEXT_SIZE])
{
    char host[INET6_ADDRSTRLEN];
    struct in6_addr address = endpoint_address(endpoint);
    /* The port lies at the same place in both families. */
    unsigned port = ntohs(((const struct sockaddr_in *)endpoint)->sin_port);
    snprintf(text, ENDPOINT_TEXT_SIZE, IN6_IS_ADDR_V4MAPPED(&address) ? "%s:%u" : "[%s]:%u",
             address_format(&address, host), port);
}

void http_split_list(struct arena *arena, const char *text, text_list *items)
{
    static const char separators[] = ", \t";
    while (text && *(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        *VEC_PUSH(arena, *items) = arena_text_n(arena, text, length);
        text += length;
    }
}

static bool network_parse(struct arena *arena, const char *text, struct network *network)
{
    const char *slash = strchrnul(text, '/');
    unsigned width = strchr(text, ':') ? IPV6_BITS : IPV4_BITS;
    if (*slash && !is_number_up_to(slash + 1, width))
        return false;
    unsigned prefix_bits = *slash ? (unsigned)strtoul(slash + 1, NULL, 10) : width;
    network->prefix_bits = IPV6_BITS - width + prefix_bits;
    return address_parse(arena_text_n(arena, text, (size_t)(slash - text)), &network->address);
}

bool networks_parse(struct arena *arena, const char *text, network_list *networks,
                    struct error *error)
{
    text_list items = {0};
    http_split_list(arena, text, &items);
    VEC_EACH (item, items) {
        if (!network_parse(arena, *item, VEC_PUSH(arena, *networks)))
            return error_set(error, ERROR_INVALID_REQUEST,
                             "trusted_proxies has \"%s\", and takes addresses or networks, such "
                             "as 127.0.0.1 or 10.0.0.0/8",
                             *item);
    }
    return true;
}

static bool networks_have(const network_list *networks, const struct in6_addr *address)
{
    VEC_EACH (network, *networks) {
        const uint8_t *a = network->address.s6_addr, *b = address->s6_addr;
        unsigned bytes = network->prefix_bits / 8, bits = network->prefix_bits % 8;
        if (memcmp(a, b, bytes) == 0 && (bits == 0 || (a[bytes] ^ b[bytes]) >> (8 - bits) == 0))
            return true;
    }
    return false;
}

struct in6_addr address_of_client(struct arena *scratch, const network_list *proxies,
                                  struct in6_addr peer, const struct http_parser *request)
{
    if (!networks_have(proxies, &peer))
        return peer;
    text_list hops = {0};
    for (const char *list = NULL; (list = http_parser_header(request, "X-Forwarded-For", list));)
        http_split_list(scratch, list, &hops);

    /* Each proxy appends the address that it saw. Whatever comes before is the client's word. */
    while (hops.count > 0 && networks_have(proxies, &peer)) {
        char host[NI_MAXHOST];
        split_port(hops.at[--hops.count], host);
        struct in6_addr hop;
        if (!address_parse(host, &hop))
            break;
        peer = hop;
    }
    return peer;
}
