/* Runs commands and chores on the workers. Every function here is the loop's to call. */
#pragma once

#include <uv.h>

#include "lootd/engine/command.h"

/* The services must outlast the engine. */
struct engine *engine_start(uv_loop_t *loop, const struct services *services);

/*
 * Queues a command, whose `done` is called later. Where a queue is full it gives false instead,
 * with the command's error. Either way the submitter frees the reply.
 */
MUST_USE bool engine_submit(struct engine *engine, struct command *command);

/* Brings the gauges of queues, workers and the database up to date. */
void engine_measure(struct engine *engine);

/* Lets what is running or queued finish, then frees the engine and calls `stopped`. */
void engine_stop(struct engine *engine, void (*stopped)(void *context), void *context);
