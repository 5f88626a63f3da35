#include "lootd/simulate/census.h"

#include <math.h>

#include "lootd/base/text.h"
#include "lootd/game/referee/payment.h"
#include "lootd/simulate/figure.h"

static void add_money(struct census *census, const char *key, int64_t days)
{
    *VEC_PUSH(census->arena, census->moneys) = (struct money_count){
        key, .days = ARENA_ARRAY(census->arena, struct day_count, (size_t)days)};
}

struct census census_new(struct arena *arena, const struct guide *guide,
                         const struct scenario *scenario)
{
    const struct content *content = guide->content;
    size_t styles = scenario->styles.count;
    struct census census = {
        .arena = arena,
        .styles = ARENA_ARRAY(arena, struct style_count, styles),
        .spots = ARENA_ARRAY(arena, struct spot_count, guide->spot_count),
        .wear = ARENA_ARRAY(arena, struct wear_count, content->economy.items.count),
        .crops = ARENA_ARRAY(arena, struct crop_count, content->crop.kinds.count),
        .missions = ARENA_ARRAY(arena, struct mission_count, content->mission.list.count),
        .streaks = ARENA_ARRAY(arena, struct streak_count, content->streak.all.count),
        .passes = ARENA_ARRAY(arena, struct pass_count, content->pass.all.count),
        .boards = ARENA_ARRAY(arena, struct board_count, content->board.all.count),
        .pities = ARENA_ARRAY(arena, struct pity_count, content->pities.count),
        .boosts = ARENA_ARRAY(arena, struct boost_count, content->boost.all.count),
        .watches = ARENA_ARRAY(arena, struct watch_count, scenario->watches.count),
        .seen =
            {
                [SEEN_BLOCK] = ARENA_ARRAY(arena, bool, content->skill.blocks.count),
                [SEEN_MOB] = ARENA_ARRAY(arena, bool, content->combat.mobs.count),
                [SEEN_ITEM] = ARENA_ARRAY(arena, bool, content->economy.items.count),
                [SEEN_OFFER] = ARENA_ARRAY(arena, bool, content->economy.shop.count),
                [SEEN_RECIPE] = ARENA_ARRAY(arena, bool, content->economy.recipes.count),
                [SEEN_ENCHANTMENT] = ARENA_ARRAY(arena, bool, content->economy.enchantments.count),
            },
    };
    for (size_t i = 0; i < styles; i++)
        census.styles[i].tracks = ARENA_ARRAY(arena, arrival_list, content->skill.skills.count + 1);
    for (size_t i = 0; i < content->pass.all.count; i++)
        census.passes[i].tiers =
            ARENA_ARRAY(arena, struct milestone, content->pass.all.at[i].tiers.count);
    add_money(&census, COINS_ASSET, scenario->days);
    VEC_EACH (currency, content->currency.all)
        add_money(&census, currency->key, scenario->days);
    return census;
}

/* Under some kinds a reason is an id, of which there are more the more players there are. */
static const char *reason_of(struct cause cause)
{
    static const char *const by_id[] = {RECEIPT_KIND, "overflow", "clan_founding", "code", NULL};
    return cause.reason && !text_is_among(cause.kind, by_id) ? cause.reason : "";
}

void census_count_money(struct census *census, struct money_count *money, size_t day, int64_t delta,
                        struct cause cause)
{
    double amount = fabs((double)delta);
    *(delta > 0 ? &money->days[day].earned : &money->days[day].spent) += amount;

    flow_table *flows = delta > 0 ? &money->sources : &money->sinks;
    struct flow *flow = DICT_OBTAIN(census->arena, *flows, cause.kind);
    struct flow_part *part = DICT_OBTAIN(census->arena, flow->parts, reason_of(cause));
    if (part->payments++ == 0) { /* the texts may die with the player */
        flow->key = arena_text(census->arena, flow->key);
        part->key = arena_text(census->arena, part->key);
    }
    flow->amount += amount;
    part->amount += amount;
}

double flows_total(const flow_table *flows)
{
    double total = 0;
    VEC_EACH (flow, *flows)
        total += flow->amount;
    return total;
}

void milestone_add(struct arena *arena, struct milestone *milestone, size_t day, int64_t minutes)
{
    while (milestone->by_day.count <= day)
        VEC_PUSH(arena, milestone->by_day);
    milestone->by_day.at[day]++;
    milestone->players++;
    spread_add(arena, &milestone->minutes, minutes);
}

double milestone_median_day(const struct milestone *milestone, int64_t players)
{
    int64_t arrived = 0;
    for (size_t day = 0; day < milestone->by_day.count; day++) {
        arrived += milestone->by_day.at[day];
        if (2 * arrived >= players)
            return (double)day + 1;
    }
    return NAN;
}

double milestone_median_hours(const struct milestone *milestone, int64_t players)
{
    struct spread of_all = milestone->minutes;
    of_all.count = players;
    return 2 * milestone->players >= players
               ? figure_ratio((double)spread_percentile(&of_all, 50), 60)
               : (double)NAN;
}

void arrivals_add(struct arrivals *sum, struct arrivals more)
{
    sum->players += more.players;
    sum->days += more.days;
    sum->hours += more.hours;
}

void census_count_levels(struct census *census, arrival_list *track, int64_t from, int64_t to,
                         struct arrivals arrival)
{
    for (size_t index = (size_t)from; index < (size_t)int_min(to, MAX_SKILL_LEVEL); index++) {
        if (index == track->count)
            VEC_PUSH(census->arena, *track);
        arrivals_add(&track->at[index], arrival);
    }
}

int64_t census_highest_level(const struct census *census, size_t styles, size_t track)
{
    int64_t highest = 1;
    for (size_t i = 0; i < styles; i++)
        highest = int_max(highest, (int64_t)census->styles[i].tracks[track].count);
    return highest;
}

int64_t spot_runs(const struct spot_count *spot)
{
    int64_t runs = 0;
    for (size_t i = 0; i < COUNT_OF(spot->outcomes); i++)
        runs += spot->outcomes[i];
    return runs;
}

int64_t spot_fights(const struct spot_count *spot)
{
    return spot_runs(spot) - spot->outcomes[OUTCOME_PEACEFUL];
}
