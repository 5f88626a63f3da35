#include "lootd/api/rates.h"

#include <arpa/inet.h>
#include <inttypes.h>
#include <string.h>

#include "lootd/base/system.h"
#include "lootd/base/throttle.h"
#include "lootd/http/address.h"

enum { SUBSCRIBER_PREFIX_BYTES = 8 };

void rates_init(struct rates *rates, const struct settings *settings)
{
    rates->players = throttle_new(settings->player_requests_per_minute, MINUTE);
    rates->sessions = throttle_new(settings->player_requests_per_minute, MINUTE);
    rates->sign_ups = throttle_new(settings->guests_per_hour, HOUR);
}

void rates_free(struct rates *rates)
{
    throttle_free(rates->players);
    throttle_free(rates->sessions);
    throttle_free(rates->sign_ups);
}

static bool count(struct throttle *throttle, struct call *call, const char *who, const char *what)
{
    const char *name = arena_format(call->arena, "%" PRId64 " %s", call->game->id, who);
    int64_t seconds = seconds_until(0, throttle_take(throttle, name, system_uptime()));
    if (seconds == 0)
        return true;
    char wait[TIME_TEXT_SIZE];
    error_format(call->error, ERROR_RATE_LIMITED, "too many %s: try again in %s", what,
                 duration_format(seconds, wait));
    call->error->retry_after_seconds = seconds;
    return false;
}

/* Whoever has one IPv6 address has the whole /64 around it. */
static const char *subscriber_of(struct call *call, const char *address)
{
    struct in6_addr network;
    if (inet_pton(AF_INET6, address, &network) != 1)
        return address;
    memset(network.s6_addr + SUBSCRIBER_PREFIX_BYTES, 0, sizeof network - SUBSCRIBER_PREFIX_BYTES);
    return address_format(&network, arena_alloc(call->arena, INET6_ADDRSTRLEN));
}

/* Counting by epoch keeps whoever holds a revoked token from using up the player's allowance. */
bool rates_count_request(const struct rates *rates, struct call *call)
{
    const struct caller *caller = &call->caller;
    if (!caller->player || !call->game)
        return true;
    const char *who =
        arena_format(call->arena, "%" PRId64 " %s", caller->token_epoch, caller->player);
    return count(rates->players, call, who,
                 "requests for this player (player_requests_per_minute)");
}

bool rates_count_session(const struct rates *rates, struct call *call, const char *address)
{
    return count(rates->sessions, call, subscriber_of(call, address),
                 "sessions from this address (player_requests_per_minute)");
}

bool rates_count_sign_up(const struct rates *rates, struct call *call, const char *address)
{
    return count(rates->sign_ups, call, subscriber_of(call, address),
                 "new guests from this address (guests_per_hour)");
}
