#include "lootd/game/economy/goods.h"

#include "lootd/base/text.h"
#include "lootd/game/economy/trade.h"
#include "lootd/json/decode.h"
#include "lootd/json/encode.h"
#include "lootd/json/reply.h"

/* `away` and `destroyed` are 1, 0 or -1: how the lots change those two counts. */
static void count_transit(struct turn *turn, const lot_list *goods, int away, int destroyed)
{
    VEC_EACH (lot, *goods) {
        struct amount amount = lot->amount;
        *VEC_PUSH(turn->scratch, turn->transits) = (struct transit){
            amount.key, amount.instance, away * amount.quantity, destroyed * amount.quantity};
    }
}

static void add_lot(struct turn *turn, lot_list *goods, struct lot lot)
{
    if (lot.amount.quantity > 0)
        *VEC_PUSH(turn->arena, *goods) = lot;
}

static struct lot part_of(struct lot lot, int64_t quantity)
{
    lot.amount.quantity = quantity;
    return lot;
}

static void add_parcels(struct turn *turn, lot_list *goods, const parcel_list *parcels)
{
    VEC_EACH (parcel, *parcels) {
        const char *key = arena_text(turn->arena, parcel->item);
        enum asset_kind kind = asset_restate(turn, COPIES(key, 0)).kind;
        add_lot(turn, goods, (struct lot){{kind, key, parcel->plain}, UNSET});
        VEC_EACH (each, parcel->instances) {
            const struct instance *instance = *each;
            add_lot(turn, goods,
                    (struct lot){{kind, key, 1, instance->id},
                                 instance->durability,
                                 instance->enchantments,
                                 instance->harvested});
        }
    }
}

bool goods_take(struct turn *turn, struct player *player, const amount_list *amounts,
                struct cause cause, lot_list *goods)
{
    struct takings takings;
    *goods = (lot_list){0};
    if (!amounts_require(turn, amounts) || !amounts_check_unbound(turn, amounts) ||
        !amounts_take(turn, player, amounts, cause, &takings) ||
        !trade_check_choices(turn, player, &takings.unnamed))
        return false;
    add_lot(turn, goods, (struct lot){COINS(takings.coins), UNSET});
    add_parcels(turn, goods, &takings.named);
    add_parcels(turn, goods, &takings.unnamed);
    count_transit(turn, goods, 1, 0);
    return true;
}

/* One that does not fit changes nothing. */
static bool give_lot(struct turn *turn, struct player *player, struct lot lot, struct cause cause)
{
    if (!lot.amount.instance)
        return asset_give(turn, player, lot.amount, cause);
    const struct instance *instance = &(struct instance){
        {lot.amount.key}, lot.amount.instance, lot.durability, lot.enchantments, lot.harvested};
    return inventory_receive(turn, player,
                             &(struct parcel){lot.amount.key, .instances = {&instance, 1}}, cause);
}

bool goods_give(struct turn *turn, struct player *player, const lot_list *goods, struct cause cause)
{
    VEC_EACH (lot, *goods) {
        if (!give_lot(turn, player, *lot, cause))
            return false;
    }
    count_transit(turn, goods, -1, 0);
    return true;
}

lot_list goods_give_what_fits(struct turn *turn, struct player *player, lot_list *goods,
                              struct cause cause)
{
    lot_list given = {0}, left = {0};
    VEC_EACH (lot, *goods) {
        int64_t fits = int_min(lot->amount.quantity, asset_room(turn, player, lot->amount));
        if (fits > 0 && !give_lot(turn, player, part_of(*lot, fits), cause))
            fits = 0;
        add_lot(turn, &given, part_of(*lot, fits));
        add_lot(turn, &left, part_of(*lot, lot->amount.quantity - fits));
    }
    count_transit(turn, &given, -1, 0);
    *goods = left;
    return given;
}

void goods_destroy(struct turn *turn, const lot_list *goods)
{
    count_transit(turn, goods, -1, 1);
}

void goods_import(struct turn *turn, const lot_list *goods)
{
    count_transit(turn, goods, 1, 0);
}

static struct lot *find_plain(const lot_list *goods, const char *key)
{
    VEC_EACH (lot, *goods) {
        if (!lot->amount.instance && text_equal(lot->amount.key, key))
            return lot;
    }
    return NULL;
}

bool goods_add(struct turn *turn, lot_list *goods, const lot_list *more)
{
    lot_list sum = *goods;
    VEC_DETACH(turn->arena, sum);
    VEC_EACH (lot, *more) {
        struct lot *same = lot->amount.instance ? NULL : find_plain(&sum, lot->amount.key);
        if (!same)
            add_lot(turn, &sum, *lot);
        else if (!turn_add(turn, &same->amount.quantity, lot->amount.quantity, lot->amount.key))
            return false;
        else
            same->amount.kind = lot->amount.kind;
    }
    *goods = sum;
    return true;
}

/* Which lots a line of what is wanted looks at, in this order. */
enum sweep { SWEEP_NAMED, SWEEP_PLAIN, SWEEP_ANY, SWEEP_COUNT };

static bool answers(struct amount lot, struct amount wanted, enum sweep sweep)
{
    if (!amounts_are_alike(lot, wanted))
        return false;
    if (sweep == SWEEP_NAMED)
        return wanted.instance && text_equal(lot.instance, wanted.instance);
    return !wanted.instance && (sweep == SWEEP_ANY || !lot.instance);
}

lot_list goods_split(struct turn *turn, lot_list *goods, amount_list *wanted)
{
    lot_list all = *goods, taken = {0}, left = {0};
    amount_list lines = *wanted;
    VEC_DETACH(turn->scratch, all);
    VEC_DETACH(turn->scratch, lines);
    for (enum sweep sweep = 0; sweep < SWEEP_COUNT; sweep++) {
        VEC_EACH (line, lines) {
            for (size_t i = 0; i < all.count && line->quantity > 0; i++) {
                if (!answers(all.at[i].amount, *line, sweep))
                    continue;
                int64_t quantity = int_min(line->quantity, all.at[i].amount.quantity);
                add_lot(turn, &taken, part_of(all.at[i], quantity));
                all.at[i].amount.quantity -= quantity;
                line->quantity -= quantity;
            }
        }
    }
    VEC_EACH (lot, all)
        add_lot(turn, &left, *lot);
    if (taken.count > 0)
        *goods = left;
    *wanted = amounts_left(turn->scratch, &lines);
    return taken;
}

amount_list goods_amounts(struct arena *arena, const lot_list *goods)
{
    amount_list total = {0};
    VEC_EACH (lot, *goods)
        amounts_add(arena, &total, lot->amount);
    return total;
}

/* Shapes --------------------------------------------------------------------------------------- */

static const char *const kind_names[] = {
    [ASSET_COINS] = "coins", [ASSET_XP] = "xp",       [ASSET_CURRENCY] = "currency",
    [ASSET_ITEM] = "item",   [ASSET_SCORE] = "score", NULL,
};

static void check_lot(struct decoder *decoder, void *value)
{
    const struct lot *lot = value;
    struct amount amount = lot->amount;
    if (amount.kind == ASSET_COINS ? !text_equal(amount.key, COINS_ASSET) || amount.instance
                                   : !amount_is_holding(amount))
        decoder_error(decoder, "kind", "expected an item, a currency, or coins as asset \"coins\"");
    if (amount.instance && amount.quantity != 1)
        decoder_error(decoder, "quantity", "expected 1, since the line is an instance");
}

/* clang-format off */
static const struct shape lot_shape = CHECKED_OBJECT_SHAPE(struct lot, "StoredLot", check_lot,
    {"kind", FIELD(struct lot, amount.kind), ONE_OF(kind_names), .required = true,
     .help = "`coins`, `currency` or `item`."},
    {"asset", FIELD(struct lot, amount.key), &shape_text, .required = true, .help = "Its key."},
    {"quantity", FIELD(struct lot, amount.quantity), &shape_positive, .required = true,
     .help = "How much."},
    {"instance", FIELD(struct lot, amount.instance), TEXT_OF(1, 0), .help = "The instance's id."},
    {COLUMN(struct lot, durability), &shape_positive, .initial = UNSET, .help = "What it has left."},
    {COLUMN(struct lot, enchantments), &shape_ids, .help = "Those of the instance."},
    {COLUMN(struct lot, harvested), OPTIONAL(&harvested_shape), .help = "The crop that it was."});
/* clang-format on */

const struct shape lots_shape = {SHAPE_LIST, .element = &lot_shape};

const struct shape shown_lot_shape = REPLY_SHAPE(
    struct lot, "Lot", ALWAYS("item", amount.key, &shape_text, "The item's key."),
    ALWAYS("quantity", amount.quantity, &shape_integer, "How many; 1 for an instance."),
    OMITTED("instance", amount.instance, &shape_text, "The instance's id."),
    OMITTED("durability", durability, &shape_integer, "What the instance has left."),
    OMITTED("enchantments", enchantments, &shape_texts, "Those of the instance."),
    OMITTED("harvested", harvested, OPTIONAL(&harvested_shape), "The crop that it was."));

struct shown_lots {
    struct bundle bundle;
    lot_list items;
};

static const struct shape spelt_lots_shape = REPLY_SHAPE(
    struct shown_lots, "Goods", ALWAYS("coins", bundle.coins, &shape_integer, "So many coins."),
    ALWAYS("currencies", bundle.currencies, PAIRS_OF(&shape_integer), "So much of each currency."),
    ALWAYS("items", items, LIST_OF(&shown_lot_shape), "Each instance has a line of its own."));

static void spell_lots(struct encoder *encoder, const void *goods, void *element)
{
    struct shown_lots *shown = element;
    amount_list total = goods_amounts(encoder->arena, goods);
    shown->bundle = amounts_bundle(encoder->arena, &total);
    VEC_EACH (lot, *(const lot_list *)goods) {
        if (lot->amount.kind == ASSET_ITEM)
            *VEC_PUSH(encoder->arena, shown->items) = *lot;
    }
}

const struct shape shown_lots_shape =
    CONVERTED_SHAPE(lot_list, &spelt_lots_shape, NULL, spell_lots);

bool goods_only_move(const char *ledger_kind)
{
    static const char *const kinds[] = {
        "trade", "clan_deposit", "clan_withdrawal", "clan_bank", "listing", "market",
        "bid",   "proceeds",     "auction",         "returned",  NULL,
    };
    return text_is_among(ledger_kind, kinds);
}
