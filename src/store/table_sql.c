#include "lootd/store/table_sql.h"

#include <pthread.h>

#include "lootd/base/buffer.h"

struct written {
    struct written *next;
    const struct table *table;
    enum table_statement statement;
    column_set given;
    struct buffer sql;
};

static bool has(column_set set, const struct table *table, const struct column *column)
{
    return set >> (column - table->columns) & 1;
}

static column_set keys_of(const struct table *table)
{
    return (1U << table->key_count) - 1;
}

static const char *cast_of(const struct column *column)
{
    return column->type == COLUMN_JSON ? "::json" : column->type == COLUMN_DECIMAL ? "::numeric" : "";
}

/* (SELECT unnest($2) AS user_id, unnest($3) AS item) AS given */
static void add_given(struct buffer *sql, const struct table *table, column_set given)
{
    int parameter = 2;
    buffer_add_text(sql, "(SELECT unnest($2) AS user_id");
    for (const struct column *column = table->columns; column->name; column++) {
        if (has(given, table, column))
            buffer_format(sql, ", unnest($%d)%s AS %s", ++parameter, cast_of(column), column->name);
    }
    buffer_add_text(sql, ") AS given");
}

/* The condition that picks the rows of one element of `given`. */
static void add_probe(struct buffer *sql, const struct table *table, column_set keys)
{
    buffer_format(sql, " FROM lootd.%s WHERE game_id = $1 AND user_id = given.user_id", table->name);
    for (const struct column *column = table->columns; column->name; column++) {
        if (has(keys, table, column))
            buffer_format(sql, " AND %s = given.%s", column->name, column->name);
    }
}

/* OFFSET 0 keeps the probe a probe: as a join, it would be planned from stale statistics. */
static void write_select(struct buffer *sql, const struct table *table, column_set given,
                         const char *lock)
{
    buffer_add_text(sql, "SELECT given.place, found.* FROM ");
    if (given)
        buffer_format(sql, "unnest($2, $3) WITH ORDINALITY AS given (user_id, %s, place)",
                      table->columns[0].name);
    else
        buffer_add_text(sql, "unnest($2) WITH ORDINALITY AS given (user_id, place)");
    buffer_add_text(sql, ", LATERAL (SELECT ");
    for (const struct column *column = table->columns; column->name; column++)
        buffer_format(sql, "%s%s", column == table->columns ? "" : ", ", column->name);
    add_probe(sql, table, given);
    buffer_format(sql, " OFFSET 0%s) AS found", lock);
}

static void write_insert(struct buffer *sql, const struct table *table, column_set given)
{
    buffer_format(sql, "INSERT INTO lootd.%s (game_id, user_id", table->name);
    for (const struct column *column = table->columns; column->name; column++)
        buffer_format(sql, ", %s", column->name);
    buffer_add_text(sql, ") SELECT $1, given.* FROM ");
    add_given(sql, table, given);
}

/* The rows to change, each found by its whole key and then known by its place on disk. */
static void add_targets(struct buffer *sql, const struct table *table, column_set given)
{
    add_given(sql, table, given);
    buffer_add_text(sql, " WHERE target.game_id = $1 AND target.ctid = (SELECT ctid");
    add_probe(sql, table, keys_of(table));
    buffer_add_text(sql, ")");
}

static void write_update(struct buffer *sql, const struct table *table, column_set given)
{
    const char *separator = "";
    buffer_format(sql, "UPDATE lootd.%s AS target SET ", table->name);
    for (const struct column *column = table->columns; column->name; column++) {
        if (has(given & ~keys_of(table), table, column)) {
            buffer_format(sql, "%s%s = given.%s", separator, column->name, column->name);
            separator = ", ";
        }
    }
    buffer_add_text(sql, " FROM ");
    add_targets(sql, table, given);
}

static void write_statement(struct written *written)
{
    struct buffer *sql = &written->sql;
    switch (written->statement) {
    case STATEMENT_SELECT:
        write_select(sql, written->table, written->given, "");
        break;
    case STATEMENT_SELECT_OR_SKIP:
        write_select(sql, written->table, written->given, " FOR UPDATE SKIP LOCKED");
        break;
    case STATEMENT_SELECT_OR_WAIT:
        write_select(sql, written->table, written->given, " FOR UPDATE");
        break;
    case STATEMENT_INSERT:
        write_insert(sql, written->table, written->given);
        break;
    case STATEMENT_UPDATE:
        write_update(sql, written->table, written->given);
        break;
    case STATEMENT_DELETE:
        buffer_format(sql, "DELETE FROM lootd.%s AS target USING ", written->table->name);
        add_targets(sql, written->table, written->given);
        break;
    }
    buffer_text(sql);
}

const char *table_sql(const struct table *table, enum table_statement statement, column_set given)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct written *all;

    pthread_mutex_lock(&lock);
    struct written *written = all;
    while (written && !(written->table == table && written->statement == statement &&
                        written->given == given))
        written = written->next;
    if (!written) {
        written = heap_alloc(sizeof *written);
        *written = (struct written){all, table, statement, given};
        write_statement(written);
        all = written;
    }
    pthread_mutex_unlock(&lock);
    return written->sql.bytes;
}
