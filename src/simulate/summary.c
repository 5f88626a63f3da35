/* The report as tables for a terminal. Under a comparison, a cell that differs reads "12 -> 15". */
#include <math.h>

#include "lootd/base/map.h"
#include "lootd/base/text.h"
#include "lootd/json/print.h"
#include "lootd/simulate/report.h"

enum { MOST_COLUMNS = 8, MOST_NAME_BYTES = 48, MOST_MESSAGE_BYTES = 2000 };

enum format { AS_KEY, AS_TEXT, AS_NUMBER, AS_PERCENT };

struct column {
    const char *member;
    const char *heading;
    enum format format; /* the AS_KEY columns come first, and together name a row */
};

struct sheet {
    const char *section;
    const char *title;
    struct column columns[MOST_COLUMNS + 1];
    const char *sampled_by; /* where set, only rows with a round value of it, and last rows, show */
};

static const struct sheet sheets[] = {
    {"styles",
     "Players, on average at the end",
     {{"style", "style", AS_KEY},
      {"players", "players", AS_NUMBER},
      {"hours", "hours played", AS_NUMBER},
      {"level", "level", AS_NUMBER},
      {"coins", "coins", AS_NUMBER}}},
    {"levels",
     "Time to each level, for those who reach it",
     {{"skill", "skill", AS_KEY},
      {"level", "level", AS_KEY},
      {"reached", "reach it", AS_PERCENT},
      {"day", "on day", AS_NUMBER},
      {"hours", "hours played", AS_NUMBER}},
     "level"},
    {"sources",
     "Coin sources",
     {{"kind", "kind", AS_KEY},
      {"per_player", "a player", AS_NUMBER},
      {"share", "share", AS_PERCENT}}},
    {"sinks",
     "Coin sinks",
     {{"kind", "kind", AS_KEY},
      {"per_player", "a player", AS_NUMBER},
      {"share", "share", AS_PERCENT}}},
    {"wealth",
     "Coins held, by percentile",
     {{"day", "day", AS_KEY},
      {"p10", "10th", AS_NUMBER},
      {"p50", "median", AS_NUMBER},
      {"p90", "90th", AS_NUMBER},
      {"p99", "99th", AS_NUMBER}},
     "day"},
    {"areas",
     "Areas, and how their fights end",
     {{"area", "area", AS_KEY},
      {"level", "level", AS_KEY},
      {"runs", "runs", AS_NUMBER},
      {"win_rate", "win", AS_PERCENT},
      {"retreat_rate", "retreat", AS_PERCENT},
      {"death_rate", "death", AS_PERCENT},
      {"coins_per_run", "coins a run", AS_NUMBER}}},
    {"tools",
     "Tool life",
     {{"item", "item", AS_KEY},
      {"broken", "broken", AS_NUMBER},
      {"uses", "uses", AS_NUMBER},
      {"minutes", "minutes played", AS_NUMBER}}},
    {"missions",
     "Missions, of the cycles in which a player played",
     {{"mission", "mission", AS_KEY},
      {"cadence", "cadence", AS_TEXT},
      {"rate", "completed", AS_PERCENT}}},
    {"crops",
     "Crops",
     {{"crop", "crop", AS_KEY},
      {"harvested", "harvested", AS_NUMBER},
      {"value", "mean value", AS_NUMBER}}},
    {"mutations",
     "Mutations, of the crops harvested",
     {{"slot", "slot", AS_KEY}, {"value", "value", AS_KEY}, {"share", "share", AS_PERCENT}}},
};

/* One row of the report and of the compared one. Either may be NULL. */
struct pair {
    const json_t *rows[2];
    bool shown;
};

typedef VEC(struct pair *) pair_list;

struct line {
    const char *cells[MOST_COLUMNS];
};

/* Content's text, with nothing in it that a terminal would obey. */
static const char *plain(struct arena *arena, const json_t *text, size_t most)
{
    struct buffer safe = {0};
    excerpt_add(&safe, json_string_value(text), most);
    const char *kept = arena_text(arena, buffer_text(&safe));
    buffer_free(&safe);
    return kept;
}

static const char *spell_number(struct arena *arena, double number)
{
    number = round(number * 100) / 100;
    if (number < 99.95 && number != floor(number))
        return arena_format(arena, number < 1 ? "%.2f" : "%.1f", number);
    if (number < 999.5)
        return arena_format(arena, "%.0f", number);
    number = round(number);
    return arena_format(arena, "%s,%03.0f", spell_number(arena, floor(number / 1000)),
                        fmod(number, 1000));
}

static const char *spell(struct arena *arena, const json_t *row, const struct column *column)
{
    const json_t *value = json_object_get(row, column->member);
    if (json_is_string(value))
        return plain(arena, value, MOST_NAME_BYTES);
    if (!json_is_number(value))
        return column->format == AS_KEY ? "(player)" : "-"; /* the one null key is a skill */
    if (column->format == AS_PERCENT)
        return arena_format(arena, "%s%%", spell_number(arena, 100 * json_number_value(value)));
    return spell_number(arena, json_number_value(value));
}

static const char *key_of(struct arena *arena, const struct sheet *sheet, const json_t *row)
{
    const char *key = "";
    for (const struct column *column = sheet->columns; column->format == AS_KEY; column++)
        key = arena_format(arena, "%s %s", key,
                           json_print_text(arena, json_object_get(row, column->member)));
    return key;
}

/* 1, 2, 5, 10, 20, 50 and so on, and the last of each series. */
static bool is_sample(const struct sheet *sheet, const json_t *row, const json_t *next)
{
    if (!sheet->sampled_by)
        return true;
    json_int_t value = json_integer_value(json_object_get(row, sheet->sampled_by));
    if (json_integer_value(json_object_get(next, sheet->sampled_by)) <= value)
        return true;
    while (value % 10 == 0)
        value /= 10;
    return value == 1 || value == 2 || value == 5;
}

static pair_list join(struct arena *arena, const struct sheet *sheet, const json_t *report)
{
    pair_list pairs = {0};
    struct map by_key = {0};
    for (size_t side = 0; side < 2; side++, report = json_object_get(report, "compare")) {
        const json_t *rows = json_object_get(report, sheet->section);
        for (size_t i = 0; i < json_array_size(rows); i++) {
            const json_t *row = json_array_get(rows, i);
            const char *key = key_of(arena, sheet, row);
            struct pair *pair = map_get(&by_key, key);
            if (!pair) {
                pair = *VEC_PUSH(arena, pairs) = ARENA_NEW(arena, struct pair);
                map_put(arena, &by_key, key, pair);
            }
            pair->rows[side] = row;
            pair->shown |= is_sample(sheet, row, json_array_get(rows, i + 1));
        }
    }
    return pairs;
}

static const char *cell_of(struct arena *arena, const struct pair *pair,
                           const struct column *column, bool comparing)
{
    if (column->format == AS_KEY || !comparing)
        return spell(arena, pair->rows[0] ? pair->rows[0] : pair->rows[1], column);
    const char *first = spell(arena, pair->rows[0], column);
    const char *second = spell(arena, pair->rows[1], column);
    return text_equal(first, second) ? first : arena_format(arena, "%s -> %s", first, second);
}

/* In characters, of UTF-8. */
static int width_of(const char *text)
{
    int width = 0;
    for (; *text; text++)
        width += (*text & 0xC0) != 0x80;
    return width;
}

static void print_line(FILE *stream, const struct sheet *sheet, const struct line *line,
                       const int *widths)
{
    for (size_t i = 0; sheet->columns[i].member; i++) {
        int padding = widths[i] - width_of(line->cells[i]);
        if (sheet->columns[i].format <= AS_TEXT)
            fprintf(stream, "  %s%*s", line->cells[i], padding, "");
        else
            fprintf(stream, "   %*s%s", padding, "", line->cells[i]);
    }
    fputc('\n', stream);
}

static void print_sheet(FILE *stream, struct arena *arena, const struct sheet *sheet,
                        const json_t *report)
{
    pair_list pairs = join(arena, sheet, report);
    if (pairs.count == 0)
        return;
    struct line headings = {0};
    int widths[MOST_COLUMNS] = {0};
    for (size_t i = 0; sheet->columns[i].member; i++) {
        headings.cells[i] = sheet->columns[i].heading;
        widths[i] = width_of(headings.cells[i]);
    }
    VEC(struct line) lines = {0};
    VEC_EACH (pair, pairs) {
        struct line *line = (*pair)->shown ? VEC_PUSH(arena, lines) : NULL;
        for (size_t i = 0; line && sheet->columns[i].member; i++) {
            line->cells[i] =
                cell_of(arena, *pair, &sheet->columns[i], json_object_get(report, "compare"));
            widths[i] = (int)int_max(widths[i], width_of(line->cells[i]));
        }
    }

    fprintf(stream, "\n%s\n", sheet->title);
    print_line(stream, sheet, &headings, widths);
    VEC_EACH (line, lines)
        print_line(stream, sheet, line, widths);
}

static const char *label_of(struct arena *arena, const json_t *report)
{
    return plain(arena, json_object_get(report, "content"), MOST_MESSAGE_BYTES);
}

static void print_trouble(FILE *stream, struct arena *arena, const json_t *report)
{
    const json_t *trouble = json_object_get(report, "trouble");
    fprintf(stream, "\n%s in %s\n", json_array_size(trouble) ? "Trouble" : "No trouble",
            label_of(arena, report));
    for (size_t i = 0; i < json_array_size(trouble); i++)
        fprintf(stream, "  %s.\n",
                plain(arena, json_object_get(json_array_get(trouble, i), "message"),
                      MOST_MESSAGE_BYTES));
}

void report_print_summary(FILE *stream, const json_t *report)
{
    struct arena arena = {0};
    const json_t *other = json_object_get(report, "compare");
    fputs(label_of(&arena, report), stream);
    if (other)
        fprintf(stream, " -> %s", label_of(&arena, other));
    fprintf(stream, "\nPlayers: %s. Days: %s. Seed: %" JSON_INTEGER_FORMAT ".\n",
            spell_number(&arena, json_number_value(json_object_get(report, "players"))),
            spell_number(&arena, json_number_value(json_object_get(report, "days"))),
            json_integer_value(json_object_get(report, "seed")));

    for (size_t i = 0; i < COUNT_OF(sheets); i++)
        print_sheet(stream, &arena, &sheets[i], report);
    print_trouble(stream, &arena, report);
    if (other)
        print_trouble(stream, &arena, other);
    arena_free(&arena);
}
