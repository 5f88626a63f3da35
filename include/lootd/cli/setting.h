/* The settings and limits of base/settings.h as one table, to be set by name and listed in help. */
#pragma once

#include "lootd/base/arena.h"
#include "lootd/base/error.h"
#include "lootd/base/settings.h"
#include "lootd/base/text.h"

enum setting_kind {
    SETTING_IS_TEXT,
    SETTING_IS_NUMBER,
    SETTING_IS_FLAG,
    SETTING_IS_LIMIT,
    SETTING_IS_SECRET_FILE, /* names a file that holds the value of a text setting */
};

struct setting {
    const char *name;
    enum setting_kind kind;
    size_t offset;       /* in struct settings */
    const char *initial; /* as it would be typed, or NULL */
    const char *help;
    int64_t least;
    int64_t most;
};

/* Ended by an entry whose name is NULL. */
extern const struct setting setting_table[];

/* Whatever the case, `_` or `-` of `name->typed`. Every setting is offered to `name`. */
const struct setting *setting_find(struct nearest *name);

/* `label` is how the user spelt the setting, for the error. A secret is never quoted in one. */
MUST_USE bool setting_apply(struct arena *arena, struct settings *settings,
                            const struct setting *setting, const char *label, const char *value,
                            struct error *error);

/* "max_crops" as "--max-crops" and as "LOOTD_MAX_CROPS". */
const char *setting_as_flag(struct arena *arena, const char *name);
const char *setting_as_variable(struct arena *arena, const char *name);

MUST_USE bool number_from_text(const char *label, const char *text, int64_t least, int64_t most,
                               int64_t *number, struct error *error);
