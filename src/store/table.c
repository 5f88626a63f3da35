#include "lootd/store/table.h"

#include <assert.h>
#include <string.h>

#include "lootd/base/text.h"
#include "lootd/json/direct.h"
#include "lootd/json/encode.h"
#include "lootd/store/table_sql.h"

/* The columns of a select. */
enum { OWNER_COLUMN, ADDRESS_COLUMN, FIRST_COLUMN };

/* An update of more columns than this sets them all, which bounds the number of statements. */
enum { MOST_NARROW_COLUMNS = 3 };

static enum sql_type sql_type_of(const struct column *column)
{
    static const enum sql_type types[] = {
        [COLUMN_BOOL] = SQL_BOOL,       [COLUMN_INT] = SQL_INT, [COLUMN_TEXT] = SQL_TEXT,
        [COLUMN_INSTANT] = SQL_INSTANT, [COLUMN_DAY] = SQL_DAY, [COLUMN_DECIMAL] = SQL_TEXT,
        [COLUMN_JSON] = SQL_TEXT,
    };
    return types[column->type];
}

static size_t column_count(const struct table *table)
{
    size_t count = 0;
    while (table->columns[count].name)
        count++;
    assert(count <= MOST_COLUMNS);
    return count;
}

struct result *table_select(struct db *db, const struct table *table, int64_t game_id,
                            struct array *owners, struct array *groups, enum table_lock lock)
{
    static const enum table_statement statements[] = {
        [LOCK_NONE] = STATEMENT_SELECT,
        [LOCK_SKIP] = STATEMENT_SELECT_OR_SKIP,
        [LOCK_WAIT] = STATEMENT_SELECT_OR_WAIT,
    };
    if (groups)
        return DB_QUEUE(db, table_sql(table, STATEMENT_SELECT_GROUPS, 0), param_int(game_id),
                        param_array(owners), param_array(groups));
    return DB_QUEUE(db, table_sql(table, statements[lock], 0), param_int(game_id),
                    param_array(owners));
}

size_t table_owner_index(const struct result *result)
{
    struct param place = result_value(result, OWNER_COLUMN, SQL_INT);
    return (size_t)param_number(&place) - 1;
}

static void decode_column(struct db *db, const struct column *column, const struct param *stored,
                          void *member)
{
    assert(column->type != COLUMN_DECIMAL); /* only logs have them, and those are never loaded */
    if (column->shape) {
        if (!stored->is_null &&
            !decode_stored(db_arena(db), column->shape, stored->bytes, stored->length, member))
            db_fail(db, DB_REJECTED,
                    arena_format(db_arena(db), "a stored `%s` is damaged", column->name));
    } else if (stored->type == SQL_TEXT) {
        *(const char **)member = stored->bytes;
    } else if (stored->type == SQL_BOOL) {
        *(bool *)member = param_number(stored) == 1;
    } else {
        *(int64_t *)member = param_number(stored);
    }
}

void table_decode(struct db *db, const struct table *table, const struct result *result,
                  void *value)
{
    for (int i = 0; table->columns[i].name; i++) {
        const struct column *column = &table->columns[i];
        struct param stored = result_value(result, FIRST_COLUMN + i, sql_type_of(column));
        decode_column(db, column, &stored, (char *)value + column->offset);
    }
}

static bool is_zeroed(const char *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

/* NULL for a value with nothing in it. */
static const char *encode_json(struct arena *arena, const struct column *column, const void *member)
{
    if (is_zeroed(member, column->size))
        return NULL;
    struct buffer json = {0};
    shape_encode(&json, NULL, column->shape, member);
    const char *text = json.length > strlen("{}") ? arena_text(arena, buffer_text(&json)) : NULL;
    buffer_free(&json);
    return text;
}

static struct param encode_column(struct arena *arena, const struct column *column,
                                  const void *member)
{
    switch (column->type) {
    case COLUMN_BOOL:
        return param_bool(*(const bool *)member);
    case COLUMN_INT:
        return param_int(*(const int64_t *)member);
    case COLUMN_INSTANT:
        return param_instant(*(const instant *)member);
    case COLUMN_DAY:
        return param_day(*(const civil_day *)member);
    case COLUMN_DECIMAL:
        return param_text(
            decimal_format(*(const decimal *)member, arena_alloc(arena, DECIMAL_TEXT_SIZE)));
    default:
        return param_text(column->shape ? encode_json(arena, column, member)
                                        : *(const char *const *)member);
    }
}

static column_set differences(const struct param *values, size_t count, const struct result *stored)
{
    column_set changed = 0;
    for (size_t i = 0; i < count; i++) {
        struct param before = result_value(stored, FIRST_COLUMN + (int)i, values[i].type);
        changed |= (column_set)!param_equal(&values[i], &before) << i;
    }
    return changed;
}

static size_t encode_columns(struct db *db, const struct table *table, size_t count,
                             const void *value, struct param *values)
{
    for (size_t i = 0; i < count; i++) {
        const struct column *column = &table->columns[i];
        values[i] = encode_column(db_arena(db), column, (const char *)value + column->offset);
    }
    return count;
}

static void append(struct db *db, struct array *array, struct param value)
{
    array->arena = db_arena(db);
    array->type = value.type;
    array_add(array, value);
}

bool table_rows_add(struct db *db, struct table_rows *rows, const char *owner, const void *value,
                    const struct result *stored)
{
    struct param values[MOST_COLUMNS];
    size_t count = encode_columns(db, rows->table, column_count(rows->table), value, values);
    struct table_row row = {param_text(owner)};
    if (stored) {
        column_set changed = differences(values, count, stored);
        if (!changed)
            return false;
        rows->changed |= changed;
        row.address = result_value(stored, ADDRESS_COLUMN, SQL_ROW_ADDRESS);
    }
    row.values = arena_copy(db_arena(db), values, count * sizeof *values);
    *VEC_PUSH(db_arena(db), rows->rows) = row;
    return true;
}

static column_set first_columns(size_t count)
{
    return ((column_set)1 << count) - 1;
}

/* Makes an array of each of some columns. Gives their number. */
static size_t gather(struct db *db, const struct table_rows *rows, column_set columns,
                     struct param *arrays)
{
    size_t count = 0;
    for (size_t i = 0; columns >> i; i++) {
        if (!(columns >> i & 1))
            continue;
        struct array values = {0};
        VEC_EACH (row, rows->rows)
            append(db, &values, row->values[i]);
        arrays[count++] = param_array(&values);
    }
    return count;
}

static void send_whole_rows(struct db *db, const struct table_rows *rows, int64_t game_id,
                            enum table_statement statement)
{
    struct array owners = {0};
    VEC_EACH (row, rows->rows)
        append(db, &owners, row->owner);
    struct param params[2 + MOST_COLUMNS] = {param_int(game_id), param_array(&owners)};
    size_t count = gather(db, rows, first_columns(column_count(rows->table)), params + 2);
    db_queue(db, table_sql(rows->table, statement, 0), params, 2 + count);
}

static void send_changes(struct db *db, const struct table_rows *rows)
{
    const struct table *table = rows->table;
    column_set columns = rows->changed;
    if (__builtin_popcount(columns) > MOST_NARROW_COLUMNS)
        columns = first_columns(column_count(table)) & ~first_columns(table->key_count);

    struct array addresses = {0};
    VEC_EACH (row, rows->rows)
        append(db, &addresses, row->address);
    struct param params[1 + MOST_COLUMNS] = {param_array(&addresses)};
    size_t count = gather(db, rows, columns, params + 1);
    db_queue(db, table_sql(table, STATEMENT_UPDATE, columns), params, 1 + count);
}

void table_insert(struct db *db, struct table_rows *rows, int64_t game_id)
{
    if (rows->rows.count > 0)
        send_whole_rows(db, rows, game_id, STATEMENT_INSERT);
}

/* An address saves a descent of the index, but does not tell Citus which shard is meant. */
void table_update(struct db *db, struct table_rows *rows, int64_t game_id)
{
    if (rows->rows.count == 0)
        return;
    if (db_is_distributed(db))
        send_whole_rows(db, rows, game_id, STATEMENT_UPSERT);
    else
        send_changes(db, rows);
}

void table_delete(struct db *db, struct table_removals *removals)
{
    if (!removals->owner)
        return;
    const struct table *table = removals->table;
    struct param params[4] = {param_int(removals->game_id), param_text(removals->owner),
                              removals->group};
    if (table->key_count == 2)
        params[3] = param_array(&removals->members);
    db_queue(db, table_sql(table, STATEMENT_DELETE, 0), params, 2 + table->key_count);
    *removals = (struct table_removals){table, removals->game_id};
}

void table_removals_add(struct db *db, struct table_removals *removals, const char *owner,
                        const void *value)
{
    struct param key[2] = {0};
    assert(removals->table->key_count <= COUNT_OF(key));
    size_t count = encode_columns(db, removals->table, removals->table->key_count, value, key);
    if (!text_equal(removals->owner, owner) || !param_equal(&removals->group, &key[0]))
        table_delete(db, removals);
    removals->owner = owner;
    removals->group = key[0];
    if (count == 2)
        append(db, &removals->members, key[1]);
}
