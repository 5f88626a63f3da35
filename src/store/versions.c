#include "lootd/store/versions.h"

const char *versions_document(struct db *db, int64_t game_id, int64_t version)
{
    if (version == 0)
        return "{}";
    struct result *found = DB_QUERY(
        db, "SELECT document FROM lootd.content_versions WHERE game_id = $1 AND version = $2",
        param_int(game_id), param_int(version));
    return result_next(found) ? result_text(found, "document") : NULL;
}

version_records versions_list(struct db *db, int64_t game_id, int64_t before, int64_t limit)
{
    struct result *rows =
        DB_QUERY(db,
                 "SELECT version, origin, actor, published_at FROM lootd.content_versions"
                 " WHERE game_id = $1 AND version < $2 ORDER BY version DESC LIMIT $3",
                 param_int(game_id), param_int(before), param_int(limit));
    version_records versions = {0};
    while (result_next(rows))
        *VEC_PUSH(db_arena(db), versions) = (struct version_record){
            .version = result_int(rows, "version"),
            .origin = result_text(rows, "origin"),
            .actor = result_text(rows, "actor"),
            .published_at = result_instant(rows, "published_at"),
        };
    return versions;
}

bool versions_lock(struct db *db, int64_t game_id, struct live_content *live)
{
    struct result *game = DB_QUEUE(
        db, "SELECT folder_hash FROM lootd.games WHERE id = $1 FOR UPDATE", param_int(game_id));
    struct result *head = DB_QUERY(db, "SELECT content_version FROM lootd.heads WHERE game_id = $1",
                                   param_int(game_id));
    if (!result_next(game) || !result_next(head))
        return false;
    struct param hash = result_named(game, "folder_hash", SQL_BYTES);
    live->version = result_int(head, "content_version");
    live->folder_hash = hash.length == FOLDER_HASH_SIZE ? (const unsigned char *)hash.bytes : NULL;
    return true;
}

void versions_insert(struct db *db, int64_t game_id, const struct version_record *version,
                     bool backfill)
{
    DB_QUEUE(db,
             "INSERT INTO lootd.content_versions"
             "       (game_id, version, document, origin, actor, published_at)"
             "VALUES ($1, $2, $3::json, $4, $5, $6)",
             param_int(game_id), param_int(version->version), param_text(version->document),
             param_text(version->origin), param_text(version->actor),
             param_instant(version->published_at));

    struct array family = {db_arena(db), SQL_INT};
    array_add(&family, param_int(game_id));
    struct result *children =
        DB_QUERY(db, "SELECT id FROM lootd.games WHERE parent_id = $1 AND deleted_at IS NULL",
                 param_int(game_id));
    while (result_next(children))
        array_add(&family, param_int(result_int(children, "id")));
    DB_QUEUE(db,
             "UPDATE lootd.heads"
             "   SET content_version = $2, revision = revision + 1,"
             "       backfill_after = CASE WHEN $3 THEN '' ELSE backfill_after END"
             " WHERE game_id = ANY ($1)",
             param_array(&family), param_int(version->version), param_bool(backfill));
}

void versions_set_folder_hash(struct db *db, int64_t game_id, const unsigned char *hash)
{
    DB_QUEUE(db, "UPDATE lootd.games SET folder_hash = $2 WHERE id = $1", param_int(game_id),
             param_bytes(hash, FOLDER_HASH_SIZE));
}
