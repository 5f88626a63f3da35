#include "lootd/base/dice.h"
#include "lootd/base/rank_tree.h"
#include "support/suite.h"

START_TEST(equal_points_share_a_rank_and_the_next_is_skipped)
{
    struct rank_tree tree = {0};
    ck_assert_int_eq(rank_tree_total(&tree), 0);
    ck_assert_int_eq(rank_tree_rank(&tree, 5), 1);
    rank_tree_add(&tree, 300, 1);
    rank_tree_add(&tree, 200, 2);
    rank_tree_add(&tree, -7, 1);
    ck_assert_int_eq(rank_tree_rank(&tree, 300), 1);
    ck_assert_int_eq(rank_tree_rank(&tree, 200), 2);
    ck_assert_int_eq(rank_tree_rank(&tree, -7), 4);
    ck_assert_int_eq(rank_tree_total(&tree), 4);
    rank_tree_free(&tree);
}
END_TEST

START_TEST(ranks_agree_with_counting_after_any_moves)
{
    enum { PLAYERS = 300, MOVES = 3000 };
    int64_t points[PLAYERS] = {0};
    struct dice dice = dice_seeded((uint64_t)_i);
    struct rank_tree tree = {.salt = dice_bits(&dice)};
    rank_tree_add(&tree, 0, PLAYERS);

    for (int move = 0; move < MOVES; move++) {
        int64_t *own = &points[dice_bits(&dice) % PLAYERS];
        rank_tree_add(&tree, *own, -1);
        *own = (int64_t)(dice_bits(&dice) % 400) - 100;
        rank_tree_add(&tree, *own, 1);

        int64_t asked = points[dice_bits(&dice) % PLAYERS], above = 0;
        for (int i = 0; i < PLAYERS; i++)
            above += points[i] > asked;
        ck_assert_int_eq(rank_tree_rank(&tree, asked), above + 1);
    }
    ck_assert_int_eq(rank_tree_total(&tree), PLAYERS);
    rank_tree_free(&tree);
}
END_TEST

/* An unbalanced tree would be as deep as it is large here, and overflow the stack. */
START_TEST(points_that_arrive_in_order_keep_it_shallow)
{
    enum { ENTRIES = 300000 };
    struct rank_tree tree = {0};
    for (int64_t points = 1; points <= ENTRIES; points++)
        rank_tree_add(&tree, points, 1);
    ck_assert_int_eq(rank_tree_rank(&tree, 1), ENTRIES);
    rank_tree_free(&tree);
}
END_TEST

START_TEST(a_climbing_player_takes_no_more_memory)
{
    struct rank_tree tree = {0};
    rank_tree_add(&tree, 0, 1);
    for (int64_t points = 0; points < 1000; points++) {
        rank_tree_add(&tree, points, -1);
        rank_tree_add(&tree, points + 1, 1);
    }
    ck_assert_uint_eq(tree.used, 1);
    rank_tree_free(&tree);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, equal_points_share_a_rank_and_the_next_is_skipped);
    tcase_add_loop_test(tests, ranks_agree_with_counting_after_any_moves, 0, 4);
    tcase_add_test(tests, points_that_arrive_in_order_keep_it_shallow);
    tcase_add_test(tests, a_climbing_player_takes_no_more_memory);
}
