"""A whole population comes over in batches. `make test-import` brings 50,000."""

import os

from harness.daemon import lootd
from harness.market import give, open_market, stack
from harness.postgres import wait_until

PLAYERS = int(os.environ.get("LOOTD_TEST_IMPORT_PLAYERS", 1000))
BATCH = 500


def request(number):
    """A player who is past a first_time reward, a player level and a mission's target."""
    state = {
        "name": f"Veteran {number}",
        "coins": number + 1,
        "xp": 5000,
        "scores": {"Cuts": 30},
        "items": [stack("ore", 3), stack("sword")],
        "missions": [{"key": "play_2", "cycle_start": "2026-01-05", "progress": 2}],
    }
    return {"method": "PUT", "path": f"/players/p{number}/import", "body": state}


def test_a_population_is_imported_with_no_reward_fired(make_game, database):
    game = open_market(make_game)
    for first in range(0, PLAYERS, BATCH):
        requests = [request(number) for number in range(first, min(first + BATCH, PLAYERS))]
        responses = game.admin.post("/batch", {"requests": requests})["responses"]
        assert [(r["status"], r["body"].get("events")) for r in responses] == [(200, [])] * len(
            requests
        )

    later = give(game.player("p0"), stack("ore"))
    assert (later["coins"], later["events"], game.player("p0").get()["xp"]) == (1, [], 5000)
    assert game.get("/events")["events"] == []
    coins = """SELECT kind, sum(delta) FROM lootd.ledger
                WHERE game_id = (SELECT id FROM lootd.games WHERE name = %s) AND asset = 'coins'
                GROUP BY kind"""
    assert database.sql(coins, game.id) == [("import", PLAYERS * (PLAYERS + 1) // 2)]
    wait_until(lambda: game.get("/leaderboards/richest")["total"] == PLAYERS, "all are ranked")
    lootd("audit", "--game", game.id, "--database-url", database.url)
