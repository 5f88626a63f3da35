/* Who a credential belongs to, and what they may call. */
#pragma once

#include "lootd/api/api.h"
#include "lootd/api/call.h"
#include "lootd/api/token.h"

struct signer auth_signer(const struct services *services);

void auth_hash_key(const char *key, unsigned char hash[static KEY_HASH_SIZE]);

/* The credential in an Authorization header, which may be NULL. NULL comes with an error. */
const char *auth_bearer(const char *header, struct error *error);

/* Refuses with unauthenticated, which may only mean that the directory is behind. */
MUST_USE bool auth_identify(const struct api *api, struct arena *arena, const char *credential,
                            struct caller *caller, struct error *error);

/* For work that goes on: refuses once the caller's key is revoked, or their token has expired. */
MUST_USE bool auth_confirm(const struct api *api, const struct caller *caller, struct error *error);

/* Whether the caller's role, game and player fit the call's. */
MUST_USE bool auth_permit(struct call *call);

/* What only the player's row and the content can tell of a player's token. On a worker. */
MUST_USE bool auth_admit_player(struct call *call);
