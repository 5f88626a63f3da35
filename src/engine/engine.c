#include "lootd/engine/engine.h"

#include <stdlib.h>

#include "lootd/base/log.h"
#include "lootd/engine/courier.h"
#include "lootd/engine/lineup.h"
#include "lootd/engine/schedule.h"

/* Twice for each reading of the directory, which must never be two seconds old. */
enum { TICK_MS = 250, TICKS_PER_POLL = 2 };

static const struct metric batch_size = {"lootd_batch_commands",
                                         METRIC_HISTOGRAM,
                                         "Commands that shared a transaction.",
                                         {"lane"},
                                         .buckets = {1, 2, 4, 8, 16, 32, 64, 128, 256}};
static const struct metric handed_back = {"lootd_command_retries_total", METRIC_COUNTER,
                                          "Commands that a batch handed back to the queue."};
static const struct metric queue_depth = {"lootd_queue_depth", METRIC_GAUGE,
                                          "Commands waiting for a worker."};
static const struct metric busy_workers = {"lootd_database_connections_busy", METRIC_GAUGE,
                                           "Database connections in use."};
static const struct metric database_up = {"lootd_database_up", METRIC_GAUGE,
                                          "Whether the last transaction reached the database."};

struct engine {
    const struct services *services;
    struct workers *workers;
    struct queues *queues;
    struct schedule *schedule;
    struct courier *courier;
    uv_prepare_t before_wait;
    uv_timer_t tick;
    uv_timer_t nudge; /* wakes the loop for commands that gather, and chores that rest */
    uint64_t ticks;
    struct command poll;
    bool is_polling;
    bool database_is_up;
    int open_handles;
    void (*stopped)(void *context);
    void *stopped_context;
};

struct batch_task {
    struct task task;
    struct engine *engine;
    struct batch batch;
};

static void deliver(struct list *commands)
{
    for (struct command *command; (command = command_of(list_shift(commands)));)
        command->done(command);
}

/* An outage is logged as it begins and as it ends, however many requests it fails. */
static void note_health(struct engine *engine, const struct batch *batch)
{
    bool is_up = batch->failure != DB_UNREACHABLE && batch->failure != DB_IN_DOUBT;
    if (is_up && !engine->database_is_up)
        LOG(LOG_INFO, "the database is back");
    if (!is_up && engine->database_is_up)
        LOG(LOG_WARNING, "the database is away", LOG_TEXT("cause", batch->cause.detail));
    engine->database_is_up = is_up;
}

/* The commands of a batch that met another era are handed back, and find the directory in it. */
static void run_batch(struct task *task, struct db *db)
{
    struct batch *batch = &CONTAINER_OF(task, struct batch_task, task)->batch;
    struct directory *directory = batch->services->directory;
    db_expect_era(db, directory_era(directory));
    batch_run(batch, db);
    if (batch->failure == DB_OTHER_ERA && !directory_refresh(directory, db)) {
        batch->failure = db_failure(db);
        error_format(&batch->cause, ERROR_UNAVAILABLE, "%s", db_cause(db));
    }
}

static void start_work(struct engine *engine);

/* The next batch is under way while the replies to this one are written. */
static void end_batch(struct task *task)
{
    struct batch_task *ended = CONTAINER_OF(task, struct batch_task, task);
    struct engine *engine = ended->engine;
    struct batch *batch = &ended->batch;
    struct metrics *metrics = engine->services->metrics;
    size_t count = batch->commands.count;

    note_health(engine, batch);
    queues_return(engine->queues, batch);
    metrics_record(metrics, &batch_size, lane_names[batch->lane], NULL, (int64_t)count);
    metrics_record(metrics, &handed_back, NULL, NULL, (int64_t)(count - batch->commands.count));
    start_work(engine);
    deliver(&batch->commands);
    free(ended);
}

static bool start_batch(struct engine *engine)
{
    struct batch_task *task = heap_alloc(sizeof *task);
    *task = (struct batch_task){{run_batch, end_batch}, engine, {engine->services}};
    int64_t free_workers =
        engine->services->settings->database_connections - (int64_t)workers_busy(engine->workers);
    if (!lineup_take(engine->queues, free_workers, &task->batch)) {
        free(task);
        return false;
    }
    workers_start(engine->workers, &task->task);
    return true;
}

static void start_work(struct engine *engine)
{
    if (!engine->stopped)
        schedule_start_due(engine->schedule);
    courier_start_due(engine->courier, engine->workers);
    while (queues_waiting(engine->queues) > 0 && workers_have_room(engine->workers) &&
           start_batch(engine))
        continue;
}

static void on_closed(uv_handle_t *handle)
{
    struct engine *engine = handle->data;
    if (--engine->open_handles > 0)
        return;
    engine->stopped(engine->stopped_context);
    free(engine);
}

static void shut_down(struct engine *engine)
{
    workers_free(engine->workers);
    schedule_free(engine->schedule);
    courier_free(engine->courier);
    queues_free(engine->queues);
    engine->open_handles = 3;
    uv_close((uv_handle_t *)&engine->nudge, on_closed);
    uv_close((uv_handle_t *)&engine->before_wait, on_closed);
    uv_close((uv_handle_t *)&engine->tick, on_closed);
}

static void on_nudge(uv_timer_t *timer)
{
    (void)timer;
}

/* Runs just before the loop waits, so a batch has all that the loop has read by then. */
static void dispatch(uv_prepare_t *handle)
{
    struct engine *engine = handle->data;
    bool may_end = engine->stopped && courier_wind_down(engine->courier);
    start_work(engine);
    bool is_awaited = queues_waiting(engine->queues) > 0 || schedule_has_resting(engine->schedule);
    if (is_awaited && !uv_is_active((uv_handle_t *)&engine->nudge))
        uv_timer_start(&engine->nudge, on_nudge, LONGEST_GATHERING_MS / 2, 0);
    if (may_end && workers_busy(engine->workers) == 0)
        shut_down(engine);
}

static void end_poll(struct command *poll)
{
    CONTAINER_OF(poll, struct engine, poll)->is_polling = false;
}

static void on_tick(uv_timer_t *timer)
{
    struct engine *engine = timer->data;
    struct list expired = {0};
    queues_expire(engine->queues, &expired);
    deliver(&expired);

    if (++engine->ticks % TICKS_PER_POLL == 0 && !engine->is_polling && !engine->stopped) {
        engine->poll = (struct command){.lane = LANE_DIRECTORY, .done = end_poll};
        engine->is_polling = engine_submit(engine, &engine->poll);
    }
}

struct engine *engine_start(uv_loop_t *loop, const struct services *services)
{
    struct engine *engine = heap_alloc(sizeof *engine);
    struct workers *workers = workers_new(loop, services->settings);
    *engine = (struct engine){
        .services = services,
        .workers = workers,
        .queues = queues_new(services->settings),
        .schedule = schedule_new(services, workers),
        .courier = courier_new(services),
        .database_is_up = true,
    };
    uv_prepare_init(loop, &engine->before_wait);
    uv_timer_init(loop, &engine->tick);
    uv_timer_init(loop, &engine->nudge);
    engine->before_wait.data = engine->nudge.data = engine->tick.data = engine;
    uv_prepare_start(&engine->before_wait, dispatch);
    uv_timer_start(&engine->tick, on_tick, TICK_MS, TICK_MS);
    return engine;
}

bool engine_submit(struct engine *engine, struct command *command)
{
    command_ready(command);
    return queues_add(engine->queues, command);
}

void engine_measure(struct engine *engine)
{
    struct metrics *metrics = engine->services->metrics;
    metrics_record(metrics, &queue_depth, NULL, NULL, (int64_t)queues_waiting(engine->queues));
    metrics_record(metrics, &busy_workers, NULL, NULL, (int64_t)workers_busy(engine->workers));
    metrics_record(metrics, &database_up, NULL, NULL, engine->database_is_up);
}

void engine_stop(struct engine *engine, void (*stopped)(void *context), void *context)
{
    engine->stopped = stopped;
    engine->stopped_context = context;
}
