#include "lootd/api/openapi.h"

#include <ctype.h>
#include <string.h>

#include "lootd/api/input.h"
#include "lootd/api/replies.h"
#include "lootd/base/text.h"
#include "lootd/base/version.h"
#include "lootd/json/print.h"
#include "lootd/json/schema.h"

#define SCHEMAS "#/components/schemas/"
#define CONTENT_PREFIX "Content."

struct author {
    struct buffer *out;
    struct arena *arena;
    json_t *replies;
    struct schema_set requests;
    struct schema_set content;
};

static json_t *trait(const struct author *author, const struct route *route, const char *name)
{
    return json_object_get(replies_find(author->replies, "traits", route->name), name);
}

static void write_members(struct buffer *out, const json_t *object)
{
    JSON_EACH (key, member, (json_t *)object)
        json_print(out, key, member);
}

static void write_reference(struct author *author, const char *as, const char *kind,
                            const char *name)
{
    write_object(author->out, as);
    write_text(author->out, "$ref", arena_format(author->arena, "#/components/%s/%s", kind, name));
    write_object_end(author->out);
}

/* Requests ------------------------------------------------------------------------------------- */

static bool is_repeatable_write(const struct route *route)
{
    return route->mode == ROUTE_WRITE && !(route->flags & ROUTE_NO_REPLAY);
}

static bool takes_key(const struct author *author, const struct route *route)
{
    return is_repeatable_write(route) || trait(author, route, "idempotency_key");
}

static void write_parameter(struct author *author, const char *place, const struct field *field)
{
    write_object(author->out, NULL);
    write_text(author->out, "name", field->name);
    write_text(author->out, "in", place);
    write_text(author->out, "description", field->help);
    write_bool(author->out, "required", field->required);
    schema_write_field(author->out, "schema", field, &author->requests);
    write_object_end(author->out);
}

static void write_parameters(struct author *author, const struct route_entry *entry)
{
    const struct route *route = entry->route;
    struct field_list query = {0};
    if (route->query)
        shape_list_fields(route->query, &query);

    write_array(author->out, "parameters");
    VEC_EACH (segment, entry->segments) {
        if (**segment != '{')
            continue;
        const char *name = arena_text_n(author->arena, *segment + 1, strlen(*segment) - 2);
        const char *help =
            json_string_value(replies_find(author->replies, "path_parameters", name));
        write_parameter(author, "path",
                        &(struct field){name, .shape = &shape_id, true, .help = help});
    }
    for (size_t i = 0; i < query.count; i++)
        write_parameter(author, "query", &query.at[i]);
    if (is_repeatable_write(route))
        write_parameter(author, "query", &dry_run_field);
    if (takes_key(author, route))
        write_reference(author, NULL, "parameters", "IdempotencyKey");
    if (trait(author, route, "etag"))
        write_reference(author, NULL, "parameters", "IfNoneMatch");
    if (route->flags & ROUTE_STREAMS)
        write_reference(author, NULL, "parameters", "LastEventId");
    write_array_end(author->out);
}

static bool demands_a_field(const struct shape *shape)
{
    struct field_list fields;
    shape_list_fields(shape, &fields);
    for (size_t i = 0; i < fields.count; i++) {
        if (fields.at[i].required)
            return true;
    }
    return false;
}

static void write_request_body(struct author *author, const struct route_entry *entry)
{
    const struct route *route = entry->route;
    struct buffer *out = author->out;
    write_object(out, "requestBody");
    write_bool(out, "required", !route->body || demands_a_field(route->body));
    write_object(out, "content");
    write_object(out, "application/json");
    if (route->body)
        schema_write(out, "schema", route->body, &author->requests);
    else if (strstr(entry->path, "{section}"))
        write_reference(author, "schema", "schemas", "Section");
    else
        schema_write(out, "schema", &content_shape, &author->content);
    write_object_end(out);
    write_object_end(out);
    write_object_end(out);
}

/* Replies -------------------------------------------------------------------------------------- */

static void write_success(struct author *author, const struct route *route)
{
    struct buffer *out = author->out;
    json_t *schema = replies_schema(author->replies, route);
    const char *type = json_string_value(json_object_get(schema, "contentMediaType"));

    write_object(out, arena_format(author->arena, "%d", route->status ? route->status : 200));
    write_text(out, "description", "Success.");
    write_object(out, "headers");
    write_reference(author, "X-Request-Id", "headers", "RequestId");
    if (takes_key(author, route))
        write_reference(author, "Idempotent-Replayed", "headers", "IdempotentReplayed");
    if (trait(author, route, "etag"))
        write_reference(author, "ETag", "headers", "ETag");
    write_object_end(out);

    write_object(out, "content");
    write_object(out, type ? type : "application/json");
    if (schema)
        json_print(out, "schema", schema);
    write_object_end(out);
    if (route->flags & ROUTE_STREAMS)
        write_json(out, "text/event-stream", "{\"schema\":{\"type\":\"string\"}}");
    write_object_end(out);
    write_object_end(out);
    json_decref(schema);
}

static bool may_answer(const struct author *author, const struct route *route, int status)
{
    const json_t *statuses = trait(author, route, "statuses");
    for (size_t i = 0; i < json_array_size(statuses); i++) {
        if (json_integer_value(json_array_get(statuses, i)) == status)
            return true;
    }
    switch (status) {
    case 401:
    case 403:
    case 429:
        return route->role != ROLE_NONE;
    case 404:
        return route->path[0] != '/';
    case 409:
        return route->mode == ROUTE_WRITE;
    case 410:
        return route->flags & ROUTE_STREAMS;
    case 422:
        return is_repeatable_write(route);
    default:
        return true;
    }
}

/* The list of errors is in the order of their statuses. */
static bool is_first_of_status(enum error_code code)
{
    return code - 1 == ERROR_NONE || error_status(code - 1) != error_status(code);
}

static const char *status_name(struct author *author, enum error_code code)
{
    return arena_format(author->arena, "%d", error_status(code));
}

static void write_responses(struct author *author, const struct route *route)
{
    write_object(author->out, "responses");
    write_success(author, route);
    if (trait(author, route, "etag"))
        write_json(author->out, "304", "{\"description\":\"The copy that you have is current.\"}");
    for (enum error_code code = ERROR_NONE + 1; code < ERROR_CODE_COUNT; code++) {
        const char *status = status_name(author, code);
        if (is_first_of_status(code) && may_answer(author, route, error_status(code)))
            write_reference(author, status, "responses", status);
    }
    write_object_end(author->out);
}

/* The response for all the codes that share a status with `first`. */
static void write_refusal(struct author *author, enum error_code first)
{
    struct buffer titles = {0};
    json_t *codes = json_array();
    for (enum error_code code = first;
         code < ERROR_CODE_COUNT && error_status(code) == error_status(first); code++) {
        buffer_format(&titles, "- `%s`: %s.\n", error_name(code), error_title(code));
        json_array_append_new(codes, json_string(error_name(code)));
    }
    json_t *response = json_pack(
        "{ss s{s{ss} s{ss}} s{s{s{ss s{s{so}}}}}}", "description", buffer_text(&titles), "headers",
        "X-Request-Id", "$ref", "#/components/headers/RequestId", "Retry-After", "$ref",
        "#/components/headers/RetryAfter", "content", "application/problem+json", "schema", "$ref",
        SCHEMAS "Problem", "properties", "code", "enum", codes);
    json_print(author->out, status_name(author, first), response);
    json_decref(response);
    buffer_free(&titles);
}

/* The document --------------------------------------------------------------------------------- */

static void write_operation(struct author *author, const struct route_entry *entry)
{
    static const char *const roles[] = {"none", "player", "server", "admin", "root"};
    const struct route *route = entry->route;
    struct buffer *out = author->out;
    char *method = arena_text(author->arena, route->method);
    for (char *letter = method; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);

    write_object(out, method);
    write_text(out, "operationId", route->name);
    write_text(out, "summary", route->summary);
    write_text(out, "x-role", roles[route->role]);
    if (route->flags & ROUTE_ACTION)
        write_text(out, "x-player-action", player_action_names[route->action]);
    write_json(out, "security",
               route->role == ROLE_NONE
                   ? "[]"
                   : arena_format(author->arena, "[{\"bearer\":[\"%s\"]}]", roles[route->role]));
    write_parameters(author, entry);
    if (route->body || route->flags & ROUTE_RAW_BODY)
        write_request_body(author, entry);
    write_responses(author, route);
    write_object_end(out);
}

static void write_paths(struct author *author, const struct router *router)
{
    text_list written = {0};
    write_object(author->out, "paths");
    VEC_EACH (first, router->entries) {
        if (text_list_has(&written, first->path))
            continue;
        *VEC_PUSH(author->arena, written) = first->path;
        write_object(author->out, first->path);
        VEC_EACH (entry, router->entries) {
            if (text_equal(entry->path, first->path))
                write_operation(author, entry);
        }
        write_object_end(author->out);
    }
    write_object_end(author->out);
}

static void write_components(struct author *author)
{
    struct buffer *out = author->out;
    write_object(out, "components");
    write_members(out, json_object_get(author->replies, "components"));
    write_object(out, "responses");
    for (enum error_code code = ERROR_NONE + 1; code < ERROR_CODE_COUNT; code++) {
        if (is_first_of_status(code))
            write_refusal(author, code);
    }
    write_object_end(out);

    write_object(out, "schemas");
    write_members(out, json_object_get(author->replies, "schemas"));
    schema_write_definitions(out, &author->requests);
    /* Writing one may add more. */
    for (size_t i = 0; i < author->content.definitions.count; i++) {
        struct schema_definition definition = author->content.definitions.at[i];
        write_object(out, arena_format(author->arena, CONTENT_PREFIX "%s", definition.name));
        schema_write_object(out, definition.shape, &author->content);
        write_object_end(out);
    }
    write_object_end(out);
    write_object_end(out);
}

void openapi_write(struct buffer *out, const struct router *router, const struct limits *limits)
{
    struct arena arena = {0};
    struct author author = {out,
                            &arena,
                            replies_read(),
                            {&arena, SCHEMAS, limits, .allows_null = true},
                            {&arena, SCHEMAS CONTENT_PREFIX, limits}};
    json_object_set_new(replies_find(author.replies, "document", "info"), "version",
                        json_string(LOOTD_VERSION));
    write_object(out, NULL);
    write_members(out, json_object_get(author.replies, "document"));
    write_paths(&author, router);
    write_components(&author);
    write_object_end(out);
    json_decref(author.replies);
    arena_free(&arena);
}
