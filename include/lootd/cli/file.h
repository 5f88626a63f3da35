/* Small files, read and written whole while starting. An error names the path and the cause. */
#pragma once

#include "lootd/base/arena.h"
#include "lootd/base/error.h"

/* Gives a text file without its byte order mark, or NULL. */
MUST_USE char *file_read_text(struct arena *arena, const char *path, struct error *error);

/* Replaces a file in one step. Only its owner may read it. */
MUST_USE bool file_write(const char *path, const char *bytes, size_t length, struct error *error);

/* Makes a folder, and its parents where they are missing. */
MUST_USE bool folder_make(const char *path, struct error *error);

bool file_exists(const char *path);

/* Fills in "cannot VERB PATH: " and what errno says. */
void file_error(struct error *error, const char *verb, const char *path);
#define file_failed(error, verb, path) (file_error((error), (verb), (path)), false)

/* Cuts the white space off both ends, in place. */
char *trim(char *text);
