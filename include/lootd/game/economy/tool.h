/* Choosing a tool and wearing it out. */
#pragma once

#include "lootd/game/turn.h"

enum tool_source { TOOL_PROVIDED, TOOL_EQUIPPED, TOOL_AUTO };

struct tool_use {
    const char *item; /* NULL where none was used */
    enum tool_source source;
    int64_t wear;
    int64_t remaining; /* UNSET for one that does not wear */
    bool broken;
    struct instance *instance; /* the one last worn, so that wearing it again needs no search */
};

/*
 * The one `named` (which may be NULL; no fallback), else the equipped weapon if it fits, else the
 * highest tier owned. Refuses with tool_required where one is needed and there is none. A choice
 * holds until the tool breaks, so a loop need not choose again before then.
 */
MUST_USE bool tool_choose(struct turn *turn, struct player *player, const struct tool_need *need,
                          const char *named, struct tool_use *use);

/* "provided", "equipped" and "auto". */
extern const char *const tool_source_names[];

/*
 * Wears the item in `use` once, by `rate` of its full wear, rounded up. A breakage is ledgered,
 * announced, counted in the player's stats and remarked here.
 */
void tool_wear(struct turn *turn, struct player *player, decimal rate, struct tool_use *use);
