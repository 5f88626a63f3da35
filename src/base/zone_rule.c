#include "lootd/base/zone_rule.h"

#include <ctype.h>
#include <string.h>

#include "lootd/base/number.h"

static bool take(const char **text, char expected)
{
    if (**text != expected)
        return false;
    ++*text;
    return true;
}

static bool take_number(const char **text, int64_t least, int64_t most, int64_t *value)
{
    const char *start = *text;
    for (*value = 0; isdigit((unsigned char)**text) && *value <= most; ++*text)
        *value = *value * 10 + (**text - '0');
    return *text != start && *value >= least && *value <= most;
}

/* "CET" or "<+03>". */
static bool take_abbreviation(const char **text)
{
    if (take(text, '<')) {
        *text += strcspn(*text, ">");
        return take(text, '>');
    }
    const char *start = *text;
    while (isalpha((unsigned char)**text))
        ++*text;
    return *text != start;
}

/* [+-]hours[:minutes[:seconds]] */
static bool take_time(const char **text, int64_t most_hours, int64_t *time)
{
    bool is_negative = !take(text, '+') && take(text, '-');
    int64_t hours, minutes = 0, seconds = 0;
    if (!take_number(text, 0, most_hours, &hours) ||
        (take(text, ':') && !take_number(text, 0, 59, &minutes)) ||
        (take(text, ':') && !take_number(text, 0, 59, &seconds)))
        return false;
    *time = (hours * HOUR + minutes * MINUTE + seconds * SECOND) * (is_negative ? -1 : 1);
    return true;
}

/* POSIX counts offsets westward. */
static bool take_offset(const char **text, int64_t *offset)
{
    if (!take_time(text, 23, offset))
        return false;
    *offset = -*offset;
    return true;
}

static bool take_change(const char **text, struct zone_change *change)
{
    if (!take(text, ','))
        return false;
    *change = (struct zone_change){.form = **text, .time = 2 * HOUR};
    bool has_day = take(text, 'M') ? take_number(text, 1, 12, &change->month) && take(text, '.') &&
                                         take_number(text, 1, 5, &change->week) &&
                                         take(text, '.') && take_number(text, 0, 6, &change->day)
                                   : take_number(text, take(text, 'J'), 365, &change->day);
    return has_day && (!take(text, '/') || take_time(text, 167, &change->time));
}

bool zone_rule_parse(const char *text, struct zone_rule *rule)
{
    *rule = (struct zone_rule){0};
    if (!take_abbreviation(&text) || !take_offset(&text, &rule->standard_offset))
        return false;
    rule->summer_offset = rule->standard_offset;
    if (!*text)
        return true;

    rule->summer_offset += HOUR;
    return take_abbreviation(&text) && (*text == ',' || take_offset(&text, &rule->summer_offset)) &&
           take_change(&text, &rule->summer_start) && take_change(&text, &rule->summer_end) &&
           !*text;
}

static civil_day change_day(const struct zone_change *change, int year)
{
    civil_day new_year = day_from_date((struct civil_date){year, 1, 1});
    if (change->form == 'J' && change->day >= 60)
        return day_from_date((struct civil_date){year, 3, 1}) + change->day - 60;
    if (change->form != 'M')
        return new_year + change->day - (change->form == 'J');

    civil_day first = day_from_date((struct civil_date){year, (int)change->month, 1});
    civil_day day = day_monday(first) + (change->day + 6) % 7;
    day += (day < first ? 7 : 0) + (change->week - 1) * 7;
    return day_to_date(day).month == change->month ? day : day - 7;
}

/* The latest occurrence of a change that is not after `at`. Brings `next` down to the one after. */
static instant latest_change(const struct zone_change *change, int64_t offset_before, instant at,
                             instant *next)
{
    for (int year = day_to_date(day_of_utc(at)).year + 2;; year--) {
        instant occurrence = change_day(change, year) * DAY + change->time - offset_before;
        if (occurrence <= at)
            return occurrence;
        *next = int_min(*next, occurrence);
    }
}

struct zone_span zone_rule_span(const struct zone_rule *rule, instant at)
{
    struct zone_span span = {rule->standard_offset, INT64_MAX};
    if (rule->summer_offset == rule->standard_offset)
        return span;
    instant started = latest_change(&rule->summer_start, rule->standard_offset, at, &span.until);
    instant ended = latest_change(&rule->summer_end, rule->summer_offset, at, &span.until);
    /* A summer that lasts all year starts at the instant at which the last one ends. */
    if (started >= ended)
        span.offset = rule->summer_offset;
    return span;
}
