#include "lootd/store/erasure.h"

#include "lootd/store/receipts.h"

#define DELETE_FROM(table) "DELETE FROM lootd." table " WHERE game_id = $1 AND user_id = $2"

/* $1 is the game, and $2 the player. Board entries leave through the roster, as moves. */
static const char *const removals[] = {
    DELETE_FROM("players"),
    DELETE_FROM("holdings"),
    DELETE_FROM("instances"),
    DELETE_FROM("jobs"),
    DELETE_FROM("ledger"),
    DELETE_FROM("runs"),
    DELETE_FROM("deaths"),
    DELETE_FROM("crops"),
    DELETE_FROM("level_rewards"),
    DELETE_FROM("user_missions"),
    DELETE_FROM("payouts"),
    DELETE_FROM("events"),
    "UPDATE lootd.ledger SET counterparty = NULL WHERE game_id = $1 AND counterparty = $2",
    "UPDATE lootd.admin_log SET user_id = NULL WHERE game_id = $1 AND user_id = $2",
    /* The record stays, so that a late repeat of a trade still does not run again. */
    ("UPDATE lootd.idempotency_keys SET players = '', reply = '" ERASED_REPLY "'"
     " WHERE game_id = $1 AND strpos(players, E'\\n' || $2 || E'\\n') > 0"),
};

bool erasure_spares(enum part_kind kind)
{
    return kind == PART_GUARDS || kind == PART_PURCHASES;
}

static const char *alias_of(const struct erasure *erasure)
{
    return secret_alias(erasure->secret, db_arena(erasure->db), erasure->game_id,
                        erasure->player->id);
}

static void move_spared_rows(const struct erasure *erasure, const char *from, const char *to)
{
    DB_QUEUE(erasure->db,
             "UPDATE lootd.game_play_grants SET user_id = $3, week_start = NULL"
             " WHERE game_id = $1 AND user_id = $2",
             param_int(erasure->game_id), param_text(from), param_text(to));
    DB_QUEUE(erasure->db,
             "UPDATE lootd.purchases SET user_id = $3 WHERE game_id = $1 AND user_id = $2",
             param_int(erasure->game_id), param_text(from), param_text(to));
}

void erasure_save_tombstone(const struct erasure *erasure)
{
    const struct player *player = erasure->player;
    const char *alias = alias_of(erasure);
    DB_QUEUE(erasure->db,
             "INSERT INTO lootd.tombstones (game_id, alias, banned, token_epoch)"
             "VALUES ($1, $2, $3, $4)"
             "    ON CONFLICT (game_id, alias)"
             "    DO UPDATE SET banned = excluded.banned, token_epoch = excluded.token_epoch",
             param_int(erasure->game_id), param_text(alias), param_bool(player->banned),
             param_int(player->token_epoch));
}

void erasure_carry_out(const struct erasure *erasure)
{
    const struct player *player = erasure->player;
    erasure_save_tombstone(erasure);
    move_spared_rows(erasure, player->id, alias_of(erasure));
    for (size_t i = 0; i < COUNT_OF(removals); i++)
        DB_QUEUE(erasure->db, removals[i], param_int(erasure->game_id), param_text(player->id));
}

void erasure_revive(const struct erasure *erasure)
{
    const char *alias = alias_of(erasure);
    DB_QUEUE(erasure->db, "DELETE FROM lootd.tombstones WHERE game_id = $1 AND alias = $2",
             param_int(erasure->game_id), param_text(alias));
    move_spared_rows(erasure, alias, erasure->player->id);
}
