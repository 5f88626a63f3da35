/* Plays the game's own server: matches, events, receipts, codes, and scores that only it writes. */
#include <inttypes.h>

#include "lootd/game/mail/campaign.h"
#include "lootd/game/referee/match.h"
#include "lootd/game/skill/scores.h"
#include "lootd/simulate/habits.h"
#include "lootd/simulate/supply.h"

enum { DAYS_A_MONTH = 30, MOST_VALUES_A_DAY = 100 };

static const char *next_id(struct bot *bot)
{
    return arena_format(&bot->simulation->life, "%" PRId64, ++bot->reports);
}

static trait_dict attributes_of(struct bot *bot, const struct example *example, struct dice *dice)
{
    struct arena *life = &bot->simulation->life;
    trait_dict attributes = example->event.attributes;
    if (example->value) {
        VEC_DETACH(life, attributes);
        DICT_OBTAIN(life, attributes, example->value)->value = arena_format(
            life, "%" PRId64, dice_between(dice, example->values.min, example->values.max));
    }
    return attributes;
}

/* Half of the matches are of a kind that something listens for. */
static trait_dict match_attributes(struct bot *bot)
{
    const example_list *kinds = &bot->guide->script.matches;
    if (kinds->count == 0 || dice_chance(&bot->schedule, DECIMAL(0.5)))
        return (trait_dict){0};
    return attributes_of(bot,
                         &kinds->at[dice_between(&bot->schedule, 0, (int64_t)kinds->count - 1)],
                         &bot->schedule);
}

void bot_play_matches(struct bot *bot)
{
    for (int64_t left = dice_between(&bot->schedule, 0, 2 * bot->style->matches); left > 0;
         left--) {
        struct match_player listed = {bot->player->id,
                                      dice_chance(&bot->schedule, bot->style->win_rate)};
        struct match_report match = {
            .match_id = next_id(bot),
            .ended_at = UNSET,
            .attributes = match_attributes(bot),
            .players = {&listed, 1},
        };
        struct match_gain gain = {0};
        if (BOT_PLAY(bot, report_match(&bot->turn, &match, &gain)))
            bot->week_points = int_min(AMOUNT_MAX, bot->week_points + gain.points);
    }
}

static void change_scores(struct bot *bot, struct score_change change)
{
    BOT_PLAY(bot, scores_change(&bot->turn, bot->player, &change));
}

static void advance_story(struct bot *bot, const struct story *story)
{
    int64_t score = tally_get(&bot->player->scores, story->key);
    struct tally_entry next = {story->key, INT64_MAX};
    VEC_EACH (threshold, story->thresholds) {
        if (*threshold > score)
            next.value = int_min(next.value, *threshold);
    }
    if (next.value != INT64_MAX && !DICT_FIND(bot->style->scores, story->key))
        change_scores(bot, (struct score_change){.set = {&next, 1}});
}

/* Events that each have a number come one by one, and others as one report with their count. */
static void report_own(struct bot *bot, const struct example *example)
{
    int64_t count = dice_between(&bot->dice, 0, 2 * bot->style->own_events);
    for (int64_t i = int_min(count, example->value ? MOST_VALUES_A_DAY : 1); i > 0; i--) {
        struct own_event own = {example->event.event, example->value ? 1 : count,
                                attributes_of(bot, example, &bot->dice)};
        BOT_PLAY(bot, report_event(&bot->turn, bot->player, &own));
    }
}

/* Today's share of so many a month. */
static int64_t due_today(struct bot *bot, int64_t a_month)
{
    return a_month ? (a_month + dice_between(&bot->dice, 0, DAYS_A_MONTH - 1)) / DAYS_A_MONTH : 0;
}

static void post_receipts(struct bot *bot)
{
    const offer_list *offers = &bot->guide->for_real_money;
    if (offers->count == 0)
        return;
    for (int64_t left = due_today(bot, bot->style->receipts_a_month); left > 0; left--)
        supply_pay_for(bot, offers->at[bot_pick(bot, offers->count)], next_id(bot));
}

static bool redeem_new_code(struct bot *bot)
{
    struct campaign campaign = {
        .code = next_id(bot), .count = UNSET, .max_uses = UNSET, .expires_at = UNSET};
    *VEC_PUSH(bot->turn.arena, campaign.rewards.amounts) = COINS(bot->style->code_coins);
    struct winnings *paid;
    return campaign_open(&bot->turn, &campaign, &(text_list){&campaign.code, 1}) &&
           campaign_redeem(&bot->turn, bot->player, campaign.code, &paid);
}

void bot_hear_from_game(struct bot *bot)
{
    const struct style *style = bot->style;
    const struct script *script = &bot->guide->script;
    if (style->scores.count)
        change_scores(bot, (struct score_change){.add = style->scores});
    if (style->story_days && bot->days_played % style->story_days == 0) {
        VEC_EACH (story, script->stories)
            advance_story(bot, story);
    }
    VEC_EACH (example, script->own_events)
        report_own(bot, example);
    post_receipts(bot);
    for (int64_t left = due_today(bot, style->codes_a_month); left > 0; left--)
        BOT_PLAY(bot, redeem_new_code(bot));
}
