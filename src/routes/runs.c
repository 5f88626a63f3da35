/* Runs, their history and their replay. */
#include "lootd/store/runs.h"

#include <jansson.h>
#include <string.h>

#include "lootd/api/page.h"
#include "lootd/json/direct.h"
#include "lootd/json/encode.h"
#include "lootd/routes/run_json.h"

static const struct shape run_shape = OBJECT_SHAPE(
    struct run_order, "RunOrder",
    {"area", FIELD(struct run_order, area), &shape_id, .required = true, .help = "Where to go."},
    {"level", FIELD(struct run_order, level), &shape_positive, .initial = 1,
     .help = "The area's level."},
    {"tool", FIELD(struct run_order, tool), &shape_id,
     .help = "The item to use. By default the equipped weapon if it fits, else the best owned."});

static bool post_run(struct call *call)
{
    struct run run;
    struct run_inputs inputs;
    if (!replay_capture(call->turn, call->player, call->body, &run, &inputs) ||
        !turn_settle(call->turn))
        return false;
    struct run_record *record = replay_keep(call->turn, call->player, &run);
    if (turn_is_waiting(call->turn)) /* the JSON would be thrown away */
        return true;
    record->inputs = shape_encode_text(call->turn->arena, &run_inputs_shape, &inputs);
    record->result = run_json(call->turn->arena, call->turn->content, record, &run);
    return call_reply(call, &record->result);
}

/* One entry more than the page holds, to learn whether another page follows. */
static struct history_range range_of(const struct call *call, const struct page *page)
{
    return (struct history_range){call->game->id, call->player_id, page_ceiling(page),
                                  page->limit + 1};
}

static const struct shape kept_run_shape =
    REPLY_SHAPE(struct run_record, "KeptRun", MEMBERS_OF(result, JSON_OF(&run_result_shape)),
                ALWAYS("content_version", content_version, &shape_integer,
                       "The content that it was made under."));

static const struct shape runs_shape =
    LISTING_SHAPE("Runs", "runs", &kept_run_shape, "As they were answered, the newest first.");

static bool get_runs(struct call *call)
{
    struct page page;
    if (!page_open(call, call->query, &page))
        return false;
    run_list runs = runs_list(call->context->db, range_of(call, &page));
    return db_ok(call->context->db) && page_reply_by_number(call, &page, runs, serial);
}

static const struct shape death_shape = REPLY_SHAPE(
    struct death_record, "Death", ALWAYS("at", at, &shape_instant, "When it happened."),
    ALWAYS("run", row.key, &shape_text, "The run's id."),
    ALWAYS("area", area, &shape_text, "The area's key."),
    ALWAYS("level", level, &shape_integer, "The area's level."),
    ALWAYS("coins_lost", coins_lost, &shape_integer, "The coins taken."),
    ALWAYS("percent", percent, &shape_decimal,
           "The share of the balance that was due: 0.05 is 5%."),
    ALWAYS("fatigue", fatigue, &shape_decimal, "The magnitude of the FATIGUE given."),
    ALWAYS("previous_streak", previous_streak, &shape_integer, "The streak that it ended."),
    ALWAYS("unarmed", unarmed, &shape_bool, "Whether the player had no damage."));

static const struct shape deaths_shape =
    LISTING_SHAPE("Deaths", "deaths", &death_shape, "The newest first.");

static bool get_deaths(struct call *call)
{
    struct page page;
    if (!page_open(call, call->query, &page))
        return false;
    death_list deaths = deaths_list(call->context->db, range_of(call, &page));
    return db_ok(call->context->db) && page_reply_by_number(call, &page, deaths, serial);
}

/* By value, since a run that was exported and imported may be spelt in another way. */
static bool is_same_json(const char *a, const char *b)
{
    json_t *first = json_loads(a, 0, NULL), *second = json_loads(b, 0, NULL);
    bool same = json_equal(first, second);
    json_decref(first);
    json_decref(second);
    return same;
}

struct replayed {
    struct run_record record;
    bool matches;
    const char *stored;
};

static const struct shape replayed_shape = REPLY_SHAPE(
    struct replayed, "Replay", MEMBERS_OF(record, &kept_run_shape),
    ALWAYS("matches", matches, &shape_bool, "Whether it equals the run that was stored."),
    ALWAYS("inputs", record.inputs, &shape_json_object, "What the run read of the player."),
    NULLABLE("stored", stored, &shape_json_object, "The run that was stored, where it differs."));

static bool replay_record(struct call *call, const struct run_record *record)
{
    struct arena *scratch = call->turn->scratch;
    struct run_inputs inputs;
    if (!decode_stored(scratch, &run_inputs_shape, record->inputs, strlen(record->inputs), &inputs))
        return call_refuse(call, ERROR_NOT_AVAILABLE,
                           "run %s cannot be played again: its stored inputs are damaged",
                           record->row.key);
    const struct content *content =
        context_content(call->context, record->content_version, call->error);
    struct run run;
    if (!content || !replay_play(call->turn, content, record, &inputs, &run))
        return false;

    struct replayed replayed = {*record};
    replayed.record.result = run_json(scratch, content, record, &run);
    replayed.matches = is_same_json(replayed.record.result, record->result);
    replayed.stored = replayed.matches ? NULL : record->result;
    return call_reply(call, &replayed);
}

static bool post_replay(struct call *call)
{
    struct db *db = call->context->db;
    const struct run_record *record =
        runs_find(db, call->game->id, call->player_id, call->argument);
    if (!db_ok(db))
        return false;
    if (!record)
        return call_refuse(call, ERROR_NOT_FOUND,
                           "the player has no run %s: check the id, and the setting keep_runs_days",
                           call->argument);
    return replay_record(call, record);
}

const struct route run_routes[] = {
    {"POST", "@/runs", ROLE_PLAYER, ROUTE_WRITE, post_run, "run",
     "Makes a run in an area: rewards, a fight with whoever appears, and wear.", .body = &run_shape,
     .flags = ROUTE_ACTION, .action = ACTION_RUNS, .reply = JSON_OF(&run_result_shape),
     REFUSES(SHORTAGES, ERROR_ON_COOLDOWN, ERROR_TOOL_REQUIRED, ERROR_NOT_AVAILABLE)},
    {"GET", "@/runs", ROLE_PLAYER, ROUTE_QUERY, get_runs, "list_runs",
     "Lists a player's runs with their combat logs, newest first.", .query = &page_shape,
     .reply = &runs_shape},
    {"GET", "@/deaths", ROLE_PLAYER, ROUTE_QUERY, get_deaths, "list_deaths",
     "Lists a player's defeats and what they cost, newest first.", .query = &page_shape,
     .reply = &deaths_shape},
    {"POST", "@/runs/{id}/replay", ROLE_ADMIN, ROUTE_QUERY, post_replay, "replay_run",
     "Plays a stored run again from its seed, inputs and content version, changing nothing.",
     .flags = ROUTE_ANY_STANDING, .reply = &replayed_shape, .argument = "The run's id.",
     REFUSES(ERROR_NOT_AVAILABLE)},
    {0},
};
