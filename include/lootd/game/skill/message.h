/* What a player is told on gaining levels. */
#pragma once

#include "lootd/game/skill/resolve.h"

enum { ROMAN_TEXT_SIZE = 24 };

/* "XIV"; Arabic outside 1 to 3999. Gives `text`. */
const char *roman_format(int64_t number, char text[static ROMAN_TEXT_SIZE]);

/* Fills in a template. A line with <OtherAwards> comes once for each award. */
text_list message_compose(struct arena *arena, const text_list *template,
                          const struct skill_mark *before, const struct skill_mark *after,
                          const text_list *awards);
