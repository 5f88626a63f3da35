#include "lootd/engine/schedule.h"

#include <stdlib.h>
#include <string.h>

#include "lootd/base/log.h"
#include "lootd/base/system.h"
#include "lootd/engine/chore.h"

struct shift {
    struct task task;
    struct schedule *schedule;
    const struct chore *chore;
    void *memory;
    int64_t era;    /* that the memory is of */
    int64_t due_at; /* INT64_MAX while it runs */
    int64_t began_at;
    bool has_more;
};

struct schedule {
    const struct services *services;
    struct workers *workers;
    struct arena arena;
    VEC(struct shift) shifts;
    int64_t running;
};

/* A lost database is logged once, elsewhere, and a conflict passes by itself. */
static enum log_level level_of(enum db_failure failure)
{
    if (failure == DB_REJECTED)
        return LOG_ERROR;
    return failure == DB_BUSY ? LOG_WARNING : LOG_DEBUG;
}

static void forget(struct shift *shift)
{
    if (shift->chore->forget)
        shift->chore->forget(shift->memory);
    if (shift->chore->memory_size)
        memset(shift->memory, 0, shift->chore->memory_size);
}

static void run_shift(struct task *task, struct db *db)
{
    struct shift *shift = CONTAINER_OF(task, struct shift, task);
    int64_t era = directory_era(shift->schedule->services->directory);
    if (shift->era != era)
        forget(shift);
    shift->era = era;
    db_expect_era(db, era);
    shift->has_more = shift->chore->step(shift->schedule->services, db, shift->memory) && db_ok(db);
    if (!db_ok(db))
        LOG(level_of(db_failure(db)), "a chore failed", LOG_TEXT("chore", shift->chore->name),
            LOG_TEXT("cause", db_cause(db)));
    db_end(db);
}

/* Beside requests, a chore with more to do rests for as long as it has worked. */
static void end_shift(struct task *task)
{
    struct shift *shift = CONTAINER_OF(task, struct shift, task);
    struct schedule *schedule = shift->schedule;
    int64_t now = system_uptime();
    schedule->running--;
    bool has_company = (int64_t)workers_busy(schedule->workers) > schedule->running;
    int64_t rest = has_company ? int_min(now - shift->began_at, shift->chore->interval) : 0;
    shift->due_at = now + (shift->has_more ? rest : shift->chore->interval);
}

struct schedule *schedule_new(const struct services *services, struct workers *workers)
{
    struct schedule *schedule = heap_alloc(sizeof *schedule);
    *schedule = (struct schedule){services, workers};
    for (const struct chore *const *chore = chores; *chore; chore++)
        *VEC_PUSH(&schedule->arena, schedule->shifts) = (struct shift){
            .task = {run_shift, end_shift},
            .schedule = schedule,
            .chore = *chore,
            .memory = arena_alloc(&schedule->arena, (*chore)->memory_size),
        };
    return schedule;
}

void schedule_free(struct schedule *schedule)
{
    VEC_EACH (shift, schedule->shifts)
        forget(shift);
    arena_free(&schedule->arena);
    free(schedule);
}

static struct shift *longest_due(struct schedule *schedule)
{
    struct shift *first = NULL;
    VEC_EACH (shift, schedule->shifts) {
        if (!first || shift->due_at < first->due_at)
            first = shift;
    }
    return first && first->due_at <= system_uptime() ? first : NULL;
}

bool schedule_has_resting(const struct schedule *schedule)
{
    VEC_EACH (shift, schedule->shifts) {
        if (shift->due_at != INT64_MAX && shift->has_more)
            return true;
    }
    return false;
}

void schedule_start_due(struct schedule *schedule)
{
    struct workers *workers = schedule->workers;
    int64_t most = int_max(1, schedule->services->settings->database_connections / 5);
    for (struct shift *shift; schedule->running < most && workers_have_room(workers) &&
                              (shift = longest_due(schedule));) {
        shift->due_at = INT64_MAX;
        shift->began_at = system_uptime();
        schedule->running++;
        workers_start(workers, &shift->task);
    }
}
