/* The steps of dossier_import. Only src/game/dossier needs this. */
#pragma once

#include "lootd/game/dossier/dossier.h"

/* The inventory and the equipment. */
MUST_USE bool import_belongings(struct turn *turn, struct player *player,
                                const struct dossier *dossier);

/* Purchases, jobs, crops, missions, weeks, level rewards and matches. */
MUST_USE bool import_records(struct turn *turn, struct player *player,
                             const struct dossier *dossier, day_list *closed_weeks);

#define import_refuse_repeat(turn, member, key)                                                  \
    turn_refuse((turn), ERROR_INVALID_REQUEST, "%s: %s is listed twice; list it once", (member), \
                (key))
