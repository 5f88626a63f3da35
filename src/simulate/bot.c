#include "lootd/simulate/bot.h"

#include <string.h>

#include "lootd/game/referee/settle.h"
#include "lootd/simulate/diary.h"

static void choose_calling(struct bot *bot)
{
    const struct clan_rules *clans = bot->content->clan.rules;
    if (clans && dice_chance(&bot->dice, bot->style->clan))
        bot->calling = bot_pick(bot, (size_t)clans->max_members) ? CLAN_JOINER : CLAN_FOUNDER;
}

struct bot *bot_new(struct simulation *simulation, size_t number, size_t style, struct dice *seeds)
{
    struct arena *life = &simulation->life;
    const struct scenario *scenario = &simulation->scenario;
    const struct content *content = scenario->content;
    size_t items = content->economy.items.count;
    struct bot *bot = ARENA_NEW(life, struct bot);
    *bot = (struct bot){
        .simulation = simulation,
        .content = content,
        .guide = &simulation->guide,
        .census = &simulation->census,
        .style = &scenario->styles.at[style],
        .number = number,
        .player = player_new(life, arena_format(life, "bot%zu", number)),
        .world = {life, .in_memory = true},
        .now = calendar_day_start((struct calendar){&content->settings}, scenario->start),
        .held = ARENA_ARRAY(life, int64_t, items),
        .in_the_making = ARENA_ARRAY(life, int64_t, items),
        .purses = ARENA_ARRAY(life, struct purse, content->currency.all.count),
        .spots = ARENA_ARRAY(life, struct spot_memory, simulation->guide.spot_count),
    };
    memcpy(bot->world.hash_key, &scenario->seed, sizeof scenario->seed);
    bot->schedule = dice_seeded(dice_bits(seeds));
    bot->dice = dice_seeded(dice_bits(seeds));
    choose_calling(bot);
    diary_begin(bot);
    BOT_PLAY(bot, true); /* the welcome */
    return bot;
}

bool bot_begin_turn(struct bot *bot)
{
    struct simulation *simulation = bot->simulation;
    arena_reset(&simulation->scratch);
    bot->pulls = (pull_list){0};
    bot->turn = (struct turn){
        .arena = &simulation->life,
        .scratch = &simulation->scratch,
        .content = bot->content,
        .content_version = 1,
        .limits = simulation->scenario.limits,
        .world = &bot->world,
        .now = bot->now,
        .pulls = &bot->pulls,
    };
    uint64_t seed = dice_bits(&bot->dice);
    turn_begin(&bot->turn, seed, ~seed);
    turn_join(&bot->turn, bot->player);
    return turn_open(&bot->turn);
}

bool bot_end_turn(struct bot *bot, bool accepted)
{
    if (!accepted || !turn_settle(&bot->turn)) {
        turn_undo(&bot->turn);
        return false;
    }
    diary_note_turn(bot);
    return true;
}

struct turn *bot_view(struct bot *bot)
{
    bot->turn.now = bot->now;
    bot->turn.arena = bot->turn.scratch;
    return &bot->turn;
}

struct player *bot_meet_stranger(struct bot *bot)
{
    struct player *stranger = player_new(bot->turn.scratch, turn_new_id(&bot->turn));
    turn_join(&bot->turn, stranger);
    return stranger;
}

void bot_spend_time(struct bot *bot, int64_t seconds)
{
    bot->now += seconds * SECOND;
    bot->played += seconds * SECOND;
}

size_t bot_pick(struct bot *bot, size_t count)
{
    return (size_t)dice_between(&bot->dice, 0, (int64_t)count - 1);
}

int64_t bot_holds(const struct bot *bot, const char *item)
{
    return bot->held[guide_item(bot->guide, item)];
}

struct purse *bot_purse(const struct bot *bot, const char *currency)
{
    return &bot->purses[guide_currency(bot->guide, currency)];
}
