#include "lootd/content/mutation.h"

#include <ctype.h>
#include <string.h>

#include "lootd/base/buffer.h"
#include "lootd/base/text.h"
#include "lootd/content/crop.h"
#include "lootd/json/decode.h"

#define MAX_PARTICLE_AGE DECIMAL(30)
#define VALUE_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

static const char *const *const default_values[CROP_SLOT_COUNT] = {
    [CROP_CLIMATE] = (const char *const[]){"RAIN", "SNOW", "FROZEN", NULL},
    [CROP_LUNAR] = (const char *const[]){"DAWNLIT", "DAWNBOUND", "AMBERLIT", "AMBERBOUND", NULL},
    [CROP_RARITY] = (const char *const[]){MUTATION_GOLD, MUTATION_RAINBOW, NULL},
};

struct linker {
    struct rule_set *set;
    const struct growth *growth;
    struct decoder *decoder;
    struct arena *arena;
};

char *id_in_capitals(struct arena *arena, const char *id)
{
    char *copy = arena_text(arena, id);
    for (char *at = copy; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return copy;
}

const char *rule_set_find_value(const struct rule_set *set, enum crop_slot slot, const char *typed)
{
    VEC_EACH (value, set->values[slot]) {
        if (text_equal_loosely(*value, typed))
            return *value;
    }
    return NULL;
}

value_set rule_set_value_bit(const struct rule_set *set, enum crop_slot slot, const char *value)
{
    for (size_t i = 0; i < set->values[slot].count; i++) {
        if (text_equal(set->values[slot].at[i], value))
            return (value_set)1 << i;
    }
    return 0;
}

static void add_value(struct linker *linker, enum crop_slot slot, size_t index, const char *typed)
{
    text_list *values = &linker->set->values[slot];
    const char *value = id_in_capitals(linker->arena, typed);
    const char *where =
        arena_format(linker->arena, "mutations.Slots.%s[%zu]", crop_slot_names[slot], index);
    if (value[strspn(value, VALUE_CHARACTERS)])
        decoder_error(linker->decoder, where,
                      "\"%s\" becomes part of a visual key: use only A-Z, 0-9, _ and -", typed);
    else if (rule_set_find_value(linker->set, slot, value))
        decoder_error(linker->decoder, where, "duplicate value: %s is listed twice", value);
    else if (values->count == MAX_SLOT_VALUES)
        decoder_error(linker->decoder, where, "a slot has at most %d values, counting NONE",
                      MAX_SLOT_VALUES);
    else
        *VEC_PUSH(linker->arena, *values) = value;
}

/* Every crop starts as NONE, so each slot has it, listed or not. */
static void link_slot(struct linker *linker, enum crop_slot slot)
{
    text_list *values = &linker->set->values[slot];
    text_list given = *values;
    values->count = values->capacity = 0; /* so the next push leaves `given` alone */
    *VEC_PUSH(linker->arena, *values) = MUTATION_NONE;
    for (size_t i = 0; !given.count && default_values[slot][i]; i++)
        *VEC_PUSH(linker->arena, *values) = default_values[slot][i];
    for (size_t i = 0; i < given.count; i++) {
        if (given.at[i][0] && !text_equal_loosely(given.at[i], MUTATION_NONE))
            add_value(linker, slot, i, given.at[i]);
    }
}

/* Respells a value as its slot does. An empty one has been reported already. */
static void link_value(struct linker *linker, enum crop_slot slot, const char *where,
                       const char **value)
{
    const char *known = rule_set_find_value(linker->set, slot, *value);
    if (known)
        *value = known;
    if (known || !**value)
        return;

    struct buffer choices = {0};
    VEC_EACH (each, linker->set->values[slot])
        buffer_format(&choices, "%s%s", choices.length ? ", " : "", *each);
    decoder_error(linker->decoder, where,
                  "\"%s\" is not a value of the slot %s, which has %s; use one of those, or add it "
                  "to Slots",
                  *value, crop_slot_names[slot], buffer_text(&choices));
    buffer_free(&choices);
}

static void link_value_need(struct linker *linker, enum crop_slot slot, const char *rule_path,
                            const char *field, struct value_need *need)
{
    for (size_t i = 0; i < need->listed.count; i++) {
        const char *where = arena_format(linker->arena, "%s.%s[%zu]", rule_path, field, i);
        link_value(linker, slot, where, &need->listed.at[i]);
        need->values |= rule_set_value_bit(linker->set, slot, need->listed.at[i]);
    }
}

static void watch(struct linker *linker, const struct adjacency *entry, const char *id)
{
    const char *key = id_in_capitals(linker->arena, id);
    for (enum source source = 0; source < SOURCE_COUNT; source++) {
        if (!entry->uses[source])
            continue;
        watcher_list *watchers = map_get(&linker->set->watchers[source], key);
        if (!watchers) {
            watchers = ARENA_NEW(linker->arena, watcher_list);
            map_put(linker->arena, &linker->set->watchers[source], key, watchers);
        }
        *VEC_PUSH(linker->arena, *watchers) = entry;
    }
}

static void link_adjacency(struct linker *linker, struct adjacency *entry)
{
    entry->number = linker->set->adjacency_count++;
    entry->max_age = int_min(entry->max_age, MAX_PARTICLE_AGE);
    if (entry->count.min == UNSET)
        entry->count.min = entry->count.max == 0 ? 0 : 1;
    for (enum axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (entry->radii[axis] == UNSET)
            entry->radii[axis] = entry->radius;
    }

    VEC_EACH (id, entry->block_particle_ids)
        *VEC_PUSH(linker->arena, entry->ids) = *id;
    if (entry->any_id) {
        entry->ids = (text_list){0};
        watch(linker, entry, ANY_ID);
    }
    VEC_EACH (id, entry->ids)
        watch(linker, entry, *id);
}

static void link_group(struct linker *linker, struct adjacency_group *group, const char *field)
{
    for (size_t i = 0; i < group->entries.count; i++) {
        group->entries.at[i].field = arena_format(linker->arena, "%s[%zu]", field, i);
        link_adjacency(linker, &group->entries.at[i]);
    }
}

static void link_blocks(struct linker *linker, struct mutation_rule *rule)
{
    bool is_legacy = rule->blocks.entries.count == 0;
    if (is_legacy) {
        rule->blocks.match = rule->face_match;
        VEC_EACH (id, rule->face_blocks)
            *VEC_PUSH(linker->arena, rule->blocks.entries) =
                (struct adjacency){.ids = {id, 1, 1}, .faces_only = true, .count = {1, UNSET}};
    }
    VEC_EACH (entry, rule->blocks.entries)
        entry->uses[SOURCE_BLOCKS] = true;
    link_group(linker, &rule->blocks,
               is_legacy ? "RequiresAdjacentBlockIds" : "RequiresAdjacentItems");
}

static void link_rule(struct linker *linker, size_t index)
{
    struct mutation_rule *rule = &linker->set->rules.at[index];
    const char *path = arena_format(linker->arena, "mutations.Rules[%zu]", index);
    if (!rule->id || !rule->id[0])
        rule->id = path + strlen("mutations.");
    rule->weight = int_max(rule->weight, 1);
    if (rule->cooldown_seconds == UNSET)
        rule->cooldown_seconds = linker->growth->cooldown_seconds;

    struct range *hours = &rule->time.hours;
    if (range_is_given(*hours))
        *hours = (struct range){int_max(hours->min, 0), hours->max == UNSET ? 23 : hours->max};

    link_value(linker, rule->slot, arena_format(linker->arena, "%s.Set", path), &rule->set);
    for (enum crop_slot slot = 0; slot < CROP_SLOT_COUNT; slot++) {
        const struct slot_spelling *fields = &slot_spellings[slot];
        link_value_need(linker, slot, path, fields->must_have, &rule->must_have[slot]);
        link_value_need(linker, slot, path, fields->must_not_have, &rule->must_not_have[slot]);
    }
    link_blocks(linker, rule);
    link_group(linker, &rule->particles, "RequiresAdjacentParticles");
}

static void add_fallback_rules(struct linker *linker)
{
    const struct growth *growth = linker->growth;
    const struct {
        const char *id, *from, *to;
        const text_list *weathers;
        decimal chance;
        int64_t priority;
    } fallbacks[] = {
        {"fallback_rain", MUTATION_NONE, "RAIN", &growth->rain_weathers, growth->rain_chance, 0},
        {"fallback_snow", MUTATION_NONE, "SNOW", &growth->snow_weathers, growth->snow_chance, 0},
        {"fallback_rain_on_snow", "SNOW", "FROZEN", &growth->rain_weathers, growth->frozen_chance,
         1},
        {"fallback_snow_on_rain", "RAIN", "FROZEN", &growth->snow_weathers, growth->frozen_chance,
         1},
    };
    for (__auto_type each = fallbacks; each < fallbacks + COUNT_OF(fallbacks); each++) {
        if (each->weathers->count + growth->frozen_weathers.count == 0 ||
            !rule_set_find_value(linker->set, CROP_CLIMATE, each->from) ||
            !rule_set_find_value(linker->set, CROP_CLIMATE, each->to))
            continue;
        struct mutation_rule *rule = VEC_PUSH(linker->arena, linker->set->rules);
        shape_initialize(&mutation_rule_shape, 0, rule);
        rule->id = each->id;
        rule->set = each->to;
        rule->chance = each->chance;
        rule->priority = each->priority;
        *VEC_PUSH(linker->arena, rule->must_have[CROP_CLIMATE].listed) = each->from;
        VEC_EACH (weather, *each->weathers)
            *VEC_PUSH(linker->arena, rule->weathers) = *weather;
        VEC_EACH (weather, growth->frozen_weathers)
            *VEC_PUSH(linker->arena, rule->weathers) = *weather;
    }
}

void rule_set_link(struct rule_set *set, const struct growth *growth, struct decoder *decoder)
{
    struct linker linker = {set, growth, decoder, decoder->arena};
    for (enum crop_slot slot = 0; slot < CROP_SLOT_COUNT; slot++)
        link_slot(&linker, slot);

    bool has_own_rules = set->rules.count > 0;
    if (!has_own_rules)
        add_fallback_rules(&linker);
    for (size_t i = 0; i < set->rules.count; i++)
        link_rule(&linker, i);
    if (has_own_rules)
        rule_set_review(set, growth, decoder);
}
