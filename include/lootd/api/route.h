/*
 * The table of routes. A row says who may call, what they may send, how the engine runs it and what
 * comes back. Authorisation, validation, metrics, OpenAPI and the manual's table follow from it.
 */
#pragma once

#include "lootd/base/error.h"
#include "lootd/content/content.h"
#include "lootd/json/reply.h"

struct call;

/* Each may do all that the ones before it may. */
enum role {
    ROLE_NONE,
    ROLE_PLAYER,
    ROLE_SERVER,
    ROLE_ADMIN, /* a game's admin key */
    ROLE_ROOT,  /* the daemon's own key */
};

enum route_mode {
    /* Plays the rules on locked players, in a transaction shared with other writes. */
    ROUTE_WRITE,
    /* Looks at players in a snapshot shared with other reads. What it changes is undone. */
    ROUTE_READ,
    /* A read that has the game's board cache, and may query. */
    ROUTE_BOARD,
    /* A read with a snapshot of its own, for queries. */
    ROUTE_QUERY,
    /* Has a transaction of its own, which commits if it succeeds. Not for players' state. */
    ROUTE_ADMIN,
    /* Runs on the loop, with no database, turn or content. */
    ROUTE_LOCAL,
};

enum route_flag {
    /* The body may reach max_bulk_bytes. */
    ROUTE_BULK = 1 << 0,
    /* The handler reads the body, which may reach max_content_bytes. */
    ROUTE_RAW_BODY = 1 << 1,
    /*
     * Banned and erased players reach the handler as they are. Otherwise a write refuses the
     * banned, and starts the erased afresh.
     */
    ROUTE_ANY_STANDING = 1 << 2,
    /* An admin may make this write for a banned player. */
    ROUTE_ADMIN_PASSES_BAN = 1 << 3,
    /* It may make a player whose id begins with GUEST_PREFIX. */
    ROUTE_MAKES_GUESTS = 1 << 4,
    /* A player's token may name another player in the path. */
    ROUTE_ANY_PLAYER = 1 << 5,
    /* A player's token needs `action` in settings.player_actions. */
    ROUTE_ACTION = 1 << 6,
    /* It goes into the log of admin actions when an admin calls. */
    ROUTE_LOGGED = 1 << 7,
    /* The reply holds a secret, so Idempotency-Key is passed over. */
    ROUTE_NO_REPLAY = 1 << 8,
    /* The players are neither welcomed nor brought up to date. */
    ROUTE_UNOPENED = 1 << 9,
    /* It has a transaction of its own, whose statements may take any time. */
    ROUTE_LENGTHY = 1 << 10,
    /* Where its ROUTE_LOCAL handler succeeds, that handler sees to exchange_end. */
    ROUTE_DEFERS = 1 << 11,
    /* It can answer with an event stream, and so takes a player's token in the query too. */
    ROUTE_STREAMS = 1 << 12,
    /* The handler sets an `etag`, so it may answer 304. */
    ROUTE_TAGGED = 1 << 13,
    /* It is no write itself, and hands its Idempotency-Key on to some. */
    ROUTE_PASSES_KEY = 1 << 14,
    /* The body is somebody's file: it is read as loosely as content, and may reach
       max_import_bytes. */
    ROUTE_IMPORTS = 1 << 15,
    /* It heeds If-Match. */
    ROUTE_CONDITIONAL = 1 << 16,
    /* It may take a processor for seconds, so a family runs one at a time. Not for ROUTE_WRITE. */
    ROUTE_HEAVY = 1 << 17,
    /* Its rule says which of these writes a player's token may make. */
    ROUTE_RULE_ADMITS = 1 << 18,
    /* The body has JSON that is kept as it is written, even in a batch. */
    ROUTE_VERBATIM = 1 << 19,
    /* As ROUTE_ANY_STANDING, for every player but the one in the path. */
    ROUTE_OTHERS_AS_THEY_ARE = 1 << 20,
};

/*
 * In place of shape_repeat, for a body's own field with which the rule's work grows. A request with
 * a long run of them shares no batch.
 */
extern const struct shape shape_costly_repeat;

struct route {
    const char *method; /* NULL ends a list of routes */
    /* "~" is /v1/games/{game} and "@" is ~/players/{player}. One more {name} may follow. */
    const char *path;
    enum role role;
    enum route_mode mode;
    bool (*handle)(struct call *call);
    const char *name;    /* its operationId: "grant" */
    const char *summary; /* one sentence */
    const struct shape *body;
    const struct shape *query;
    /* Runs once, before the engine: checks more of the request, and names the body's players. */
    bool (*prepare)(struct call *call);
    /* Runs next, on the loop, for work that takes time. It sees to exchange_submit or _end. */
    void (*precede)(struct call *call);
    unsigned flags;
    enum player_action action;
    int status; /* of a success, where it is not 200 */

    /* Of what the handler gives call_reply. A write with no members of its own has none. */
    const struct shape *reply;
    const char *media_type; /* where the handler writes something other than JSON */
    const char *home;       /* for a read of one player: the member of GET @/home that it fills */
    const char *argument;   /* the help for the path's own {name} */
    /* Its own refusals, beyond those of every such route (api/problem.c). */
    const enum error_code *errors;
};

#define REFUSES(...) .errors = ((const enum error_code[]){__VA_ARGS__, ERROR_NONE})

/* For REFUSES: those of whatever takes amounts. */
#define SHORTAGES ERROR_INSUFFICIENT_COINS, ERROR_INSUFFICIENT_CURRENCY, ERROR_INSUFFICIENT_ITEMS

/* The routes of one file. Lists with the same topic share a heading in the manual. */
struct route_list {
    const struct route *routes; /* NULL ends the lists */
    const char *topic;
};
