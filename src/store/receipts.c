#include "lootd/store/receipts.h"

#include <string.h>

#include "lootd/base/buffer.h"
#include "lootd/base/search.h"

static int compare(const struct receipt_key *key, const struct receipt *receipt)
{
    return memcmp(key->key, receipt->key.key, RECEIPT_HASH_SIZE);
}

/* Whether the key is there. Either way, `index` is where it belongs. */
static bool locate(const receipt_list *receipts, const struct receipt_key *key, size_t *index)
{
    *index = COUNT_LEADING(i, receipts->count, compare(key, &receipts->at[i]) > 0);
    return *index < receipts->count && compare(key, &receipts->at[*index]) == 0;
}

const struct receipt *receipts_find(const receipt_list *receipts, const struct receipt_key *key)
{
    size_t index;
    return locate(receipts, key, &index) ? &receipts->at[index] : NULL;
}

void receipts_add(struct arena *arena, receipt_list *receipts, struct receipt receipt)
{
    size_t index;
    if (!locate(receipts, &receipt.key, &index))
        *VEC_INSERT(arena, *receipts, index) = receipt;
}

struct result *receipts_queue(struct db *db, int64_t game_id, const receipt_list *wanted)
{
    struct array keys = {db_arena(db), SQL_BYTES};
    VEC_EACH (receipt, *wanted)
        array_add(&keys, param_bytes(receipt->key.key, RECEIPT_HASH_SIZE));
    return DB_QUEUE(db,
                    "SELECT found.* FROM unnest($2) AS wanted (key), LATERAL ("
                    "    SELECT key, fingerprint, reply FROM lootd.idempotency_keys"
                    "     WHERE game_id = $1 AND key = wanted.key OFFSET 0) AS found",
                    param_int(game_id), param_array(&keys));
}

void receipts_read(struct db *db, struct result *result, receipt_list *found)
{
    while (result_next(result)) {
        struct receipt receipt = {.reply = result_text(result, "reply")};
        memcpy(receipt.key.key, result_named(result, "key", SQL_BYTES).bytes, RECEIPT_HASH_SIZE);
        memcpy(receipt.key.fingerprint, result_named(result, "fingerprint", SQL_BYTES).bytes,
               RECEIPT_HASH_SIZE);
        receipts_add(db_arena(db), found, receipt);
    }
}

/* No id holds a newline, so an erasure can find one id among the others. */
static const char *fenced(struct buffer *text, const text_list *players)
{
    text->length = 0;
    buffer_add_char(text, '\n');
    VEC_EACH (player, *players) {
        buffer_add_text(text, *player);
        buffer_add_char(text, '\n');
    }
    return buffer_text(text);
}

void receipts_insert(struct db *db, int64_t game_id, const receipt_list *receipts, instant now)
{
    struct arena *arena = db_arena(db);
    struct array keys = {arena, SQL_BYTES}, fingerprints = {arena, SQL_BYTES};
    struct array players = {arena, SQL_TEXT}, replies = {arena, SQL_TEXT};
    struct buffer text = {0};
    VEC_EACH (receipt, *receipts) {
        if (!receipt->players)
            continue;
        array_add(&keys, param_bytes(receipt->key.key, RECEIPT_HASH_SIZE));
        array_add(&fingerprints, param_bytes(receipt->key.fingerprint, RECEIPT_HASH_SIZE));
        array_add(&players, param_text(fenced(&text, receipt->players)));
        array_add(&replies, param_text(receipt->reply));
    }
    buffer_free(&text);
    if (keys.count == 0)
        return;
    DB_QUEUE(db,
             "INSERT INTO lootd.idempotency_keys"
             "       (game_id, created_at, key, fingerprint, players, reply)"
             "SELECT $1, $2, unnest($3), unnest($4), unnest($5), unnest($6)",
             param_int(game_id), param_instant(now), param_array(&keys), param_array(&fingerprints),
             param_array(&players), param_array(&replies));
}
