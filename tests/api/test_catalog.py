"""The catalog and the odds."""

import pytest


def with_crate(gem_weight):
    table = [{"weight": 9, "coins": [10, 50]}, {"weight": gem_weight, "item": "gem"}]
    return {
        "items": {
            "gem": {"available_to": "2030-01-01T00:00:00Z"},
            "crate": {"chest": {"draws": 2, "table": table}},
        }
    }


@pytest.fixture
def game(make_game):
    game = make_game(with_crate(1))
    game.set_clock("2026-01-05T12:00:00Z")
    return game


def test_the_catalog_shows_a_player_everything_to_display(demo, demo_content):
    catalog = demo.as_player("ann").get("/catalog").json
    for section in "items enchantments recipes shop areas mobs blocks crops skills boards".split():
        assert catalog[section].keys() == demo_content[section].keys(), section
    assert len(catalog["missions"]["list"]) == len(demo_content["missions"]["list"])
    assert catalog["shop"]["sword"]["price"] == demo_content["shop"]["sword"]["price"]
    assert [level["xp_required"] for level in catalog["skills"]["mining"]["levels"][:2]] == [0, 20]
    assert catalog["combat"]["max_rounds"] == 12
    assert "mutations" not in catalog


def test_a_game_with_no_content_has_an_empty_catalog_and_no_odds(make_game):
    game = make_game()
    assert game.get("/catalog")["items"] == game.get("/odds")["chests"] == {}


def test_the_catalog_is_sent_again_only_when_the_content_changes(game):
    tag = game.get("/catalog").headers["ETag"]
    unchanged = game.get("/catalog", headers={"If-None-Match": tag}, status=304)
    assert (unchanged.body, unchanged.headers["ETag"]) == (b"", tag)
    game.publish(with_crate(2))
    assert game.get("/catalog", headers={"If-None-Match": tag}, status=200).headers["ETag"] != tag


def test_a_chest_has_exact_odds_by_outcome_and_by_row(game):
    crate = game.as_player("ann").get("/odds")["chests"]["crate"]
    assert crate["outcomes"] == [
        {"type": "coins", "item": None, "chance_per_draw": 0.9, "chance": 0.99, "expected": 54},
        {"type": "item", "item": "gem", "chance_per_draw": 0.1, "chance": 0.19, "expected": 0.2},
    ]
    assert crate["table"][0] == dict(coins=[10, 50], chance_per_draw=0.9, chance=0.99, expected=1.8)
    assert crate["nothing"] == 0


def gem_per_draw(game, **query):
    return game.get("/odds", query=query)["chests"]["crate"]["outcomes"][1]["chance_per_draw"]


def test_odds_are_of_the_version_and_time_asked_for(game):
    game.publish(with_crate(3))
    assert gem_per_draw(game) == 0.25
    assert gem_per_draw(game, version=1) == 0.1
    assert gem_per_draw(game, at="2031-01-01T00:00:00Z") == 0
    game.get("/odds", query={"version": 3}, code="not_found")


def test_odds_cover_every_roll_of_the_demo(demo, demo_content):
    odds = demo.get("/odds").json
    for section in ("areas", "blocks", "mobs", "crops", "drop_lists"):
        assert odds[section].keys() == demo_content[section].keys(), section

    mine = demo.get("/odds", query={"key": "mine"})
    assert (list(mine["areas"]), mine["mobs"]) == (["mine"], {})
    first = mine["areas"]["mine"]["levels"][0]
    assert first["mobs"] == [{"mob": "bat", "chance_per_draw": 0.2, "chance": 0.2, "expected": 0.2}]
    assert first["peaceful"] == 0.8


def test_weights_may_be_percentages_with_decimals(make_game):
    loot = {"table": [{"weight": 99.75}, {"weight": 0.25, "coins": 1}]}
    mobs = {"table": [{"weight": 1.5}, {"weight": 0.5, "mob": "bat"}]}
    areas = {"cave": {"levels": [{"rewards": loot, "mobs": mobs}]}}
    game = make_game({"mobs": {"bat": {}}, "areas": areas})
    (level,) = game.get("/odds")["areas"]["cave"]["levels"]
    assert (level["rewards"]["nothing"], level["peaceful"]) == pytest.approx((0.9975, 0.75))
    (shown,) = game.get("/catalog")["areas"]["cave"]["levels"]
    assert shown["mobs"]["table"] == mobs["table"]
