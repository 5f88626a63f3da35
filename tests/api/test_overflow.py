"""Missions, levels and prizes tell what they paid, and what the inventory had no room for."""

import pytest

from harness.matches import MONDAY, report
from harness.postgres import wait_until

GIFT = {"coins": 5, "xp": 1, "items": [{"item": "gem", "quantity": 2}]}
LEVELS = [
    {"level": n, "xpRequired": n - 1, "first_time": GIFT if n > 1 else None} for n in (1, 2, 3)
]
CONTENT = {
    "items": {"gem": {"max_per_inventory": 3}},
    "skills": {"lore": {"levels": LEVELS}},
    "missions": {
        "list": [{"key": "m", "xp_reward": 10, "match": {"event": "nap"}, "rewards": GIFT}],
        "prizes": [{"ranks": 1, "rewards": GIFT}, {"ranks": [1, 3], "rewards": GIFT}],
    },
}


def paid(coins, xp, gems, overflow):
    items, cut = ([{"item": "gem", "quantity": n}] if n else [] for n in (gems, overflow))
    return {"coins": coins, "xp": xp, "items": items, "overflow": cut}


@pytest.fixture
def game(make_game):
    made = make_game(CONTENT)
    made.set_clock(MONDAY)
    return made


def test_a_mission_reports_its_rewards_and_overflow(game):
    ann = game.player("ann")
    ann.post("/grants", {"items": [{"item": "gem", "quantity": 2}]})
    (event,) = ann.post("/events", {"event": "nap"})["events"]
    assert event["rewards"] == paid(5, 11, 1, 1)


def test_a_level_up_sums_the_levels_it_paid_for_the_first_time(game):
    ann = game.player("ann")
    up, down, again = (ann.post("/scores", {"set": {"lore_xp": xp}})["events"] for xp in (2, 0, 2))
    assert up[0]["rewards"] == paid(10, 2, 3, 1)
    assert "rewards" not in down[0]
    assert again[0]["rewards"] == paid(0, 0, 0, 0)


def test_a_prize_reports_every_prize_of_its_rank_in_the_feed(game):
    report(game, ["ann"])
    game.set_clock("2026-01-12T01:00:00Z")
    wait_until(lambda: game.get("/events")["events"], "the prize is paid")
    (event,) = game.get("/events")["events"]
    assert (event["type"], event["rewards"]) == ("prize_paid", paid(10, 2, 3, 1))
