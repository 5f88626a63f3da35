#include "lootd/game/economy/inventory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "lootd/game/fact.h"
#include "lootd/game/lookup.h"
#include "lootd/game/refill.h"
#include "lootd/game/window.h"

const struct item *item_require(struct turn *turn, const char *key)
{
    if (DICT_FIND(turn->content->currency.all, key)) {
        error_format(&turn->error, ERROR_NOT_FOUND,
                     "the game has no item \"%s\": that is one of its \"currencies\"", key);
        return NULL;
    }
    return CONTENT_REQUIRE(turn, turn->content->economy.items, "item", key);
}

bool item_check_available(struct turn *turn, const struct item *item)
{
    return window_check(turn, item->available, "item", item->key);
}

bool item_check_usable(struct turn *turn, const struct item *item)
{
    return window_check_usable(turn, item->usable, "item", item->key);
}

int64_t inventory_count(struct turn *turn, struct player *player, const char *item)
{
    const struct holding *holding = part_find(turn, player, PART_HOLDINGS, item, 0);
    return holding ? holding->quantity : 0;
}

bool inventory_check(struct turn *turn, struct player *player, const char *item, int64_t quantity)
{
    int64_t held = inventory_count(turn, player, item);
    /* A turn that is to be played again goes on, to ask for all its rows in one round trip. */
    if (held >= quantity || turn_is_waiting(turn))
        return true;
    *VEC_PUSH(turn->scratch, turn->missing) = (struct missing){item, quantity, held};
    return turn_refuse(turn, ERROR_INSUFFICIENT_ITEMS,
                       "player %s needs %" PRId64 " %s, has %" PRId64, player->id, quantity, item,
                       held);
}

void inventory_book(struct turn *turn, struct player *player, struct stack change,
                    const char *instance, struct cause cause)
{
    if (change.quantity == 0)
        return;
    struct holding *holding = part_obtain(turn, player, PART_HOLDINGS, change.item, 0);
    bool stays_instanced = instance && holding->instanced == holding->quantity;
    const struct currency *currency = DICT_FIND(turn->content->currency.all, change.item);
    if (currency && currency->refill && holding->quantity >= currency->refill->up_to)
        refill_restart(turn, player, change.item);
    holding->quantity += change.quantity;
    holding->instanced = stays_instanced ? holding->quantity : 0;
    turn_record(turn, player, cause,
                (struct ledger_entry){.asset = change.item,
                                      .delta = change.quantity,
                                      .balance = holding->quantity,
                                      .instance = instance});
}

/* An item that the content has dropped, and that is still owed, arrives as plain copies. */
static bool makes_instances(const struct turn *turn, const char *key)
{
    const struct item *item = DICT_FIND(turn->content->economy.items, key);
    return item && item_is_instanced(item);
}

static int64_t instance_room(const struct turn *turn, const struct player *player)
{
    return int_max(0, turn->limits->max_instances - player->instance_count);
}

int64_t inventory_room(struct turn *turn, struct player *player, const char *item)
{
    int64_t room =
        int_max(0, content_cap(turn->content, item) - inventory_count(turn, player, item));
    return makes_instances(turn, item) ? int_min(room, instance_room(turn, player)) : room;
}

static bool check_room(struct turn *turn, struct player *player, struct stack more,
                       int64_t instances)
{
    int64_t held = inventory_count(turn, player, more.item);
    int64_t cap = content_cap(turn->content, more.item);
    if (more.quantity > cap - held)
        return turn_refuse(turn, cap == AMOUNT_MAX ? ERROR_LIMIT_REACHED : ERROR_INVENTORY_FULL,
                           "player %s needs room for %" PRId64 " %s, has room for %" PRId64
                           ": holds %" PRId64 " of at most %" PRId64,
                           player->id, more.quantity, more.item, int_max(0, cap - held), held, cap);
    if (instances > instance_room(turn, player))
        return turn_refuse(turn, ERROR_INVENTORY_FULL,
                           "player %s needs room for %" PRId64 " instances of %s, has room for "
                           "%" PRId64 " (the limit max_instances is %" PRId64 ")",
                           player->id, instances, more.item, instance_room(turn, player),
                           turn->limits->max_instances);
    return true;
}

static void add_instance(struct turn *turn, struct player *player, const char *item,
                         const struct instance *model, struct cause cause)
{
    const struct instance *instance = instance_add(turn, player, item, model);
    inventory_book(turn, player, (struct stack){item, 1}, instance->id, cause);
}

bool inventory_give_like(struct turn *turn, struct player *player, struct stack stack,
                         const struct instance *model, struct cause cause)
{
    if (stack.quantity == 0)
        return true;
    int64_t instances = makes_instances(turn, stack.item) ? stack.quantity : 0;
    if (!check_room(turn, player, stack, instances))
        return false;

    inventory_book(turn, player, (struct stack){stack.item, stack.quantity - instances}, NULL,
                   cause);
    for (int64_t i = 0; i < instances; i++)
        add_instance(turn, player, stack.item, model, cause);
    return true;
}

bool inventory_give(struct turn *turn, struct player *player, const char *item, int64_t quantity,
                    struct cause cause)
{
    return inventory_give_like(turn, player, (struct stack){item, quantity},
                               &(struct instance){.durability = UNSET}, cause);
}

static int compare_ids(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* Importing one export twice makes twins, and a player's instances must stay apart. */
static bool holds_twin(struct turn *turn, struct player *player, const struct parcel *parcel)
{
    text_list ids = {0};
    VEC_EACH (instance, parcel->instances)
        *VEC_PUSH(turn->scratch, ids) = (*instance)->id;
    if (ids.count <= 1)
        return ids.count && part_find_id(turn, player, PART_INSTANCES, parcel->item, ids.at[0]);
    qsort(ids.at, ids.count, sizeof *ids.at, compare_ids);
    struct row_span held = part_group(turn, player, PART_INSTANCES, parcel->item);
    VEC_EACH (row, held) {
        if (DICT_FIND(ids, ((struct instance *)*row)->id))
            return true;
    }
    return false;
}

bool inventory_receive(struct turn *turn, struct player *player, const struct parcel *parcel,
                       struct cause cause)
{
    int64_t instances = (int64_t)parcel->instances.count;
    if (!check_room(turn, player, (struct stack){parcel->item, parcel->plain + instances},
                    instances))
        return false;
    if (holds_twin(turn, player, parcel))
        return turn_refuse(turn, ERROR_ALREADY_EXISTS,
                           "player %s has a %s with the same instance id, as importing one export "
                           "twice causes: import one of them again without its id",
                           player->id, parcel->item);
    VEC_EACH (instance, parcel->instances)
        add_instance(turn, player, parcel->item, *instance, cause);
    return inventory_give(turn, player, parcel->item, parcel->plain, cause);
}

void inventory_discard(struct turn *turn, struct player *player, struct instance *instance,
                       struct cause cause)
{
    inventory_book(turn, player, (struct stack){instance->row.key, -1}, instance->id, cause);
    instance_remove(turn, player, instance);
}

static bool remove_instance(struct turn *turn, struct player *player, const char *id,
                            struct cause cause, struct parcel *parcel)
{
    struct instance *instance;
    if (!instance_choose(turn, player, parcel->item, id, &instance))
        return false;
    inventory_discard(turn, player, instance, cause);
    *VEC_PUSH(turn->scratch, parcel->instances) = instance;
    return true;
}

bool inventory_remove(struct turn *turn, struct player *player, const struct stack *pick,
                      struct cause cause, struct parcel *parcel)
{
    *parcel = (struct parcel){pick->item};
    if (pick->instance)
        return remove_instance(turn, player, pick->instance, cause, parcel) ||
               turn_is_waiting(turn);

    int64_t held = inventory_count(turn, player, pick->item);
    int64_t instances = instances_count(turn, player, pick->item);
    if (instances > 0 || turn_is_waiting(turn))
        instances_oldest(turn, player, pick->item, (size_t)pick->quantity);
    if (turn_is_waiting(turn))
        return true;
    if (!inventory_check(turn, player, pick->item, pick->quantity))
        return false;

    /* Plain copies go first: an instance may carry something that they do not. */
    parcel->plain = int_clamp(held - instances, 0, pick->quantity);
    inventory_book(turn, player, (struct stack){pick->item, -parcel->plain}, NULL, cause);
    for (int64_t left = pick->quantity - parcel->plain; left > 0; left--) {
        if (!remove_instance(turn, player, NULL, cause, parcel))
            return false;
    }
    return true;
}

bool inventory_take(struct turn *turn, struct player *player, const char *item, int64_t quantity,
                    struct cause cause)
{
    struct parcel parcel;
    return inventory_remove(turn, player, &(struct stack){item, quantity}, cause, &parcel);
}

int64_t fact_item(struct turn *turn, struct player *player, const char *key)
{
    return inventory_count(turn, player, key);
}
