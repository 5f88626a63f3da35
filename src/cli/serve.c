/* Puts the daemon together, and takes it apart: server first, then engine. */
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "lootd/api/api.h"
#include "lootd/base/log.h"
#include "lootd/cli/commands.h"
#include "lootd/cli/notify.h"
#include "lootd/engine/board_caches.h"
#include "lootd/engine/games_folder.h"
#include "lootd/http/address.h"
#include "lootd/http/cors.h"
#include "lootd/outbound/outbound.h"
#include "lootd/store/migrate.h"

/* After stop_timeout_ms, the time that a worker gets to notice a silent database. */
enum { LAST_GRACE_MS = 2000 };

static const int signal_numbers[] = {SIGTERM, SIGINT, SIGHUP};

struct daemon {
    uv_loop_t loop;
    struct services services;
    struct engine *engine;
    const struct route_list *routes;
    struct api *api;
    uv_signal_t signals[COUNT_OF(signal_numbers)];
    uv_timer_t watchdog;
    uv_timer_t last_resort;
    struct command reload;
    bool is_reloading;
    bool must_reload;
    bool is_stopping;
};

static bool play_reload(struct command *command, struct context *context)
{
    (void)command;
    return games_folder_publish(context->services, context->db, false, &context->turn->error);
}

static void start_reload(struct daemon *daemon);

static void end_reload(struct command *command)
{
    struct daemon *daemon = CONTAINER_OF(command, struct daemon, reload);
    if (command->error.code)
        LOG(LOG_ERROR, "reload failed", LOG_TEXT("cause", command->error.detail));
    else
        LOG(LOG_INFO, "reloaded");
    daemon->is_reloading = false;
    if (daemon->must_reload)
        start_reload(daemon);
}

/* A signal that comes during a reload may be for files that the reload has read already. */
static void start_reload(struct daemon *daemon)
{
    daemon->must_reload = daemon->is_reloading;
    if (daemon->is_reloading || daemon->is_stopping)
        return;
    daemon->reload = (struct command){.lane = LANE_ADMIN, .play = play_reload, .done = end_reload};
    daemon->is_reloading = true;
    if (!engine_submit(daemon->engine, &daemon->reload))
        end_reload(&daemon->reload);
}

static void close_handle(uv_handle_t *handle, void *context)
{
    (void)context;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

static void on_engine_stopped(void *context)
{
    struct daemon *daemon = context;
    uv_walk(&daemon->loop, close_handle, NULL);
}

static void on_server_stopped(void *context)
{
    struct daemon *daemon = context;
    engine_stop(daemon->engine, on_engine_stopped, daemon);
}

/* Nothing is lost by this: what has not committed is rolled back, and was never acknowledged. */
static void give_up_waiting(uv_timer_t *timer)
{
    (void)timer;
    LOG(LOG_WARNING, "stopped without waiting for the database");
    _exit(EXIT_FAILURE);
}

/* A request that still waits for another host would outlast the daemon's patience. */
static void end_calls_out(uv_timer_t *timer)
{
    struct daemon *daemon = CONTAINER_OF(timer, struct daemon, last_resort);
    int64_t patience = daemon->services.settings->database_timeout_ms + LAST_GRACE_MS;
    uv_timer_start(timer, give_up_waiting, (uint64_t)patience, 0);
    outbound_stop(daemon->services.outbound);
}

static void on_signal(uv_signal_t *handle, int number)
{
    struct daemon *daemon = handle->data;
    const struct settings *settings = daemon->services.settings;
    if (number == SIGHUP) {
        start_reload(daemon);
    } else if (!daemon->is_stopping) {
        daemon->is_stopping = true;
        LOG(LOG_INFO, "stopping");
        notify_systemd("STOPPING=1");
        uv_timer_start(&daemon->last_resort, end_calls_out, (uint64_t)settings->stop_timeout_ms, 0);
        http_server_stop(daemon->api->server, on_server_stopped, daemon);
    }
}

static void feed_watchdog(uv_timer_t *timer)
{
    (void)timer;
    notify_systemd("WATCHDOG=1");
}

static void watch(struct daemon *daemon)
{
    for (size_t i = 0; i < COUNT_OF(signal_numbers); i++) {
        uv_signal_init(&daemon->loop, &daemon->signals[i]);
        daemon->signals[i].data = daemon;
        uv_signal_start(&daemon->signals[i], on_signal, signal_numbers[i]);
    }
    uv_timer_init(&daemon->loop, &daemon->last_resort);
    uv_timer_init(&daemon->loop, &daemon->watchdog);
    uint64_t interval = notify_watchdog_interval_ms();
    if (interval)
        uv_timer_start(&daemon->watchdog, feed_watchdog, interval, interval);
}

static bool load_directory(struct services *services, struct db *db, struct error *error)
{
    if (!directory_refresh(services->directory, db))
        return error_set(error, ERROR_UNAVAILABLE, "cannot read the database: %s", db_cause(db));
    db_end(db);
    return true;
}

/* Before the database is touched, since a migration cannot be taken back. */
static bool check_addresses(const struct settings *settings, struct error *error)
{
    struct arena arena = {0};
    bool are_right = endpoint_parse(settings->listen, &(struct sockaddr_storage){0}, error) &&
                     cors_parse(&arena, settings->cors_origins, &(struct cors){0}, error) &&
                     networks_parse(&arena, "trusted_proxies", settings->trusted_proxies,
                                    &(network_list){0}, error) &&
                     networks_parse(&arena, "outbound_allow", settings->outbound_allow,
                                    &(network_list){0}, error);
    arena_free(&arena);
    return are_right;
}

static bool prepare(struct services *services, struct error *error)
{
    struct db *db = db_new(services->settings);
    bool is_ready = store_migrate(db, error) && load_directory(services, db, error) &&
                    games_folder_publish(services, db, true, error);
    db_free(db);
    return is_ready;
}

static bool run(struct daemon *daemon, ready_callback *ready, void *context, struct error *error)
{
    daemon->services.outbound = outbound_new(&daemon->loop, daemon->services.settings, error);
    if (!daemon->services.outbound)
        return false;
    daemon->engine = engine_start(&daemon->loop, &daemon->services);
    daemon->api =
        api_start(&daemon->loop, &daemon->services, daemon->engine, daemon->routes, error);
    if (daemon->api) {
        const char *address = http_server_address(daemon->api->server);
        watch(daemon);
        LOG(LOG_INFO, "listening", LOG_TEXT("address", address));
        notify_systemd("READY=1");
        if (ready)
            ready(context, address);
    } else {
        on_server_stopped(daemon);
    }
    uv_run(&daemon->loop, UV_RUN_DEFAULT);
    if (!daemon->api)
        return false;
    api_free(daemon->api);
    LOG(LOG_INFO, "stopped");
    return true;
}

int serve(const struct settings *settings, const struct route_list *routes, ready_callback *ready,
          void *context)
{
#ifdef M_ARENA_MAX
    /* glibc would give each worker a heap of its own, and each would keep its largest size. */
    mallopt(M_ARENA_MAX, 2);
    /* It would put off merging a large document's millions of values, and then lock that heap. */
    mallopt(M_MXFAST, 0);
    /* It would raise this as large buffers are freed, and then keep twice as much for itself. */
    mallopt(M_MMAP_THRESHOLD, 1024 * 1024);
    mallopt(M_TRIM_THRESHOLD, 4 * 1024 * 1024);
#endif
    struct error error;
    struct daemon daemon = {
        .routes = routes,
        .services = {settings, .directory = directory_new(), .metrics = metrics_new(),
                     .boards = board_caches_new(settings->max_board_cache_bytes)}};
    uv_loop_init(&daemon.loop);
    log_capture_stderr();
    bool served = check_addresses(settings, &error) && prepare(&daemon.services, &error) &&
                  run(&daemon, ready, context, &error);
    log_release_stderr();
    uv_loop_close(&daemon.loop);
    outbound_free(daemon.services.outbound);
    board_caches_free(daemon.services.boards);
    directory_free(daemon.services.directory);
    metrics_free(daemon.services.metrics);
    if (!served)
        fprintf(stderr, "lootd: %s\n", error.detail);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}
