#include "lootd/api/call.h"

#include <string.h>

void call_add_player(struct call *call, const char *id)
{
    if (!text_list_has(&call->command.players, id))
        *VEC_PUSH(call->arena, call->command.players) = id;
}

/* If-None-Match is a list of quoted tags, each maybe marked weak, as proxies that compress do. */
bool call_is_fresh(const struct call *call)
{
    const char *known = call->if_none_match;
    return call->etag && known && (strstr(known, call->etag) || strcmp(known, "*") == 0);
}

void call_log_subject(struct call *call, const char *subject)
{
    call->command.logged.subject = arena_text(call->arena, subject);
}
