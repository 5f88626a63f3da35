/*
 * None of these statements leaves the planner a choice of joins. It would choose from statistics
 * that have not yet seen a new week or a new game, and scan where it should probe.
 */
#include "lootd/store/table_sql.h"

#include <pthread.h>

#include "lootd/base/buffer.h"

struct written {
    struct written *next;
    const struct table *table;
    enum table_statement statement;
    column_set columns;
    struct buffer sql;
};

/*
 * SELECT wanted.place, found.* FROM unnest($2) WITH ORDINALITY AS wanted (user_id, place), LATERAL
 * ( SELECT ctid AS address, item, quantity FROM lootd.holdings WHERE game_id = $1 AND user_id =
 * wanted.user_id OFFSET 0) AS found
 */
static void write_select(struct buffer *sql, const struct table *table, bool grouped,
                         const char *lock)
{
    buffer_format(sql, "SELECT wanted.place, found.* FROM %s, LATERAL (SELECT ctid AS address, %s",
                  grouped ? "unnest($2, $3) WITH ORDINALITY AS wanted (user_id, grouped, place)"
                          : "unnest($2) WITH ORDINALITY AS wanted (user_id, place)",
                  table->columns[0].name);
    for (const struct column *column = table->columns + 1; column->name; column++)
        buffer_format(sql, ", %s", column->name);
    buffer_format(sql, " FROM lootd.%s WHERE game_id = $1 AND user_id = wanted.user_id",
                  table->name);
    if (grouped)
        buffer_format(sql, " AND %s = wanted.grouped", table->columns[0].name);
    buffer_format(sql, " OFFSET 0%s) AS found", lock);
}

static const char *cast_of(const struct column *column)
{
    if (column->type == COLUMN_DECIMAL)
        return "::numeric";
    return column->type == COLUMN_JSON ? "::json" : "";
}

/*
 * INSERT INTO lootd.holdings (game_id, user_id, item, quantity)
 * SELECT $1, unnest($2), unnest($3), unnest($4)
 */
static void write_insert(struct buffer *sql, const struct table *table)
{
    buffer_format(sql, "INSERT INTO lootd.%s (game_id, user_id", table->name);
    for (const struct column *column = table->columns; column->name; column++)
        buffer_format(sql, ", %s", column->name);
    buffer_add_text(sql, ") SELECT $1, unnest($2)");
    for (size_t i = 0; table->columns[i].name; i++)
        buffer_format(sql, ", unnest($%zu)%s", i + 3, cast_of(&table->columns[i]));
}

/* ... ON CONFLICT (game_id, user_id, item) DO UPDATE SET quantity = excluded.quantity */
static void write_upsert(struct buffer *sql, const struct table *table)
{
    write_insert(sql, table);
    buffer_add_text(sql, " ON CONFLICT (game_id, user_id");
    for (size_t i = 0; i < table->key_count; i++)
        buffer_format(sql, ", %s", table->columns[i].name);
    for (size_t i = table->key_count; table->columns[i].name; i++) {
        const char *name = table->columns[i].name;
        buffer_format(sql, "%s %s = excluded.%s", i == table->key_count ? ") DO UPDATE SET" : ",",
                      name, name);
    }
}

/*
 * WITH done AS (
 *     UPDATE lootd.holdings SET quantity = given.quantity
 *       FROM (SELECT unnest($1) AS address, unnest($2) AS quantity) AS given
 *      WHERE ctid = given.address RETURNING 1)
 * SELECT 1 / (count(*) = cardinality($1))::integer FROM done
 */
static void write_update(struct buffer *sql, const struct table *table, column_set columns)
{
    struct buffer given = {0};
    size_t count = 0;
    buffer_format(sql, "WITH done AS (UPDATE lootd.%s SET", table->name);
    for (size_t i = 0; table->columns[i].name; i++) {
        const struct column *column = &table->columns[i];
        if (!(columns >> i & 1))
            continue;
        buffer_format(sql, "%s %s = given.%s", count++ ? "," : "", column->name, column->name);
        buffer_format(&given, ", unnest($%zu)%s AS %s", count + 1, cast_of(column), column->name);
    }
    buffer_format(sql,
                  " FROM (SELECT unnest($1) AS address%s) AS given WHERE ctid = given.address"
                  " RETURNING 1) SELECT 1 / (count(*) = cardinality($1))::integer FROM done",
                  buffer_text(&given));
    buffer_free(&given);
}

/*
 * DELETE FROM lootd.instances WHERE game_id = $1 AND user_id = $2 AND item = $3
 * AND serial = ANY ($4)
 */
static void write_delete(struct buffer *sql, const struct table *table)
{
    buffer_format(sql, "DELETE FROM lootd.%s WHERE game_id = $1 AND user_id = $2", table->name);
    buffer_format(sql, " AND %s = $3", table->columns[0].name);
    if (table->key_count == 2)
        buffer_format(sql, " AND %s = ANY ($4)", table->columns[1].name);
}

static void write_statement(struct buffer *sql, const struct table *table,
                            enum table_statement statement, column_set columns)
{
    switch (statement) {
    case STATEMENT_SELECT:
    case STATEMENT_SELECT_GROUPS:
        write_select(sql, table, statement == STATEMENT_SELECT_GROUPS, "");
        break;
    case STATEMENT_SELECT_OR_SKIP:
        write_select(sql, table, false, " FOR UPDATE SKIP LOCKED");
        break;
    case STATEMENT_SELECT_OR_WAIT:
        write_select(sql, table, false, " FOR UPDATE");
        break;
    case STATEMENT_INSERT:
        write_insert(sql, table);
        break;
    case STATEMENT_UPSERT:
        write_upsert(sql, table);
        break;
    case STATEMENT_UPDATE:
        write_update(sql, table, columns);
        break;
    case STATEMENT_DELETE:
        write_delete(sql, table);
        break;
    }
    buffer_text(sql);
}

const char *table_sql(const struct table *table, enum table_statement statement, column_set columns)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static struct written *all;

    pthread_mutex_lock(&lock);
    struct written *written = all;
    while (written && !(written->table == table && written->statement == statement &&
                        written->columns == columns))
        written = written->next;
    if (!written) {
        written = heap_alloc(sizeof *written);
        *written = (struct written){all, table, statement, columns};
        write_statement(&written->sql, table, statement, columns);
        all = written;
    }
    pthread_mutex_unlock(&lock);
    return written->sql.bytes;
}
