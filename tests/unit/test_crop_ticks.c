/* Priorities, weights, chances and cooldowns, and the fallback rules. */
#include <stdlib.h>

#include "support/garden.h"
#include "support/scratch.h"
#include "support/suite.h"

#define ANY "'EventType': 'ANY', "
#define SURE ANY "'Chance': 1, "
#define AT_ONCE SURE "'CooldownSeconds': 0, "
#define ASSERT_SLOT(slot, value) ck_assert_str_eq(garden.crop->mutations[slot], value)

START_TEST(the_first_tick_arms_and_a_roll_comes_a_whole_cooldown_later)
{
    garden_open_with_rules("{" SURE "'Set': 'RAIN', 'MustHaveClimate': ['NONE']}");
    ASSERT_VERDICTS("{}", "arming");
    garden_wait(299);
    ASSERT_VERDICTS("{}", "cooling");
    ck_assert_int_eq(garden.findings.at[0].why.needed.number, 300);
    ck_assert_int_eq(garden.findings.at[0].why.actual.number, 299);
    garden_wait(1);
    ASSERT_VERDICTS("{}", "applied");
    ASSERT_SLOT(CROP_CLIMATE, "RAIN");
}
END_TEST

START_TEST(a_tick_in_which_no_rule_holds_arms_nothing)
{
    garden_open_with_rules("{'Set': 'RAIN', 'Chance': 1}");
    ASSERT_VERDICTS("{}", "unmet");
    garden_wait(300);
    ASSERT_VERDICTS("{'weather': 'Fog'}", "arming");
}
END_TEST

START_TEST(a_missed_roll_spends_the_cooldown_of_the_whole_slot)
{
    garden_open_with_rules(
        "{" ANY "'Set': 'RAIN', 'Chance': 0.5, 'CooldownSeconds': 60, 'SkipInitialCooldown': true},"
        "{" SURE "'Set': 'SNOW', 'CooldownSeconds': 10}");
    TABLE_ROLLS(garden.table, DECIMAL(0.5));
    ASSERT_VERDICTS("{}", "missed arming");
    garden_wait(9);
    ASSERT_VERDICTS("{}", "cooling cooling");
    garden_wait(1);
    ASSERT_VERDICTS("{}", "cooling applied");
    garden_wait(60);
    TABLE_ROLLS(garden.table, 0, DECIMAL(0.5) - 1);
    ASSERT_VERDICTS("{}", "applied not_picked");
}
END_TEST

START_TEST(a_higher_priority_outranks_even_while_it_waits)
{
    garden_open_with_rules("{" AT_ONCE "'Set': 'RAIN', 'Priority': -1}, {" SURE "'Set': 'SNOW'},"
                           "{'Set': 'FROZEN', 'Priority': 9}");
    ASSERT_VERDICTS("{}", "outranked arming unmet");
    ASSERT_SLOT(CROP_CLIMATE, "NONE");
}
END_TEST

START_TEST(game_time_cooldowns_follow_the_tick_and_end_when_it_runs_backwards)
{
    garden_open("'mutations': {'CooldownClock': 'GameTime', 'Rules': [{" SURE "'Set': 'RAIN'}]}");
    ASSERT_REFUSED(garden.table, garden_try_tick("{}"), ERROR_INVALID_REQUEST, "game_time_seconds");
    ASSERT_REFUSED(garden.table, garden_try_tick("{'game_time_seconds': 1e300}"),
                   ERROR_INVALID_REQUEST, "within");
    ASSERT_VERDICTS("{'game_time_seconds': 0}", "arming");
    garden_wait(1000);
    ASSERT_VERDICTS("{'game_time_seconds': 299.9}", "cooling");
    ASSERT_VERDICTS("{'game_time_seconds': 300}", "applied");
    ASSERT_VERDICTS("{'game_time_seconds': 300}", "cooling");
    ASSERT_VERDICTS("{'game_time_seconds': 299}", "applied");
}
END_TEST

START_TEST(changing_the_clock_frees_one_roll_and_never_strands_a_slot)
{
    garden_open_with_rules("{" SURE "'Set': 'RAIN'}");
    ASSERT_VERDICTS("{}", "arming");
    garden_publish("'mutations': {'CooldownClock': 'GameTime', 'Rules': [{" SURE
                   "'Set': 'RAIN'}]}");
    ASSERT_VERDICTS("{'game_time_seconds': 50}", "applied");
    ASSERT_VERDICTS("{'game_time_seconds': 51}", "cooling");
}
END_TEST

START_TEST(all_three_slots_change_at_once_each_judged_on_the_crop_as_it_was)
{
    garden_open_with_rules(
        "{" AT_ONCE "'Set': 'RAIN'},"
        "{" AT_ONCE "'Slot': 'LUNAR', 'Set': 'DAWNLIT', 'MustHaveClimate': ['NONE']},"
        "{" AT_ONCE "'Slot': 'RARITY', 'Set': 'GOLD', 'MustNotHaveLunar': ['DAWNLIT']},"
        "{" AT_ONCE "'Slot': 'RARITY', 'Set': 'NONE', 'MustHaveClimate': ['RAIN']}");
    ASSERT_VERDICTS("{}", "applied applied applied unmet");
    ck_assert_uint_eq(table_event_count(garden.table, EVENT_CROP_MUTATED), 3);
    ck_assert_uint_eq(garden.result.mutated.count, 1);
    ck_assert_str_eq(crop_visual(garden.table->turn, garden.crop), "mghg_gold_rain_dawnlit");

    ASSERT_VERDICTS("{}", "applied unmet unmet applied");
    ck_assert_uint_eq(table_event_count(garden.table, EVENT_CROP_MUTATED), 1);
    ASSERT_SLOT(CROP_RARITY, "NONE");
}
END_TEST

START_TEST(with_no_rules_rain_on_snow_and_snow_on_rain_give_frozen)
{
    static const char *const stories[][4] = {
        {"Flurry", "SNOW", "Drizzle", "FROZEN"}, {"Drizzle", "RAIN", "Flurry", "FROZEN"},
        {"Drizzle", "RAIN", "Sleet", "FROZEN"},  {"Flurry", "SNOW", "Sleet", "FROZEN"},
        {"Drizzle", "RAIN", "Drizzle", "RAIN"},  {"Sun", "NONE", "Flurry", "SNOW"},
    };
    garden_open("'mutations': {'Rules': []}, 'growth': {'MutationRollCooldownSeconds': 0,"
                "'RainWeathers': ['Drizzle'], 'SnowWeathers': ['Flurry'], 'FrozenWeathers': "
                "['Sleet'], 'MutationChanceRain': 1, 'MutationChanceSnow': 1, "
                "'MutationChanceFrozen': 1}");
    for (int step = 0; step < 4; step += 2) {
        garden_tick(arena_format(&scratch, "{'weather': '%s'}", stories[_i][step]));
        ASSERT_SLOT(CROP_CLIMATE, stories[_i][step + 1]);
    }
}
END_TEST

START_TEST(a_fallback_rule_with_no_weathers_is_left_out)
{
    garden_open("'growth': {'RainWeathers': ['Drizzle']}");
    const struct rule_set *set = &garden.table->content->crop.mutations;
    ck_assert_uint_eq(set->rules.count, 2);
    ck_assert_int_eq(set->rules.at[0].chance, DECIMAL(0.12));
    ck_assert_int_eq(set->rules.at[1].chance, DECIMAL(0.18));
}
END_TEST

/* Of 10,000 crops, so that 200 is four standard deviations or more. */
START_TEST(chances_and_weights_come_out_at_their_stated_rates)
{
    garden_open("'growth': {'MutationRollCooldownSeconds': 0}, 'mutations': {'Rules': ["
                "{" SURE "'Set': 'RAIN', 'Weight': 6}, {" SURE "'Set': 'SNOW', 'Weight': 3},"
                "{" SURE "'Set': 'FROZEN', 'Weight': -5},"
                "{" ANY "'Slot': 'LUNAR', 'Set': 'DAWNLIT', 'Chance': 0.25}]}");
    struct planting lettuce = {"lettuce"};
    ck_assert(table_begin(garden.table));
    while (crop_plant(garden.table->turn, garden.player, &lettuce))
        continue;
    garden_tick("{}");
    ck_assert_int_eq(garden.result.evaluated, 10000);

    int applied[4] = {0}, expected[4] = {6000, 3000, 1000, 2500};
    for (size_t i = 0; i < garden.findings.count; i++)
        applied[i % 4] += garden.findings.at[i].verdict == VERDICT_APPLIED;
    for (size_t i = 0; i < 4; i++)
        ck_assert_int_lt(abs(applied[i] - expected[i]), 200);
}
END_TEST

START_TEST(a_new_value_needs_no_code_and_outlasts_the_content_that_had_it)
{
    garden_open("'mutations': {'Slots': {'climate': ['NONE', 'RAIN', 'acid']},"
                "'Rules': [{" AT_ONCE "'Set': 'Acid'}]}");
    garden_tick("{}");
    ASSERT_SLOT(CROP_CLIMATE, "ACID");
    garden_publish("'mutations': {'Rules': [{" SURE "'Set': 'RAIN', 'MustHaveClimate': ['NONE']},"
                   "{" SURE "'Set': 'SNOW', 'MustNotHaveClimate': ['RAIN']}]}");
    ASSERT_VERDICTS("{}", "unmet cooling");
    ck_assert_str_eq(crop_visual(garden.table->turn, garden.crop), "mghg_acid");
}
END_TEST

START_TEST(a_tick_with_a_strange_or_repeated_crop_changes_nothing)
{
    garden_open_with_rules("{" AT_ONCE "'Set': 'RAIN'}");
    ASSERT_REFUSED(garden.table, garden_try_tick("{'crops': [{'id': 'c'}, {'id': 'x'}]}"),
                   ERROR_NOT_FOUND, "\"x\"");
    ASSERT_REFUSED(garden.table, garden_try_tick("{'crops': [{'id': 'c'}, {'id': 'c'}]}"),
                   ERROR_INVALID_REQUEST, "twice");
    ASSERT_VERDICTS("{'crops': []}", "");
    ASSERT_SLOT(CROP_CLIMATE, "NONE");
}
END_TEST

START_TEST(a_tick_past_the_work_limit_is_refused)
{
    garden_open_with_rules("{" AT_ONCE "'Set': 'RAIN', 'RequiresAdjacentItems': [{'Ids': ['A']}]}");
    garden.table->limits.max_tick_work = 1000;
    const char *block = "{'id': 'A', 'x': 0, 'y': 64, 'z': 0}";
    const char *many = repeated(arena_format(&scratch, ",%s", block), 1000);
    ASSERT_REFUSED(garden.table,
                   garden_try_tick(arena_format(&scratch, "{'blocks': [%s%s]}", block, many)),
                   ERROR_TOO_LARGE, "max_tick_work");
    ASSERT_VERDICTS(arena_format(&scratch, "{'blocks': [%s]}", block), "applied");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, garden_close);
    tcase_add_test(tests, the_first_tick_arms_and_a_roll_comes_a_whole_cooldown_later);
    tcase_add_test(tests, a_tick_in_which_no_rule_holds_arms_nothing);
    tcase_add_test(tests, a_missed_roll_spends_the_cooldown_of_the_whole_slot);
    tcase_add_test(tests, a_higher_priority_outranks_even_while_it_waits);
    tcase_add_test(tests, game_time_cooldowns_follow_the_tick_and_end_when_it_runs_backwards);
    tcase_add_test(tests, changing_the_clock_frees_one_roll_and_never_strands_a_slot);
    tcase_add_test(tests, all_three_slots_change_at_once_each_judged_on_the_crop_as_it_was);
    tcase_add_loop_test(tests, with_no_rules_rain_on_snow_and_snow_on_rain_give_frozen, 0, 6);
    tcase_add_test(tests, a_fallback_rule_with_no_weathers_is_left_out);
    tcase_add_test(tests, chances_and_weights_come_out_at_their_stated_rates);
    tcase_add_test(tests, a_new_value_needs_no_code_and_outlasts_the_content_that_had_it);
    tcase_add_test(tests, a_tick_with_a_strange_or_repeated_crop_changes_nothing);
    tcase_add_test(tests, a_tick_past_the_work_limit_is_refused);
}
