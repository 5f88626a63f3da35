/* Each condition of a mutation rule, on both sides of each of its bounds. */
#include "lootd/base/text.h"
#include "support/garden.h"
#include "support/scratch.h"
#include "support/suite.h"

/* Parts of rules. */
#define ANY "'EventType': 'ANY', "
#define ITEMS(more) ANY "'RequiresAdjacentItems': [{'Ids': ['A', 'B'], " more "}]"
#define NEAR(entry) ANY "'RequiresAdjacentParticles': [{" entry "}]"

/* Parts of ticks. */
#define CROP(seen) "'crops': [{'id': 'c', " seen "}]"
#define LIGHT(levels) CROP("'light': {" levels "}")
#define BLOCKS(list) "'blocks': [" list "]"
#define AT(id, x, y, z) "{'id': '" #id "', 'x': " #x ", 'y': " #y ", 'z': " #z "}"
#define PARTICLES(list) "'particles': [" list "]"
#define MIST(age) "{'id': 'Mist', 'x': 0.5, 'y': 64.5, 'z': 0.5, 'age_seconds': " #age "}"
#define RUBBLE PARTICLES("{'block': 'Stone', 'event': 'Break', 'x': 0, 'y': 64, 'z': 0}")
#define SMOKER BLOCKS("{'id': 'Pot', 'x': 1, 'y': 64, 'z': 0, 'particle_ids': ['Mist']}")

static const struct {
    const char *rule, *tick;
    const char *unmet; /* NULL where the rule holds */
} cases[] = {
    /* Events and weather. */
    {"", "'weather': 'Fog'", NULL},
    {"", "'hour': 1", "WeatherIds"},
    {"", "'event': 'pet', 'weather': 'Fog'", "EventType"},
    {"'EventType': 'Pet'", "'event': 'pet'", NULL},
    {"'EventType': 'Pet'", "'event': 'manual'", "EventType"},
    {"'EventType': 'MANUAL'", "'event': 'manual'", NULL},
    {"'EventType': 'MANUAL'", "'weather': 'Fog'", "EventType"},
    {ANY "'WeatherIds': ['Storm']", "'event': 'pet', 'weather': 'Fog'", NULL},
    {ANY, CROP("'sky_blocked': true"), NULL},
    {"'WeatherIds': ['Hail', 'Storm']", "'weather': 'sTORM'", NULL},
    {"'WeatherIds': ['Hail', 'Storm']", "'weather': 'Fog'", "WeatherIds"},
    {"'WeatherIds': ['Hail', 'Storm']", "'weather': 'Fog', 'forced_weather': 'Storm'", NULL},
    {"'WeatherIds': ['Hail', 'Storm']", "'weather': 'Storm', 'forced_weather': 'Fog'",
     "WeatherIds"},
    {"", CROP("'sky_blocked': true") ", 'weather': 'Fog'", "IgnoreSkyCheck"},
    {"'IgnoreSkyCheck': true", CROP("'sky_blocked': true") ", 'weather': 'Fog'", NULL},
    /* Maturity and the owner. */
    {ANY "'RequiresMature': true", "'hour': 1", "RequiresMature"},
    {ANY "'RequiresMature': true", CROP("'mature': true, 'stage_index': 0"), NULL},
    {ANY "'RequiresMature': true", CROP("'mature': false, 'stage_index': 3"), "RequiresMature"},
    {ANY "'RequiresMature': true", CROP("'stage_index': 3"), NULL},
    {ANY "'RequiresMature': true", CROP("'stage_index': 2, 'block_id': 'X_StageFinal'"),
     "RequiresMature"},
    {ANY "'RequiresMature': true", CROP("'block_id': 'X_StageFinal'"), NULL},
    {ANY "'RequiresMature': true", CROP("'block_id': 'X_Stage2'"), "RequiresMature"},
    {ANY "'RequiresPlayerOnline': true", "'owner_online': true", NULL},
    {ANY "'RequiresPlayerOnline': true", "'owner_online': false", "RequiresPlayerOnline"},
    {ANY "'RequiresPlayerOnline': true", "'hour': 1", "RequiresPlayerOnline"},
    /* Light: a channel's two bounds are one condition. */
    {ANY "'RequiresLight': {'Match': 'ANY'}", "'hour': 1", NULL},
    {ANY "'RequiresLight': {'SkyMax': 3, 'RedMin': 6}", LIGHT("'sky': 3, 'red': 6"), NULL},
    {ANY "'RequiresLight': {'SkyMax': 3, 'RedMin': 6}", LIGHT("'sky': 3, 'red': 5"),
     "RequiresLight.Red"},
    {ANY "'RequiresLight': {'SkyMax': 3, 'RedMin': 6}", LIGHT("'red': 6"), "RequiresLight.Sky"},
    {ANY "'RequiresLight': {'Match': 'ANY', 'SkyMin': 2, 'SkyMax': 3, 'RedMin': 6}",
     LIGHT("'sky': 9, 'red': 6"), NULL},
    {ANY "'RequiresLight': {'Match': 'ANY', 'SkyMin': 2, 'SkyMax': 3, 'RedMin': 6}",
     LIGHT("'sky': 2"), NULL},
    {ANY "'RequiresLight': {'Match': 'ANY', 'SkyMin': 2, 'SkyMax': 3, 'RedMin': 6}",
     LIGHT("'sky': 4, 'red': 5"), "RequiresLight.Sky"},
    /* Stage sets and soil. */
    {ANY "'RequiresStageSets': ['MGHG']", CROP("'stage_set': 'MGHG'"), NULL},
    {ANY "'RequiresStageSets': ['MGHG']", CROP("'stage_set': 'Default'"), "RequiresStageSets"},
    {ANY "'RequiresSoilBlockIds': ['Dirt']", CROP("'soil': 'DIRT'"), NULL},
    {ANY "'RequiresSoilBlockIds': ['Dirt']", CROP("'soil': '*Dirt_State_Wet'"), NULL},
    {ANY "'RequiresSoilBlockIds': ['Dirt']", CROP("'soil': 'Dirt_State_Wet'"),
     "RequiresSoilBlockIds"},
    {ANY "'RequiresSoilBlockIds': ['Dirt']", "'hour': 1", "RequiresSoilBlockIds"},
    /* Height, where the crop is at 64. */
    {ANY "'MinY': 64, 'MaxY': 64", "'hour': 1", NULL},
    {ANY "'MinY': 65", "'hour': 1", "MinY"},
    {ANY "'MaxY': 63", "'hour': 1", "MaxY"},
    /* The six lists, where every slot is NONE. */
    {ANY "'MustHaveClimate': ['RAIN', 'none']", "'hour': 1", NULL},
    {ANY "'MustHaveClimate': ['RAIN']", "'hour': 1", "MustHaveClimate"},
    {ANY "'MustNotHaveClimate': ['RAIN']", "'hour': 1", NULL},
    {ANY "'MustNotHaveClimate': ['NONE']", "'hour': 1", "MustNotHaveClimate"},
    {ANY "'MustHaveLunar': ['DAWNLIT', 'none']", "'hour': 1", NULL},
    {ANY "'MustHaveLunar': ['DAWNLIT']", "'hour': 1", "MustHaveLunar"},
    {ANY "'MustNotHaveLunar': ['DAWNLIT']", "'hour': 1", NULL},
    {ANY "'MustNotHaveLunar': ['NONE']", "'hour': 1", "MustNotHaveLunar"},
    {ANY "'MustHaveRarity': ['GOLD', 'none']", "'hour': 1", NULL},
    {ANY "'MustHaveRarity': ['GOLD']", "'hour': 1", "MustHaveRarity"},
    {ANY "'MustNotHaveRarity': ['GOLD']", "'hour': 1", NULL},
    {ANY "'MustNotHaveRarity': ['NONE']", "'hour': 1", "MustNotHaveRarity"},
    /* The legacy list. */
    {ANY "'RequiresAdjacentBlockIds': ['A', 'B']", BLOCKS(AT(b, 1, 64, 0)), NULL},
    {ANY "'RequiresAdjacentBlockIds': ['A', 'B']", BLOCKS(AT(b, -1, 64, 0)), NULL},
    {ANY "'RequiresAdjacentBlockIds': ['A', 'B']", BLOCKS(AT(b, 0, 65, 0)), NULL},
    {ANY "'RequiresAdjacentBlockIds': ['A', 'B']", BLOCKS(AT(b, 0, 63, 0)), NULL},
    {ANY "'RequiresAdjacentBlockIds': ['A', 'B']", BLOCKS(AT(b, 0, 64, 1)), NULL},
    {ANY "'RequiresAdjacentBlockIds': ['A', 'B']", BLOCKS(AT(b, 0, 64, -1)), NULL},
    {ANY "'RequiresAdjacentBlockIds': ['A', 'B']",
     BLOCKS(AT(A, 0, 64, 0) "," AT(A, 1, 64, 1) "," AT(A, 2, 64, 0)),
     "RequiresAdjacentBlockIds[0]"},
    {ANY "'RequiresAdjacentBlockIds': ['A', 'B'], 'AdjacentBlockMatch': 'ALL'",
     BLOCKS(AT(A, 1, 64, 0)), "RequiresAdjacentBlockIds[1]"},
    {ANY "'RequiresAdjacentBlockIds': ['A', 'B'], 'AdjacentBlockMatch': 'ALL'",
     BLOCKS(AT(A, 1, 64, 0) "," AT(B, 0, 63, 0)), NULL},
    {ANY "'RequiresAdjacentBlockIds': ['A', 'B'], 'RequiresAdjacentItems': [{'Ids': ['C']}]",
     BLOCKS(AT(A, 1, 64, 0)), "RequiresAdjacentItems[0]"},
    /* Items. */
    {ITEMS(""), BLOCKS(AT(a, 1, 65, -1)), NULL},
    {ITEMS(""), BLOCKS(AT(A, 2, 64, 0)), "RequiresAdjacentItems[0]"},
    {ITEMS("'Radius': 0"), BLOCKS(AT(A, 0, 64, 0)), NULL},
    {ITEMS(""), BLOCKS(AT(*A_State_Lit, 1, 64, 0)), NULL},
    {ITEMS(""), BLOCKS(AT(C, 1, 64, 0)), "RequiresAdjacentItems[0]"},
    {ITEMS("'Radius': 0, 'RadiusZ': 3"), BLOCKS(AT(A, 0, 64, -3)), NULL},
    {ITEMS("'Radius': 0, 'RadiusZ': 3"),
     BLOCKS(AT(A, 0, 64, -4) "," AT(A, 1, 64, 0) "," AT(A, 0, 65, 0)), "RequiresAdjacentItems[0]"},
    {ITEMS("'RadiusX': 2, 'RadiusY': 4"), BLOCKS(AT(A, 2, 68, 1)), NULL},
    {ITEMS("'RadiusX': 2, 'RadiusY': 4"), BLOCKS(AT(A, 3, 68, 1) "," AT(A, 2, 69, 1)),
     "RequiresAdjacentItems[0]"},
    {ITEMS("'Radius': 0, 'OffsetX': 5, 'OffsetY': -2, 'OffsetZ': 1"), BLOCKS(AT(A, 5, 62, 1)),
     NULL},
    {ITEMS("'Radius': 0, 'OffsetX': 5, 'OffsetY': -2, 'OffsetZ': 1"), BLOCKS(AT(A, 0, 64, 0)),
     "RequiresAdjacentItems[0]"},
    {ITEMS("'MinCount': 2"), BLOCKS(AT(A, 1, 64, 0) "," AT(B, 0, 64, 1)), NULL},
    {ITEMS("'MinCount': 2"), BLOCKS(AT(A, 1, 64, 0) "," AT(B, 1, 64, 0)),
     "RequiresAdjacentItems[0]"},
    {ITEMS("'MaxCount': 1"), BLOCKS(AT(A, 1, 64, 0)), NULL},
    {ITEMS("'MaxCount': 1"), BLOCKS(AT(A, 1, 64, 0) "," AT(A, 0, 64, 1)),
     "RequiresAdjacentItems[0]"},
    {ITEMS("'MaxCount': 1"), "'blocks': []", "RequiresAdjacentItems[0]"},
    {ITEMS("'MaxCount': 0"), "'blocks': []", NULL},
    {ITEMS("'MaxCount': 0"), BLOCKS(AT(A, 1, 64, 0)), "RequiresAdjacentItems[0]"},
    {ANY "'RequiresAdjacentItems': [{'Ids': ['A']}, {'Ids': ['B']}]", BLOCKS(AT(B, 1, 64, 0)),
     NULL},
    {ANY "'RequiresAdjacentItems': [{'Ids': ['A']}, {'Ids': ['B']}], 'AdjacentItemsMatch': 'ALL'",
     BLOCKS(AT(A, 1, 64, 0)), "RequiresAdjacentItems[1]"},
    {ANY "'RequiresAdjacentItems': [{'Ids': ['A']}, {'Ids': ['B']}], 'AdjacentItemsMatch': 'ALL'",
     BLOCKS(AT(A, 1, 64, 0) "," AT(B, 0, 64, 1)), NULL},
    /* Particles. */
    {NEAR("'ParticleSystemIds': ['Mist']"),
     PARTICLES("{'id': 'mist', 'x': 1.99, 'y': 64, 'z': -1}"), NULL},
    {NEAR("'ParticleSystemIds': ['Mist']"), PARTICLES("{'id': 'Mist', 'x': 2, 'y': 64, 'z': 0}"),
     "RequiresAdjacentParticles[0]"},
    {NEAR("'ParticleSystemIds': ['Mist']"),
     PARTICLES("{'id': 'Mist', 'x': -1.01, 'y': 64, 'z': 0}"), "RequiresAdjacentParticles[0]"},
    {NEAR("'ParticleSystemIds': ['Mist']"), PARTICLES(MIST(2)), NULL},
    {NEAR("'ParticleSystemIds': ['Mist']"), PARTICLES(MIST(2.01)), "RequiresAdjacentParticles[0]"},
    {NEAR("'ParticleSystemIds': ['Mist'], 'MaxAgeSeconds': 0.3"), PARTICLES(MIST(0.3)), NULL},
    {NEAR("'ParticleSystemIds': ['Mist'], 'MaxAgeSeconds': 99"), PARTICLES(MIST(30)), NULL},
    {NEAR("'ParticleSystemIds': ['Mist'], 'MaxAgeSeconds': 99"), PARTICLES(MIST(30.5)),
     "RequiresAdjacentParticles[0]"},
    {NEAR("'ParticleSystemIds': ['Mist']"), SMOKER, NULL},
    {NEAR("'BlockParticleSetIds': ['Mist']"), SMOKER, NULL},
    {NEAR("'ParticleSystemIds': ['Mist'], 'UseBlockParticles': false"), SMOKER,
     "RequiresAdjacentParticles[0]"},
    {NEAR("'ParticleSystemIds': ['Mist'], 'UseRuntimeParticles': false"), PARTICLES(MIST(0)),
     "RequiresAdjacentParticles[0]"},
    {NEAR("'ParticleSystemIds': ['Mist'], 'MinCount': 2"), PARTICLES(MIST(0) "," MIST(0)), NULL},
    {NEAR("'ParticleSystemIds': ['Mist'], 'MinCount': 2"), PARTICLES(MIST(0)) "," SMOKER,
     "RequiresAdjacentParticles[0]"},
    {NEAR("'AnyParticle': true"), SMOKER, NULL},
    {NEAR("'AnyParticle': true"), PARTICLES(MIST(0)), NULL},
    {NEAR("'AnyParticle': true"), BLOCKS(AT(A, 0, 64, 0)), "RequiresAdjacentParticles[0]"},
    {NEAR("'ParticleSystemIds': ['block:stone']"), RUBBLE, NULL},
    {NEAR("'ParticleSystemIds': ['blockevent:break']"), RUBBLE, NULL},
    {NEAR("'ParticleSystemIds': ['blockevent:stone:break']"), RUBBLE, NULL},
    {NEAR("'ParticleSystemIds': ['blockevent:stone:hit']"), RUBBLE, "RequiresAdjacentParticles[0]"},
    {NEAR("'ParticleSystemIds': ['block:stone', 'blockevent:break'], 'MinCount': 2"), RUBBLE,
     "RequiresAdjacentParticles[0]"},
    {ANY "'RequiresAdjacentParticles': [{'AnyParticle': true}, {'ParticleSystemIds': ['X']}]",
     RUBBLE, NULL},
    {ANY "'RequiresAdjacentParticles': [{'AnyParticle': true}, {'ParticleSystemIds': ['X']}], "
         "'AdjacentParticlesMatch': 'ALL'",
     RUBBLE, "RequiresAdjacentParticles[1]"},
    {ITEMS("") ", 'RequiresAdjacentParticles': [{'AnyParticle': true}]", BLOCKS(AT(A, 0, 64, 0)),
     "RequiresAdjacentParticles[0]"},
};

static void check(const char *rule, const char *tick, const char *unmet)
{
    garden_open_with_rules(
        arena_format(&scratch, "{'Set': 'SNOW', 'Chance': 1, 'CooldownSeconds': 0, %s}", rule));
    garden_tick(arena_format(&scratch, "{%s}", tick));
    const char *found = garden.findings.at[0].why.condition;
    ck_assert_msg(text_equal(found, unmet), "{%s} in {%s}: unmet is %s", rule, tick,
                  found ? found : "nothing");
    ck_assert_str_eq(garden.crop->mutations[CROP_CLIMATE], unmet ? "NONE" : "SNOW");

    garden.crop->mutations[CROP_CLIMATE] = "NONE";
    garden.unexplained = true;
    garden_tick(arena_format(&scratch, "{%s}", tick));
    ck_assert_uint_eq(garden.result.mutated.count, unmet ? 0 : 1);
}

START_TEST(a_rule_fires_where_its_conditions_hold_and_else_names_the_first_unmet)
{
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check(cases[i].rule, cases[i].tick, cases[i].unmet);
}
END_TEST

START_TEST(each_light_channel_holds_from_its_minimum_to_its_maximum)
{
    static const char *const names[][2] = {
        {"Sky", "sky"},     {"Block", "block"},
        {"Red", "red"},     {"BlockIntensity", "block_intensity"},
        {"Green", "green"}, {"Blue", "blue"}};
    const char *field = names[_i][0];
    for (int level = 3; level <= 7; level++)
        check(arena_format(&scratch, ANY "'RequiresLight': {'%sMin': 4, '%sMax': 6}", field, field),
              arena_format(&scratch, LIGHT("'%s': %d"), names[_i][1], level),
              level >= 4 && level <= 6 ? NULL : arena_format(&scratch, "RequiresLight.%s", field));
}
END_TEST

START_TEST(hours_are_inclusive_and_may_run_past_midnight)
{
    static const char *const hours[][2] = {
        {"'HourMin': 6, 'HourMax': 18", "......#############....."},
        {"'HourMin': 22, 'HourMax': 4", "#####.................##"},
        {"'HourMin': 9, 'HourMax': 9", ".........#.............."},
        {"'HourMin': 20", "....................####"},
        {"'HourMax': 2", "###....................."},
    };
    const char *rule = arena_format(&scratch, ANY "'RequiresTime': {%s}", hours[_i][0]);
    for (int hour = 0; hour < 24; hour++)
        check(rule, arena_format(&scratch, "'hour': %d", hour),
              hours[_i][1][hour] == '#' ? NULL : "RequiresTime.Hour");
    check(rule, "", "RequiresTime.Hour");
}
END_TEST

START_TEST(sunlight_and_stage_bounds_are_inclusive)
{
    const char *sunny = ANY "'RequiresTime': {'SunlightMin': 0.25, 'SunlightMax': 0.7}";
    check(sunny, "'sunlight': 0.249", "RequiresTime.Sunlight");
    check(sunny, "'sunlight': 0.25", NULL);
    check(sunny, "'sunlight': 0.7", NULL);
    check(sunny, "'sunlight': 0.701", "RequiresTime.Sunlight");
    check(sunny, "", "RequiresTime.Sunlight");

    const char *growing = ANY "'MinStageIndex': 1, 'MaxStageIndex': 2";
    check(growing, CROP("'stage_index': 0"), "MinStageIndex");
    check(growing, CROP("'stage_index': 1"), NULL);
    check(growing, CROP("'stage_index': 2"), NULL);
    check(growing, CROP("'stage_index': 3"), "MaxStageIndex");
}
END_TEST

START_TEST(a_mushroom_glows_in_dark_red_light_near_mist)
{
    const char *rule =
        NEAR("'ParticleSystemIds': ['Zombie_Mist'], 'Radius': 4") ", 'RequiresLight': "
                                                                  "{'Match': 'ALL', 'SkyMax': 3, "
                                                                  "'RedMin': 6}";
#define ZOMBIE_MIST(x) ", " PARTICLES("{'id': 'Zombie_Mist', 'x': " #x ", 'y': 64, 'z': 0}")
    check(rule, LIGHT("'sky': 3, 'red': 6") ZOMBIE_MIST(4.9), NULL);
    check(rule, LIGHT("'sky': 4, 'red': 6") ZOMBIE_MIST(4.9), "RequiresLight.Sky");
    check(rule, LIGHT("'sky': 3, 'red': 6") ZOMBIE_MIST(5), "RequiresAdjacentParticles[0]");
}
END_TEST

START_TEST(a_crop_with_no_position_meets_no_condition_on_its_place)
{
    garden_open_with_rules("{'Set': 'RAIN', " ITEMS("'MaxCount': 0") "},"
                                                                     "{'Set': 'RAIN', " ANY
                                                                     "'MaxY': 100}");
    garden_plant("potted", NULL);
    ASSERT_VERDICTS("{'crops': [{'id': 'potted'}]}", "unmet unmet");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, garden_close);
    tcase_add_test(tests, a_rule_fires_where_its_conditions_hold_and_else_names_the_first_unmet);
    tcase_add_loop_test(tests, each_light_channel_holds_from_its_minimum_to_its_maximum, 0, 6);
    tcase_add_loop_test(tests, hours_are_inclusive_and_may_run_past_midnight, 0, 5);
    tcase_add_test(tests, sunlight_and_stage_bounds_are_inclusive);
    tcase_add_test(tests, a_mushroom_glows_in_dark_red_light_near_mist);
    tcase_add_test(tests, a_crop_with_no_position_meets_no_condition_on_its_place);
}
