#include <uchar.h>

#include "lootd/json/parse.h"
#include "lootd/json/print.h"
#include "support/scratch.h"
#include "support/suite.h"

static struct error error;

/* The value in compact form, or else the error. */
static const char *outcome(json_t *json)
{
    const char *text = json ? json_print_text(&scratch, json) : error.detail;
    json_decref(json);
    return text;
}

static const char *body(const char *text)
{
    return outcome(json_parse_body(text, strlen(text), &default_limits, &error));
}

static const char *file_of(const void *bytes, size_t length)
{
    return outcome(json_parse_file(bytes, length, &default_limits, &error).json);
}

static const char *file(const char *text)
{
    return file_of(quoted(text), strlen(text));
}

START_TEST(an_empty_body_is_an_empty_object)
{
    ck_assert_str_eq(body(""), "{}");
    ck_assert_str_eq(body(" \r\n"), "{}");
    ck_assert_str_eq(body("\xef\xbb\xbf[1]"), "[1]");
}
END_TEST

START_TEST(numbers_print_as_they_were_meant)
{
    ck_assert_str_eq(body("[0.84, 5.0, -9223372036854775808]"), "[0.84,5,-9223372036854775808]");
}
END_TEST

START_TEST(a_body_that_is_not_json_is_told_what_it_is)
{
    const char *cases[][2] = {
        {"%7B%22coins%22%3A5%7D", "URL-encoded"},
        {"%7b%7d", "URL-encoded"},
        {"coins=5&xp=1", "form data"},
        {"--boundary\r\nContent-Disposition: form-data", "form data"},
        {"\x1f\x8b\x08", "gzip"},
        {"{'coins': 5}", "double quotes"},
        {"{coins: 5}", "double quotes"},
        {"{“coins”: 5}", "straight double quotes"},
        {"{\"coins\": 5,}", "remove the comma"},
        {"```json\n{}\n```", "Markdown fence"},
        {"[1,]", "remove the comma"},
        {"{\"a\": 1 \"b\": 2}", "comma"},
        {"{\"a\": 1} // note", "line 1"},
        {"{\"won\": True}", "true, false"},
        {"{\"coins\": 5", "ends too soon"},
        {"{\"a\": \"\xf1\"}", "UTF-8"},
        {"{\"a\": \"\\u0000\"}", "NUL"},
        {"{\"\\u0000\": 1}", "NUL"},
        {"{\"a\": 1, \"a\": 2}", "repeated"},
        {"[1e400]", "2^53 - 1"},
        {"[99999999999999999999]", "as a string"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ASSERT_HAS(body(cases[i][0]), cases[i][1]);
        ck_assert_int_eq(error.code, ERROR_INVALID_JSON);
    }
}
END_TEST

START_TEST(nesting_is_limited_to_64)
{
    const char *deepest = arena_format(&scratch, "%s%s", repeated("[", 64), repeated("]", 64));
    ck_assert_str_eq(body(deepest), deepest);
    ASSERT_HAS(body(repeated("[", 65)), "max_json_depth");
    ck_assert_int_eq(error.code, ERROR_TOO_LARGE);
}
END_TEST

START_TEST(values_are_counted_exactly_and_not_inside_strings)
{
    struct limits limits = default_limits;
    const char *five = quoted("{'a': [ ], 'b': [{}, '[[,\\',,']}");
    limits.max_json_values = 5;
    ASSERT_HAS(outcome(json_parse_body(five, strlen(five), &limits, &error)), "{\"a\":[]");
    limits.max_json_values = 4;
    ASSERT_HAS(outcome(json_parse_body(five, strlen(five), &limits, &error)), "max_json_values");
}
END_TEST

START_TEST(a_file_may_have_comments_and_trailing_commas)
{
    ck_assert_str_eq(file("\xef\xbb\xbf// top\r\n{'a': [1, /* two */ 2, // more\r],\r\n} // end"),
                     quoted("{'a':[1,2]}"));
    ck_assert_str_eq(file("['http://a/*b*/', ',]', '\\\\',]"),
                     quoted("['http://a/*b*/',',]','\\\\']"));
}
END_TEST

START_TEST(a_comma_alone_or_an_open_comment_is_still_an_error)
{
    ASSERT_HAS(file("[,]"), "line 1, column 2");
    ASSERT_HAS(file("[1,,]"), "line 1, column 4");
    ASSERT_HAS(file("[1] /* open"), "needs its */");
}
END_TEST

START_TEST(a_file_may_be_utf16_either_way_round_with_or_without_its_mark)
{
    char16_t units[] = u"\ufeff[\"ñ🎲\"]";
    for (int order = 0; order < 2; order++) {
        ck_assert_str_eq(file_of(units, sizeof units - 2), "[\"ñ🎲\"]");
        ck_assert_str_eq(file_of(units + 1, sizeof units - 4), "[\"ñ🎲\"]");
        for (size_t i = 0; i < COUNT_OF(units); i++)
            units[i] = __builtin_bswap16(units[i]);
    }
}
END_TEST

START_TEST(a_position_counts_the_lines_of_comments_and_characters_rather_than_bytes)
{
    ASSERT_HAS(file("/* one\ntwo */ {\n/* ñ */ 'ñ': ?}"), "line 3, column 14");
}
END_TEST

static void note_landmark(void *context, const struct landmark *landmark)
{
    buffer_format(context, "%s@%zu:%zu%s ", landmark->path, landmark->position.line,
                  landmark->position.column, landmark->first_line ? "!" : "");
}

START_TEST(an_outline_places_every_entry_and_marks_repeated_keys)
{
    const char *text = quoted("{'a': [1, {'a': 2},], // 'x':\n 'b': {}, '\\u0061': 3}");
    json_outline(text, strlen(text), note_landmark, &output);
    ck_assert_str_eq(buffer_text(&output), "a@1:2 a[0]@1:8 a[1]@1:11 a[1].a@1:12 b@2:2 a@2:11! ");
}
END_TEST

START_TEST(an_excerpt_is_short_and_has_no_control_characters)
{
    excerpt_add(&output, "a\x1b[2J", 64);
    excerpt_add(&output, "ñññ", 5);
    ck_assert_str_eq(buffer_text(&output), "a\\u001b[2Jññ...");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_empty_body_is_an_empty_object);
    tcase_add_test(tests, numbers_print_as_they_were_meant);
    tcase_add_test(tests, a_body_that_is_not_json_is_told_what_it_is);
    tcase_add_test(tests, nesting_is_limited_to_64);
    tcase_add_test(tests, values_are_counted_exactly_and_not_inside_strings);
    tcase_add_test(tests, a_file_may_have_comments_and_trailing_commas);
    tcase_add_test(tests, a_comma_alone_or_an_open_comment_is_still_an_error);
    tcase_add_test(tests, a_file_may_be_utf16_either_way_round_with_or_without_its_mark);
    tcase_add_test(tests, a_position_counts_the_lines_of_comments_and_characters_rather_than_bytes);
    tcase_add_test(tests, an_outline_places_every_entry_and_marks_repeated_keys);
    tcase_add_test(tests, an_excerpt_is_short_and_has_no_control_characters);
}
