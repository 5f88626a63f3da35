/* Finds the rules that can never fire, and says why. */
#include <inttypes.h>

#include "lootd/content/crop.h"
#include "lootd/json/decode.h"

/* Why a condition cannot hold. `reason` is NULL where it can. */
struct flaw {
    const char *field;
    const char *reason;
};

struct reviewer {
    const struct rule_set *set;
    struct decoder *decoder;
    struct arena *arena;
    size_t index;    /* of the rule at hand */
    bool *is_doomed; /* for each rule */
};

static void report(struct reviewer *reviewer, struct flaw flaw)
{
    if (!flaw.reason)
        return;
    reviewer->is_doomed[reviewer->index] = true;
    const char *where =
        arena_format(reviewer->arena, "mutations.Rules[%zu].%s", reviewer->index, flaw.field);
    decoder_warning(reviewer->decoder, where, "the rule \"%s\" can never fire: %s",
                    reviewer->set->rules.at[reviewer->index].id, flaw.reason);
}

/* Reports the flaws of conditions that are joined by `match`, unless a sound one makes up. */
static void report_joined(struct reviewer *reviewer, enum quantifier match,
                          const struct flaw *flaws, size_t count)
{
    for (size_t i = 0; match == MATCH_ANY && i < count; i++) {
        if (!flaws[i].reason)
            return;
    }
    for (size_t i = 0; i < count; i++)
        report(reviewer, flaws[i]);
}

static struct flaw range_flaw(struct reviewer *reviewer, struct range range, const char *field,
                              const char *min_name, const char *max_name)
{
    if (range.max == UNSET || range.min <= range.max)
        return (struct flaw){0};
    return (struct flaw){
        field, arena_format(reviewer->arena, "%s is above %s; swap them", min_name, max_name)};
}

static void review_light(struct reviewer *reviewer, const struct light_need *need)
{
    static const struct {
        const char *field, *min_name, *max_name;
        int64_t brightest;
    } channels[LIGHT_COUNT] = {
#define X(name, in_rules, in_ticks, brightest) \
    {"RequiresLight." in_rules "Min", in_rules "Min", in_rules "Max", brightest},
        LIGHT_LIST(X)
#undef X
    };
    struct flaw flaws[LIGHT_COUNT];
    size_t count = 0;
    for (enum light_channel i = 0; i < LIGHT_COUNT; i++) {
        struct range range = need->channels[i];
        if (range.min > channels[i].brightest)
            flaws[count++] = (struct flaw){
                channels[i].field, arena_format(reviewer->arena, "this light is at most %" PRId64,
                                                channels[i].brightest)};
        else if (range_is_given(range))
            flaws[count++] = range_flaw(reviewer, range, channels[i].field, channels[i].min_name,
                                        channels[i].max_name);
    }
    report_joined(reviewer, need->match, flaws, count);
}

static struct flaw adjacency_flaw(struct reviewer *reviewer, const struct adjacency *entry)
{
    if (!entry->uses[SOURCE_BLOCKS] && !entry->uses[SOURCE_BLOCK_PARTICLES] &&
        !entry->uses[SOURCE_PARTICLES])
        return (struct flaw){entry->field, "UseRuntimeParticles and UseBlockParticles are both "
                                           "false; turn one on"};
    if (entry->count.min > 0 && !entry->ids.count && !entry->any_id)
        return (struct flaw){entry->field, "it lists no ids to count"};

    double cells = 1;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++)
        cells *= 2 * (double)entry->radii[axis] + 1;
    if (!entry->uses[SOURCE_PARTICLES] && (double)entry->count.min > cells)
        return (struct flaw){
            entry->field,
            arena_format(reviewer->arena, "MinCount is above the %.0f cells of its box", cells)};
    return range_flaw(reviewer, entry->count, entry->field, "MinCount", "MaxCount");
}

static void review_group(struct reviewer *reviewer, const struct adjacency_group *group)
{
    struct flaw *flaws = ARENA_ARRAY(reviewer->arena, struct flaw, group->entries.count);
    for (size_t i = 0; i < group->entries.count; i++)
        flaws[i] = adjacency_flaw(reviewer, &group->entries.at[i]);
    report_joined(reviewer, group->match, flaws, group->entries.count);
}

/* The values of a slot with which the rule holds. */
static value_set allowed_values(const struct rule_set *set, const struct mutation_rule *rule,
                                enum crop_slot slot)
{
    value_set all = ~(value_set)0 >> (MAX_SLOT_VALUES - set->values[slot].count);
    value_set wanted = rule->must_have[slot].values;
    return (wanted ? wanted : all) & ~rule->must_not_have[slot].values;
}

static const char *list_field(const struct mutation_rule *rule, enum crop_slot slot)
{
    return rule->must_have[slot].values ? slot_spellings[slot].must_have
                                        : slot_spellings[slot].must_not_have;
}

static void review_rule(struct reviewer *reviewer, const struct mutation_rule *rule)
{
    if (rule->chance == 0)
        report(reviewer, (struct flaw){"Chance", "its Chance is 0, which is also the default"});
    report(reviewer, range_flaw(reviewer, rule->height, "MinY", "MinY", "MaxY"));
    report(reviewer, range_flaw(reviewer, rule->stage_index, "MinStageIndex", "MinStageIndex",
                                "MaxStageIndex"));
    report(reviewer, range_flaw(reviewer, rule->time.sunlight, "RequiresTime.SunlightMin",
                                "SunlightMin", "SunlightMax"));
    review_light(reviewer, &rule->light);
    review_group(reviewer, &rule->blocks);
    review_group(reviewer, &rule->particles);
    for (enum crop_slot slot = 0; slot < CROP_SLOT_COUNT; slot++) {
        if (!allowed_values(reviewer->set, rule, slot))
            report(reviewer,
                   (struct flaw){list_field(rule, slot),
                                 arena_format(reviewer->arena,
                                              "%s excludes every value that it could have",
                                              slot_spellings[slot].must_not_have)});
    }
}

/* The first slot in which no crop can come to have a value that the rule allows, if any. */
static enum crop_slot starved_slot(const struct rule_set *set, const struct mutation_rule *rule,
                                   const value_set reachable[static CROP_SLOT_COUNT])
{
    enum crop_slot slot = 0;
    while (slot < CROP_SLOT_COUNT && (allowed_values(set, rule, slot) & reachable[slot]))
        slot++;
    return slot;
}

/* Adds what the rules can make of the values that crops are planted with, until nothing is new. */
static void spread_values(const struct reviewer *reviewer,
                          value_set reachable[static CROP_SLOT_COUNT])
{
    const struct rule_set *set = reviewer->set;
    value_set *made = ARENA_ARRAY(reviewer->arena, value_set, set->rules.count);
    for (size_t i = 0; i < set->rules.count; i++) {
        if (!reviewer->is_doomed[i])
            made[i] = rule_set_value_bit(set, set->rules.at[i].slot, set->rules.at[i].set);
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = 0; i < set->rules.count; i++) {
            const struct mutation_rule *rule = &set->rules.at[i];
            if ((made[i] & ~reachable[rule->slot]) &&
                starved_slot(set, rule, reachable) == CROP_SLOT_COUNT) {
                reachable[rule->slot] |= made[i];
                has_grown = true;
            }
        }
    }
}

static void review_reach(struct reviewer *reviewer, const struct growth *growth)
{
    const struct rule_set *set = reviewer->set;
    value_set reachable[CROP_SLOT_COUNT];
    for (enum crop_slot slot = 0; slot < CROP_SLOT_COUNT; slot++)
        reachable[slot] = rule_set_value_bit(set, slot, MUTATION_NONE);
    if (growth->gold_chance > 0)
        reachable[CROP_RARITY] |= rule_set_value_bit(set, CROP_RARITY, MUTATION_GOLD);
    if (growth->rainbow_chance > 0)
        reachable[CROP_RARITY] |= rule_set_value_bit(set, CROP_RARITY, MUTATION_RAINBOW);
    spread_values(reviewer, reachable);

    for (reviewer->index = 0; reviewer->index < set->rules.count; reviewer->index++) {
        const struct mutation_rule *rule = &set->rules.at[reviewer->index];
        enum crop_slot slot = starved_slot(set, rule, reachable);
        value_set allowed = slot < CROP_SLOT_COUNT ? allowed_values(set, rule, slot) : 0;
        if (!allowed)
            continue;
        const char *reason = arena_format(
            reviewer->arena, "nothing that can fire sets %s to %s%s", crop_slot_names[slot],
            set->values[slot].at[__builtin_ctzll(allowed)],
            allowed & (allowed - 1) ? ", or to any other value that the rule allows" : "");
        report(reviewer, (struct flaw){list_field(rule, slot), reason});
    }
}

void rule_set_review(const struct rule_set *set, const struct growth *growth,
                     struct decoder *decoder)
{
    struct arena scratch = {0};
    struct reviewer reviewer = {set, decoder, &scratch};
    reviewer.is_doomed = ARENA_ARRAY(&scratch, bool, set->rules.count);
    struct map ids = {0};
    for (; reviewer.index < set->rules.count; reviewer.index++) {
        struct mutation_rule *rule = &set->rules.at[reviewer.index];
        if (map_get(&ids, rule->id))
            decoder_warning(
                decoder, arena_format(&scratch, "mutations.Rules[%zu].Id", reviewer.index),
                "an earlier rule is also called \"%s\", so events cannot tell them apart",
                rule->id);
        map_put(&scratch, &ids, rule->id, rule);
        review_rule(&reviewer, rule);
    }
    review_reach(&reviewer, growth);
    arena_free(&scratch);
}
