/* What bots know of a game before they play: what is worth having, and where it is got. */
#pragma once

#include "lootd/content/content.h"
#include "lootd/game/player.h"
#include "lootd/simulate/script.h"

typedef VEC(const struct offer *) offer_list;

struct item_facts {
    int64_t keep; /* how many a bot holds back from sale, and crafts toward */
    offer_list offers;
    VEC(const struct recipe *) recipes;
};

struct gear {
    const struct item *item;
    int64_t rank; /* its tier, damage, defense or HP bonus */
};

/* Items that do one job, the best first. */
struct gear_line {
    const char *tool_type; /* NULL for the line of an equipment slot */
    enum equipment_slot slot;
    VEC(struct gear) gear;
};

struct currency_facts {
    offer_list buys;      /* the offers that cost it */
    offer_list bought_by; /* and those that give it */
};

struct guide {
    const struct content *content;
    struct item_facts *items; /* these two are in the order of the content's */
    struct currency_facts *currencies;
    offer_list for_real_money;
    VEC(struct gear_line) lines;
    VEC(const struct item *) foods;  /* those that heal */
    VEC(const struct item *) tonics; /* those with an effect that some requirement names */
    struct script script;
    bool has_market;    /* the content sets its terms, opens it to players or listens to it */
    size_t *first_spot; /* of each area, where a spot is one level of one area */
    size_t spot_count;
};

/* An element's place in the VEC that it lies in. */
#define INDEX_IN(vec, element) ((size_t)((element) - (vec).at))

struct guide guide_write(struct arena *arena, const struct content *content);

/* The place of an item or a currency of the content. */
size_t guide_item(const struct guide *guide, const char *key);
size_t guide_currency(const struct guide *guide, const char *key);

size_t guide_spot(const struct guide *guide, const struct area *area,
                  const struct area_level *level);
