/* Checks run over partly broken content, so they must hold whatever is broken, and however. */
#include "lootd/base/asset.h"
#include "lootd/base/dice.h"
#include "lootd/base/text.h"
#include "lootd/content/document.h"
#include "lootd/json/print.h"
#include "support/scratch.h"
#include "support/suite.h"

enum { ROUNDS = 150 };

static json_t *demo_document(void)
{
    json_t *document = json_object();
    struct review review = {&scratch, &default_limits};
    for (const struct asset *asset = assets; asset->path; asset++) {
        if (text_has_prefix(asset->path, "config/games/demo/"))
            ck_assert(document_parse_section(document, document_section_name(basename(asset->path)),
                                             asset->bytes, asset->length, &review));
    }
    ck_assert_ptr_nonnull(json_object_get(document, "items"));
    return document;
}

/* A copy in which about one value in `odds` is another one, of any type. */
static json_t *damaged(const json_t *json, const json_t *spares, int64_t odds, struct dice *dice)
{
    if (dice_between(dice, 1, odds) == 1)
        return json_deep_copy(json_array_get(
            spares, (size_t)dice_between(dice, 0, (int64_t)json_array_size(spares) - 1)));
    json_t *copy = json_copy((json_t *)json);
    JSON_EACH (key, member, json)
        json_object_set_new(copy, key, damaged(member, spares, odds, dice));
    for (size_t i = 0; i < json_array_size(json); i++)
        json_array_set_new(copy, i, damaged(json_array_get(json, i), spares, odds, dice));
    return copy;
}

START_TEST(damaged_content_is_refused_exactly_when_it_has_errors)
{
    json_t *demo = demo_document();
    json_t *spares = json_loads(quoted("[null, true, 0, -1, 1, 0.5, 9007199254740991, 1e300, '', "
                                       "'coins', 'coal', [], {}, [null], [{}], {'a': {}}, [0, 1]]"),
                                0, NULL);
    struct dice dice = dice_seeded(1);
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct review review = {&scratch, &default_limits};
        json_t *document = damaged(demo, spares, 8 << round % 9, &dice);
        struct content *content = document_compile(document, &review);
        ck_assert((content == NULL) == (review.errors.count > 0));
        refused += !content;
        content_free(content);
        json_decref(document);
    }
    ck_assert(refused > 0 && refused < ROUNDS);
    json_decref(spares);
    json_decref(demo);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, damaged_content_is_refused_exactly_when_it_has_errors);
}
