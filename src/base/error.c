#include "lootd/base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "lootd/base/text.h"

static const struct {
    const char *name;
    int status;
    const char *title;
} errors[ERROR_CODE_COUNT] = {[ERROR_NONE] = {"none", 200, "No error"},
#define X(name, code, status, title) [ERROR_##name] = {code, status, title},
                              ERROR_LIST(X)
#undef X
};

void error_format(struct error *error, enum error_code code, const char *format, ...)
{
    /* Formatted aside, so that an error may quote its own earlier detail. */
    struct error formatted = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(formatted.detail, sizeof formatted.detail, format, arguments);
    va_end(arguments);
    formatted.detail[text_utf8_prefix(formatted.detail, strlen(formatted.detail))] = '\0';
    *error = formatted;
}

const char *error_name(enum error_code code)
{
    return errors[code].name;
}

const char *error_title(enum error_code code)
{
    return errors[code].title;
}

int error_status(enum error_code code)
{
    return errors[code].status;
}
