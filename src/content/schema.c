#include "lootd/content/schema.h"

#include "lootd/base/writer.h"
#include "lootd/content/content.h"
#include "lootd/json/schema.h"

void content_write_schema(struct buffer *out)
{
    struct arena arena = {0};
    struct schema_set set = {.arena = &arena, .prefix = "#/$defs/", .is_lenient = true};
    write_object(out, NULL);
    write_text(out, "$schema", "https://json-schema.org/draft/2020-12/schema");
    write_text(out, "title", "The content of a lootd game");
    schema_write_object(out, &content_shape, &set);
    write_object(out, "$defs");
    schema_write_definitions(out, &set);
    write_object_end(out);
    write_object_end(out);
    arena_free(&arena);
}
