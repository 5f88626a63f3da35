#include "lootd/api/url.h"

#include <sodium.h>
#include <string.h>

#include "lootd/base/text.h"

char *url_decode(struct arena *arena, const char *text, size_t length, bool plus_is_space)
{
    char *decoded = arena_alloc(arena, length + 1);
    size_t size = 0;
    for (size_t i = 0; i < length; i++, size++) {
        decoded[size] = text[i];
        if (text[i] == '+' && plus_is_space)
            decoded[size] = ' ';
        if (text[i] != '%')
            continue;
        if (i + 2 >= length ||
            sodium_hex2bin((unsigned char *)decoded + size, 1, text + i + 1, 2, NULL, NULL, NULL))
            return NULL;
        i += 2;
    }
    return text_is_printable(decoded, size) ? decoded : NULL;
}

static bool add_parameter(struct arena *arena, json_t *parameters, const char *pair, size_t length,
                          struct error *error)
{
    const char *equals = memchr(pair, '=', length);
    size_t name_length = equals ? (size_t)(equals - pair) : length;
    const char *name = url_decode(arena, pair, name_length, true);
    const char *value = equals ? url_decode(arena, equals + 1, length - name_length - 1, true) : "";
    if (!name || !value)
        return error_set(error, ERROR_INVALID_REQUEST,
                         "the query must be percent-encoded UTF-8 with no control characters");
    if (json_object_get(parameters, name))
        return error_set(error, ERROR_INVALID_REQUEST, "the query parameter %.64s is given twice",
                         name);
    json_object_set_new(parameters, name, json_string(value));
    return true;
}

json_t *url_parse_query(struct arena *arena, const char *query, struct error *error)
{
    json_t *parameters = json_object();
    while (*query) {
        size_t length = strcspn(query, "&");
        if (length > 0 && !add_parameter(arena, parameters, query, length, error)) {
            json_decref(parameters);
            return NULL;
        }
        query += length + (query[length] == '&');
    }
    return parameters;
}

const char *url_find_parameter(struct arena *arena, const char *query, const char *name)
{
    struct error unused;
    json_t *parameters = url_parse_query(arena, query, &unused);
    const char *value = arena_text(arena, json_string_value(json_object_get(parameters, name)));
    json_decref(parameters);
    return value;
}
