/* The routes for buying, selling, using, crafting and enchanting. */
#include <string.h>

#include "lootd/game/economy/craft.h"
#include "lootd/game/economy/enchant.h"
#include "lootd/game/economy/shop.h"
#include "lootd/game/referee/use.h"
#include "lootd/game/requirement.h"
#include "lootd/routes/goods.h"

struct shown_offer {
    struct offer offer;
    struct offer_status status;
};

static const struct shape offer_shape = REPLY_SHAPE(
    struct shown_offer, "OfferStatus", ALWAYS("offer", offer.key, &shape_text, "The offer's key."),
    NULLABLE("name", offer.name, &shape_text, "What players see."),
    NULLABLE("description", offer.description, &shape_text, "More for players."),
    NULLABLE("item", offer.item, &shape_text, "The item on sale; null for a bundle."),
    ALWAYS("rewards", offer.goods, &promise_shape, "All that one purchase gives."),
    NEWER("real_money", offer.real_money, &shape_bool, "Whether a store sells it, for a receipt."),
    ALWAYS("quantity", offer.quantity, &shape_integer, "How many one purchase gives."),
    ALWAYS("price", status.price, &cost_shape, "What one purchase costs, after boosts."),
    ALWAYS("available", status.is_available, &shape_bool,
           "Whether the player may have it now, if they can pay."),
    NULLABLE("available_from", offer.gate.available.from, &shape_instant, "When it opens."),
    NULLABLE("available_to", offer.gate.available.to, &shape_instant, "When it closes."),
    NULLABLE("stock", status.stock_left, &shape_integer, "The purchases left for all players."),
    NULLABLE("per_player_limit", offer.per_player_limit, &shape_integer,
             "The most for one player."),
    ALWAYS("bought", status.bought, &shape_integer, "The player's purchases in this cycle."),
    NULLABLE("resets_at", status.resets_at, &shape_instant,
             "When stock and limit start again, or else its pool draws."),
    ALWAYS("unmet", status.unmet, LIST_OF(&unmet_shape),
           "The requirements that the player fails."));

static const struct shape shop_shape =
    LISTING_SHAPE("Shop", "offers", &offer_shape, "In the order of their keys.");

static bool get_shop(struct call *call)
{
    const struct economy_content *economy = &call->turn->content->economy;
    struct page page;
    if (!page_open_by_key(call, call->query, &page))
        return false;

    struct turn *turn = call->turn;
    boost_list boosts = boosts_in_force(turn, call->player);
    VEC(struct shown_offer) offers = {0};
    part_all(turn, call->player, PART_PURCHASES);
    VEC_EACH (offer, economy->shop) {
        if (strcmp(offer->key, page.after.text) <= 0 || !shop_lists(turn, call->player, offer))
            continue;
        if ((int64_t)offers.count == page.limit)
            return page_reply(call, offers, &page.after);
        *VEC_PUSH(turn->scratch, offers) =
            (struct shown_offer){*offer, shop_status(turn, call->player, offer, boosts)};
        page.after.text = offer->key;
    }
    return page_reply(call, offers, NULL);
}

static const struct shape purchase_shape =
    OBJECT_SHAPE(struct purchase_order, "Purchase",
                 {"offer", FIELD(struct purchase_order, offer), &shape_id, .required = true,
                  .help = "An offer of the shop."},
                 {"quantity", FIELD(struct purchase_order, quantity), &shape_costly_repeat,
                  .initial = 1, .help = "How many times to buy it."},
                 {"price", FIELD(struct purchase_order, price), OPTIONAL(&goods_shape),
                  .help = "Of one purchase, as it was shown. Any other is refused."});

struct bought {
    struct balance balance;
    struct sold sold;
};

static const struct shape bought_shape = REPLY_SHAPE(
    struct bought, NULL, MEMBERS_OF(balance, &balance_shape),
    OMITTED("paid", sold.paid, &cost_shape,
            "What it cost in all. Only a reply that release 1.0 stored lacks it."),
    OMITTED("rewards", sold.rewards, &winnings_shape, "What it gave in all; likewise."));

static bool post_purchase(struct call *call)
{
    struct sold sold;
    return shop_buy(call->turn, call->player, call->body, &sold) && turn_settle(call->turn) &&
           call_reply(call, &(struct bought){balance_of(call->turn, call->player), sold});
}

static const struct shape sale_shape = CHECKED_OBJECT_SHAPE(
    struct stack, "Sale", pick_check,
    {"item", FIELD(struct stack, item), &shape_id, .required = true, .help = "What to sell."},
    {"quantity", FIELD(struct stack, quantity), &shape_repeat, .initial = 1, .help = "How many."},
    {"instance", FIELD(struct stack, instance), &shape_id,
     .help = "The id of the very one. By default the equipped one goes first, then the oldest."});

static bool post_sale(struct call *call)
{
    return shop_sell(call->turn, call->player, call->body) && reply_with_balance(call);
}

struct use_order {
    const char *item;
    int64_t quantity;
};

static const struct shape use_shape =
    OBJECT_SHAPE(struct use_order, "Use",
                 {"item", FIELD(struct use_order, item), &shape_id, .required = true,
                  .help = "A food or a chest."},
                 {"quantity", FIELD(struct use_order, quantity), &shape_costly_repeat, .initial = 1,
                  .help = "How many."});

struct used {
    struct balance balance;
    int64_t hp;
    struct winnings rewards;
};

static const struct shape used_shape =
    REPLY_SHAPE(struct used, NULL, MEMBERS_OF(balance, &balance_shape),
                ALWAYS("hp", hp, &shape_integer, "The player's HP now."),
                ALWAYS("rewards", rewards, &winnings_shape, "What a chest held."));

static bool post_use(struct call *call)
{
    const struct use_order *order = call->body;
    struct winnings rewards;
    if (!use_item(call->turn, call->player, order->item, order->quantity, &rewards) ||
        !turn_settle(call->turn))
        return false;
    return call_reply(
        call, &(struct used){balance_of(call->turn, call->player), call->player->hp, rewards});
}

struct shown_job {
    struct job job;
    bool is_ready;
};

static const struct shape job_shape =
    REPLY_SHAPE(struct shown_job, "Job", ALWAYS("id", job.row.key, &shape_text, "To claim it by."),
                ALWAYS("recipe", job.recipe, &shape_text, "The recipe's key."),
                ALWAYS("quantity", job.quantity, &shape_integer, "How many times it is made."),
                ALWAYS("outputs", job.outputs, &stacks_shape, "All that it will give."),
                ALWAYS("started_at", job.started_at, &shape_instant, "When it began."),
                ALWAYS("ready_at", job.ready_at, &shape_instant, "When it can be claimed."),
                ALWAYS("ready", is_ready, &shape_bool, "Whether that time has come."));

static const struct shape jobs_shape =
    LISTING_SHAPE("Jobs", "jobs", &job_shape, "The oldest first.");

static struct shown_job show_job(const struct turn *turn, const struct job *job)
{
    return job ? (struct shown_job){*job, job->ready_at <= turn->now} : (struct shown_job){0};
}

struct made {
    struct balance balance;
    stack_list items;
};

static const struct shape made_shape =
    REPLY_SHAPE(struct made, NULL, MEMBERS_OF(balance, &balance_shape),
                ALWAYS("items", items, &stacks_shape, "What the player got now."));

struct started {
    struct made made;
    struct shown_job job;
};

static const struct shape started_shape =
    REPLY_SHAPE(struct started, NULL, MEMBERS_OF(made, &made_shape),
                NULLABLE("job", job, &job_shape, "The job, where the recipe takes time."));

static const struct shape craft_shape = OBJECT_SHAPE(
    struct craft_order, "Craft",
    {"recipe", FIELD(struct craft_order, recipe), &shape_id, .required = true, .help = "A recipe."},
    {"quantity", FIELD(struct craft_order, quantity), &shape_costly_repeat, .initial = 1,
     .help = "How many times to make it."});

static bool post_craft(struct call *call)
{
    struct crafted crafted;
    if (!craft_start(call->turn, call->player, call->body, &crafted) || !turn_settle(call->turn))
        return false;
    return call_reply(call, &(struct started){{balance_of(call->turn, call->player), crafted.items},
                                              show_job(call->turn, crafted.job)});
}

static bool get_jobs(struct call *call)
{
    struct page page;
    if (!page_open(call, call->query, &page))
        return false;

    job_list jobs = craft_jobs(call->turn, call->player);
    bool has_more = false;
    VEC(struct shown_job) shown = {0};
    VEC_EACH (job, jobs) {
        if ((*job)->serial <= page.after.numbers[0])
            continue;
        has_more = page.limit-- == 0;
        if (has_more)
            break;
        *VEC_PUSH(call->turn->scratch, shown) = show_job(call->turn, *job);
        page.after.numbers[0] = (*job)->serial;
    }
    return page_reply(call, shown, has_more ? &page.after : NULL);
}

static bool post_claim(struct call *call)
{
    stack_list items;
    if (!craft_claim(call->turn, call->player, call->argument, &items) || !turn_settle(call->turn))
        return false;
    return call_reply(call, &(struct made){balance_of(call->turn, call->player), items});
}

struct finished {
    struct made made;
    amount_list paid;
};

static const struct shape finished_shape =
    REPLY_SHAPE(struct finished, NULL, MEMBERS_OF(made, &made_shape),
                ALWAYS("paid", paid, &cost_shape, "What the time that was left cost."));

static bool post_finish(struct call *call)
{
    struct finished finished;
    if (!craft_finish(call->turn, call->player, call->argument, &finished.paid,
                      &finished.made.items) ||
        !turn_settle(call->turn))
        return false;
    finished.made.balance = balance_of(call->turn, call->player);
    return call_reply(call, &finished);
}

static const struct shape enchant_shape =
    OBJECT_SHAPE(struct enchant_order, "Enchant",
                 {"item", FIELD(struct enchant_order, item), &shape_id, .required = true,
                  .help = "The item to enchant."},
                 {"instance", FIELD(struct enchant_order, instance), &shape_id,
                  .help = "The id of the very one. By default the equipped one, else the oldest."},
                 {"enchantment", FIELD(struct enchant_order, enchantment), &shape_id,
                  .required = true, .help = "One of those that the item takes."});

struct enchanted {
    struct balance balance;
    struct shown_instance instance;
};

static const struct shape enchanted_shape =
    REPLY_SHAPE(struct enchanted, NULL, MEMBERS_OF(balance, &balance_shape),
                ALWAYS("instance", instance, &shown_instance_shape, "The instance, as it is now."));

static bool post_enchantment(struct call *call)
{
    const struct instance *instance;
    if (!enchant_buy(call->turn, call->player, call->body, &instance) || !turn_settle(call->turn))
        return false;
    return call_reply(call, &(struct enchanted){balance_of(call->turn, call->player),
                                                show_instance(call->turn, instance)});
}

const struct route shop_routes[] = {
    {"GET", "@/shop", ROLE_PLAYER, ROUTE_READ, get_shop, "get_shop",
     "Lists the offers as one player finds them; all of them unless a limit is given.",
     .query = &whole_page_shape, .reply = &shop_shape, .home = "shop"},
    {"POST", "@/purchases", ROLE_PLAYER, ROUTE_WRITE, post_purchase, "purchase", "Buys an offer.",
     .body = &purchase_shape, .flags = ROUTE_ACTION, .action = ACTION_PURCHASES,
     .reply = &bought_shape,
     REFUSES(SHORTAGES, ERROR_INVENTORY_FULL, ERROR_NOT_AVAILABLE, ERROR_OUT_OF_STOCK,
             ERROR_PRICE_CHANGED)},
    {"POST", "@/sales", ROLE_PLAYER, ROUTE_WRITE, post_sale, "sell",
     "Sells items for their sell_price.", .body = &sale_shape, .flags = ROUTE_ACTION,
     .action = ACTION_SALES, .reply = &balance_shape,
     REFUSES(ERROR_INSUFFICIENT_ITEMS, ERROR_NOT_AVAILABLE)},
    {"POST", "@/uses", ROLE_PLAYER, ROUTE_WRITE, post_use, "use_item",
     "Eats a food or opens a chest.", .body = &use_shape, .flags = ROUTE_ACTION,
     .action = ACTION_USES, .reply = &used_shape,
     REFUSES(ERROR_INSUFFICIENT_ITEMS, ERROR_ON_COOLDOWN, ERROR_NOT_AVAILABLE)},
    {"POST", "@/crafts", ROLE_PLAYER, ROUTE_WRITE, post_craft, "craft",
     "Makes a recipe, or starts a job where the recipe takes time.", .body = &craft_shape,
     .flags = ROUTE_ACTION, .action = ACTION_CRAFTS, .reply = &started_shape,
     REFUSES(SHORTAGES, ERROR_INVENTORY_FULL, ERROR_NOT_AVAILABLE)},
    {"GET", "@/jobs", ROLE_PLAYER, ROUTE_READ, get_jobs, "list_jobs",
     "Lists a player's unclaimed jobs, the oldest first.", .query = &page_shape,
     .reply = &jobs_shape, .home = "jobs"},
    {"POST", "@/jobs/{id}/claim", ROLE_PLAYER, ROUTE_WRITE, post_claim, "claim_job",
     "Takes what a finished job made.", .flags = ROUTE_ACTION, .action = ACTION_CRAFTS,
     .reply = &made_shape, .argument = "The job's id.",
     REFUSES(ERROR_ON_COOLDOWN, ERROR_INVENTORY_FULL)},
    {"POST", "@/jobs/{id}/finish", ROLE_PLAYER, ROUTE_WRITE, post_finish, "finish_job",
     "Pays to end a job now, and takes what it made.", .flags = ROUTE_ACTION,
     .action = ACTION_CRAFTS, .reply = &finished_shape, .argument = "The job's id.",
     REFUSES(SHORTAGES, ERROR_INVENTORY_FULL, ERROR_NOT_AVAILABLE)},
    {"POST", "@/enchantments", ROLE_PLAYER, ROUTE_WRITE, post_enchantment, "enchant",
     "Buys an enchantment for one instance.", .body = &enchant_shape, .flags = ROUTE_ACTION,
     .action = ACTION_ENCHANTMENTS, .reply = &enchanted_shape,
     REFUSES(SHORTAGES, ERROR_ALREADY_EXISTS, ERROR_NOT_AVAILABLE)},
    {0},
};
