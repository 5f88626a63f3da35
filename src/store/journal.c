#include "lootd/store/journal.h"

void journal_init(struct journal *journal, struct db *db, int64_t game_id)
{
    struct array texts = {db_arena(db), SQL_TEXT}, numbers = {db_arena(db), SQL_INT};
    *journal = (struct journal){
        .db = db,
        .game_id = game_id,
        .ledger = {texts, texts, texts, texts, numbers, numbers, texts, texts, texts, texts},
        .feed = {texts, texts, texts},
    };
}

void journal_add_entry(struct journal *journal, const struct ledger_entry *entry,
                       const char *command_id, const char *actor)
{
    array_add(&journal->ledger.players, param_text(entry->player));
    array_add(&journal->ledger.commands, param_text(command_id));
    array_add(&journal->ledger.actors, param_text(actor));
    array_add(&journal->ledger.assets, param_text(entry->asset));
    array_add(&journal->ledger.deltas, param_int(entry->delta));
    array_add(&journal->ledger.balances, param_int(entry->balance));
    array_add(&journal->ledger.kinds, param_text(entry->kind));
    array_add(&journal->ledger.reasons, param_text(entry->reason));
    array_add(&journal->ledger.counterparties, param_text(entry->counterparty));
    array_add(&journal->ledger.instances, param_text(entry->instance));
}

void journal_add_event(struct journal *journal, const char *player, const char *type,
                       const char *body)
{
    array_add(&journal->feed.players, param_text(player));
    array_add(&journal->feed.types, param_text(type));
    array_add(&journal->feed.bodies, param_text(body));
}

void journal_save_ledger(struct journal *journal, instant now, int64_t content_version)
{
    __auto_type ledger = &journal->ledger;
    if (ledger->players.count == 0)
        return;
    DB_QUEUE(
        journal->db,
        "INSERT INTO lootd.ledger (game_id, at, content_version, user_id, command_id, actor,"
        "                          asset, delta, balance, kind, reason, counterparty, instance)"
        "SELECT $1, $2, $3, unnest($4), unnest($5), unnest($6), unnest($7), unnest($8),"
        "       unnest($9), unnest($10), unnest($11), unnest($12), unnest($13)",
        param_int(journal->game_id), param_instant(now), param_int(content_version),
        param_array(&ledger->players), param_array(&ledger->commands), param_array(&ledger->actors),
        param_array(&ledger->assets), param_array(&ledger->deltas), param_array(&ledger->balances),
        param_array(&ledger->kinds), param_array(&ledger->reasons),
        param_array(&ledger->counterparties), param_array(&ledger->instances));
}

void journal_open_week(struct journal *journal, civil_day monday, instant closes_at)
{
    DB_QUEUE(journal->db,
             "INSERT INTO lootd.open_weeks (game_id, week_start, closes_at) VALUES ($1, $2, $3)"
             "    ON CONFLICT DO NOTHING",
             param_int(journal->game_id), param_day(monday), param_instant(closes_at));
}

static bool has_moves(const struct board_changes *changes)
{
    return changes->weeks.count > 0 || changes->renamed;
}

bool journal_has_news(const struct journal *journal, const struct board_changes *changes)
{
    return journal->feed.players.count > 0 || has_moves(changes);
}

void journal_save_news(struct journal *journal, struct board_changes *changes,
                       const struct head *head, instant now, instant real_now)
{
    __auto_type feed = &journal->feed;
    int64_t events = (int64_t)feed->players.count;
    head_advance(journal->db, journal->game_id, head->revision, events, has_moves(changes));
    if (events > 0)
        DB_QUEUE(journal->db,
                 "INSERT INTO lootd.events (game_id, position, at, stored_at, user_id, type, body)"
                 "SELECT game_id, feed_position - $2 + place, $3, $4, user_id, type, body::json"
                 "  FROM lootd.heads,"
                 "       unnest($5, $6, $7) WITH ORDINALITY AS news (user_id, type, body, place)"
                 " WHERE game_id = $1",
                 param_int(journal->game_id), param_int(events), param_instant(now),
                 param_instant(real_now), param_array(&feed->players), param_array(&feed->types),
                 param_array(&feed->bodies));
    if (has_moves(changes))
        DB_QUEUE(journal->db,
                 "INSERT INTO lootd.board_moves"
                 "       (game_id, position, at, renamed, weeks, ranks, old_points, new_points)"
                 "SELECT game_id, board_position, $2, $3, $4, $5, $6, $7"
                 "  FROM lootd.heads WHERE game_id = $1",
                 param_int(journal->game_id), param_instant(real_now), param_bool(changes->renamed),
                 param_array(&changes->weeks), param_array(&changes->ranks),
                 param_array(&changes->old_points), param_array(&changes->new_points));
}
