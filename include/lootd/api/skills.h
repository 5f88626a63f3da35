/* Scores, blocks and skills over HTTP. */
#pragma once

#include "lootd/api/call.h"

extern const struct route skill_routes[];

/* Writes a profile's members `skills` and `scores`. */
void skills_write_profile(struct buffer *out, const struct content *content,
                          const struct player *player);
