#include "lootd/json/parse.h"

#include <inttypes.h>

#include "lootd/json/syntax.h"

static bool is_space(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

static bool is_blank(struct source text)
{
    for (size_t at = 0; at < text.length; at++) {
        if (!is_space(text.bytes[at]))
            return false;
    }
    return true;
}

static bool check_extent(struct source text, const struct limits *limits, struct error *error)
{
    /* Every value but the outermost follows a comma, or is the first in its container. */
    int64_t depth = 0, values = 1;
    bool has_just_opened = false;
    for (size_t at = 0; at < text.length; at++) {
        char byte = text.bytes[at];
        if (is_space(byte))
            continue;
        bool closes = byte == '}' || byte == ']';
        values += byte == ',' || (has_just_opened && !closes);
        has_just_opened = byte == '{' || byte == '[';
        depth += has_just_opened - closes;
        if (byte == '"')
            at = source_string_end(text, at);

        if (depth > limits->max_json_depth)
            return error_set(error, ERROR_TOO_LARGE,
                             "the JSON is nested more than %" PRId64
                             " deep (the limit max_json_depth); flatten it",
                             limits->max_json_depth);
        if (values > limits->max_json_values)
            return error_set(error, ERROR_TOO_LARGE,
                             "the JSON has more than %" PRId64
                             " values (the limit max_json_values); send less at once",
                             limits->max_json_values);
    }
    return true;
}

/* `strict` has the same layout as `written`, which is what an error's position refers to. */
static json_t *parse(struct source strict, struct source written, const struct limits *limits,
                     struct error *error)
{
    if (is_blank(strict))
        return json_object();
    if (!check_extent(strict, limits, error))
        return NULL;
    json_error_t failure;
    json_t *json =
        json_loadb(strict.bytes, strict.length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &failure);
    if (!json)
        syntax_explain(written, &failure, error);
    return json;
}

json_t *json_parse_body(const char *bytes, size_t length, const struct limits *limits,
                        struct error *error)
{
    struct source text = source_skip_bom((struct source){bytes, length});
    return parse(text, text, limits, error);
}

json_t *json_parse_file(const char *bytes, size_t length, const struct limits *limits,
                        struct error *error)
{
    struct buffer converted = {0}, relaxed = {0};
    struct source written = source_to_utf8((struct source){bytes, length}, &converted);
    buffer_add(&relaxed, written.bytes, written.length);
    source_relax(relaxed.bytes, relaxed.length);

    json_t *json = parse((struct source){relaxed.bytes, relaxed.length}, written, limits, error);
    buffer_free(&relaxed);
    buffer_free(&converted);
    return json;
}
