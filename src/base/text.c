#include "lootd/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMPARED = 64 };

bool text_is_among(const char *text, const char *const *names)
{
    while (*names && !text_equal(text, *names))
        names++;
    return *names != NULL;
}

bool text_has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_is_dot_segment(const char *text)
{
    return text_equal(text, ".") || text_equal(text, "..");
}

/* The next letter in lower case, passing over separators; NUL at the end. */
static char next_letter(const char **text)
{
    while (**text == '_' || **text == '-')
        ++*text;
    char letter = **text;
    if (letter)
        ++*text;
    if (letter >= 'A' && letter <= 'Z')
        letter += 'a' - 'A';
    return letter;
}

bool text_equal_loosely(const char *a, const char *b)
{
    for (;;) {
        char letter = next_letter(&a);
        if (letter != next_letter(&b))
            return false;
        if (!letter)
            return true;
    }
}

/* The size of the well-formed sequence that starts here (RFC 3629, section 4), or 0. */
static size_t sequence_size(const unsigned char *bytes, size_t length)
{
    unsigned lead = bytes[0];
    if (lead < 0x80)
        return 1;
    size_t size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || size > length)
        return 0;

    unsigned least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    if (bytes[1] < least || bytes[1] > most)
        return 0;
    for (size_t i = 2; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
    }
    return size;
}

size_t text_utf8_prefix(const char *bytes, size_t length)
{
    size_t valid = 0;
    while (valid < length) {
        size_t size = sequence_size((const unsigned char *)bytes + valid, length - valid);
        if (size == 0)
            break;
        valid += size;
    }
    return valid;
}

bool text_is_printable(const char *bytes, size_t length)
{
    if (text_utf8_prefix(bytes, length) != length)
        return false;
    const unsigned char *text = (const unsigned char *)bytes;
    for (size_t i = 0; i < length; i++) {
        bool is_c1_control = text[i] == 0xc2 && text[i + 1] < 0xa0;
        if (text[i] < ' ' || text[i] == 0x7f || is_c1_control)
            return false;
    }
    return true;
}

const char *text_random_id(uint64_t bits, char text[static RANDOM_ID_SIZE])
{
    for (int i = RANDOM_ID_SIZE - 2; i >= 0; i--, bits >>= 4)
        text[i] = "0123456789abcdef"[bits & 15];
    text[RANDOM_ID_SIZE - 1] = '\0';
    return text;
}

static size_t fold(const char *text, char letters[static LONGEST_COMPARED])
{
    size_t length = 0;
    while (length < LONGEST_COMPARED && (letters[length] = next_letter(&text)))
        length++;
    return length;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/*
 * The letters to add, drop, change or swap with a neighbour (the optimal string alignment
 * distance), between the folded beginnings of two names.
 */
static size_t edit_distance(const char *first, const char *second)
{
    char a[LONGEST_COMPARED], b[LONGEST_COMPARED];
    size_t a_length = fold(first, a), b_length = fold(second, b);
    size_t rows[3][LONGEST_COMPARED + 1];
    for (size_t j = 0; j <= LONGEST_COMPARED; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t changed = above[j - 1] + (a[i - 1] != b[j - 1]);
            row[j] = smaller(changed, smaller(row[j - 1], above[j]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void nearest_offer(struct nearest *nearest, const char *name)
{
    size_t distance = edit_distance(nearest->typed, name);
    if (!nearest->name || distance < nearest->distance) {
        nearest->name = name;
        nearest->distance = distance;
    }
}

bool nearest_is_close(const struct nearest *nearest)
{
    return nearest->name && nearest->distance <= 1 + strlen(nearest->name) / 3;
}

bool text_is_number_up_to(const char *text, unsigned long most)
{
    return *text && text[strspn(text, "0123456789")] == '\0' && strtoul(text, NULL, 10) <= most;
}

void text_split_list(struct arena *arena, const char *text, text_list *items)
{
    static const char separators[] = ", \t";
    while (text && *(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        *VEC_PUSH(arena, *items) = arena_text_n(arena, text, length);
        text += length;
    }
}

text_list text_split(struct arena *arena, const char *text, char separator)
{
    text_list pieces = {0};
    for (const char *end = text; *end; text = end + 1) {
        end = strchrnul(text, separator);
        const char *first = text + strspn(text, " "), *last = end;
        while (last > first && last[-1] == ' ')
            last--;
        *VEC_PUSH(arena, pieces) = arena_text_n(arena, first, (size_t)(last - first));
    }
    return pieces;
}
