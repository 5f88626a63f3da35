#include "lootd/simulate/simulation.h"

#include "lootd/simulate/diary.h"
#include "lootd/simulate/habits.h"

enum { DAYS_A_WEEK = 7 };

/* The style that is furthest behind its share, so that any first few players are a fair mix. */
static size_t next_style(const style_table *styles, int64_t *credits)
{
    size_t best = 0;
    int64_t total = 0;
    for (size_t i = 0; i < styles->count; i++) {
        total += styles->at[i].share;
        credits[i] += styles->at[i].share;
        if (credits[i] > credits[best])
            best = i;
    }
    credits[best] -= total;
    return best;
}

static void make_round(struct bot *bot)
{
    bot_seek_boosts(bot);
    bot_farm(bot);
    bot_run_errands(bot);
}

static void play_session(struct bot *bot)
{
    instant end = bot->now + bot->style->minutes * MINUTE;
    bool began_stranded = bot_is_stranded(bot);
    int64_t coins_before = bot->player->coins;

    bot_hear_from_game(bot);
    bot_claim(bot);
    for (instant next_round = bot->now; bot->now < end;) {
        if (bot->now >= next_round || bot->lost_gear) {
            make_round(bot);
            next_round = bot->now + SECONDS_BETWEEN_ROUNDS * SECOND;
        }
        bot_venture(bot);
    }
    bot_indulge(bot);
    bot_join_clan(bot);
    bot_barter(bot);
    bot_spend_currencies(bot);
    make_round(bot);
    bot_claim(bot);

    if (began_stranded && bot->player->coins <= coins_before && bot_is_stranded(bot))
        diary_note_stuck_day(bot);
}

/* Everyone plays on day one. Only `schedule` is rolled, so a rehearsal agrees with the play. */
static bool turn_up(struct bot *bot, instant midnight)
{
    if (bot->day > 0 && dice_between(&bot->schedule, 1, DAYS_A_WEEK) > bot->style->days_per_week)
        return false;
    int64_t leisure = DAY - 2 * HOUR - bot->style->minutes * MINUTE;
    bot->now = int_max(bot->now, midnight + dice_between(&bot->schedule, 0, leisure));
    return true;
}

/* As the daemon's retention would: a part that only grew would make each day dearer. */
static void forget_past_weeks(const struct content *content, struct player *player)
{
    player->parts[PART_GUARDS]->rows.count = 0;
    player->parts[PART_WEEKS]->rows.count = 0;
    struct part *missions = player->parts[PART_MISSIONS];
    size_t kept = 0;
    VEC_EACH (row, missions->rows) {
        enum cadence_kind kind = mission_find(&content->mission, (*row)->key)->cadence.kind;
        if (kind != CADENCE_DAILY && kind != CADENCE_WEEKLY)
            missions->rows.at[kept++] = *row;
    }
    missions->rows.count = kept;
}

static void forget_past_deals(struct world *world)
{
    static const enum part_kind ended[] = {PART_LISTINGS, PART_LISTING_TAGS, PART_STAKES,
                                           PART_CAMPAIGNS, PART_CODES};
    for (size_t i = 0; i < COUNT_OF(ended); i++)
        world->shared[ended[i]].count = 0;
}

static void live(struct bot *bot)
{
    const struct scenario *scenario = &bot->simulation->scenario;
    struct calendar calendar = {&scenario->content->settings};
    bool plays_in_full = !bot->rehearsing || bot->number < bot->simulation->rivals.seats;
    for (bot->day = 0; bot->day < (size_t)scenario->days; bot->day++) {
        civil_day today = scenario->start + (civil_day)bot->day;
        instant midnight = calendar_day_start(calendar, today);
        if (bot->day > 0 && today == calendar_week(calendar, today)) {
            bot_close_week(bot, today - DAYS_A_WEEK);
            forget_past_weeks(bot->content, bot->player);
            forget_past_deals(&bot->world);
        }
        bot_close_cycles(bot, midnight);
        if (turn_up(bot, midnight)) {
            diary_note_day_played(bot);
            bot_play_matches(bot);
            if (plays_in_full)
                play_session(bot);
        }
        diary_end_day(bot);
    }
    diary_end_life(bot);
}

static void play(struct simulation *simulation, size_t players, bool rehearsing,
                 progress_callback *progress, void *context)
{
    const struct scenario *scenario = &simulation->scenario;
    int64_t *credits = ARENA_ARRAY(&simulation->arena, int64_t, scenario->styles.count);
    struct dice seeds = dice_seeded((uint64_t)scenario->seed);
    for (size_t number = 0; number < players; number++) {
        arena_reset(&simulation->life);
        struct bot *bot =
            bot_new(simulation, number, next_style(&scenario->styles, credits), &seeds);
        bot->rehearsing = rehearsing;
        if (!rehearsing && simulation->rivals.seats)
            rivals_vacate(&simulation->rivals, number % simulation->rivals.seats);
        live(bot);
        progress(context, rehearsing ? 0 : (int64_t)number + 1);
    }
}

static void rehearse(struct simulation *simulation, progress_callback *progress, void *context)
{
    struct rivals *rivals = &simulation->rivals;
    struct dice dice = dice_seeded((uint64_t)simulation->scenario.seed);
    play(simulation, rivals->weeks.count ? (size_t)simulation->scenario.players : rivals->seats,
         true, progress, context);
    rivals_sort_into_tiers(rivals, &dice);
    simulation->census = census_new(&simulation->arena, &simulation->guide, &simulation->scenario);
    simulation->sold = (struct map){0};
    simulation->listed.count = simulation->banked.count = 0;
}

void simulation_prepare(struct simulation *simulation)
{
    const struct scenario *scenario = &simulation->scenario;
    simulation->guide = guide_write(&simulation->arena, scenario->content);
    simulation->census = census_new(&simulation->arena, &simulation->guide, scenario);
    simulation->rivals = rivals_new(&simulation->arena, scenario);
}

/* Strangers paid for these, and no bot paid them back. */
static void count_unbought(struct simulation *simulation)
{
    struct census *census = &simulation->census;
    VEC_EACH (leftover, simulation->listed)
        census_count_money(census, &census->moneys.at[0], (size_t)simulation->scenario.days - 1,
                           leftover->price, (struct cause){"proceeds"});
}

void simulation_run(struct simulation *simulation, progress_callback *progress, void *context)
{
    simulation_prepare(simulation);
    if (simulation->rivals.weeks.count || simulation->rivals.seats)
        rehearse(simulation, progress, context);
    play(simulation, (size_t)simulation->scenario.players, false, progress, context);
    count_unbought(simulation);
}

void simulation_free(struct simulation *simulation)
{
    rivals_free(&simulation->rivals);
    arena_free(&simulation->scratch);
    arena_free(&simulation->life);
    arena_free(&simulation->arena);
}
