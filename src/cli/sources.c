#include "lootd/cli/sources.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "lootd/base/vec.h"
#include "lootd/cli/file.h"

#define VARIABLE_PREFIX "LOOTD_"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

struct reading {
    struct arena *arena;
    struct settings *settings;
    struct error *error;
    text_list named_in_file;
};

#define refuse(reading, ...) error_set((reading)->error, ERROR_INVALID_REQUEST, __VA_ARGS__)

static bool apply(struct reading *reading, const struct setting *setting, const char *label,
                  const char *value)
{
    return setting_apply(reading->arena, reading->settings, setting, label, value, reading->error);
}

static bool apply_defaults(struct reading *reading)
{
    for (const struct setting *setting = setting_table; setting->name; setting++) {
        if (setting->initial && !apply(reading, setting, setting->name, setting->initial))
            return false;
    }
    return true;
}

static char *skip_prefix(char *text, const char *prefix)
{
    return text_has_prefix(text, prefix) ? text + strlen(prefix) : text;
}

/* Takes off a value's quotes and the comment behind it. NULL where the quotes are wrong. */
static char *bare_value(char *text)
{
    char *start = text + strspn(text, " \t");
    if (*start == '"' || *start == '\'') {
        char *close = strchr(start + 1, *start);
        if (!close || !strchr("#", close[1 + strspn(close + 1, " \t")]))
            return NULL;
        *close = '\0';
        return start + 1;
    }
    /* A # inside a word, as in a password, begins no comment. */
    for (char *hash = text; (hash = strchr(hash, '#')); hash++) {
        if (hash > text && isblank((unsigned char)hash[-1])) {
            *hash = '\0';
            break;
        }
    }
    return trim(text);
}

/* The line is never quoted in an error, since it may hold a secret. */
static bool apply_line(struct reading *reading, char *line)
{
    char *name = skip_prefix(skip_prefix(line, "export "), VARIABLE_PREFIX);
    char *name_end = name + strspn(name, NAME_LETTERS);
    char *equals = name_end + strspn(name_end, " \t");
    if (name_end == name || *equals != '=')
        return refuse(reading, "write a setting as name = value, and a comment after #");
    *name_end = '\0';

    struct nearest nearest = {.typed = name};
    const struct setting *setting = setting_find(&nearest);
    if (!setting)
        return refuse(reading, "there is no setting %s; the nearest is %s", name, nearest.name);
    if (text_list_has(&reading->named_in_file, setting->name))
        return refuse(reading, "%s is set twice; keep one", setting->name);
    *VEC_PUSH(reading->arena, reading->named_in_file) = setting->name;

    const char *value = bare_value(equals + 1);
    if (!value)
        return refuse(reading, "the quotes of %s must enclose its whole value", setting->name);
    return apply(reading, setting, setting->name, value);
}

static bool apply_file(struct reading *reading, const char *path)
{
    char *rest = file_read_text(reading->arena, path, reading->error);
    if (!rest)
        return false;
    const char *line_end = strchr(rest, '\n') ? "\n" : "\r";
    for (int number = 1; rest; number++) {
        char *line = trim(strsep(&rest, line_end));
        if (*line && *line != '#' && !apply_line(reading, line))
            return refuse(reading, "%s:%d: %s", path, number, reading->error->detail);
    }
    return true;
}

/* The credential of admin_key_file is named admin_key. */
static bool apply_credentials(struct reading *reading, const char *folder)
{
    for (const struct setting *setting = setting_table; setting->name; setting++) {
        if (setting->kind != SETTING_IS_SECRET_FILE)
            continue;
        int length = (int)(strlen(setting->name) - strlen("_file"));
        const char *path = arena_format(reading->arena, "%s/%.*s", folder, length, setting->name);
        if (file_exists(path) && !apply(reading, setting, "a systemd credential", path))
            return false;
    }
    return true;
}

/* Others use the prefix too (Kubernetes sets LOOTD_PORT), so only near misses are errors. */
static bool apply_variable(struct reading *reading, const char *assignment)
{
    const char *equals = strchrnul(assignment, '=');
    const char *variable = arena_text_n(reading->arena, assignment, (size_t)(equals - assignment));
    struct nearest nearest = {.typed = variable + strlen(VARIABLE_PREFIX)};
    const struct setting *setting = setting_find(&nearest);
    if (setting)
        return apply(reading, setting, variable, *equals ? equals + 1 : "");
    return !nearest_is_close(&nearest) ||
           refuse(reading, "there is no setting %s; the nearest is %s", variable,
                  setting_as_variable(reading->arena, nearest.name));
}

bool sources_apply(struct arena *arena, struct settings *settings, const char *path,
                   struct error *error)
{
    struct reading reading = {arena, settings, error};
    const char *credentials = getenv("CREDENTIALS_DIRECTORY");
    if (!apply_defaults(&reading) || (path && !apply_file(&reading, path)) ||
        (credentials && !apply_credentials(&reading, credentials)))
        return false;
    for (char **each = environ; *each; each++) {
        if (text_has_prefix(*each, VARIABLE_PREFIX) && !apply_variable(&reading, *each))
            return false;
    }
    return true;
}
