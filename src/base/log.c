#include "lootd/base/log.h"

#include <stdio.h>

#include "lootd/base/system.h"
#include "lootd/base/writer.h"

static enum log_level threshold = LOG_INFO;

void log_set_level(enum log_level level)
{
    threshold = level;
}

bool log_enabled(enum log_level level)
{
    return level >= threshold;
}

void log_write(enum log_level level, const char *message, const struct log_field *fields,
               size_t count)
{
    static const char *const level_names[] = {"debug", "info", "warning", "error"};
    struct buffer line = {0};
    write_object(&line, NULL);
    write_instant(&line, "at", system_now());
    write_text(&line, "level", level_names[level]);
    write_text(&line, "message", message);
    for (size_t i = 0; i < count; i++) {
        if (fields[i].is_number)
            write_int(&line, fields[i].name, fields[i].number);
        else if (fields[i].text)
            write_text(&line, fields[i].name, fields[i].text);
    }
    write_object_end(&line);
    buffer_add_char(&line, '\n');
    fwrite(line.bytes, 1, line.length, stderr);
    buffer_free(&line);
}
