#include "lootd/json/outline.h"

#include <string.h>

#include "lootd/base/map.h"
#include "lootd/base/vec.h"
#include "lootd/json/print.h"
#include "lootd/json/syntax.h"

struct container {
    bool is_object;
    bool awaits_entry;
    size_t entries;
    size_t path_length;
    struct map lines; /* of its keys */
};

struct walk {
    struct arena arena;
    struct source text;
    struct source_cursor cursor;
    VEC(struct container) open;
    struct buffer path;
    landmark_visitor *visit;
    void *context;
};

static const char *key_at(struct walk *walk, size_t quote)
{
    const char *start = walk->text.bytes + quote;
    size_t end = source_string_end(walk->text, quote);
    if (end == walk->text.length || !memchr(start, '\\', end - quote))
        return arena_text_n(&walk->arena, start + 1, end - quote - 1);

    json_t *string = json_loadb(start, end + 1 - quote, JSON_DECODE_ANY, NULL);
    const char *key = arena_text(&walk->arena, string ? json_string_value(string) : "");
    json_decref(string);
    return key;
}

static void visit_entry(struct walk *walk, struct container *container, size_t at)
{
    struct landmark landmark = {.position = source_advance(&walk->cursor, at)};
    const char *key = container->is_object ? key_at(walk, at) : NULL;
    if (key) {
        size_t *line = map_get(&container->lines, key);
        if (line)
            landmark.first_line = *line;
        else
            map_put(&walk->arena, &container->lines, key,
                    arena_copy(&walk->arena, &landmark.position.line, sizeof *line));
    }
    walk->path.length = container->path_length;
    path_add(&walk->path, key, container->entries++);
    landmark.path = buffer_text(&walk->path);
    walk->visit(walk->context, &landmark);
}

static void walk_text(struct walk *walk)
{
    for (size_t at = 0; at < walk->text.length; at++) {
        char byte = walk->text.bytes[at];
        if (source_is_space(byte))
            continue;
        struct container *inner = walk->open.count ? &walk->open.at[walk->open.count - 1] : NULL;
        if (inner && (byte == '}' || byte == ']')) {
            walk->open.count--;
        } else if (inner) {
            if (inner->awaits_entry && (byte == '"' || !inner->is_object))
                visit_entry(walk, inner, at);
            inner->awaits_entry = byte == ',';
        }

        if (byte == '"')
            at = source_string_end(walk->text, at);
        else if (byte == '{' || byte == '[')
            *VEC_PUSH(&walk->arena, walk->open) = (struct container){
                .is_object = byte == '{', .awaits_entry = true, .path_length = walk->path.length};
    }
}

void json_outline(const char *bytes, size_t length, landmark_visitor *visit, void *context)
{
    struct saved_text saved = saved_text_read(bytes, length);
    struct walk walk = {
        .text = saved.strict, .cursor = {saved.written}, .visit = visit, .context = context};
    walk_text(&walk);
    buffer_free(&walk.path);
    arena_free(&walk.arena);
    saved_text_free(&saved);
}
