/* Names what a designer would want to mend: free money, stuck players and content never reached. */
#include <inttypes.h>

#include "lootd/base/writer.h"
#include "lootd/simulate/loops.h"
#include "lootd/simulate/report.h"

enum { MOST_KEYS_TOLD = 12 };

struct inquiry {
    struct buffer *out;
    struct arena *arena;
    const struct simulation *simulation;
    text_list keys; /* of the trouble in hand */
};

static void note(struct inquiry *inquiry, const char *key)
{
    *VEC_PUSH(inquiry->arena, inquiry->keys) = key;
}

static void tell(struct inquiry *inquiry, const char *kind, const char *section,
                 const char *message)
{
    write_object(inquiry->out, NULL);
    write_text(inquiry->out, "kind", kind);
    write_text(inquiry->out, "section", section);
    write_texts(inquiry->out, "keys", &inquiry->keys);
    write_text(inquiry->out, "message", message);
    write_object_end(inquiry->out);
    inquiry->keys.count = 0;
}

/* Tells of the keys noted, if there are any. */
static void tell_unreached(struct inquiry *inquiry, const char *section, const char *message)
{
    size_t count = inquiry->keys.count;
    for (size_t i = 0; i < count && i < MOST_KEYS_TOLD; i++)
        message =
            arena_format(inquiry->arena, "%s%s %s", message, i ? "," : ":", inquiry->keys.at[i]);
    if (count > MOST_KEYS_TOLD)
        message = arena_format(inquiry->arena, "%s and %zu more", message, count - MOST_KEYS_TOLD);
    if (count)
        tell(inquiry, "unreached", section, message);
}

static void tell_loops(struct inquiry *inquiry, money_loop_list loops)
{
    VEC_EACH (loop, loops) {
        note(inquiry, loop->key);
        tell(inquiry, "free_money", NULL,
             arena_format(inquiry->arena, "Free money: %s. It costs %.2f coins and brings %.2f",
                          loop->steps, loop->cost, loop->proceeds));
    }
}

static void tell_stuck(struct inquiry *inquiry, const struct stuck_count *stuck)
{
    if (stuck->players)
        tell(inquiry, "stuck", NULL,
             arena_format(inquiry->arena,
                          "Stuck: %" PRId64 " of %" PRId64 " players spent a whole day with no "
                          "tool, no coins to buy one and no income, the first on day %" PRId64,
                          stuck->players, inquiry->simulation->scenario.players, stuck->first_day));
}

static void tell_unseen(struct inquiry *inquiry, const struct content *content,
                        const struct census *census)
{
#define TELL_UNSEEN(sight, table, section, message) \
    for (size_t i = 0; i < (table).count; i++) {    \
        if (!census->seen[sight][i])                \
            note(inquiry, (table).at[i].key);       \
    }                                               \
    tell_unreached(inquiry, section, message)

    TELL_UNSEEN(SEEN_BLOCK, content->skill.blocks, "blocks", "Blocks never broken");
    TELL_UNSEEN(SEEN_MOB, content->combat.mobs, "mobs", "Mobs never met");
    TELL_UNSEEN(SEEN_ITEM, content->economy.items, "items", "Items never held");
    TELL_UNSEEN(SEEN_OFFER, content->economy.shop, "shop", "Offers never bought");
    TELL_UNSEEN(SEEN_RECIPE, content->economy.recipes, "recipes", "Recipes never crafted");
    TELL_UNSEEN(SEEN_ENCHANTMENT, content->economy.enchantments, "enchantments",
                "Enchantments never bought");
#undef TELL_UNSEEN
}

static bool is_unvisited(const struct spot_count *spot)
{
    return spot_runs(spot) == 0;
}

static bool is_unbeaten(const struct spot_count *spot)
{
    return spot->outcomes[OUTCOME_VICTORY] == 0 &&
           spot_runs(spot) > spot->outcomes[OUTCOME_PEACEFUL];
}

static void tell_spots(struct inquiry *inquiry, bool (*is_trouble)(const struct spot_count *),
                       const char *message)
{
    const struct simulation *simulation = inquiry->simulation;
    VEC_EACH (area, simulation->scenario.content->combat.areas) {
        VEC_EACH (level, area->levels) {
            if (is_trouble(&simulation->census.spots[guide_spot(&simulation->guide, area, level)]))
                note(inquiry,
                     arena_format(inquiry->arena, "%s level %" PRId64, area->key, level->level));
        }
    }
    tell_unreached(inquiry, "areas", message);
}

static void tell_skills(struct inquiry *inquiry, const struct scenario *scenario,
                        const struct census *census)
{
    VEC_EACH (skill, scenario->content->skill.skills) {
        size_t track = INDEX_IN(scenario->content->skill.skills, skill);
        int64_t highest = census_highest_level(census, scenario->styles.count, track);
        if (highest < skill->max_level)
            note(inquiry, arena_format(inquiry->arena, "%s above %" PRId64, skill->key, highest));
    }
    tell_unreached(inquiry, "skills", "Skill levels never reached");
}

static void tell_goals(struct inquiry *inquiry, const struct content *content,
                       const struct census *census)
{
    VEC_EACH (mission, content->mission.list) {
        if (tally_get(&census->missions_completed, mission->key) == 0)
            note(inquiry, mission->key);
    }
    tell_unreached(inquiry, "missions", "Missions never completed");

    VEC_EACH (kind, content->crop.kinds) {
        if (census->crops[INDEX_IN(content->crop.kinds, kind)].harvested == 0)
            note(inquiry, kind->key);
    }
    tell_unreached(inquiry, "crops", "Crops never harvested");

    VEC_EACH (rule, content->crop.mutations.rules) {
        if (tally_get(&census->rules_applied, rule->id) == 0)
            note(inquiry, rule->id);
    }
    tell_unreached(inquiry, "mutations", "Mutation rules never applied");
}

void report_write_trouble(struct buffer *out, struct simulation *simulation)
{
    const struct content *content = simulation->scenario.content;
    struct inquiry inquiry = {out, &simulation->arena, simulation};
    write_array(out, "trouble");
    tell_loops(&inquiry, loops_find(simulation));
    tell_stuck(&inquiry, &simulation->census.stuck);
    tell_skills(&inquiry, &simulation->scenario, &simulation->census);
    tell_spots(&inquiry, is_unvisited, "Areas never entered");
    tell_spots(&inquiry, is_unbeaten, "Areas where no fight was won");
    tell_unseen(&inquiry, content, &simulation->census);
    tell_goals(&inquiry, content, &simulation->census);
    write_array_end(out);
}
