/* Brings the schema up to this binary's migrations. Any number of daemons may try at once. */
#pragma once

#include "lootd/store/db.h"

/* Applies all that are missing or none, and refuses a schema that is newer than it knows. */
MUST_USE bool store_migrate(struct db *db, struct error *error);
