#include "lootd/simulate/diary.h"

#include "lootd/base/text.h"
#include "lootd/game/board/league.h"
#include "lootd/game/economy/goods.h"
#include "lootd/game/fact.h"
#include "lootd/game/mission/streak.h"

/* The use that the copy of an item in hand has had. */
struct service {
    int64_t uses;
    int64_t since; /* in microseconds played */
};

struct pass_memory {
    int64_t peak;
    bool was_premium;
};

struct diary {
    struct style_count *peers; /* the counts of its style */
    int64_t *peaks;            /* its highest level on each track */
    struct service *service;   /* by item */
    struct pass_memory *passes;
    bool *has_claimed;     /* by streak */
    bool *has_met;         /* by boost */
    bool *has_reached;     /* by watch */
    civil_day last_played; /* UNSET before the first day */
    bool was_stuck;
};

static double in_hours(int64_t microseconds)
{
    return (double)microseconds / HOUR;
}

static void count_level(struct bot *bot, size_t track, int64_t level)
{
    int64_t *peak = &bot->diary->peaks[track];
    if (level <= *peak)
        return;
    struct arrivals arrival = {1, (double)bot->day + 1, in_hours(bot->played)};
    census_count_levels(bot->census, &bot->diary->peers->tracks[track], *peak, level, arrival);
    *peak = level;
}

static void count_milestone(struct bot *bot, struct milestone *milestone)
{
    milestone_add(bot->census->arena, milestone, bot->day, bot->played / MINUTE);
}

void diary_begin(struct bot *bot)
{
    struct arena *life = &bot->simulation->life;
    const struct scenario *scenario = &bot->simulation->scenario;
    const struct content *content = bot->content;
    size_t tracks = content->skill.skills.count + 1;
    bot->diary = ARENA_NEW(life, struct diary);
    *bot->diary = (struct diary){
        .peers = &bot->census->styles[INDEX_IN(scenario->styles, bot->style)],
        .peaks = ARENA_ARRAY(life, int64_t, tracks),
        .service = ARENA_ARRAY(life, struct service, content->economy.items.count),
        .passes = ARENA_ARRAY(life, struct pass_memory, content->pass.all.count),
        .has_claimed = ARENA_ARRAY(life, bool, content->streak.all.count),
        .has_met = ARENA_ARRAY(life, bool, content->boost.all.count),
        .has_reached = ARENA_ARRAY(life, bool, scenario->watches.count),
        .last_played = UNSET,
    };
    for (size_t track = 0; track < tracks; track++)
        count_level(bot, track, 1);
}

/* Turns ---------------------------------------------------------------------------------------- */

static void count_entry(struct bot *bot, const struct ledger_entry *entry)
{
    struct census *census = bot->census;
    struct cause cause = {entry->kind, entry->reason};
    if (text_equal(entry->asset, COINS_ASSET)) {
        /* What players pay each other is neither made nor destroyed, but for the fee. */
        if (!goods_only_move(entry->kind))
            census_count_money(census, &census->moneys.at[0], bot->day, entry->delta, cause);
    } else if (DICT_FIND(bot->content->currency.all, entry->asset)) {
        size_t currency = guide_currency(bot->guide, entry->asset);
        bot->purses[currency].held = entry->balance;
        census_count_money(census, &census->moneys.at[1 + currency], bot->day, entry->delta, cause);
    } else {
        size_t item = guide_item(bot->guide, entry->asset);
        bot->held[item] = entry->balance;
        census->seen[SEEN_ITEM][item] = true;
    }
}

/* The place in a dict of the key that is one of an event's attributes. */
#define INDEX_NAMED(dict, event, attribute) \
    INDEX_IN(dict, DICT_FIND(dict, event_attribute(event, attribute)->text))

static void count_streak(struct bot *bot, size_t streak, int64_t length)
{
    struct streak_count *count = &bot->census->streaks[streak];
    count->claims++;
    count->breaks += length == 1 && bot->diary->has_claimed[streak];
    bot->diary->has_claimed[streak] = true;
}

static void count_tier(struct bot *bot, size_t pass, int64_t tier)
{
    for (int64_t *peak = &bot->diary->passes[pass].peak; *peak < tier; ++*peak)
        count_milestone(bot, &bot->census->passes[pass].tiers[*peak]);
}

static void count_event(struct bot *bot, const struct event *event)
{
    struct census *census = bot->census;
    const struct content *content = bot->content;
    switch (event->type) {
    case EVENT_LEVEL_UP:
        count_level(bot, INDEX_NAMED(content->skill.skills, event, "skill"),
                    event_attribute(event, "level")->number);
        break;
    case EVENT_PLAYER_LEVEL_UP:
        count_level(bot, content->skill.skills.count, event_attribute(event, "level")->number);
        break;
    case EVENT_MISSION_COMPLETED: {
        const struct mission *mission =
            mission_find(&content->mission, event_attribute(event, "mission")->text);
        census->missions[INDEX_IN(content->mission.list, mission)].completed++;
        break;
    }
    case EVENT_STREAK_CLAIMED:
        count_streak(bot, INDEX_NAMED(content->streak.all, event, "streak"),
                     event_attribute(event, "length")->number);
        break;
    case EVENT_PASS_TIER_REACHED:
        count_tier(bot, INDEX_NAMED(content->pass.all, event, "pass"),
                   event_attribute(event, "tier")->number);
        break;
    case EVENT_CROP_MUTATED:
        tally_count(census->arena, &census->rules_applied, event_attribute(event, "rule")->text, 1);
        break;
    default:
        break;
    }
}

static void count_pull(struct bot *bot, const struct pull *pull)
{
    const struct pitied *pitied = DICT_FIND(bot->content->pities, pull->pity->key);
    struct pity_count *count = &bot->census->pities[INDEX_IN(bot->content->pities, pitied)];
    count->pulls++;
    count->rare += pull->is_rare;
    count->forced += pull->is_rare && pull->is_forced;
}

static void keep_watch(struct bot *bot)
{
    const watch_list *watches = &bot->simulation->scenario.watches;
    for (size_t i = 0; i < watches->count; i++) {
        if (bot->diary->has_reached[i] || watches->at[i].goal == UNSET ||
            fact_read(bot_view(bot), bot->player, watches->at[i].fact) < watches->at[i].goal)
            continue;
        bot->diary->has_reached[i] = true;
        count_milestone(bot, &bot->census->watches[i].reached);
    }
}

void diary_note_turn(struct bot *bot)
{
    bot->census->actions++;
    VEC_EACH (entry, bot->turn.ledger) {
        if (entry->player == bot->player->id)
            count_entry(bot, entry);
    }
    VEC_EACH (event, bot->turn.events) {
        if ((*event)->player == bot->player)
            count_event(bot, *event);
    }
    VEC_EACH (pull, bot->pulls) {
        if (pull->player == bot->player)
            count_pull(bot, pull);
    }
    keep_watch(bot);
}

void diary_note_fee(struct bot *bot)
{
    VEC_EACH (transit, bot->turn.transits) {
        if (transit->destroyed > 0)
            census_count_money(bot->census, &bot->census->moneys.at[0], bot->day,
                               -transit->destroyed, (struct cause){"market_fee"});
    }
}

void diary_note_use(struct bot *bot, const struct tool_use *use)
{
    if (!use->item)
        return;
    size_t item = guide_item(bot->guide, use->item);
    struct service *service = &bot->diary->service[item];
    if (service->uses++ == 0)
        service->since = bot->played;
    if (!use->broken)
        return;

    struct wear_count *wear = &bot->census->wear[item];
    wear->broken++;
    wear->uses += (double)service->uses;
    wear->hours += in_hours(bot->played - service->since);
    service->uses = 0;
    bot->lost_gear = true;
}

void diary_note_premium(struct bot *bot, const struct pass *pass)
{
    size_t index = INDEX_IN(bot->content->pass.all, pass);
    bot->census->passes[index].premium += !bot->diary->passes[index].was_premium;
    bot->diary->passes[index].was_premium = true;
}

/* Rounds, days and lives ----------------------------------------------------------------------- */

void diary_note_round(struct bot *bot)
{
    bot->census->rounds++;
    VEC_EACH (boost, bot->boosts) {
        size_t index = INDEX_IN(bot->content->boost.all, *boost);
        bot->census->boosts[index].rounds++;
        bot->census->boosts[index].players += !bot->diary->has_met[index];
        bot->diary->has_met[index] = true;
    }
}

void diary_note_day_played(struct bot *bot)
{
    const struct mission_content *missions = &bot->content->mission;
    struct calendar calendar = {&bot->content->settings};
    struct moment today = moment_at(calendar, bot->now), last = {.day = bot->diary->last_played};
    VEC_EACH (mission, missions->list)
        bot->census->missions[INDEX_IN(missions->list, mission)].cycles +=
            last.day == UNSET || cycle_of(calendar, mission->cadence, last) !=
                                     cycle_of(calendar, mission->cadence, today);
    bot->diary->last_played = today.day;
    bot->census->days_played++;
    bot->days_played++;
}

void diary_note_stuck_day(struct bot *bot)
{
    struct stuck_count *stuck = &bot->census->stuck;
    if (stuck->players == 0 || (int64_t)bot->day + 1 < stuck->first_day)
        stuck->first_day = (int64_t)bot->day + 1;
    stuck->players += !bot->diary->was_stuck;
    bot->diary->was_stuck = true;
}

void diary_end_day(struct bot *bot)
{
    struct census *census = bot->census;
    for (size_t i = 0; i < census->moneys.count; i++)
        spread_add(census->arena, &census->moneys.at[i].days[bot->day].wealth,
                   i ? bot->purses[i - 1].held : bot->player->coins);
}

void diary_end_life(struct bot *bot)
{
    struct census *census = bot->census;
    const struct content *content = bot->content;
    const struct scenario *scenario = &bot->simulation->scenario;
    struct style_count *peers = bot->diary->peers;
    peers->players++;
    peers->hours += in_hours(bot->played);
    peers->coins += (double)bot->player->coins;
    peers->level += (double)bot->player->level;

    bot->now = calendar_day_start((struct calendar){&content->settings},
                                  scenario->start + (civil_day)scenario->days) -
               1;
    struct turn *view = bot_view(bot);
    VEC_EACH (streak, content->streak.all)
        spread_add(census->arena, &census->streaks[INDEX_IN(content->streak.all, streak)].longest,
                   streak_status(view, bot->player, streak->key).longest);
    VEC_EACH (board, content->board.all) {
        if (board->terms.league)
            tally_count(census->arena, &census->boards[INDEX_IN(content->board.all, board)].tiers,
                        league_tier(view, bot->player, board->key, board->terms.league), 1);
    }
    VEC_EACH (watch, scenario->watches)
        spread_add(census->arena, &census->watches[INDEX_IN(scenario->watches, watch)].at_the_end,
                   int_max(0, fact_read(view, bot->player, watch->fact)));
}
