/* IP addresses: the one to listen on, the proxies that are trusted, and the client behind them. */
#pragma once

#include <netinet/in.h>

#include "lootd/base/vec.h"
#include "lootd/http/parser.h"

enum { ENDPOINT_TEXT_SIZE = INET6_ADDRSTRLEN + sizeof "[]:65535" };

/* IPv4 addresses are held in their IPv6 form, ::ffff:a.b.c.d, so that one comparison serves. */
struct network {
    struct in6_addr address;
    unsigned prefix_bits;
};

typedef VEC(struct network) network_list;

/* Reads "127.0.0.1:8080", "[::1]:8080" or "localhost:8080". A name is looked up, which blocks. */
MUST_USE bool endpoint_parse(const char *text, struct sockaddr_storage *endpoint,
                             struct error *error);
void endpoint_format(const struct sockaddr_storage *endpoint, char text[static ENDPOINT_TEXT_SIZE]);
struct in6_addr endpoint_address(const struct sockaddr_storage *endpoint);

const char *address_format(const struct in6_addr *address, char text[static INET6_ADDRSTRLEN]);

/* Reads "10.0.0.0/8, ::1". NULL is the empty list. */
MUST_USE bool networks_parse(struct arena *arena, const char *text, network_list *networks,
                             struct error *error);

/* Follows X-Forwarded-For back from `peer`, for as long as each hop is a trusted proxy. */
struct in6_addr address_of_client(struct arena *scratch, const network_list *proxies,
                                  struct in6_addr peer, const struct http_parser *request);

/* Adds the items of a list such as "a, b" to `items`. NULL has none. */
void http_split_list(struct arena *arena, const char *text, text_list *items);
