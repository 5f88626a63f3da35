#include "lootd/json/syntax.h"

#include <string.h>

#include "lootd/base/number.h"
#include "lootd/json/print.h"

enum { HEAD_SIZE = 64 };

static bool begins_with(struct source text, const char *prefix)
{
    return text.length >= strlen(prefix) && strncasecmp(text.bytes, prefix, strlen(prefix)) == 0;
}

static bool is_form_data(struct source text)
{
    size_t at = 0;
    while (at < text.length && at < HEAD_SIZE && !strchr("={\"' \r\n<", text.bytes[at]))
        at++;
    return at > 0 && at < text.length && text.bytes[at] == '=' && text.bytes[0] != '[';
}

/* For a text that is something other than JSON from its start. */
static const char *guess_format(struct source text)
{
    if (begins_with(text, "%7B") || begins_with(text, "%5B"))
        return "this is URL-encoded JSON (%7B...); send the JSON as it is, without "
               "percent-encoding (in Unity, use an UploadHandlerRaw)";
    if (begins_with(text, "\x1f\x8b"))
        return "this is gzip data; send it with Content-Encoding: gzip, or unpack it";
    if (begins_with(text, "\xff\xfe") || begins_with(text, "\xfe\xff"))
        return "this is UTF-16; encode it as UTF-8";
    if (begins_with(text, "--") || is_form_data(text))
        return "this is form data; send a JSON object instead, like {\"name\": \"value\"}";
    return NULL;
}

/* Jansson quotes the token at which it stopped, after " near '". */
static const char *advise_on_token(const char *message)
{
    static const struct {
        const char *part;
        const char *advice;
    } slips[] = {
        {"near '''", "strings take double quotes"},
        {"near '\xe2\x80", "use straight double quotes, not typographic ones"},
        {"near '/'", "a request takes no comments, and in content each /* needs its */"},
        {"near '`'", "remove the Markdown fence (```) around the JSON"},
        {"near '#'", "a comment in content begins with //"},
        {"end of file expected", "there is more after the JSON value; check the brackets"},
        {"string or '}' expected near '}'", "remove the comma before it"},
        {"unexpected token near ']'", "remove the comma before it"},
        {"string or '}' expected", "a name goes in double quotes"},
        {"expected near '\"", "a comma or a colon may be missing before it"},
        {"expected near '{'", "a comma or a colon may be missing before it"},
        {"invalid escape", "write a backslash as \\\\"},
        {"unexpected newline", "close the string, or write the line break as \\n"},
        {"invalid token", "a value is a \"string\", a number, true, false, null, [...] or {...}"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        if (strstr(message, slips[i].part))
            return slips[i].advice;
    }
    return NULL;
}

static const char *advise(const json_error_t *failure)
{
    switch (json_error_code(failure)) {
    case json_error_invalid_utf8:
        return "the text is not UTF-8; encode it as UTF-8";
    case json_error_premature_end_of_input:
        return "the text ends too soon; is it cut short, or is a closing bracket missing?";
    case json_error_numeric_overflow:
        return "numbers stay within 2^53 - 1 (9007199254740991); write a longer id as a string";
    case json_error_duplicate_key:
        return "the key is repeated; keep only one";
    default:
        return advise_on_token(failure->text);
    }
}

struct position syntax_explain(struct source text, const json_error_t *failure, struct error *error)
{
    /* Jansson's own count is of the strict text, where a comment has lost its lines. */
    struct position position =
        source_advance(&(struct source_cursor){text}, (size_t)int_max(failure->position - 1, 0));
    struct buffer detail = {0};
    buffer_format(&detail, "line %zu, column %zu: ", position.line, position.column);

    enum json_error_code code = json_error_code(failure);
    const char *format = guess_format(text), *advice = advise(failure);
    if (format) {
        buffer_add_text(&detail, format);
    } else if (code == json_error_null_character || code == json_error_null_byte_in_key) {
        buffer_add_text(&detail, "a string holds a NUL character (\\u0000); remove it");
    } else {
        excerpt_add(&detail, failure->text, JSON_ERROR_TEXT_LENGTH);
        if (advice)
            buffer_format(&detail, "; %s", advice);
    }
    error_format(error, ERROR_INVALID_JSON, "%s", buffer_text(&detail));
    buffer_free(&detail);
    return position;
}
