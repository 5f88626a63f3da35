/*
 * The commands that wait, and the choice of the next batch. The loop's alone.
 *
 * Each game has a queue for each lane, and the queues take turns. A batch is whatever has arrived
 * by the time that a worker is free, so an idle daemon adds no delay and a busy one shares its
 * transactions. One player's writes keep their order, and are never in two batches at once.
 */
#pragma once

#include "lootd/engine/batch.h"

struct queues *queues_new(const struct settings *settings);
void queues_free(struct queues *queues);

/* Refuses with unavailable where a queue is full. */
MUST_USE bool queues_add(struct queues *queues, struct command *command);

/* Fills a zeroed batch with its game, lane and commands. False where nothing can start. */
MUST_USE bool queues_take(struct queues *queues, struct batch *batch);

/* Takes back the batch's unfinished commands, and leaves it with the finished ones. */
void queues_return(struct queues *queues, struct batch *batch);

/* Fails the commands that have waited longer than queue_timeout_ms, and moves them to a list. */
void queues_expire(struct queues *queues, struct list *expired);

size_t queues_waiting(const struct queues *queues);
