#include "lootd/api/replies.h"

#include "lootd/base/asset.h"
#include "lootd/base/text.h"
#include "lootd/json/print.h"

static void close_objects(json_t *schema)
{
    json_t *properties = json_object_get(schema, "properties");
    if (properties && !json_object_get(schema, "additionalProperties"))
        json_object_set_new(schema, "additionalProperties", json_false());
    JSON_EACH (key, member, schema) {
        if (member != properties)
            close_objects(member);
    }
    JSON_EACH (key, property, properties)
        close_objects(property);
    for (size_t i = 0; i < json_array_size(schema); i++)
        close_objects(json_array_get(schema, i));
}

json_t *replies_read(void)
{
    json_t *all = json_object();
    for (const struct asset *asset = assets; asset->path; asset++) {
        if (!text_has_prefix(asset->path, "src/api/replies/"))
            continue;
        json_t *file = json_loadb(asset->bytes, asset->length, 0, NULL);
        json_object_update_recursive(all, file);
        json_decref(file);
    }
    close_objects(all);
    return all;
}

json_t *replies_find(const json_t *replies, const char *kind, const char *name)
{
    return json_object_get(json_object_get(replies, kind), name);
}

json_t *replies_schema(const json_t *replies, const struct route *route)
{
    json_t *schema = json_deep_copy(replies_find(replies, "operations", route->name));
    if (route->mode == ROUTE_WRITE) {
        const json_t *common = replies_find(replies, "every_write", "required");
        json_t *required = json_deep_copy(common);
        json_array_extend(required, json_object_get(schema, "required"));
        json_object_update_recursive(schema, json_object_get(replies, "every_write"));
        json_object_set_new(schema, "required", required);
    }
    return schema;
}
