#include "lootd/routes/skills.h"

#include <string.h>

#include "lootd/game/lookup.h"
#include "lootd/game/requirement.h"
#include "lootd/game/skill/ladder.h"
#include "lootd/game/skill/message.h"
#include "lootd/game/skill/mining.h"
#include "lootd/game/skill/scores.h"
#include "lootd/routes/goods.h"

static const struct shape standing_shape = REPLY_SHAPE(
    struct skill_standing, "SkillStanding",
    ALWAYS("xp", xp, &shape_integer, "The total XP in the skill."),
    ALWAYS("level", level, &shape_integer, "The level, from 1."),
    ALWAYS("roman", roman, &shape_text, "The level in Roman numerals; Arabic above 3999."));

const struct shape skill_standings_shape = {SHAPE_DICT, .element = &standing_shape};
const struct shape scores_shape = {SHAPE_PAIRS, .element = &shape_integer};

static struct skill_standing show_skill(const struct turn *turn, const struct skill *skill,
                                        const struct player *player)
{
    struct skill_mark mark = skill_mark_of(skill, player);
    return (struct skill_standing){
        skill->key, mark.xp, mark.level,
        roman_format(mark.level, arena_alloc(turn->scratch, ROMAN_TEXT_SIZE))};
}

skill_standings show_skills(const struct turn *turn, const struct player *player)
{
    skill_standings standings = {0};
    VEC_EACH (skill, turn->content->skill.skills)
        *VEC_PUSH(turn->scratch, standings) = show_skill(turn, skill, player);
    return standings;
}

static const struct shape scored_shape = REPLY_SHAPE(
    struct player, NULL,
    ALWAYS("scores", scores, &scores_shape, "All the player's, afterwards. An absent one is 0."));

static const struct shape score_change_shape =
    OBJECT_SHAPE(struct score_change, "ScoreChange",
                 {"set", FIELD(struct score_change, set), &score_amounts_shape,
                  .help = "New values for objectives."},
                 {"add", FIELD(struct score_change, add), &score_amounts_shape,
                  .help = "Amounts to add, after any `set`. They may be negative."});

static bool post_scores(struct call *call)
{
    if (!scores_change(call->turn, call->player, call->body) || !turn_settle(call->turn))
        return false;
    return call_reply(call, call->player);
}

static const struct shape mining_shape = OBJECT_SHAPE(
    struct mining, "Mining",
    {"block", FIELD(struct mining, block), &shape_id, .required = true, .help = "What was broken."},
    {"count", FIELD(struct mining, count), &shape_costly_repeat, .initial = 1, .help = "How many."},
    {"tool", FIELD(struct mining, tool), &shape_id,
     .help = "The item to use, where the block needs a tool. By default the best one owned."},
    {"deliver", FIELD(struct mining, deliver), &shape_bool, .initial = true,
     .help = "When false, the drops are rolled for the game to spawn, and not stored."});

struct mined {
    int64_t count;
    struct shown_winnings drops;
    const struct player *player;
};

static const struct shape mined_shape = REPLY_SHAPE(
    struct mined, NULL,
    ALWAYS("mined", count, &shape_integer, "Fewer than `count` where the last tool broke."),
    ALWAYS("drops", drops.bundle.items, &stacks_shape, "The items dropped."),
    ALWAYS("overflow", drops.overflow, &stacks_shape, "More, for which there was no room."),
    ALWAYS("dropped_coins", drops.bundle.coins, &shape_integer, "The coins dropped."),
    NEWER("dropped_currencies", drops.bundle.currencies, PAIRS_OF(&shape_integer),
          "The currencies dropped."),
    ALWAYS("dropped_xp", drops.bundle.xp, &shape_integer, "The player XP dropped."),
    MEMBERS_OF(player, OPTIONAL(&scored_shape)));

static bool post_blocks(struct call *call)
{
    struct mining_result result;
    if (!mining_break(call->turn, call->player, call->body, &result) || !turn_settle(call->turn))
        return false;
    return call_reply(call, &(struct mined){result.mined,
                                            show_winnings(call->turn->scratch, &result.drops),
                                            call->player});
}

struct unmet_score {
    const char *objective;
    struct unmet unmet;
};

static const struct shape unmet_score_shape =
    REPLY_SHAPE(struct unmet_score, "UnmetRequirement",
                ALWAYS("objective", objective, &shape_text, "The score that is tested."),
                NULLABLE("min", unmet.min, &shape_integer, "The least that it must be."),
                OMITTED("max", unmet.max, &shape_integer, "The most that it may be."),
                ALWAYS("actual", unmet.actual, &shape_integer, "What it is."));

struct next_level {
    int64_t level;
    int64_t xp_required;
    int64_t xp_missing;
    VEC(struct unmet_score) unmet;
};

static const struct shape next_level_shape = REPLY_SHAPE(
    struct next_level, "NextLevel", ALWAYS("level", level, &shape_integer, "Its number."),
    ALWAYS("xp_required", xp_required, &shape_integer, "The total XP that it needs."),
    ALWAYS("xp_missing", xp_missing, &shape_integer, "How much of that the player lacks."),
    ALWAYS("unmet", unmet, LIST_OF(&unmet_score_shape), "The requirements that the player fails."));

struct skill_status {
    struct skill_standing standing;
    bool frozen;
    struct next_level next;
};

static const struct shape skill_status_shape = REPLY_SHAPE(
    struct skill_status, "SkillStatus", MEMBERS_OF(standing, &standing_shape),
    ALWAYS("frozen", frozen, &shape_bool, "Whether it is disabled, or its levels are not valid."),
    NULLABLE("next", next, &next_level_shape, "Null at the top, and while the skill is frozen."));

static struct next_level show_next(struct call *call, const struct skill_level *next, int64_t xp)
{
    struct next_level shown = {next->level, next->xp_required, int_max(0, next->xp_required - xp)};
    unmet_list all = requirements_unmet(call->turn, call->player, &next->requirements);
    VEC_EACH (unmet, all)
        *VEC_PUSH(call->turn->scratch, shown.unmet) =
            (struct unmet_score){strchr(unmet->fact, '.') + 1, *unmet};
    return shown;
}

static bool get_skill(struct call *call)
{
    const struct skill *skill =
        CONTENT_REQUIRE(call->turn, call->turn->content->skill.skills, "skill", call->argument);
    if (!skill)
        return false;

    struct skill_status status = {
        show_skill(call->turn, skill, call->player), skill->frozen, {UNSET}};
    struct skill_level next;
    if (ladder_next(skill, status.standing.level, &next))
        status.next = show_next(call, &next, status.standing.xp);
    return call_reply(call, &status);
}

const struct route skill_routes[] = {
    {"POST", "@/scores", ROLE_SERVER, ROUTE_WRITE, post_scores, "change_scores",
     "Sets or adds to a player's scores, and resolves the skill levels.",
     .body = &score_change_shape, .reply = &scored_shape},
    {"POST", "@/blocks", ROLE_SERVER, ROUTE_WRITE, post_blocks, "mine_blocks",
     "Reports broken blocks, which add scores, roll drops and wear a tool.", .body = &mining_shape,
     .reply = &mined_shape, REFUSES(ERROR_TOOL_REQUIRED, ERROR_NOT_AVAILABLE)},
    {"GET", "@/skills/{skill}", ROLE_PLAYER, ROUTE_READ, get_skill, "get_skill",
     "Shows a player's level in a skill, and what the next one still needs.",
     .reply = &skill_status_shape, .argument = "A key of the content's skills."},
    {0},
};
