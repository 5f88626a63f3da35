/* What a bot claims, and the clan that it joins. */
#include "lootd/game/clan/roster.h"
#include "lootd/game/gate.h"
#include "lootd/game/mail/mailbox.h"
#include "lootd/game/mission/pass.h"
#include "lootd/game/mission/progress.h"
#include "lootd/game/mission/streak.h"
#include "lootd/game/referee/hear.h"
#include "lootd/simulate/diary.h"
#include "lootd/simulate/habits.h"
#include "lootd/simulate/supply.h"

static bool claim_mission(struct turn *turn, struct player *player, const char *key)
{
    struct mission_claim claimed;
    if (!mission_claim(turn, player, key, &claimed))
        return false;
    earnings_score(turn, player, claimed.earned);
    return true;
}

static void claim_missions(struct bot *bot)
{
    VEC_EACH (mission, bot->content->mission.list) {
        if (!mission->claim)
            continue;
        struct mission_status status = mission_status(bot_view(bot), bot->player, mission);
        if (status.state == MISSION_CLAIMABLE &&
            (status.waiting || !mission->price ||
             supply_get_ready(bot, *mission->price, supply_luxury_budget(bot))))
            BOT_PLAY(bot, claim_mission(&bot->turn, bot->player, mission->key));
    }
}

static void claim_pass(struct bot *bot, const struct pass *pass)
{
    if (supply_may_unlock(bot, pass) &&
        supply_get_ready(bot, *pass->premium_price, supply_luxury_budget(bot)) &&
        BOT_PLAY(bot, pass_unlock(&bot->turn, bot->player, pass->key) != NULL))
        diary_note_premium(bot, pass);
    if (pass_status(bot_view(bot), bot->player, pass->key).claimable)
        BOT_PLAY(bot, pass_claim(&bot->turn, bot->player, pass->key) != NULL);
}

/* A letter that is claimed in part keeps its place, and one that a claim brings comes first. */
static void empty_mailbox(struct bot *bot)
{
    const struct part *mail = bot->player->parts[PART_MAIL];
    for (size_t i = mail->rows.count; i-- > 0;) {
        const struct letter *letter = CONTAINER_OF(mail->rows.at[i], struct letter, row);
        struct winnings *paid;
        BOT_PLAY(bot, mailbox_claim(&bot->turn, bot->player, letter->row.key, &paid) &&
                          (!letter->claimed ||
                           mailbox_delete(&bot->turn, bot->player, letter->row.key)));
    }
}

void bot_claim(struct bot *bot)
{
    VEC_EACH (streak, bot->content->streak.all) {
        if (streak_status(bot_view(bot), bot->player, streak->key).claimable)
            BOT_PLAY(bot,
                     streak_claim(&bot->turn, bot->player, streak->key, &(struct streak_claim){0}));
    }
    claim_missions(bot);
    VEC_EACH (pass, bot->content->pass.all)
        claim_pass(bot, pass);
    empty_mailbox(bot);
}

static const struct clan *found(struct turn *turn, struct player *founder)
{
    static const bool open = true;
    return clan_found(turn, founder, &(struct founding){"Bots", {&open}});
}

/* The clan is that of a stranger, who is given its price. */
static bool join(struct bot *bot)
{
    struct turn *turn = &bot->turn;
    struct player *stranger = bot_meet_stranger(bot);
    if (!amounts_give(turn, stranger, &turn->content->clan.rules->price, (struct cause){"grant"}))
        return false;
    const struct clan *clan = found(turn, stranger);
    return clan && clan_join(turn, bot->player, clan->row.key);
}

void bot_join_clan(struct bot *bot)
{
    if (bot->calling == CLANLESS || bot->player->clan)
        return;
    if (bot->calling == CLAN_JOINER)
        BOT_PLAY(bot, join(bot));
    else if (supply_get_ready(bot, bot->content->clan.rules->price, supply_luxury_budget(bot)))
        BOT_PLAY(bot, found(&bot->turn, bot->player) != NULL);
}
