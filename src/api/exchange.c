#include "lootd/api/exchange.h"

#include <inttypes.h>
#include <string.h>

#include "lootd/api/auth.h"
#include "lootd/api/input.h"
#include "lootd/api/perform.h"
#include "lootd/base/system.h"
#include "lootd/http/problem.h"

enum {
    LONGEST_IDEMPOTENCY_KEY = 255,
    /* A longer body is parsed off the loop, and its command shares no batch. */
    LONGEST_LIGHT_BODY = 32 * 1024,
    MOST_LIGHT_REPEATS = 256,
};

static const struct metric requests = {
    "lootd_requests_total", METRIC_COUNTER, "Requests, by route and outcome.", {"route", "code"}};
static const struct metric latency = {
    "lootd_request_seconds",
    METRIC_HISTOGRAM,
    "From a request's headers to its reply.",
    {"route"},
    .buckets = {500, 1000, 2500, 5000, 10000, 25000, 50000, 100000, 250000, 1000000, 5000000},
    .per_unit = SECOND};

static bool check_id(struct call *call, const char *what, const char *id)
{
    int64_t most = call->settings->limits.max_id_bytes;
    return !id || (int64_t)strlen(id) <= most ||
           call_refuse(call, ERROR_INVALID_REQUEST,
                       "%s in the path is longer than %" PRId64 " bytes (max_id_bytes)", what,
                       most);
}

bool exchange_route(struct exchange *exchange)
{
    struct call *call = &exchange->call;
    struct route_match match;
    exchange->began = system_uptime();
    call->settings = exchange->api->services->settings;
    call->error = &call->command.error;
    call->out = &call->command.reply;
    if (!router_match(&exchange->api->router, call->arena, exchange->method, exchange->path, &match,
                      call->error))
        return false;
    call->route = match.route;
    call->player_id = match.player;
    call->argument = match.argument;
    exchange->game_name = match.game;
    return check_id(call, "the player's id", match.player) &&
           check_id(call, "an id", match.argument);
}

bool exchange_permit(struct exchange *exchange)
{
    struct call *call = &exchange->call;
    const char *name = exchange->game_name;
    call->game = name ? directory_game(exchange->api->services->directory, name) : NULL;
    if (!auth_permit(call))
        return false;
    if (!name || call->game)
        return true;
    return call_refuse(call, ERROR_NOT_FOUND, "game %.64s does not exist", name);
}

bool exchange_count(struct exchange *exchange)
{
    struct call *call = &exchange->call;
    if (call->route->role != ROLE_NONE || !call->game)
        return rates_count_request(&exchange->api->rates, call);
    exchange->client_address = http_client_address(exchange->request);
    return rates_count_session(&exchange->api->rates, call, exchange->client_address);
}

struct body_limit exchange_body_limit(const struct exchange *exchange)
{
    const struct limits *limits = &exchange->call.settings->limits;
    if (exchange->call.route->flags & ROUTE_RAW_BODY)
        return (struct body_limit){limits->max_content_bytes, "max_content_bytes"};
    if (exchange->call.route->flags & ROUTE_IMPORTS &&
        limits->max_import_bytes > limits->max_bulk_bytes)
        return (struct body_limit){limits->max_import_bytes, "max_import_bytes"};
    if (exchange->call.route->flags & ROUTE_BULK)
        return (struct body_limit){limits->max_bulk_bytes, "max_bulk_bytes"};
    return (struct body_limit){limits->max_body_bytes, "max_body_bytes"};
}

/* The IETF's draft sends the key as a quoted string (RFC 8941), and most clients send it bare. */
static const char *unquote(struct arena *arena, const char *key)
{
    size_t length = strlen(key);
    if (length < 2 || key[0] != '"' || key[length - 1] != '"')
        return key;
    char *bare = arena_alloc(arena, length), *end = bare;
    for (size_t i = 1; i < length - 1; i++) {
        i += key[i] == '\\' && strchr("\"\\", key[i + 1]);
        *end++ = key[i];
    }
    return bare;
}

/* A player's keys are their own, so that no player can take or probe a server's. */
static const struct request_key *hash_key(struct exchange *exchange, const char *key)
{
    struct call *call = &exchange->call;
    const struct secret *secret = directory_secret(exchange->api->services->directory);
    struct request_key *hashes = ARENA_NEW(call->arena, struct request_key);
    secret_hash(secret, hashes->key, REQUEST_HASH_SIZE, "key",
                call->caller.player ? call->caller.player : "", key, exchange->idempotency_place,
                NULL);
    secret_hash(secret, hashes->fingerprint, REQUEST_HASH_SIZE, "request", exchange->method,
                exchange->path, exchange->query,
                arena_text_n(call->arena, call->raw_body, call->raw_length), NULL);
    return hashes;
}

static bool read_idempotency_key(struct exchange *exchange)
{
    struct call *call = &exchange->call;
    const char *sent = exchange->idempotency_key;
    if (!sent || call->route->mode != ROUTE_WRITE || call->route->flags & ROUTE_NO_REPLAY)
        return true;
    const char *key = unquote(call->arena, sent);
    if (!*key || strlen(key) > LONGEST_IDEMPOTENCY_KEY)
        return call_refuse(call, ERROR_INVALID_REQUEST, "an Idempotency-Key has 1 to %d bytes",
                           LONGEST_IDEMPOTENCY_KEY);
    if (call->dry_run)
        return true;
    call->command.key = hash_key(exchange, key);
    /* A retry may cross an upgrade from a release that kept the quotes. */
    if (key != sent)
        call->command.old_key = hash_key(exchange, sent);
    return true;
}

static bool read_request(struct exchange *exchange)
{
    struct call *call = &exchange->call;
    if (!input_read_query(call, exchange->query) || !input_read_body(call) ||
        !read_idempotency_key(exchange))
        return false;
    if (call->player_id && call->route->mode != ROUTE_ADMIN)
        call_add_player(call, call->player_id);
    if (call->route->prepare && !call->route->prepare(call))
        return false;
    if (call->caller.player)
        call_add_player(call, call->caller.player);
    return true;
}

void exchange_end(struct exchange *exchange)
{
    struct call *call = &exchange->call;
    call->error = &call->command.error;

    struct metrics *metrics = exchange->api->services->metrics;
    const char *route = call->route ? call->route->name : "none";
    enum error_code code = call->error->code;
    metrics_record(metrics, &requests, route, code ? error_name(code) : "ok", 1);
    metrics_record(metrics, &latency, route, NULL, system_uptime() - exchange->began);

    if (code == ERROR_NONE && exchange->take_over) {
        buffer_free(&call->command.reply);
        exchange->take_over(exchange);
    } else {
        exchange->finish(exchange);
    }
}

static void on_done(struct command *command)
{
    exchange_end(exchange_of(CONTAINER_OF(command, struct call, command)));
}

void exchange_submit(struct exchange *exchange)
{
    exchange->call.command.done = on_done;
    if (!engine_submit(exchange->api->engine, &exchange->call.command))
        exchange_end(exchange);
}

const struct shape shape_costly_repeat = {SHAPE_INT, .min = 1, .max = AMOUNT_MAX,
                                          LIMITED_BY(max_repeat)};

static bool repeats_at_length(const struct call *call)
{
    const struct shape *body = call->route->body;
    for (const struct field *field = body ? body->fields : NULL; field && field->name; field++) {
        if (field->shape == &shape_costly_repeat &&
            *(const int64_t *)((const char *)call->body + field->offset) > MOST_LIGHT_REPEATS)
            return true;
    }
    return false;
}

static void shape_command(struct call *call)
{
    static const enum lane lanes[] = {
        [ROUTE_WRITE] = LANE_WRITE, [ROUTE_READ] = LANE_READ,   [ROUTE_BOARD] = LANE_BOARD,
        [ROUTE_QUERY] = LANE_QUERY, [ROUTE_ADMIN] = LANE_ADMIN,
    };
    struct command *command = &call->command;
    command->trial = call->dry_run && call->route->mode == ROUTE_WRITE;
    command->lane = command->trial ? LANE_READ : lanes[call->route->mode];
    command->game = call->game;
    command->actor = call->caller.key_id;
    command->alone = call->raw_length > LONGEST_LIGHT_BODY || repeats_at_length(call);
    command->lengthy = call->route->flags & ROUTE_LENGTHY;
    command->heavy = call->route->flags & ROUTE_HEAVY;
    command->weight = call->raw_length + arena_size(call->arena);
    command->admit = perform_admit;
    command->play = perform_play;
}

static void hand_over(struct exchange *exchange)
{
    struct call *call = &exchange->call;
    if (call->error->code != ERROR_NONE) {
        exchange_end(exchange);
    } else if (call->route->mode != ROUTE_LOCAL) {
        shape_command(call);
        if (call->route->precede)
            call->route->precede(call);
        else
            exchange_submit(exchange);
    } else {
        /* A handler that defers may have ended the exchange by the time that it returns. */
        bool defers = call->route->flags & ROUTE_DEFERS;
        if (!call->route->handle(call) || !defers)
            exchange_end(exchange);
    }
}

static void read_off_loop(uv_work_t *work)
{
    read_request(CONTAINER_OF(work, struct exchange, parsing));
}

static void after_reading(uv_work_t *work, int status)
{
    (void)status;
    hand_over(CONTAINER_OF(work, struct exchange, parsing));
}

bool exchange_is_heavy(const struct exchange *exchange)
{
    const struct call *call = &exchange->call;
    return call->raw_length > LONGEST_LIGHT_BODY && !(call->route->flags & ROUTE_RAW_BODY);
}

void exchange_run(struct exchange *exchange)
{
    if (exchange_is_heavy(exchange) &&
        uv_queue_work(exchange->api->loop, &exchange->parsing, read_off_loop, after_reading) == 0)
        return;
    read_request(exchange);
    hand_over(exchange);
}

int exchange_status(const struct exchange *exchange)
{
    const struct call *call = &exchange->call;
    if (call->command.error.code != ERROR_NONE)
        return error_status(call->command.error.code);
    if (call_is_fresh(call))
        return 304;
    return call->route->status ? call->route->status : 200;
}

struct buffer *exchange_body(struct exchange *exchange)
{
    struct command *command = &exchange->call.command;
    if (exchange_status(exchange) == 304)
        command->reply.length = 0;
    if (command->error.code == ERROR_NONE)
        return &command->reply;

    if (command->error.code != command->explained || command->reply.length == 0) {
        command->reply.length = 0;
        write_object(&command->reply, NULL);
    }
    http_write_problem(&command->reply, &command->error, exchange->request->id);
    write_object_end(&command->reply);
    return &command->reply;
}
