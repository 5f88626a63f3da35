/* The statements of a table. Each is written once, on first use, and kept for ever. */
#pragma once

#include "lootd/store/table.h"

/* $1 is the game and $2 the owners. Later parameters are arrays beside $2, one for each column. */
enum table_statement {
    STATEMENT_SELECT,
    STATEMENT_SELECT_OR_SKIP,
    STATEMENT_SELECT_OR_WAIT,
    STATEMENT_INSERT,
    STATEMENT_UPDATE,
    STATEMENT_DELETE,
};

/* `given` is the columns that have a parameter. Any thread may call this. */
const char *table_sql(const struct table *table, enum table_statement statement, column_set given);
