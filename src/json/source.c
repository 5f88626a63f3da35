/* Finds places in JSON text, and turns a file as people save it into strict JSON. */
#include <string.h>

#include "lootd/json/syntax.h"

size_t source_string_end(struct source text, size_t quote)
{
    for (size_t at = quote + 1; at < text.length; at++) {
        if (text.bytes[at] == '"')
            return at;
        at += text.bytes[at] == '\\';
    }
    return text.length;
}

struct source source_skip_bom(struct source text)
{
    if (text.length >= 3 && memcmp(text.bytes, "\xef\xbb\xbf", 3) == 0)
        return (struct source){text.bytes + 3, text.length - 3};
    return text;
}

struct position source_advance(struct source_cursor *cursor, size_t offset)
{
    struct position *passed = &cursor->passed;
    for (; cursor->offset < offset && cursor->offset < cursor->text.length; cursor->offset++) {
        char byte = cursor->text.bytes[cursor->offset];
        passed->line += byte == '\n';
        passed->column = byte == '\n' ? 0 : passed->column + ((byte & 0xc0) != 0x80);
    }
    return (struct position){passed->line + 1, passed->column + 1};
}

/* Half a surrogate pair comes out as invalid UTF-8, which the parser reports in its place. */
static void add_utf8(struct buffer *out, uint32_t point)
{
    static const unsigned char leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    int following = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    buffer_add_char(out, (char)(leads[following] | point >> 6 * following));
    while (following--)
        buffer_add_char(out, (char)(0x80 | (point >> 6 * following & 0x3f)));
}

static uint32_t unit_at(struct source text, size_t at, bool is_big_endian)
{
    const unsigned char *bytes = (const unsigned char *)text.bytes + at;
    return (uint32_t)(bytes[!is_big_endian] << 8 | bytes[is_big_endian]);
}

/* JSON begins with an ASCII character, so UTF-16 shows in the first unit even with no mark. */
static bool is_utf16(struct source text, bool is_big_endian)
{
    uint32_t first = text.length >= 2 ? unit_at(text, 0, is_big_endian) : 0;
    return first == 0xfeff || (first > 0 && first < 0x80);
}

static struct source to_utf8(struct source text, struct buffer *storage)
{
    bool is_big_endian = is_utf16(text, true);
    if (!is_big_endian && !is_utf16(text, false))
        return source_skip_bom(text);

    for (size_t at = 0; at + 2 <= text.length; at += 2) {
        uint32_t point = unit_at(text, at, is_big_endian);
        uint32_t next = at + 4 <= text.length ? unit_at(text, at + 2, is_big_endian) : 0;
        if ((point & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            point = 0x10000 + ((point & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        }
        add_utf8(storage, point);
    }
    return source_skip_bom((struct source){storage->bytes, storage->length});
}

/* The size of the comment at the start of a text: 0 for none, or for one that never closes. */
static size_t comment_size(const char *bytes, size_t length)
{
    if (length < 2 || (bytes[1] != '/' && bytes[1] != '*'))
        return 0;
    if (bytes[1] == '*') {
        const char *end = memmem(bytes + 2, length - 2, "*/", 2);
        return end ? (size_t)(end - bytes) + 2 : 0;
    }
    size_t size = 2;
    while (size < length && bytes[size] != '\n' && bytes[size] != '\r')
        size++;
    return size;
}

static void relax(char *bytes, size_t length)
{
    char *comma = NULL; /* after a value, with only space since */
    bool follows_value = false;
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] == '/') {
            size_t size = comment_size(bytes + at, length - at);
            if (size == 0)
                return; /* The parser stops here too. */
            memset(bytes + at, ' ', size);
        }
        char byte = bytes[at];
        if (source_is_space(byte))
            continue;
        if (comma && (byte == '}' || byte == ']'))
            *comma = ' ';
        comma = byte == ',' && follows_value ? bytes + at : NULL;
        follows_value = byte != ',' && byte != ':' && byte != '[' && byte != '{';
        if (byte == '"')
            at = source_string_end((struct source){bytes, length}, at);
    }
}

struct saved_text saved_text_read(const char *bytes, size_t length)
{
    struct saved_text text = {0};
    text.written = to_utf8((struct source){bytes, length}, &text.converted);
    buffer_add(&text.relaxed, text.written.bytes, text.written.length);
    relax(text.relaxed.bytes, text.relaxed.length);
    text.strict = (struct source){text.relaxed.bytes, text.relaxed.length};
    return text;
}

void saved_text_free(struct saved_text *text)
{
    buffer_free(&text->converted);
    buffer_free(&text->relaxed);
}
