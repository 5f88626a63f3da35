/* A table with one player and a crop "c" at (0, 64, 0), for testing crops. Times are in seconds. */
#pragma once

#include "lootd/game/mutation/tick.h"
#include "table.h"

struct garden {
    struct table *table;
    struct player *player;
    struct crop *crop;
    bool unexplained;             /* ticks gather no findings */
    struct tick_result result;    /* of the last tick */
    VEC(struct finding) findings; /* of the last tick, by crop and then by rule */
};

/* A checked fixture: the helpers below work on this garden. */
extern struct garden garden;
void garden_close(void);

/* `sections` go beside a crop "lettuce" of 4 stages and 600 seconds, with a base value of 100. */
void garden_open(const char *sections);
void garden_publish(const char *sections);
void garden_open_with_rules(const char *rules);

struct crop *garden_plant(const char *id, const struct cell *position);
void garden_wait(int64_t seconds);

/* The rule alone, for ASSERT_REFUSED; and a whole turn, which must be accepted. */
bool garden_try_tick(const char *json);
void garden_tick(const char *json);

/* The verdicts of the last tick: "applied unmet". */
const char *garden_verdicts(void);

#define ASSERT_VERDICTS(json, verdicts)        \
    do {                                       \
        garden_tick(json);                     \
        const char *found = garden_verdicts(); \
        ck_assert_str_eq(found, verdicts);     \
    } while (0)
