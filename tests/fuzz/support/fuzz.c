#include "fuzz.h"

#include <ctype.h>
#include <jansson.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lootd/base/text.h"
#include "lootd/json/decode.h"
#include "lootd/json/direct.h"
#include "lootd/json/encode.h"
#include "lootd/json/parse.h"

struct span {
    const char *at;
    size_t length;
};

static const char extremes[] =
    "0 1 -1 2 0.5 0.000001 100 1000 9999 10000 10001 1000000 1000000000 2147483648 3155760000 "
    "4503599627370496 9007199254740991 -9007199254740991 9007199254740992 9223372036854775807 "
    "1e18 1e308 null true false [] {} \"\" [0,9007199254740991] \"0001-01-01T00:00:00Z\" "
    "\"9999-12-31T23:59:59Z\" \"\\u00e9\\ud83d\\ude00\" ";

void fuzz_fail(const char *rule, const char *file, int line)
{
    fprintf(stderr, "%s:%d: broken: %s\n", file, line, rule);
    abort();
}

char *input_text(struct arena *arena, const uint8_t *data, size_t size)
{
    return arena_text_n(arena, (const char *)data, size);
}

bool read_json(struct arena *arena, const struct shape *shape, const char *text, void *value)
{
    struct decoder decoder = {arena, DECODE_REQUEST, &default_limits};
    json_t *json = json_parse_body(text, strlen(text), &default_limits, &(struct error){0});
    bool is_read = json && decode(&decoder, shape, json, value);
    json_decref(json);
    const void *direct = decode_directly(arena, &default_limits, shape, text, strlen(text));
    REQUIRE(!direct || (is_read && text_equal(shape_encode_text(arena, shape, direct),
                                              shape_encode_text(arena, shape, value))));
    return is_read;
}

static void require_parsed(struct buffer *text, size_t leniency)
{
    json_error_t error;
    json_t *json = json_loadb(text->bytes, text->length, JSON_REJECT_DUPLICATES | leniency, &error);
    if (!json)
        fprintf(stderr, "%s, in %s\n", error.text, buffer_text(text));
    REQUIRE(json);
    json_decref(json);
}

void require_json(struct buffer *text)
{
    require_parsed(text, 0);
}

void require_json_with_saves(struct buffer *text)
{
    require_parsed(text, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL);
}

const char *encode_base64(struct arena *arena, const uint8_t *data, size_t size)
{
    int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
    size_t room = sodium_base64_encoded_len(size, variant);
    return sodium_bin2base64(arena_alloc(arena, room), room, data, size, variant);
}

static size_t pick(unsigned *seed, size_t count)
{
    return (size_t)rand_r(seed) % count;
}

static struct span pick_extreme(unsigned *seed)
{
    size_t words = 0;
    for (const char *at = extremes; *at; at++)
        words += *at == ' ';
    const char *word = extremes;
    for (size_t skipped = pick(seed, words); skipped > 0; skipped--)
        word = strchr(word, ' ') + 1;
    return (struct span){word, strcspn(word, " ")};
}

/* The value of some member, roughly: it takes no notice of what is within a string. */
static struct span pick_value(unsigned *seed, const char *text, size_t size)
{
    size_t from = pick(seed, size);
    const char *colon = memmem(text + from, size - from, "\":", 2), *limit = text + size;
    const char *start = colon ? colon + 2 : limit;
    while (start < limit && *start == ' ')
        start++;
    const char *end = start;
    for (int depth = 0; end < limit && (depth > 0 || !strchr(",]}", *end)); end++)
        depth += (*end == '[' || *end == '{') - (*end == ']' || *end == '}');
    return (struct span){start, (size_t)(end - start)};
}

size_t mutate_json(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    if (size == 0 || pick(&seed, 2))
        return LLVMFuzzerMutate(data, size, room);

    char *text = (char *)data;
    struct span old = pick_value(&seed, text, size);
    bool is_number = old.length > 0 && isdigit((unsigned char)*old.at);
    struct span new =
        is_number || pick(&seed, 4) == 0 ? pick_extreme(&seed) : pick_value(&seed, text, size);
    size_t start = (size_t)(old.at - text), new_size = size - old.length + new.length;
    if (old.length == 0 || new_size > room)
        return LLVMFuzzerMutate(data, size, room);

    char *copy = memcpy(heap_alloc(new.length), new.at, new.length);
    memmove(text + start + new.length, old.at + old.length, size - start - old.length);
    memcpy(text + start, copy, new.length);
    free(copy);
    return new_size;
}
