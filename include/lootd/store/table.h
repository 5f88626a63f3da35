/*
 * How a C struct maps to a table that is keyed by game and player. From one list of columns follow
 * the statements that load and save it, the decoding of its rows, and the test of what changed.
 */
#pragma once

#include "lootd/json/shape.h"
#include "lootd/store/db.h"

enum column_type {
    COLUMN_BOOL,
    COLUMN_INT,
    COLUMN_TEXT,
    COLUMN_INSTANT,
    COLUMN_DAY,
    COLUMN_DECIMAL, /* numeric */
    COLUMN_JSON,    /* from a C value by its shape, or from JSON text where there is no shape */
};

struct column {
    const char *name; /* NULL ends a list of columns */
    size_t offset;
    size_t size;
    enum column_type type;
    const struct shape *shape;
};

enum { MOST_COLUMNS = 28 };

/* One bit for each column, by its index. */
typedef uint32_t column_set;

struct table {
    const char *name;
    /* The primary key's own columns come first, and the first of those is the one loaded by. */
    const struct column *columns;
    size_t key_count;
};

struct table_row {
    struct param owner;
    struct param address; /* where it was loaded from */
    const struct param *values;
};

/* Rows on their way to one statement. Set `table` and zero the rest. */
struct table_rows {
    const struct table *table;
    VEC(struct table_row) rows;
    column_set changed; /* in any of them */
};

enum table_lock { LOCK_NONE, LOCK_SKIP, LOCK_WAIT };

/*
 * Asks for the rows of each owner: all of them, or with `groups`, those whose first column is the
 * group beside the owner. table_owner_index tells which owner a row of the result belongs to.
 */
struct result *table_select(struct db *db, const struct table *table, int64_t game_id,
                            struct array *owners, struct array *groups, enum table_lock lock);
size_t table_owner_index(const struct result *result);

/* Fills a struct from the result's current row. Damaged JSON fails the transaction. */
void table_decode(struct db *db, const struct table *table, const struct result *result,
                  void *value);

/* Adds a struct to the rows, unless it equals `stored`: the row that it came from, or NULL. */
bool table_rows_add(struct db *db, struct table_rows *rows, const char *owner, const void *value,
                    const struct result *stored);

/* Each is one statement, or none where there are no rows. An insert fails on a row that exists. */
void table_insert(struct db *db, struct table_rows *rows, int64_t game_id);
void table_update(struct db *db, struct table_rows *rows, int64_t game_id);

/* Rows to delete, gathered while they share an owner and a first column. Set the first two. */
struct table_removals {
    const struct table *table;
    int64_t game_id;
    const char *owner;
    struct param group;
    struct array members;
};

/* Adds the row that has this struct's key. table_delete follows the last one. */
void table_removals_add(struct db *db, struct table_removals *removals, const char *owner,
                        const void *value);
void table_delete(struct db *db, struct table_removals *removals);
