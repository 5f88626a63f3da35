#include "lootd/api/token.h"

#include <jansson.h>
#include <sodium.h>
#include <string.h>

#include "lootd/base/text.h"
#include "lootd/base/writer.h"

#define ENCODING sodium_base64_VARIANT_URLSAFE_NO_PADDING

/* {"alg":"HS256","typ":"JWT"}. It is compared and never read, so no token picks its algorithm. */
#define HEADER "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9."

static const char *encode(struct arena *arena, const void *bytes, size_t length)
{
    size_t size = sodium_base64_encoded_len(length, ENCODING);
    return sodium_bin2base64(arena_alloc(arena, size), size, bytes, length, ENCODING);
}

/* The daemon's own key has one id whatever it is, so its text is what its tokens die with. */
static const char *signature_of(struct arena *arena, struct signer signer, const char *key_id,
                                const char *text, size_t length)
{
    unsigned char key[crypto_auth_hmacsha256_KEYBYTES], signature[crypto_auth_hmacsha256_BYTES];
    secret_hash(signer.secret, key, sizeof key, "token", key_id,
                text_equal(key_id, ROOT_KEY_ID) ? signer.root_key : "", NULL);
    crypto_auth_hmacsha256(signature, (const unsigned char *)text, length, key);
    return encode(arena, signature, sizeof signature);
}

const char *token_sign(struct arena *arena, struct signer signer, const struct token *token)
{
    struct buffer claims = {0};
    write_object(&claims, NULL);
    write_text(&claims, "iss", token->key_id);
    write_text(&claims, "sub", token->player);
    write_int(&claims, "exp", token->expires_at / SECOND);
    write_int(&claims, "game", token->game_id);
    write_int(&claims, "epoch", token->epoch);
    write_object_end(&claims);
    const char *text = arena_format(arena, HEADER "%s", encode(arena, claims.bytes, claims.length));
    buffer_free(&claims);
    return arena_format(arena, "%s.%s", text,
                        signature_of(arena, signer, token->key_id, text, strlen(text)));
}

bool token_is_likely(const char *text)
{
    return text_has_prefix(text, HEADER);
}

static bool read_claims(struct arena *arena, const char *spelling, size_t length,
                        struct token *token)
{
    char *text = arena_alloc(arena, length + 1);
    if (sodium_base642bin((unsigned char *)text, length, spelling, length, NULL, &length, NULL,
                          ENCODING) != 0)
        return false;

    const char *key_id, *player;
    json_int_t expiry, game_id, epoch;
    json_t *claims = json_loadb(text, length, 0, NULL);
    bool is_sound = json_unpack(claims, "{ss ss sI sI sI}", "iss", &key_id, "sub", &player, "exp",
                                &expiry, "game", &game_id, "epoch", &epoch) == 0 &&
                    expiry >= 0 && expiry <= INT64_MAX / SECOND;
    if (is_sound)
        *token = (struct token){arena_text(arena, key_id), game_id, arena_text(arena, player),
                                epoch, expiry * SECOND};
    json_decref(claims);
    return is_sound;
}

bool token_parse(struct arena *arena, struct signer signer, const char *text, struct token *token)
{
    if (!token_is_likely(text))
        return false;
    const char *claims = text + strlen(HEADER), *dot = strchr(claims, '.');
    if (!dot || !read_claims(arena, claims, (size_t)(dot - claims), token))
        return false;
    const char *due = signature_of(arena, signer, token->key_id, text, (size_t)(dot - text));
    return strlen(dot + 1) == strlen(due) && sodium_memcmp(dot + 1, due, strlen(due)) == 0;
}
