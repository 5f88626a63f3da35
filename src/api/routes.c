#include "lootd/api/route.h"

extern const struct route daemon_routes[], game_routes[], content_routes[];
extern const struct route mission_routes[], board_routes[], skill_routes[];
extern const struct route economy_routes[], shop_routes[], ledger_routes[], transfer_routes[];
extern const struct route combat_routes[], run_routes[], crop_routes[];

const struct route *const route_lists[] = {
    daemon_routes, game_routes,     content_routes, mission_routes, board_routes,
    skill_routes,  economy_routes,  shop_routes,    ledger_routes,  combat_routes,
    run_routes,    transfer_routes, crop_routes,    NULL,
};
