"""A small game with something of every system, and ways to look at what its players hold."""


MONDAY = "2026-01-05T12:00:00Z"

CONTENT = {
    "settings": {"starting_coins": 25},
    "items": {
        "coal": {"max_per_inventory": 10, "sell_price": 2},
        "ore": {"sell_price": 1},
        "ingot": {},
        "sword": {
            "tool": {"type": "sword"},
            "damage": 10,
            "sell_price": 1,
            "enchantments": ["sharp"],
            "breakable": {"max_durability": 9, "durability_per_use": 3},
        },
        "crate": {"chest": {"always": [{"coins": 7}, {"item": "coal", "quantity": 12}]}},
        "tonic": {"food": {"heal_hp": 20, "cooldown_seconds": 45}},
    },
    "enchantments": {"sharp": {"damage_bonus": 3, "price": {"coins": 10}}},
    "recipes": {
        "ingot": {
            "inputs": [{"item": "ore", "quantity": 2}],
            "outputs": [{"item": "ingot"}],
            "seconds": 30,
        }
    },
    "shop": {
        "coal": {"item": "coal", "quantity": 6, "price": {"items": [{"item": "ore"}] * 2}},
        "last": {"item": "ore", "price": {"coins": 1}, "stock": 1},
        "sample": {"item": "ore", "price": {"coins": 1}, "stock": 99, "per_player_limit": 2},
        "sword": {"item": "sword", "price": {"coins": 60}},
    },
    "blocks": {"web": {"tool": {"type": "sword"}, "scoreboardAddsOnBreak": {"Cuts": 1}}},
    "skills": {
        "cutting": {
            "scoreboards": {"xp": "Cuts", "level": "CutLevel"},
            "levels": [
                {"level": 1, "xpRequired": 0},
                {"level": 2, "xpRequired": 20, "first_time": {"coins": 100}},
            ],
        }
    },
    "crops": {"kale": {"grow_seconds": 60}},
    "boards": {"richest": {"ranks": "coins"}},
    "missions": {
        "list": [
            {
                "key": "play_2",
                "title": "Play twice",
                "cadence": "daily",
                "target": 2,
                "xp_reward": 50,
                "match": {"event": "play"},
            }
        ],
        "prizes": [{"ranks": [1, 1], "rewards": {"coins": 500}}],
    },
}


def open_market(make_game):
    game = make_game(CONTENT)
    game.set_clock(MONDAY)
    return game


def stack(item, quantity=1, **more):
    return {"item": item, "quantity": quantity, **more}


def give(player, *items, **more):
    return player.post("/grants", {"items": list(items), **more})


def holdings(player):
    return {entry["item"]: entry["quantity"] for entry in player.get("/inventory")["items"]}


def instances(player, item):
    return player.get("/inventory", query={"item": item})["items"][0]["instances"]


def ledger(client, **filters):
    """Every page, the oldest entry first."""
    entries, cursor = [], {}
    while cursor is not None:
        page = client.get("/ledger", query={"limit": 200, **filters, **cursor})
        entries += page["entries"]
        cursor = page["next_cursor"] and {"cursor": page["next_cursor"]}
    return entries[::-1]


def play(game, match_id, *players):
    return game.post("/matches", {"match_id": match_id, "players": [{"id": p} for p in players]})
