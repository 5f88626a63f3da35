/*
 * Goods that belong to no player: in an escrow, a bank or a piece of mail. They keep the ids,
 * durability, enchantments and harvest of their instances, whatever becomes of the content.
 *
 * They come only from goods_take, and end only in goods_give, goods_give_what_fits or
 * goods_destroy. Those keep count of what is away, and `lootd audit` holds that count against every
 * column of `lots_shape` (store/audit_transit.c). In between they are just moved: assigned, added,
 * split or mailed. A list is in the lasting arena, and is replaced, never changed in place.
 */
#pragma once

#include "lootd/game/economy/assets.h"

/* So much of one asset, or one instance. */
struct lot {
    struct amount amount;
    int64_t durability; /* these three are the instance's */
    text_list enchantments;
    const struct harvested *harvested;
};

typedef VEC(struct lot) lot_list;

/* As stored: [{"kind", "asset", "quantity", "instance"?, ...}]. NULL while it is empty. */
extern const struct shape lots_shape;

/* In a reply: as amounts, where each instance is a line of `items` with all that it carries. */
extern const struct shape shown_lots_shape, shown_lot_shape;

/*
 * All or nothing, with the checks of a trade: the content has the assets, none is bound, and an
 * instance is named where the copies differ. Guests and windows are the caller's to check.
 */
MUST_USE bool goods_take(struct turn *turn, struct player *player, const amount_list *amounts,
                         struct cause cause, lot_list *goods);

/* All or nothing: refuses with inventory_full or limit_reached. The caller drops its list. */
MUST_USE bool goods_give(struct turn *turn, struct player *player, const lot_list *goods,
                         struct cause cause);

/* Leaves in `goods` what there is no room for, and gives what was handed over. */
lot_list goods_give_what_fits(struct turn *turn, struct player *player, lot_list *goods,
                              struct cause cause);

/* For a fee, or what is taken back. The caller drops its list. */
void goods_destroy(struct turn *turn, const lot_list *goods);

/* For those that an import brings in, which left no player of this game. */
void goods_import(struct turn *turn, const lot_list *goods);

/* Refuses with limit_reached where an asset would pass the largest amount. */
MUST_USE bool goods_add(struct turn *turn, lot_list *goods, const lot_list *more);

/*
 * Takes out of `goods` as much of `wanted` as is there, and gives it: named instances first, then
 * plain copies, then the instances that came first. What was not there is left in `wanted`.
 */
lot_list goods_split(struct turn *turn, lot_list *goods, amount_list *wanted);

/* Whether ledger entries of this kind only pass goods between players, making and ending none. */
bool goods_only_move(const char *ledger_kind);

/* Their total, with instances counted as copies. */
amount_list goods_amounts(struct arena *arena, const lot_list *goods);
