#include "lootd/engine/workers.h"

#include <assert.h>
#include <stdlib.h>

struct worker {
    struct workers *workers;
    struct link link; /* among the idle, or the finished */
    uv_thread_t thread;
    uv_sem_t wake;
    struct task *task; /* NULL tells it to end */
};

struct workers {
    const struct settings *settings;
    size_t started;
    struct list idle; /* the last to work comes first: its connection and caches are warm */
    uv_async_t signal;
    uv_mutex_t lock;
    struct list finished; /* under the lock */
};

static void work(void *context)
{
    struct worker *worker = context;
    struct workers *workers = worker->workers;
    struct db *db = db_new(workers->settings);
    for (uv_sem_wait(&worker->wake); worker->task; uv_sem_wait(&worker->wake)) {
        worker->task->run(worker->task, db);
        uv_mutex_lock(&workers->lock);
        list_append(&workers->finished, &worker->link);
        uv_mutex_unlock(&workers->lock);
        uv_async_send(&workers->signal);
    }
    db_free(db);
}

static void collect_finished(uv_async_t *signal)
{
    struct workers *workers = signal->data;
    uv_mutex_lock(&workers->lock);
    struct list finished = workers->finished;
    workers->finished = (struct list){0};
    uv_mutex_unlock(&workers->lock);

    for (struct link *link; (link = list_shift(&finished));) {
        struct task *task = CONTAINER_OF(link, struct worker, link)->task;
        list_prepend(&workers->idle, link);
        task->done(task);
    }
}

struct workers *workers_new(uv_loop_t *loop, const struct settings *settings)
{
    struct workers *workers = heap_alloc(sizeof *workers);
    workers->settings = settings;
    if (uv_mutex_init(&workers->lock) || uv_async_init(loop, &workers->signal, collect_finished))
        abort();
    workers->signal.data = workers;
    return workers;
}

size_t workers_busy(const struct workers *workers)
{
    return workers->started - workers->idle.count;
}

bool workers_have_room(const struct workers *workers)
{
    return (int64_t)workers_busy(workers) < workers->settings->database_connections;
}

static struct worker *worker_new(struct workers *workers)
{
    struct worker *worker = heap_alloc(sizeof *worker);
    worker->workers = workers;
    if (uv_sem_init(&worker->wake, 0) || uv_thread_create(&worker->thread, work, worker))
        abort();
    workers->started++;
    return worker;
}

void workers_start(struct workers *workers, struct task *task)
{
    assert(workers_have_room(workers));
    struct link *idle = list_shift(&workers->idle);
    struct worker *worker = idle ? CONTAINER_OF(idle, struct worker, link) : worker_new(workers);
    worker->task = task;
    uv_sem_post(&worker->wake);
}

static void on_closed(uv_handle_t *signal)
{
    struct workers *workers = signal->data;
    uv_mutex_destroy(&workers->lock);
    free(workers);
}

void workers_free(struct workers *workers)
{
    assert(workers_busy(workers) == 0);
    for (struct link *link; (link = list_shift(&workers->idle));) {
        struct worker *worker = CONTAINER_OF(link, struct worker, link);
        worker->task = NULL;
        uv_sem_post(&worker->wake);
        uv_thread_join(&worker->thread);
        uv_sem_destroy(&worker->wake);
        free(worker);
    }
    uv_close((uv_handle_t *)&workers->signal, on_closed);
}
