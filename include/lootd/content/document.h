/*
 * A game's content as JSON: one object of sections, each under its canonical name. This is the
 * form that is stored, served and compared. All json_t results are the caller's to release.
 */
#pragma once

#include "lootd/content/content.h"
#include "lootd/content/review.h"

/* The canonical name for any accepted spelling ("Size.json" is "growth"), or NULL. */
const char *document_section_name(const char *spelling);

/* Reads a whole document as people save it. NULL comes with errors. */
MUST_USE json_t *document_parse(const char *bytes, size_t length, struct review *review);

/*
 * Reads one section, by its canonical name, and puts it in the document in place of the old one.
 * A repeated key fails, but is put in too: the document is then good only for document_reject.
 */
MUST_USE bool document_parse_section(json_t *document, const char *section, const char *bytes,
                                     size_t length, struct review *review);

/*
 * Reads a file, or a folder with one file a section, of at most max_content_bytes in all. A file
 * that is named after a section is a document of that section alone.
 */
MUST_USE json_t *document_read(const char *path, struct review *review);

/* Compact JSON in the designer's order, with numbers as they were meant: 0.84 stays 0.84. */
const char *document_text(struct arena *arena, const json_t *document);

/* The way back from document_text, with no limits: what was published stays readable. */
MUST_USE json_t *document_from_text(const char *text, size_t length);

/* Checks and indexes a document. NULL comes with errors. The caller calls content_free. */
MUST_USE struct content *document_compile(const json_t *document, struct review *review);

/* Reports the other problems of a document that had errors, and releases it. Gives NULL. */
json_t *document_reject(json_t *document, struct review *review);
