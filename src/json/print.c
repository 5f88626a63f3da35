#include "lootd/json/print.h"

#include <string.h>

#include "lootd/base/text.h"
#include "lootd/base/writer.h"

enum { LONGEST_KEY = 128 };

const char *json_next_key(const json_t *object, const char *key)
{
    json_t *iterated = (json_t *)object;
    return json_object_iter_key(key ? json_object_iter_next(iterated, json_object_key_to_iter(key))
                                    : json_object_iter(iterated));
}

void json_print(struct buffer *out, const char *name, const json_t *json)
{
    switch (json ? json_typeof(json) : JSON_NULL) {
    case JSON_OBJECT:
        write_object(out, name);
        JSON_EACH (key, member, json)
            json_print(out, key, member);
        write_object_end(out);
        break;
    case JSON_ARRAY:
        write_array(out, name);
        for (size_t i = 0; i < json_array_size(json); i++)
            json_print(out, NULL, json_array_get(json, i));
        write_array_end(out);
        break;
    case JSON_STRING:
        write_text(out, name, json_string_value(json));
        break;
    case JSON_INTEGER:
        /* The least integer is also UNSET, which the writer would turn into null. */
        write_json(out, name, "");
        buffer_add_int(out, json_integer_value(json));
        break;
    case JSON_REAL:
        write_real(out, name, json_real_value(json));
        break;
    case JSON_TRUE:
    case JSON_FALSE:
        write_bool(out, name, json_is_true(json));
        break;
    case JSON_NULL:
        write_null(out, name);
        break;
    }
}

const char *json_print_text(struct arena *arena, const json_t *json)
{
    struct buffer out = {0};
    json_print(&out, NULL, json);
    const char *text = arena_text_n(arena, out.bytes, out.length);
    buffer_free(&out);
    return text;
}

void excerpt_add(struct buffer *out, const char *text, size_t most)
{
    const char *end = text + text_utf8_prefix(text, strnlen(text, most));
    size_t full = out->length + most;
    while (text < end && out->length < full) {
        size_t size = 1;
        while (text + size < end && (text[size] & 0xc0) == 0x80)
            size++;
        if (text_is_printable(text, size))
            buffer_add(out, text, size);
        else
            buffer_format(out, "\\u%04x", (unsigned char)text[size - 1]);
        text += size;
    }
    if (*text)
        buffer_add_text(out, "...");
}

void path_add(struct buffer *path, const char *key, size_t index)
{
    if (!key) {
        buffer_format(path, "[%zu]", index);
        return;
    }
    if (path->length)
        buffer_add_char(path, '.');
    excerpt_add(path, key[0] ? key : "\"\"", LONGEST_KEY);
}
