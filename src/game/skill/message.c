#include "lootd/game/skill/message.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "lootd/base/buffer.h"
#include "lootd/base/text.h"

enum { PREVIOUS_LEVEL, NEXT_LEVEL, PREVIOUS_FORTUNE, NEXT_FORTUNE, AWARD, PLACEHOLDER_COUNT };

static const char *const placeholders[PLACEHOLDER_COUNT] = {
    "<PreviousLevel>", "<NextLevel>", "<PreviousFortune>", "<NextFortune>", "<OtherAwards>",
};

const char *roman_format(int64_t number, char text[static ROMAN_TEXT_SIZE])
{
    static const struct {
        int64_t value;
        const char *letters;
    } numerals[] = {
        {1000, "M"}, {900, "CM"}, {500, "D"}, {400, "CD"}, {100, "C"}, {90, "XC"}, {50, "L"},
        {40, "XL"},  {10, "X"},   {9, "IX"},  {5, "V"},    {4, "IV"},  {1, "I"},
    };

    if (number < 1 || number > 3999) {
        snprintf(text, ROMAN_TEXT_SIZE, "%" PRId64, number);
        return text;
    }
    char *end = text;
    for (size_t i = 0; i < COUNT_OF(numerals); i++) {
        for (; number >= numerals[i].value; number -= numerals[i].value)
            end = stpcpy(end, numerals[i].letters);
    }
    return text;
}

/* One pass, so that an award which looks like a placeholder stays as it was written. */
static const char *fill(struct arena *arena, const char *line, const char *const *values)
{
    struct buffer text = {0};
    while (*line) {
        size_t found = *line == '<' ? 0 : PLACEHOLDER_COUNT;
        while (found < PLACEHOLDER_COUNT && !text_has_prefix(line, placeholders[found]))
            found++;
        if (found == PLACEHOLDER_COUNT) {
            buffer_add_char(&text, *line++);
            continue;
        }
        buffer_add_text(&text, values[found]);
        line += strlen(placeholders[found]);
    }
    const char *filled = arena_text(arena, buffer_text(&text));
    buffer_free(&text);
    return filled;
}

text_list message_compose(struct arena *arena, const text_list *template,
                          const struct skill_mark *before, const struct skill_mark *after,
                          const text_list *awards)
{
    char previous[ROMAN_TEXT_SIZE], next[ROMAN_TEXT_SIZE];
    const char *values[PLACEHOLDER_COUNT] = {
        [PREVIOUS_LEVEL] = roman_format(before->level, previous),
        [NEXT_LEVEL] = roman_format(after->level, next),
        [PREVIOUS_FORTUNE] = arena_format(arena, "%" PRId64, before->fortune),
        [NEXT_FORTUNE] = arena_format(arena, "%" PRId64, after->fortune),
        [AWARD] = "",
    };

    text_list lines = {0};
    VEC_EACH (line, *template) {
        if (!strstr(*line, placeholders[AWARD])) {
            *VEC_PUSH(arena, lines) = fill(arena, *line, values);
            continue;
        }
        VEC_EACH (award, *awards) {
            values[AWARD] = arena_format(arena, "- %s", *award);
            *VEC_PUSH(arena, lines) = fill(arena, *line, values);
        }
    }
    return lines;
}
