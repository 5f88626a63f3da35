/* The statements of a table. Each is written once, on first use, and kept for ever. */
#pragma once

#include "lootd/store/table.h"

/* $1 is the game. */
enum table_statement {
    /* $2: owners */
    STATEMENT_SELECT,
    STATEMENT_SELECT_OR_SKIP,
    STATEMENT_SELECT_OR_WAIT,
    /* $2: owners; $3: beside each, a value of the first column */
    STATEMENT_SELECT_GROUPS,
    /* $2: owners; then an array for each column */
    STATEMENT_INSERT,
    STATEMENT_UPSERT,
    /*
     * $1: the rows' addresses, in place of the game; then an array for each of some columns. It
     * divides by zero where a row has moved since it was loaded, which only an outsider can cause.
     */
    STATEMENT_UPDATE,
    /* $2: one owner; then a value for each column of the key */
    STATEMENT_DELETE,
};

/* `columns` is for an update, and otherwise 0. Any thread may call this. */
const char *table_sql(const struct table *table, enum table_statement statement,
                      column_set columns);
