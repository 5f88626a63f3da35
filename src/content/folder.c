/* Documents from the file system: document_read. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "lootd/base/system.h"
#include "lootd/base/text.h"
#include "lootd/content/document.h"
#include "lootd/json/parse.h"
#include "lootd/json/print.h"

static void report_unreadable(struct review *review, const char *where, const char *path)
{
    review_error(review, where, "cannot read %s: %m", path);
}

/* Adds the file to the review, unless it cannot be used. `total` counts the bytes of all files. */
static struct reviewed_file *read_file(const char *path, const char *section, size_t *total,
                                       struct review *review)
{
    const char *where = section ? section : "";
    struct reviewed_file *file = NULL;
    struct buffer bytes = {0};
    if (!system_read_file(path, (size_t)review->limits->max_content_bytes - *total, &bytes)) {
        report_unreadable(review, where, path);
    } else if (review_size(review, where, *total += bytes.length)) {
        file = VEC_PUSH(review->arena, review->files);
        *file = (struct reviewed_file){arena_text(review->arena, path), section,
                                       arena_copy(review->arena, bytes.bytes, bytes.length),
                                       bytes.length};
    }
    buffer_free(&bytes);
    return file;
}

/* A game may be called "combat", so what combat.json holds has the last word. */
static bool holds_sections(const struct reviewed_file *file, const struct limits *limits)
{
    struct error error;
    json_t *json = json_parse_file(file->bytes, file->length, limits, &error).json;
    size_t sections = 0, others = 0;
    JSON_EACH (name, member, json) {
        if (document_section_name(name) && json_is_object(member))
            sections++;
        else
            others += !text_equal(name, "$schema");
    }
    json_decref(json);
    return sections > others;
}

/* `is_whole` where every file was parsed, so that the rest of the problems are real ones. */
static json_t *conclude(json_t *document, bool is_whole, size_t errors, struct review *review)
{
    if (review->errors.count == errors)
        return document;
    if (is_whole)
        return document_reject(document, review);
    json_decref(document);
    return NULL;
}

static json_t *read_lone_file(const char *path, struct review *review)
{
    size_t errors = review->errors.count, total = 0;
    struct reviewed_file *file = read_file(path, NULL, &total, review);
    if (!file)
        return NULL;
    const char *section = document_section_name(basename(path));
    if (!section || holds_sections(file, review->limits))
        return document_parse(file->bytes, file->length, review);

    file->section = section;
    json_t *document = json_object();
    bool is_whole = document_parse_section(document, section, file->bytes, file->length, review) ||
                    json_object_get(document, section);
    return conclude(document, is_whole, errors, review);
}

static const char *section_of_file(const char *name)
{
    return strchr(name, '.') ? document_section_name(name) : NULL;
}

static const struct reviewed_file *file_of_section(const struct review *review, const char *section)
{
    VEC_EACH (file, review->files) {
        if (text_equal(file->section, section))
            return file;
    }
    return NULL;
}

/* Gives whether the section could be parsed. */
static bool read_section(json_t *document, const char *path, const char *section, size_t *total,
                         struct review *review)
{
    const struct reviewed_file *file = file_of_section(review, section);
    if (file) {
        review_error(review, section, "duplicate section: it is in both %s and %s; keep only one",
                     basename(file->path), basename(path));
        return true;
    }
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        review_error(review, section, "%s is not a plain file", path);
        return false;
    }
    file = read_file(path, section, total, review);
    return file && (document_parse_section(document, section, file->bytes, file->length, review) ||
                    json_object_get(document, section));
}

/* Notes, backups and an editor's own files are no one's concern; "itmes.json" is. */
static void review_stray(const char *name, struct review *review)
{
    struct nearest nearest = {.typed = arena_text_n(review->arena, name, strcspn(name, "."))};
    struct field_list sections;
    shape_list_fields(&content_shape, &sections);
    for (size_t i = 0; i < sections.count; i++)
        nearest_offer(&nearest, sections.at[i].name);
    nearest_offer(&nearest, "Mghg_Mutations");
    nearest_offer(&nearest, "Size");
    if (!nearest_is_close(&nearest) || !strcasestr(name, ".js") ||
        file_of_section(review, document_section_name(nearest.name)))
        return;

    struct buffer shown = {0};
    path_add(&shown, name, 0);
    review_warning(review, buffer_text(&shown),
                   "this file is no section, and is ignored; did you mean %s.json?", nearest.name);
    buffer_free(&shown);
}

static json_t *read_entries(const char *folder, struct dirent **entries, int count,
                            struct review *review)
{
    size_t errors = review->errors.count, total = 0;
    const char *separator = folder[strlen(folder) - 1] == '/' ? "" : "/";
    json_t *document = json_object();
    bool is_whole = true;
    for (int i = 0; i < count && !review->too_large; i++) {
        const char *name = entries[i]->d_name, *section = section_of_file(name);
        if (section)
            is_whole &= read_section(document,
                                     arena_format(review->arena, "%s%s%s", folder, separator, name),
                                     section, &total, review);
    }
    for (int i = 0; i < count && is_whole; i++) {
        if (!section_of_file(entries[i]->d_name))
            review_stray(entries[i]->d_name, review);
    }
    if (is_whole && total == 0)
        review_error(
            review, "",
            "%s has no section file, like items.json; name a game's own folder, or its file",
            folder);
    return conclude(document, is_whole, errors, review);
}

json_t *document_read(const char *path, struct review *review)
{
    review->files.count = 0;
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0 && errno == ENOTDIR)
        return read_lone_file(path, review);
    if (count < 0) {
        report_unreadable(review, "", path);
        return NULL;
    }
    json_t *document = read_entries(path, entries, count, review);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return document;
}
