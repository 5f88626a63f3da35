#include "lootd/cli/file.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lootd/base/system.h"
#include "lootd/base/text.h"

enum { MAX_TEXT_BYTES = 256 * 1024 };

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

void file_error(struct error *error, const char *verb, const char *path)
{
    error_format(error, ERROR_INTERNAL, "cannot %s %s: %s", verb, path, strerror(errno));
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static bool read_text(const char *path, struct buffer *text, struct error *error)
{
    if (!system_read_file(path, MAX_TEXT_BYTES, text))
        return file_failed(error, "read", path);
    if (text->length > MAX_TEXT_BYTES)
        return error_set(error, ERROR_TOO_LARGE, "%s is over %d bytes; is it the right file?", path,
                         MAX_TEXT_BYTES);
    if (strlen(buffer_text(text)) != text->length)
        return error_set(error, ERROR_INVALID_REQUEST, "%s is UTF-16 or not text; save it as UTF-8",
                         path);
    return true;
}

char *file_read_text(struct arena *arena, const char *path, struct error *error)
{
    struct buffer bytes = {0};
    char *text = read_text(path, &bytes, error) ? arena_text(arena, buffer_text(&bytes)) : NULL;
    buffer_free(&bytes);
    if (!text)
        return NULL;
    return text_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
}

bool file_write(const char *path, const char *bytes, size_t length, struct error *error)
{
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    int file = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (file < 0)
        return file_failed(error, "write", path);
    errno = ENOSPC; /* the cause of a short write, which sets none */
    bool is_written = (write(file, bytes, length) == (ssize_t)length && rename(draft, path) == 0) ||
                      file_failed(error, "write", path);
    close(file);
    return is_written;
}

bool folder_make(const char *path, struct error *error)
{
    for (const char *end = path; *end;) {
        char folder[PATH_MAX];
        end = strchrnul(end + 1, '/');
        snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        if (mkdir(folder, 0755) < 0 && errno != EEXIST)
            return file_failed(error, "make the folder", folder);
    }
    return true;
}

char *trim(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    while (isspace((unsigned char)*text))
        text++;
    return text;
}
