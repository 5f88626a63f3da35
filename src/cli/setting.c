#include "lootd/cli/setting.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "lootd/cli/file.h"

#define AT(member) offsetof(struct settings, member)
#define TEXT(name, initial, help) {#name, SETTING_IS_TEXT, AT(name), initial, help},
#define FLAG(name, initial, help) \
    {#name, SETTING_IS_FLAG, AT(name), (initial) ? "true" : "false", help},
#define NUMBER(name, initial, least, most, help) \
    {#name, SETTING_IS_NUMBER, AT(name), #initial, help, least, most},
#define LIMIT(name, initial, help) \
    {#name, SETTING_IS_LIMIT, AT(limits.name), #initial, help, 1, INT32_MAX},
#define SECRET_FILE(name) \
    {#name "_file", SETTING_IS_SECRET_FILE, AT(name), NULL, "a file that holds " #name},

/* clang-format off */
const struct setting setting_table[] = {
    SETTING_LIST(TEXT, NUMBER, FLAG)
    SECRET_FILE(database_url)
    SECRET_FILE(admin_key)
    LIMIT_LIST(LIMIT)
    {NULL},
};
/* clang-format on */

const struct setting *setting_find(struct nearest *name)
{
    for (const struct setting *setting = setting_table; setting->name; setting++) {
        if (text_equal_loosely(setting->name, name->typed))
            return setting;
        nearest_offer(name, setting->name);
    }
    return NULL;
}

const char *setting_as_flag(struct arena *arena, const char *name)
{
    char *flag = arena_format(arena, "--%s", name);
    for (char *underscore; (underscore = strchr(flag, '_'));)
        *underscore = '-';
    return flag;
}

const char *setting_as_variable(struct arena *arena, const char *name)
{
    char *variable = arena_format(arena, "LOOTD_%s", name);
    for (char *letter = variable; *letter; letter++)
        *letter = (char)toupper(*letter);
    return variable;
}

bool number_from_text(const char *label, const char *text, int64_t least, int64_t most,
                      int64_t *number, struct error *error)
{
    char *end;
    errno = 0;
    int64_t value = strtoimax(text, &end, 10);
    if (errno || end == text || *end || value < least || value > most)
        return error_set(error, ERROR_INVALID_REQUEST,
                         "%s is \"%.40s\", and must be a whole number from %" PRId64 " to %" PRId64,
                         label, text, least, most);
    *number = value;
    return true;
}

static bool flag_from_text(const char *label, const char *text, bool *flag, struct error *error)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *flag = i % 2;
            return true;
        }
    }
    return error_set(error, ERROR_INVALID_REQUEST, "%s is \"%.40s\", and must be true or false",
                     label, text);
}

static bool secret_from_file(struct arena *arena, const char *label, const char *path,
                             const char **secret, struct error *error)
{
    char *text = file_read_text(arena, path, error);
    if (!text)
        return error_set(error, error->code, "%s: %s", label, error->detail);
    *secret = trim(text);
    return **secret || error_set(error, ERROR_INVALID_REQUEST, "%s: %s is empty", label, path);
}

bool setting_apply(struct arena *arena, struct settings *settings, const struct setting *setting,
                   const char *label, const char *value, struct error *error)
{
    void *member = (char *)settings + setting->offset;
    switch (setting->kind) {
    case SETTING_IS_TEXT:
        *(const char **)member = *value || setting->initial ? value : NULL;
        return true;
    case SETTING_IS_FLAG:
        return flag_from_text(label, value, member, error);
    case SETTING_IS_SECRET_FILE:
        return !*value || secret_from_file(arena, label, value, member, error);
    default:
        return number_from_text(label, value, setting->least, setting->most, member, error);
    }
}
