/*
 * A game's compiled content. The shelf keeps the newest version that anyone has asked for, and a
 * few earlier ones. Any other lasts until its last borrower gives it back. Any thread may borrow.
 */
#pragma once

#include "lootd/content/content.h"
#include "lootd/store/db.h"

struct edition {
    struct content *content;
    int64_t version;
    _Atomic int holders;
};

struct shelf *shelf_new(int64_t game_id);
void shelf_free(struct shelf *shelf);

/* Lets go of the content of a deleted game. */
void shelf_clear(struct shelf *shelf);

/* NULL where there is no such version, or the transaction has failed. */
MUST_USE struct edition *shelf_borrow(struct shelf *shelf, struct db *db, int64_t version);
void edition_return(struct edition *edition);
