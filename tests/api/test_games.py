"""Games, their keys and clocks, and the log of admin actions."""

import uuid

import pytest

from harness.client import Game
from harness.market import CONTENT, MONDAY, give, holdings, open_market, play, stack


@pytest.fixture
def game(make_game):
    return open_market(make_game)


def every(client, path, member, **query):
    found, cursor = [], {}
    while cursor is not None:
        page = client.get(path, query={**query, **cursor})
        found += page[member]
        cursor = page["next_cursor"] and {"cursor": page["next_cursor"]}
    return found


def test_a_game_is_made_once_and_listed(daemon):
    name = f"new_{uuid.uuid4().hex}"
    made = daemon.admin.post("/v1/games", {"id": name}, status=201).json
    assert (made["id"], made["sandbox"], made["parent"]) == (name, False, None)
    daemon.admin.post("/v1/games", {"id": name}, code="already_exists")
    games = every(daemon.admin, "/v1/games", "games", limit=7)
    assert made in games and [g["id"] for g in games] == sorted({g["id"] for g in games})
    assert daemon.admin.get(f"/v1/games/{name}")["content_version"] == 0


@pytest.mark.parametrize("name", ["", "Upper", "a b", "a/b", "é", "x" * 65])
def test_a_games_id_is_lower_case_and_short(daemon, name):
    daemon.admin.post("/v1/games", {"id": name}, code="invalid_request")


def test_a_games_admin_lists_only_its_own_games(daemon, game):
    listed = daemon.admin.using(game.admin_key).get("/v1/games")["games"]
    assert [entry["id"] for entry in listed] == [game.id]


def test_a_key_is_shown_once_and_stored_hashed(game, sql):
    made = game.admin.post("/keys", {"role": "server", "name": "lobby"}, status=201).json
    secret = made.pop("key")
    game.using(secret).player("ana").post("/grants", {"coins": 1})
    assert game.player("ana").get("/ledger")["entries"][0]["actor"] == made["id"]
    keys = every(game.admin, "/keys", "keys", limit=1)
    assert len(keys) == 3 and made in keys
    ((row,),) = sql("SELECT k::text FROM lootd.keys k WHERE id = %s", made["id"])
    assert secret.removeprefix("lootd_") not in row and secret.encode().hex() not in row


def test_a_revoked_key_dies_with_its_tokens_and_alone(game, make_game):
    made = game.admin.post("/keys", {"role": "server"})
    leaked = game.using(made["key"])
    token = leaked.as_player("ana")
    make_game().admin.delete(f"/keys/{made['id']}", code="not_found")
    token.player("ana").get()

    game.admin.delete(f"/keys/{made['id']}")
    leaked.player("ana").get(code="unauthenticated")
    token.player("ana").get(code="unauthenticated")
    game.player("ana").get()
    assert made["id"] not in [key["id"] for key in game.admin.get("/keys")["keys"]]
    game.admin.delete(f"/keys/{made['id']}", code="not_found")


def test_only_a_sandboxs_clock_can_be_set(game, make_game):
    assert game.admin.get()["now"] == MONDAY
    assert give(game.player("ana"), coins=1) and game.player("ana").get()["created_at"] == MONDAY
    assert game.admin.put("/clock", {})["now"] is None
    assert game.admin.get()["now"] != MONDAY
    game.admin.put("/clock", {"now": "Monday"}, code="invalid_request")
    make_game(sandbox=False).admin.put("/clock", {"now": MONDAY}, code="forbidden")


def use(game):
    """Gives what a game would remember of an earlier call."""
    ana = game.player("ana")
    granted = ana.post("/grants", {"items": [stack("coal")]}, key="same")
    ana.post("/purchases", {"offer": "last"})
    return (
        "Idempotent-Replayed" in granted.headers,
        play(game, "m1", "ana")["players"],
        holdings(ana),
        ana.get().json,
        ana.get("/missions").json,
        len(ana.get("/ledger")["entries"]),
        game.get("/leaderboards/weekly")["entries"],
    )


def test_games_share_nothing(game, make_game):
    assert use(game) == use(open_market(make_game))


def test_a_game_made_again_under_an_old_name_starts_empty(daemon, second_daemon, game):
    first_time, token = use(game), game.as_player("ana")
    game.via(second_daemon).player("ana").get()
    assert daemon.admin.delete(game.prefix)["deleted"]
    daemon.admin.get(game.prefix, code="not_found")

    again = Game(daemon.admin, game.id, CONTENT)
    again.set_clock(MONDAY)
    for old in game, game.admin, token:
        old.player("ana").get(status=(401, 403))
    assert again.admin.get()["content_version"] == 1
    assert use(again.via(second_daemon)) == first_time


def test_the_admin_log_has_what_admins_changed_newest_first(game):
    ana = game.admin.player("ana")
    give(game.player("ana"), coins=1)
    ana.post("/grants", {"coins": 2}, query={"dry_run": "true"})
    ana.post("/charges", {"coins": 999}, code="insufficient_coins")
    for _ in range(2):
        granted = ana.post("/grants", {"coins": 3}, key="once")
    ana.put("/ban")

    entries = every(game.admin, "/admin-log", "entries", limit=2)
    assert [(entry["action"], entry["player"]) for entry in entries] == [
        ("ban_player", "ana"),
        ("grant", "ana"),
        ("set_clock", None),
        ("publish_content", None),
        ("create_key", None),
        ("create_key", None),
        ("create_game", None),
    ]
    assert granted["coins"] == 29
    paid = ana.get("/ledger")["entries"][0]
    assert (entries[1]["command_id"], entries[1]["actor"]) == (paid["command_id"], paid["actor"])
    assert [entry["subject"] for entry in entries[2:4]] == [MONDAY, "1"]
    assert game.admin.get("/admin-log", query={"player": "ana"})["entries"] == entries[:2]


def test_a_deletion_is_logged_outside_its_game(daemon, game):
    game.admin.delete()
    entries = every(daemon.admin, "/v1/admin-log", "entries")
    assert [entry["action"] for entry in entries if entry["subject"] == game.id] == ["delete_game"]
