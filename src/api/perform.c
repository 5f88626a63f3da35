#include "lootd/api/perform.h"

#include "lootd/api/auth.h"
#include "lootd/api/problem.h"
#include "lootd/engine/announce.h"

static struct call *enter(struct command *command, struct context *context)
{
    struct call *call = CONTAINER_OF(command, struct call, command);
    call->context = context;
    call->turn = context->turn;
    call->error = &context->turn->error;
    call->out = &command->reply;
    call->command.explained = ERROR_INVALID_CONTENT;
    call->player = call->player_id ? turn_player(context->turn, call->player_id) : NULL;
    call->turn->by_player = call->caller.role == ROLE_PLAYER;
    return call;
}

bool perform_admit(struct command *command, struct context *context)
{
    struct call *call = enter(command, context);
    return !call->caller.player || auth_admit_player(call);
}

static bool check_standing(struct call *call, struct player *player)
{
    unsigned flags = call->route->flags;
    bool writes = call->route->mode == ROUTE_WRITE;
    if (flags & ROUTE_OTHERS_AS_THEY_ARE && player != call->player)
        flags |= ROUTE_ANY_STANDING;
    if (!(flags & ROUTE_ANY_STANDING)) {
        bool passes_ban = flags & ROUTE_ADMIN_PASSES_BAN && call->caller.role >= ROLE_ADMIN;
        if (writes && player->banned && !passes_ban)
            return call_refuse(call, ERROR_BANNED, "player %s is banned", player->id);
        player->erased = false;
    }
    bool revives = !player->erased || flags & ROUTE_IMPORTS;
    if (writes && player->is_new && revives && text_is_dot_segment(player->id))
        return call_refuse(call, ERROR_INVALID_REQUEST,
                           "a new player cannot have the id \"%s\": " DOT_SEGMENT_ADVICE,
                           player->id);
    if (writes && player->is_new && !player->erased && player_is_guest(player) &&
        !(flags & ROUTE_MAKES_GUESTS))
        return call_refuse(call, ERROR_INVALID_REQUEST,
                           "there is no guest %s, and ids that begin with \"" GUEST_PREFIX
                           "\" are kept for guest sessions",
                           player->id);
    return true;
}

static bool open_players(struct call *call)
{
    VEC_EACH (player, call->turn->players) {
        if (!check_standing(call, *player))
            return false;
    }
    return call->route->flags & ROUTE_UNOPENED || turn_open(call->turn);
}

struct every_write {
    const char *events;
    int64_t content_version;
    bool dry_run;
};

static const struct shape event_shape = {SHAPE_JSON, "Event"};

const struct shape every_write_shape = REPLY_SHAPE(
    struct every_write, NULL,
    ALWAYS("events", events, JSON_OF(LIST_OF(&event_shape)), "What the write made happen."),
    ALWAYS("content_version", content_version, &shape_integer,
           "The content that it was played under."),
    OMITTED("dry_run", dry_run, &shape_bool, "Present, and true, where nothing was stored."));

/* Most writes announce nothing, and then leave the buffer empty. */
static const char *announce_all(const struct turn *turn, struct buffer *out)
{
    VEC_EACH (event, turn->events) {
        if (!event_is_announced(*event) || event_kinds[(*event)->type].flags & EVENT_UNREPLIED)
            continue;
        if (out->length == 0)
            write_array(out, NULL);
        announce_event(out, turn->content, *event);
    }
    if (out->length == 0)
        return "[]";
    write_array_end(out);
    return buffer_text(out);
}

/* What is done to a player is not their playing: an admin's work, mail, a refund, a kick. */
static void mark_attendance(struct call *call)
{
    unsigned flags = call->route->flags;
    if (call->route->role >= ROLE_ADMIN || call->command.logged.action ||
        (flags & ROUTE_LOGGED && flags & ROUTE_ANY_STANDING))
        return;
    civil_day today = calendar_day(turn_calendar(call->turn), call->turn->now);
    VEC_EACH (player, call->turn->players) {
        if (!(*player)->banned && (*player == call->player || !(flags & ROUTE_OTHERS_AS_THEY_ARE)))
            attendance_mark(&(*player)->attendance, today);
    }
}

static bool close_write(struct call *call)
{
    mark_attendance(call);
    if (!(call->route->flags & ROUTE_UNOPENED) && !turn_settle(call->turn))
        return false;
    if (turn_is_waiting(call->turn))
        return true;
    struct buffer events = {0};
    struct every_write members = {announce_all(call->turn, &events), call->turn->content_version,
                                  call->dry_run};
    call_add_members(call, &every_write_shape, &members);
    buffer_free(&events);
    return true;
}

/* Leaves in the reply what a refusal has to say besides its words. Gives false. */
static bool give_numbers(struct call *call)
{
    const struct turn *turn = call->turn;
    if (turn->missing.count || turn->unmet.count) {
        call->out->length = 0;
        write_object(call->out, NULL);
        call_add_members(call, &refusal_numbers_shape,
                         &(struct refusal_numbers){turn->missing, turn->unmet});
        call->command.explained = call->error->code;
    }
    return false;
}

bool perform_play(struct command *command, struct context *context)
{
    struct call *call = enter(command, context);
    const struct route *route = call->route;
    if (route->flags & ROUTE_LOGGED &&
        (route->mode == ROUTE_ADMIN || call->caller.role >= ROLE_ADMIN))
        command->logged =
            (struct admin_action){route->name, call->game ? call->game->id : 0, call->player_id};

    write_object(call->out, NULL);
    if (!open_players(call) || !route->handle(call))
        return give_numbers(call);
    if (route->mode == ROUTE_WRITE && !close_write(call))
        return false;
    if (call->player && call->player->erased)
        command->logged.player = NULL;
    write_object_end(call->out);
    return true;
}
