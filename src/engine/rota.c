#include "lootd/engine/rota.h"

#include <stdlib.h>

#include "lootd/base/log.h"
#include "lootd/base/system.h"
#include "lootd/engine/chore.h"

struct shift {
    struct task task;
    struct rota *rota;
    const struct chore *chore;
    void *memory;
    int64_t due_at; /* INT64_MAX while it runs */
    bool has_more;
};

struct rota {
    const struct services *services;
    struct arena arena;
    VEC(struct shift) shifts;
    int64_t running;
};

static void run_shift(struct task *task, struct db *db)
{
    struct shift *shift = CONTAINER_OF(task, struct shift, task);
    shift->has_more = shift->chore->step(shift->rota->services, db, shift->memory) && db_ok(db);
    if (!db_ok(db))
        LOG(db_failure(db) == DB_REJECTED ? LOG_ERROR : LOG_DEBUG, "a chore failed",
            LOG_TEXT("chore", shift->chore->name), LOG_TEXT("cause", db_cause(db)));
    db_end(db);
}

static void end_shift(struct task *task)
{
    struct shift *shift = CONTAINER_OF(task, struct shift, task);
    shift->due_at = system_uptime() + (shift->has_more ? 0 : shift->chore->interval);
    shift->rota->running--;
}

struct rota *rota_new(const struct services *services)
{
    struct rota *rota = heap_alloc(sizeof *rota);
    rota->services = services;
    for (const struct chore *const *chore = chores; *chore; chore++)
        *VEC_PUSH(&rota->arena, rota->shifts) = (struct shift){
            .task = {run_shift, end_shift},
            .rota = rota,
            .chore = *chore,
            .memory = arena_alloc(&rota->arena, (*chore)->memory_size),
        };
    return rota;
}

void rota_free(struct rota *rota)
{
    VEC_EACH (shift, rota->shifts) {
        if (shift->chore->forget)
            shift->chore->forget(shift->memory);
    }
    arena_free(&rota->arena);
    free(rota);
}

static struct shift *longest_due(struct rota *rota)
{
    struct shift *first = NULL;
    VEC_EACH (shift, rota->shifts) {
        if (!first || shift->due_at < first->due_at)
            first = shift;
    }
    return first && first->due_at <= system_uptime() ? first : NULL;
}

void rota_start_due(struct rota *rota, struct workers *workers)
{
    int64_t most = int_max(1, rota->services->settings->database_connections / 5);
    for (struct shift *shift;
         rota->running < most && workers_have_room(workers) && (shift = longest_due(rota));) {
        shift->due_at = INT64_MAX;
        rota->running++;
        workers_start(workers, &shift->task);
    }
}
