#include "lootd/game/referee/settle.h"

#include "lootd/game/board/standings.h"
#include "lootd/game/combat/stats.h"
#include "lootd/game/cooldown.h"
#include "lootd/game/economy/assets.h"
#include "lootd/game/economy/currency.h"
#include "lootd/game/mission/level.h"
#include "lootd/game/mission/outset.h"
#include "lootd/game/referee/account.h"
#include "lootd/game/referee/hear.h"
#include "lootd/game/skill/resolve.h"

/* What each system does for a player: before the rule, around it, and once all has followed. */

static void open_systems(struct turn *turn, struct player *player)
{
    cooldown_forget_ended(turn, player);
    currencies_open(turn, player);
    stats_open(turn, player);
}

static void resolve_levels(struct turn *turn, struct player *player)
{
    level_resolve(turn, player);
    skills_resolve(turn, player);
}

static void note_facts(struct turn *turn, struct player *player)
{
    outset_note(turn, player);
    facts_hear(turn, player);
}

static void close_systems(struct turn *turn, struct player *player)
{
    standings_update(turn, player);
    account_follow_name(turn, player);
}

static inline void for_each_player(struct turn *turn, void step(struct turn *, struct player *))
{
    VEC_EACH (player, turn->players) {
        if (!(*player)->erased)
            step(turn, *player);
    }
}

static bool welcome(struct turn *turn, struct player *player)
{
    const struct game_settings *settings = &turn->content->settings;
    player->created_at = turn->now;
    player->attendance.joined_on = calendar_day(turn_calendar(turn), turn->now);
    player->hp = settings->base_hp;
    return asset_give(turn, player, COINS(settings->starting_coins), (struct cause){"start"});
}

bool turn_open(struct turn *turn)
{
    VEC_EACH (player, turn->players) {
        if ((*player)->is_new && !(*player)->erased && !welcome(turn, *player))
            return false;
    }
    for_each_player(turn, open_systems);
    for_each_player(turn, resolve_levels);
    for_each_player(turn, note_facts);
    return true;
}

/* This ends, since missions and tiers come once a cycle, and a level is reached only once here. */
bool turn_settle(struct turn *turn)
{
    for_each_player(turn, stats_settle); /* once, as no reward heals or changes what is worn */
    for_each_player(turn, resolve_levels);
    for_each_player(turn, facts_hear);
    while (turn->events_heard < turn->events.count) {
        events_hear(turn);
        for_each_player(turn, resolve_levels);
        for_each_player(turn, facts_hear);
    }
    for_each_player(turn, close_systems);
    return true;
}
