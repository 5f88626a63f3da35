"""Input as ordinary clients send it: paths that they have resolved, and what engines write."""

import pytest

from harness.market import CONTENT, give, holdings, open_market, stack
from harness.matches import report, stored_id
from harness.postgres import wait_until


@pytest.fixture
def game(make_game):
    return open_market(make_game).admin


@pytest.fixture
def ana(game):
    player = game.player("ana")
    give(player, stack("ore", 5))
    return player


def in_batch(game, method, path, body=None, **more):
    step = {"method": method, "path": path, "body": body, **more}
    return game.post("/batch", {"requests": [step]})["responses"][0]


@pytest.mark.parametrize(
    "method, resolved",
    [
        ("DELETE", "/"),  # /players/.., /keys/..
        ("DELETE", "/players/ana/"),  # /players/ana/crops/.., /players/ana/effects/..
        ("PUT", "/content/"),  # /content/., or an empty section
    ],
)
def test_an_id_that_the_client_resolved_never_writes_to_its_parent(game, ana, method, resolved):
    assert "slash" in game.request(method, resolved, {}, code="not_found")["detail"]
    assert in_batch(game, method, resolved, {})["status"] == 404
    assert holdings(ana) == {"ore": 5}
    assert game.get("/content/items").json == CONTENT["items"]


def test_a_last_slash_that_can_mean_nothing_else_is_passed_over(ana):
    assert ana.post("/grants/", {"coins": 1})["coins"] == ana.get("/")["coins"] == 26


@pytest.mark.parametrize("dots", [".", "..", "%2E%2E"])
def test_nothing_new_is_given_an_id_that_clients_resolve(game, ana, dots):
    plain = dots.replace("%2E", ".")
    game.post(f"/players/{dots}/grants", {"coins": 1}, code="invalid_request")
    game.put(f"/players/{dots}/import", {"coins": 1}, code="invalid_request")
    report(game, ["ana", plain], code="invalid_request")
    ana.post("/crops", {"crop": "kale", "id": plain}, code="invalid_request")
    ana.put(f"/effects/{dots}", {"magnitude": 1}, code="invalid_request")
    assert [player["id"] for player in game.get("/players")["players"]] == ["ana"]


def test_a_player_who_has_such_an_id_plays_on_and_can_be_erased(game, database):
    def richest():
        return [entry["player"] for entry in game.get("/leaderboards/richest")["entries"]]

    number = stored_id(database, game)
    is_filled = "SELECT backfill_after IS NULL FROM lootd.heads WHERE game_id = %s"
    wait_until(lambda: database.value(is_filled, number), "the board's chore is done")
    game.player("dots").put("/name", {"name": "Dorothy"})
    with database.connect(autocommit=False) as connection:
        for table in "players", "ledger", "standings":
            rename = f"UPDATE lootd.{table} SET user_id = '..' WHERE game_id = %s"
            connection.cursor().execute(rename, (number,))
        connection.commit()
    assert game.post("/players/%2E%2E/grants", {"coins": 1})["coins"] == 26
    assert in_batch(game, "GET", "/players/..")["body"]["name"] == "Dorothy"
    assert richest() == [".."]
    assert in_batch(game, "DELETE", "/players/..")["status"] == 200
    assert game.get("/players")["players"] == richest() == []
    assert database.sql("SELECT user_id FROM lootd.standings WHERE game_id = %s", number) == []
    game.put("/players/../import", {}, code="invalid_request")


def test_an_empty_table_is_an_empty_list(ana):
    assert ana.post("/grants", {"coins": 1, "items": {}})["coins"] == 26


def test_an_empty_string_is_an_optional_id_left_out(game, ana):
    ana.post("/sales", {"item": "ore", "instance": ""})
    assert holdings(ana) == {"ore": 4}
    assert in_batch(game, "POST", "/players/ana/grants", {}, idempotency_key="")["status"] == 200
    ana.post("/sales", {"item": ""}, code="invalid_request")


def test_the_noise_of_floating_point_is_no_fraction(ana):
    assert ana.post("/grants", {"coins": 100 * 1.1})["coins"] == 135
    assert ana.post("/grants", {"coins": 100 * 0.57})["coins"] == 192
    ana.post("/grants", {"coins": 110.5}, code="invalid_request")


def test_a_zone_is_taken_in_any_letter_case(make_game):
    game = make_game({"settings": {"timezone": "europe/madrid"}})
    game.set_clock("2026-03-04 09:30+00")
    assert game.get("/leaderboards/weekly")["resets_at"] == "2026-03-08T23:00:00Z"


def test_a_quoted_idempotency_key_is_the_same_key(ana):
    for key in '"quest-17"', "quest-17":
        assert ana.post("/grants", {"coins": 5}, key=key)["coins"] == 30


def test_a_key_that_was_stored_with_its_quotes_still_replays(ana):
    with_its_quotes = r'"\"quest-17\""'
    for key in with_its_quotes, '"quest-17"':
        assert ana.post("/grants", {"coins": 5}, key=key)["coins"] == 30
