/* The fields of `mutations`, under the names that the Hytale mod's files use. */
#include "lootd/content/mutation.h"

const char *const crop_slot_names[] = {"CLIMATE", "LUNAR", "RARITY", NULL};
const char *const trigger_names[] = {"WEATHER", "PET", "MANUAL", "ANY", NULL};
static const char *const clock_names[] = {"RealTime", "GameTime", NULL};
static const char *const quantifier_names[] = {"ANY", "ALL", NULL};

const struct slot_spelling slot_spellings[CROP_SLOT_COUNT] = {
    [CROP_CLIMATE] = {"climate", "MustHaveClimate", "MustNotHaveClimate"},
    [CROP_LUNAR] = {"lunar", "MustHaveLunar", "MustNotHaveLunar"},
    [CROP_RARITY] = {"rarity", "MustHaveRarity", "MustNotHaveRarity"},
};

static const struct shape radius_shape = {SHAPE_INT, .max = INT32_MAX, LIMITED_BY(max_radius)};
static const struct shape slot_values_shape = {SHAPE_LIST, .max = MAX_SLOT_VALUES,
                                               .element = &shape_id};

#define ENTRY(member) FIELD(struct adjacency, member)

static const struct shape box_shape = OBJECT_SHAPE(
    struct adjacency, NULL,
    {"Radius", ENTRY(radius), &radius_shape, .initial = 1,
     .help = "How far the box reaches from its centre, along each axis."},
    {"RadiusX", ENTRY(radii[AXIS_X]), &radius_shape, .initial = UNSET, .help = "Radius, along x."},
    {"RadiusY", ENTRY(radii[AXIS_Y]), &radius_shape, .initial = UNSET, .help = "Radius, along y."},
    {"RadiusZ", ENTRY(radii[AXIS_Z]), &radius_shape, .initial = UNSET, .help = "Radius, along z."},
    {"OffsetX", ENTRY(offset[AXIS_X]), &shape_integer, .help = "Moves the box along x."},
    {"OffsetY", ENTRY(offset[AXIS_Y]), &shape_integer, .help = "Moves the box along y."},
    {"OffsetZ", ENTRY(offset[AXIS_Z]), &shape_integer, .help = "Moves the box along z."},
    {"MinCount", ENTRY(count.min), &shape_amount, .initial = UNSET,
     .help = "The fewest in the box: 1 by default, or 0 where MaxCount is 0."},
    {"MaxCount", ENTRY(count.max), &shape_amount, .initial = UNSET,
     .help = "The most in the box."});

static const struct shape blocks_shape =
    OBJECT_SHAPE(struct adjacency, "AdjacentItems",
                 {"Ids", ENTRY(ids), &shape_ids, .help = "The blocks to count."},
                 {"", 0, sizeof(struct adjacency), &box_shape});

static const struct shape particles_shape = OBJECT_SHAPE(
    struct adjacency, "AdjacentParticles",
    {"ParticleSystemIds", ENTRY(ids), &shape_ids, .help = "The particles to count."},
    {"BlockParticleSetIds", ENTRY(block_particle_ids), &shape_ids, .help = "More to count."},
    {"AnyParticle", ENTRY(any_id), &shape_bool, .help = "Counts particles whatever their ids."},
    {"UseRuntimeParticles", ENTRY(uses[SOURCE_PARTICLES]), &shape_bool, .initial = true,
     .help = "Looks at a tick's `particles`."},
    {"UseBlockParticles", ENTRY(uses[SOURCE_BLOCK_PARTICLES]), &shape_bool, .initial = true,
     .help = "Looks at the `particle_ids` of a tick's blocks."},
    {"MaxAgeSeconds", ENTRY(max_age), &shape_factor, .initial = DECIMAL(2),
     .help = "The oldest runtime particle that counts. Above 30 it is 30."},
    {"", 0, sizeof(struct adjacency), &box_shape});

#define LIGHT_BOUND(name, member, help_) \
    {name, FIELD(struct light_need, member), &shape_amount, .initial = UNSET, .help = (help_)},
#define LIGHT_BOUNDS(name, in_rules, in_ticks, brightest)                                   \
    LIGHT_BOUND(in_rules "Min", channels[name].min, "The least, from 0 to " #brightest ".") \
    LIGHT_BOUND(in_rules "Max", channels[name].max, "The most, from 0 to " #brightest ".")

static const struct shape light_shape = OBJECT_SHAPE(
    struct light_need, "RequiresLight",
    LIGHT_LIST(LIGHT_BOUNDS){"Match", FIELD(struct light_need, match), ONE_OF(quantifier_names),
                             .initial = MATCH_ALL,
                             .help = "Whether all the bounded channels must hold, or any one."});

#define TIME(member) FIELD(struct time_need, member)

static const struct shape time_shape = OBJECT_SHAPE(
    struct time_need, "RequiresTime",
    {"HourMin", TIME(hours.min), INT_IN(0, 23), .initial = UNSET, .help = "The first hour."},
    {"HourMax", TIME(hours.max), INT_IN(0, 23), .initial = UNSET,
     .help = "The last hour. Below HourMin, the hours run past midnight."},
    {"SunlightMin", TIME(sunlight.min), &shape_share, .initial = UNSET,
     .help = "The least sunlight."},
    {"SunlightMax", TIME(sunlight.max), &shape_share, .initial = UNSET,
     .help = "The most sunlight."});

#define RULE(member) FIELD(struct mutation_rule, member)
#define MUST_HAVE(slot) \
    RULE(must_have[slot].listed), &shape_ids, .help = "The crop must have one of these values."
#define MUST_NOT_HAVE(slot) \
    RULE(must_not_have[slot].listed), &shape_ids, .help = "The crop must have none of these values."

const struct shape mutation_rule_shape = OBJECT_SHAPE(
    struct mutation_rule, "MutationRule",
    {"Id", RULE(id), TEXT_OF(0, 256), .help = "Names the rule in events and explanations."},
    {"EventType", RULE(trigger), ONE_OF(trigger_names), .help = "The ticks that it answers."},
    {"Slot", RULE(slot), ONE_OF(crop_slot_names), .help = "The slot that it changes."},
    {"Set", RULE(set), &shape_id, .required = true, .help = "The value that it gives the slot."},
    {"Chance", RULE(chance), &shape_share, .help = "The chance that its roll succeeds."},
    {"Priority", RULE(priority), &shape_integer,
     .help = "Of a slot's rules that hold, only the highest may roll."},
    {"Weight", RULE(weight), INT_IN(INT32_MIN, INT32_MAX), .initial = 1,
     .help = "Its share of the picks among equals. Below 1 it is 1."},
    {"CooldownSeconds", RULE(cooldown_seconds), &shape_seconds, .initial = UNSET,
     .help = "The wait after the slot's last roll; by default MutationRollCooldownSeconds."},
    {"SkipInitialCooldown", RULE(skips_initial_cooldown), &shape_bool,
     .help = "Rolls the first time that it holds, instead of starting the cooldown."},
    {"WeatherIds", RULE(weathers), &shape_ids,
     .help = "The weathers that a WEATHER rule answers; any, if there are none."},
    {"IgnoreSkyCheck", RULE(ignores_sky), &shape_bool, .help = "Lets weather through a roof."},
    {"RequiresMature", RULE(needs_mature), &shape_bool, .help = "The crop must be mature."},
    {"RequiresPlayerOnline", RULE(needs_owner_online), &shape_bool,
     .help = "The crop's owner must be online."},
    {"RequiresLight", RULE(light), &light_shape, .help = "Bounds on the light at the crop."},
    {"RequiresTime", RULE(time), &time_shape, .help = "Bounds on the hour and the sunlight."},
    {"MinY", RULE(height.min), &shape_integer, .initial = UNSET, .help = "The lowest height."},
    {"MaxY", RULE(height.max), &shape_integer, .initial = UNSET, .help = "The greatest height."},
    {"RequiresStageSets", RULE(stage_sets), &shape_ids,
     .help = "The crop must be in one of these stage sets."},
    {"MinStageIndex", RULE(stage_index.min), &shape_amount, .initial = UNSET,
     .help = "The first stage, counting from 0."},
    {"MaxStageIndex", RULE(stage_index.max), &shape_amount, .initial = UNSET,
     .help = "The last stage, counting from 0."},
    {"RequiresSoilBlockIds", RULE(soils), &shape_ids,
     .help = "The crop must stand on one of these blocks."},
    {"MustHaveClimate", MUST_HAVE(CROP_CLIMATE)},
    {"MustNotHaveClimate", MUST_NOT_HAVE(CROP_CLIMATE)}, {"MustHaveLunar", MUST_HAVE(CROP_LUNAR)},
    {"MustNotHaveLunar", MUST_NOT_HAVE(CROP_LUNAR)}, {"MustHaveRarity", MUST_HAVE(CROP_RARITY)},
    {"MustNotHaveRarity", MUST_NOT_HAVE(CROP_RARITY)},
    {"RequiresAdjacentBlockIds", RULE(face_blocks), &shape_ids,
     .help = "Blocks on the crop's six faces. Unused beside RequiresAdjacentItems."},
    {"AdjacentBlockMatch", RULE(face_match), ONE_OF(quantifier_names),
     .help = "Whether any of RequiresAdjacentBlockIds will do, or all are needed."},
    {"RequiresAdjacentItems", RULE(blocks.entries), LIST_OF(&blocks_shape),
     .help = "Counts of blocks near the crop."},
    {"AdjacentItemsMatch", RULE(blocks.match), ONE_OF(quantifier_names),
     .help = "Whether any entry of RequiresAdjacentItems will do, or all must hold."},
    {"RequiresAdjacentParticles", RULE(particles.entries), LIST_OF(&particles_shape),
     .help = "Counts of particles near the crop."},
    {"AdjacentParticlesMatch", RULE(particles.match), ONE_OF(quantifier_names),
     .help = "Whether any entry of RequiresAdjacentParticles will do, or all must hold."});

struct slots {
    text_list values[CROP_SLOT_COUNT];
};

#define SLOT(slot) \
    FIELD(struct slots, values[slot]), &slot_values_shape, .help = "The values of this slot."

static const struct shape slots_shape =
    OBJECT_SHAPE(struct slots, "MutationSlots", {"CLIMATE", SLOT(CROP_CLIMATE)},
                 {"LUNAR", SLOT(CROP_LUNAR)}, {"RARITY", SLOT(CROP_RARITY)});

const struct shape rule_set_shape =
    OBJECT_SHAPE(struct rule_set, "Mutations",
                 {"CooldownClock", FIELD(struct rule_set, clock), ONE_OF(clock_names),
                  .help = "Whether cooldowns follow the real clock or a tick's game_time_seconds."},
                 {"Slots", FIELD(struct rule_set, values), &slots_shape,
                  .help = "Replaces the values that a slot may have."},
                 {"Rules", FIELD(struct rule_set, rules), LIST_OF(&mutation_rule_shape),
                  .help = "The rules. With none, `growth` supplies rain, snow and frost."});
