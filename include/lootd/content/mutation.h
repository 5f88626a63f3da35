/*
 * The section `mutations`: the rules by which crops change. Linking fills in every default, and
 * notes which rules look for which block and particle ids, so that a tick looks each id up once.
 */
#pragma once

#include "lootd/base/map.h"
#include "lootd/json/shape.h"

#define MUTATION_NONE "NONE"
#define MUTATION_GOLD "GOLD"
#define MUTATION_RAINBOW "RAINBOW"

struct growth;

enum crop_slot { CROP_CLIMATE, CROP_LUNAR, CROP_RARITY, CROP_SLOT_COUNT };

/* Some of one slot's values: a bit for each, by its place in the slot. */
typedef uint64_t value_set;
enum { MAX_SLOT_VALUES = 64 };

enum trigger { TRIGGER_WEATHER, TRIGGER_PET, TRIGGER_MANUAL, TRIGGER_ANY };
enum cooldown_clock { COOLDOWN_REAL_TIME, COOLDOWN_GAME_TIME };
enum quantifier { MATCH_ANY, MATCH_ALL };
enum axis { AXIS_X, AXIS_Y, AXIS_Z, AXIS_COUNT };

/* name, as a rule spells it, as a tick spells it, the brightest that it gets */
#define LIGHT_LIST(X)                                                 \
    X(LIGHT_SKY, "Sky", "sky", 15)                                    \
    X(LIGHT_BLOCK, "Block", "block", 255)                             \
    X(LIGHT_BLOCK_INTENSITY, "BlockIntensity", "block_intensity", 15) \
    X(LIGHT_RED, "Red", "red", 15)                                    \
    X(LIGHT_GREEN, "Green", "green", 15)                              \
    X(LIGHT_BLUE, "Blue", "blue", 15)

enum light_channel {
#define X(name, in_rules, in_ticks, brightest) name,
    LIGHT_LIST(X)
#undef X
        LIGHT_COUNT
};

/* Where the things that a rule counts come from. */
enum source { SOURCE_BLOCKS, SOURCE_BLOCK_PARTICLES, SOURCE_PARTICLES, SOURCE_COUNT };

/* In a rule, either end of a range may be UNSET, and is then open. */
static inline bool range_is_given(struct range range)
{
    return range.min != UNSET || range.max != UNSET;
}

/* One entry of a rule's adjacency: so many of these ids, in a box near the crop. */
struct adjacency {
    text_list ids;
    text_list block_particle_ids;
    bool any_id;
    bool uses[SOURCE_COUNT];
    bool faces_only; /* the legacy list looks at six cells, and not at a box */
    int64_t radius;
    int64_t radii[AXIS_COUNT];
    int64_t offset[AXIS_COUNT];
    struct range count;
    decimal max_age;

    const char *field; /* where the rule has it: "RequiresAdjacentItems[0]" */
    size_t number;     /* among all those of the rule set */
};

struct adjacency_group {
    VEC(struct adjacency) entries;
    enum quantifier match;
};

struct light_need {
    enum quantifier match;
    struct range channels[LIGHT_COUNT];
};

struct time_need {
    struct range hours; /* both ends or neither; past midnight where max is below min */
    struct range sunlight;
};

struct value_need {
    text_list listed;
    value_set values;
};

struct mutation_rule {
    const char *id; /* "Rules[2]" where none was given */
    enum trigger trigger;
    enum crop_slot slot;
    const char *set;
    decimal chance;
    int64_t priority;
    int64_t weight;
    int64_t cooldown_seconds;
    bool skips_initial_cooldown;

    text_list weathers;
    bool ignores_sky;
    bool needs_mature;
    bool needs_owner_online;
    struct light_need light;
    struct time_need time;
    struct range height;
    text_list stage_sets;
    struct range stage_index;
    text_list soils;
    struct value_need must_have[CROP_SLOT_COUNT];
    struct value_need must_not_have[CROP_SLOT_COUNT];
    text_list face_blocks; /* these two become `blocks`, where that is empty */
    enum quantifier face_match;
    struct adjacency_group blocks;
    struct adjacency_group particles;
};

typedef VEC(const struct adjacency *) watcher_list;

/* The key under which the entries that take any id are found. No id is empty. */
#define ANY_ID ""

struct rule_set {
    enum cooldown_clock clock;
    text_list values[CROP_SLOT_COUNT]; /* in capitals, NONE first */
    VEC(struct mutation_rule) rules;   /* the fallback rules, where none were given */

    struct map watchers[SOURCE_COUNT]; /* from an id in capitals to a watcher_list */
    size_t adjacency_count;
};

/* The names that go with each slot. */
struct slot_spelling {
    const char *in_replies;
    const char *must_have;
    const char *must_not_have;
};

extern const struct slot_spelling slot_spellings[CROP_SLOT_COUNT];
extern const char *const crop_slot_names[], *const trigger_names[];
extern const struct shape rule_set_shape, mutation_rule_shape;

/* A slot's own spelling of a value that is spelt loosely, or NULL. */
const char *rule_set_find_value(const struct rule_set *set, enum crop_slot slot, const char *typed);

/* The set of just this value; empty where the slot does not have it. */
value_set rule_set_value_bit(const struct rule_set *set, enum crop_slot slot, const char *value);

/* Copies text with its ASCII letters in capitals, the form in which ids are compared. */
char *id_in_capitals(struct arena *arena, const char *id);

void rule_set_link(struct rule_set *set, const struct growth *growth, struct decoder *decoder);

/* Warns of the linked rules that can never fire. */
void rule_set_review(const struct rule_set *set, const struct growth *growth,
                     struct decoder *decoder);
