/*
 * Each line of the input is a request to the demo game, a minute after the one before:
 *
 *     OPERATION PLAYER[/ARGUMENT][?QUERY] [BODY]
 *
 * An unknown operation stands for some known one, so that every route is reached. An argument $, or
 * a "$" in the body, is the last id in a reply, and an empty line lets a day pass. The direct
 * decoder must agree with the ordinary one. A request that needs no database is then played: its
 * reply must be JSON, its ledger must explain its coins and holdings, and what it would store must
 * load again.
 */
#include <string.h>

#include "lootd/api/input.h"
#include "lootd/api/perform.h"
#include "lootd/api/router.h"
#include "lootd/api/url.h"
#include "lootd/base/map.h"
#include "lootd/base/text.h"
#include "lootd/game/dossier/dossier.h"
#include "lootd/game/economy/letter.h"
#include "lootd/json/direct.h"
#include "lootd/json/encode.h"
#include "lootd/routes/routes.h"
#include "support/demo.h"
#include "support/fuzz.h"

/* What lasts from line to line. */
struct session {
    struct arena arena;
    struct world world;
    struct map players;
    struct map books; /* a tally of assets for each player */
    instant now;
    const char *last_id;
};

static struct router router;
static struct settings settings = {.admin_key = "the daemon's own key"};

__attribute__((constructor)) static void set_up(void)
{
    settings.limits = default_limits;
    router_init(&router, route_lists);
}

static const struct route_entry *find_route(const char *name)
{
    VEC_EACH (entry, router.entries) {
        if (text_equal(entry->route->name, name))
            return entry;
    }
    return &router.entries.at[(unsigned char)name[0] % router.entries.count];
}

static bool has_part(const struct call *call, const void *body, enum part_kind kind)
{
    const struct vec *rows =
        call->route->flags & ROUTE_IMPORTS ? ((const struct dossier *)body)->parts[kind] : NULL;
    return rows && rows->count > 0;
}

static void compare_decoders(struct call *call)
{
    const struct shape *shape = call->route->body;
    const char *text = call->raw_body;
    const void *direct =
        shape ? decode_directly(call->arena, &default_limits, shape, text, strlen(text)) : NULL;
    /* Only the direct way keeps the spelling of a save. */
    if (direct && !text_equal(call->route->name, "put_save") &&
        !text_equal(call->route->name, "batch") && !has_part(call, direct, PART_SAVES))
        REQUIRE(read_json(call->arena, shape, text, arena_alloc(call->arena, shape_size(shape))));
}

static void check_refusal(const struct error *error)
{
    REQUIRE(error_status(error->code) / 100 == 4 && error->detail[0]);
}

/* The session's own books, kept from the ledger alone. */
static void check_ledger(struct session *session, struct turn *turn, struct player *player)
{
    struct arena *arena = &session->arena;
    tally *books = map_get(&session->books, player->id);
    if (!books || player->erased)
        map_put(arena, &session->books, player->id, books = ARENA_NEW(arena, tally));
    if (player->erased) { /* as the store leaves them */
        *player = *player_new(arena, player->id);
        player->erased = true;
        return;
    }
    VEC_EACH (entry, turn->ledger) {
        if (!text_equal(entry->player, player->id))
            continue;
        REQUIRE(entry->balance >= 0 && entry->balance <= AMOUNT_MAX);
        REQUIRE(entry->balance == tally_get(books, entry->asset) + entry->delta);
        tally_set(arena, books, entry->asset, entry->balance);
    }
    REQUIRE(player->coins == tally_get(books, COINS_ASSET));
    VEC_EACH (row, player->parts[PART_HOLDINGS]->rows) {
        int64_t held = (*row)->removed ? 0 : ((const struct holding *)*row)->quantity;
        REQUIRE(held == tally_get(books, (*row)->key));
    }
}

static bool is_json_column(const struct shape *shape)
{
    return shape->element || shape->fields;
}

static void check_row(struct arena *arena, const struct storage *storage, const void *row)
{
    for (const struct field *column = storage->shape->fields; column->name; column++) {
        const struct shape *shape = column->shape;
        if (!is_json_column(shape))
            continue;
        const char *text = shape_encode_text(arena, shape, (const char *)row + column->offset);
        void *loaded = arena_alloc(arena, shape_size(shape));
        REQUIRE(decode_stored(arena, shape, text, strlen(text), loaded));
        REQUIRE(text_equal(shape_encode_text(arena, shape, loaded), text));
    }
}

static void check_part(struct arena *arena, enum part_kind kind, const struct part *part)
{
    VEC_EACH (row, part->rows) {
        if (!(*row)->removed)
            check_row(arena, part_storages[kind], *row);
    }
}

static void check_stored_forms(struct session *session, const struct player *player)
{
    check_row(&session->arena, &player_storage, player);
    for (enum part_kind kind = 0; kind < PART_COUNT; kind++) {
        check_part(&session->arena, kind, player->parts[kind]);
        VEC_EACH (shared, session->world.shared[kind])
            check_part(&session->arena, kind, &shared->value->part);
    }
}

static void note_last_id(struct session *session, const char *reply)
{
    static const char lead[] = "\"id\":\"";
    const char *id = strstr(reply, lead);
    if (id) {
        id += strlen(lead);
        session->last_id = arena_text_n(&session->arena, id, strcspn(id, "\""));
    }
}

static struct player *seat(struct session *session, const char *id)
{
    struct player *player = map_get(&session->players, id);
    if (!player) {
        player = player_new(&session->arena, id);
        map_put(&session->arena, &session->players, id, player);
    }
    return player;
}

static void commit(struct session *session, struct turn *turn)
{
    VEC_EACH (player, turn->players)
        check_ledger(session, turn, *player);
    VEC_EACH (posting, turn->outbox) {
        struct player *addressee = map_get(&session->players, posting->to);
        if (addressee && !addressee->erased && addressee->created_at != UNSET)
            letter_file(turn, addressee, *posting->letter);
    }
    VEC_EACH (player, turn->players)
        check_stored_forms(session, *player);
}

static bool shows_saves(const struct call *call)
{
    const char *name = call->route->name;
    return text_equal(name, "put_save") || text_equal(name, "get_save") ||
           (text_equal(name, "export_player") && strstr(buffer_text(call->out), "\"saves\":[{"));
}

static void play(struct session *session, struct call *call)
{
    if (has_part(call, call->body, PART_LOGINS)) /* only the database knows who has one */
        return;
    bool is_write = call->route->mode == ROUTE_WRITE;
    struct turn turn = {&session->arena, &session->arena, demo_content(), 1,
                        &default_limits, &session->world, session->now,   .reading = !is_write};
    struct context context = {&(struct services){&settings}, .game = call->game, .turn = &turn};
    turn_begin(&turn, (uint64_t)session->now, ~(uint64_t)session->now);
    VEC_EACH (id, call->command.players)
        turn_join(&turn, seat(session, *id));

    bool succeeded = perform_play(&call->command, &context);
    if (succeeded) {
        (shows_saves(call) ? require_json_with_saves : require_json)(call->out);
        note_last_id(session, buffer_text(call->out));
    } else if (call->command.next_players.count == 0) {
        check_refusal(&turn.error);
    }
    if (succeeded && is_write && !call->dry_run)
        commit(session, &turn);
    else
        turn_undo(&turn);
    buffer_free(call->out);
    if (call->command.next_players.count > 0) { /* it has summoned others */
        call->command.players = call->command.next_players;
        call->command.next_players = (text_list){0};
        play(session, call);
    }
}

/* Signing a token needs the database's secret, and a reversal searches the ledger. */
static bool needs_only_players(const struct route *route)
{
    if (text_equal(route->name, "create_token") || text_equal(route->name, "create_reversal") ||
        route->precede)
        return false;
    return route->role != ROLE_NONE && (route->mode == ROUTE_WRITE || route->mode == ROUTE_READ ||
                                        text_equal(route->name, "export_player"));
}

/* As the router would give it, or NULL. */
static const char *read_id(struct arena *arena, const char *text)
{
    const char *id = url_decode(arena, text, strlen(text), false);
    return id && id[0] && (int64_t)strlen(id) <= default_limits.max_id_bytes ? id : NULL;
}

static const char *fill_in(struct session *session, const char *body)
{
    const char *mark = strstr(body, "\"$\"");
    return mark ? arena_format(&session->arena, "%.*s%s%s", (int)(mark + 1 - body), body,
                               session->last_id, mark + 2)
                : body;
}

static void take_request(struct session *session, char *line)
{
    struct arena *arena = &session->arena;
    const struct route_entry *entry = find_route(strsep(&line, " "));
    char *query = strsep(&line, " "), *argument = strsep(&query, "?");
    const char *player = strsep(&argument, "/");
    const char *body = line ? fill_in(session, line) : "";
    struct error error = {0};
    struct call call = {
        entry->route,
        {ROLE_ADMIN, "key", 1},
        &settings,
        arena,
        &(struct game){.id = 1},
        .argument = read_id(arena, argument && *argument != '$' ? argument : session->last_id),
        .raw_body = body,
        .raw_length = strlen(body),
        .error = &error};
    if (!player || !read_id(arena, player) || !call.argument)
        return;
    if (strstr(entry->path, "{player}")) {
        call.player_id = read_id(arena, player);
        call_add_player(&call, call.player_id);
    }

    compare_decoders(&call);
    bool plays = needs_only_players(call.route);
    if (!input_read_query(&call, query ? query : "") || !input_read_body(&call) ||
        (plays && call.route->prepare && !call.route->prepare(&call)))
        check_refusal(&error);
    else if (plays)
        play(session, &call);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct session session = {.world.in_memory = true, .last_id = "none"};
    session.now = day_from_date((struct civil_date){2026, 1, 5}) * DAY - 6 * MINUTE;
    for (char *lines = input_text(&session.arena, data, size); lines;) {
        session.now += *lines == '\n' ? DAY : MINUTE;
        take_request(&session, strsep(&lines, "\n"));
    }
    arena_free(&session.arena);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    return mutate_json(data, size, room, seed);
}
