#include "lootd/api/token.h"
#include "lootd/base/throttle.h"
#include "support/suite.h"

static const struct secret secret = {{1}}, other_secret = {{2}};
static const struct signer signer = {&secret, "the daemon's key"};
static const struct token sample = {ROOT_KEY_ID, 7, "ann \"the\" \xc3\xa4rcher", 3, 86400 * SECOND};

START_TEST(a_token_is_read_back_only_by_its_signer)
{
    struct arena arena = {0};
    struct token read;
    const char *text = token_sign(&arena, signer, &sample);
    ck_assert(!token_parse(&arena, (struct signer){&other_secret, signer.root_key}, text, &read));
    ck_assert(!token_parse(&arena, (struct signer){&secret, "another key"}, text, &read));
    ck_assert(token_parse(&arena, signer, text, &read));
    ck_assert_str_eq(read.key_id, sample.key_id);
    ck_assert_str_eq(read.player, sample.player);
    ck_assert_int_eq(read.game_id, sample.game_id);
    ck_assert_int_eq(read.epoch, sample.epoch);
    ck_assert_int_eq(read.expires_at, sample.expires_at);
    arena_free(&arena);
}
END_TEST

START_TEST(a_token_with_any_byte_changed_or_cut_off_is_refused)
{
    struct arena arena = {0};
    struct token read;
    char *text = arena_text(&arena, token_sign(&arena, signer, &sample));
    for (char *byte = text; *byte; byte++) {
        char right = *byte;
        for (int wrong = 0; wrong < 256; wrong++) {
            *byte = (char)wrong;
            if (*byte != right && token_parse(&arena, signer, text, &read))
                ck_abort_msg("took %s", text);
        }
        *byte = right;
    }
    ck_assert(token_parse(&arena, signer, text, &read));
    arena_free(&arena);
}
END_TEST

START_TEST(a_throttle_allows_a_burst_and_then_an_even_pace)
{
    struct throttle *throttle = throttle_new(3, MINUTE);
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(throttle_take(throttle, "ann", HOUR), 0);
    ck_assert_int_eq(throttle_take(throttle, "ann", HOUR), 20 * SECOND);
    ck_assert_int_eq(throttle_take(throttle, "bob", HOUR), 0);
    ck_assert_int_eq(throttle_take(throttle, "ann", HOUR + 19 * SECOND), SECOND);
    ck_assert_int_eq(throttle_take(throttle, "ann", HOUR + 20 * SECOND), 0);
    ck_assert_int_eq(throttle_take(throttle, "ann", HOUR + 20 * SECOND), 20 * SECOND);

    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(throttle_take(throttle, "ann", DAY), 0);
    ck_assert_int_eq(throttle_take(throttle, "ann", DAY), 20 * SECOND);
    throttle_free(throttle);
}
END_TEST

START_TEST(a_crowd_of_new_names_neither_frees_a_debtor_nor_is_refused)
{
    struct arena arena = {0};
    struct throttle *throttle = throttle_new(2, MINUTE);
    int64_t waits = throttle_take(throttle, "ann", HOUR);
    waits += throttle_take(throttle, "ann", HOUR);
    for (int i = 0; i < 200000; i++)
        waits += throttle_take(throttle, arena_format(&arena, "%d", i), HOUR);
    ck_assert_int_eq(waits, 0);
    ck_assert_int_eq(throttle_take(throttle, "ann", HOUR), 30 * SECOND);
    throttle_free(throttle);
    arena_free(&arena);
}
END_TEST

START_TEST(a_throttle_of_0_allows_everything)
{
    struct throttle *throttle = throttle_new(0, MINUTE);
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(throttle_take(throttle, "ann", HOUR), 0);
    throttle_free(throttle);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_token_is_read_back_only_by_its_signer);
    tcase_add_test(tests, a_token_with_any_byte_changed_or_cut_off_is_refused);
    tcase_add_test(tests, a_throttle_allows_a_burst_and_then_an_even_pace);
    tcase_add_test(tests, a_crowd_of_new_names_neither_frees_a_debtor_nor_is_refused);
    tcase_add_test(tests, a_throttle_of_0_allows_everything);
}
