"""Players' tokens and guest sessions."""

import base64
import json
import time
import uuid
from datetime import datetime

import pytest

from harness.client import ANY
from harness.postgres import wait_until

GUESTS = {"settings": {"guests": True, "starting_coins": 7}}


def decode(part):
    return json.loads(base64.urlsafe_b64decode(part + "=="))


def encode(value):
    return base64.urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")


def sign_in(game, secret, **options):
    return game.using(None).post("/sessions", {"device_secret": secret}, **options)


@pytest.fixture
def game(make_game):
    return make_game(GUESTS)


@pytest.fixture
def secret():
    return uuid.uuid4().hex


def test_a_token_is_a_jwt_that_lasts_an_hour_of_real_time(game):
    game.set_clock("2020-01-01T00:00:00Z")
    before = time.time()
    issued = game.player('a"n/n ü').post("/tokens")
    header, claims, _ = issued["token"].split(".")
    assert decode(header) == {"alg": "HS256", "typ": "JWT"}
    assert decode(claims)["sub"] == 'a"n/n ü'
    assert decode(claims)["exp"] == datetime.fromisoformat(issued["expires_at"]).timestamp()
    assert before + 3600 <= decode(claims)["exp"] <= time.time() + 3601
    game.set_clock("2090-01-01T00:00:00Z")
    assert game.using(issued["token"]).player('a"n/n ü').get()["coins"] == 7


def test_a_token_lasts_a_day_at_most(game):
    game.player("ann").post("/tokens", {"ttl_seconds": 86400})
    for seconds in (86401, 0, -1):
        game.player("ann").post("/tokens", {"ttl_seconds": seconds}, code="invalid_request")


def test_a_token_expires(game):
    ann = game.player("ann")
    ann = ann.using(ann.post("/tokens", {"ttl_seconds": 1})["token"])
    wait_until(lambda: ann.get(status=ANY).status == 401, "the token expires")
    assert "expired" in ann.get(code="unauthenticated")["detail"]


def test_a_token_is_for_one_player_in_one_game(game, make_game):
    ann = game.as_player("ann")
    ann.player("bob").get(code="forbidden")
    make_game(GUESTS).using(ann.token).player("ann").get(code="forbidden")
    ann.player("ann").post("/tokens", code="forbidden")
    ann.player("ann").post("/grants", {"coins": 1}, code="forbidden")


def test_a_token_does_not_pass_to_a_game_made_again_under_its_name(game, daemon):
    owner = game.using(daemon.admin.token)
    ann = owner.as_player("ann").player("ann")
    owner.delete()
    daemon.admin.post("/v1/games", {"id": game.id})
    ann.get(code="forbidden")


def test_an_altered_token_is_refused(game):
    header, claims, signature = game.as_player("ann").token.split(".")
    as_bob = encode({**decode(claims), "sub": "bob"})
    for altered in (
        f"{header}.{as_bob}.{signature}",
        f"{encode({'alg': 'none'})}.{claims}.",
        f"{header}.{claims}.",
        f"{header}.{claims}",
        f"{header}.{claims}.{signature[:-1]}",
        f"{header}.{claims}.{signature}A",
        f"{header}.{encode([1])}.{signature}",
        f"{header}..",
    ):
        game.using(altered).player("ann").get(code="unauthenticated")


def test_a_token_writes_only_what_player_actions_lists(demo, demo_content):
    ann = demo.as_player("ann").player("ann")
    demo_content["settings"]["player_actions"] = ["sales"]
    demo.publish(demo_content)
    refusal = ann.post("/purchases", {"offer": "pickaxe"}, code="forbidden")
    assert "player_actions" in refusal["detail"]
    demo_content["settings"]["player_actions"] = ["purchases"]
    demo.publish(demo_content)
    assert ann.post("/purchases", {"offer": "pickaxe"})["coins"] == 75


def test_a_revocation_holds_on_every_daemon_and_through_a_restart(game, start_daemon):
    other = start_daemon()
    ann, bob = (game.as_player(name).player(name) for name in ("ann", "bob"))
    ann.via(other).get()
    game.player("ann").delete("/tokens")
    ann.via(other).get(code="unauthenticated")
    other.restart()
    for daemon in (game, other):
        ann.via(daemon).get(code="unauthenticated")
        bob.via(daemon).get()
    game.as_player("ann").player("ann").get()


def test_a_token_dies_with_the_key_that_issued_it(game):
    key = game.admin.post("/keys", {"role": "server"})
    doomed, kept = game.using(key["key"]).as_player("ann"), game.as_player("ann")
    doomed.player("ann").get()
    game.admin.delete(f"/keys/{key['id']}")
    doomed.player("ann").get(code="unauthenticated")
    kept.player("ann").get()


def test_a_token_of_the_daemons_own_key_dies_when_that_is_changed(game, daemon, start_daemon):
    doomed, kept = game.using(daemon.admin.token).as_player("ann"), game.as_player("ann")
    changed = start_daemon(admin_key="another-key-of-the-tests")
    doomed.player("ann").get()
    doomed.via(changed).player("ann").get(code="unauthenticated")
    kept.via(changed).player("ann").get()


def test_a_token_is_never_stored_nor_given_by_a_trial(game, secret, sql):
    for _ in range(2):
        assert "Idempotent-Replayed" not in game.player("ann").post("/tokens", key="k").headers
        assert "Idempotent-Replayed" not in sign_in(game, secret, key="k").headers
    assert sql("SELECT 1 FROM lootd.idempotency_keys WHERE strpos(reply, 'eyJhbGci') > 0") == []
    game.player("ann").post("/tokens", query={"dry_run": "true"}, code="invalid_request")
    sign_in(game, secret, query={"dry_run": "true"}, code="invalid_request")


def test_a_banned_player_has_no_use_of_a_token_and_gets_no_new_one(game):
    ann = game.as_player("ann").player("ann")
    game.admin.player("ann").put("/ban")
    ann.get(code="banned")
    game.player("ann").post("/tokens", code="banned")
    game.player("ann").delete("/tokens")
    game.admin.player("ann").delete("/ban")
    ann.get(code="unauthenticated")


def test_tokens_from_before_an_erasure_stay_dead(game):
    old = game.as_player("ann").player("ann")
    game.admin.player("ann").delete()
    old.get(code="unauthenticated")
    game.as_player("ann").player("ann").get()
    old.get(code="unauthenticated")


def test_a_device_secret_gives_the_same_guest_in_one_game_only(game, make_game, secret):
    first, again = sign_in(game, secret), sign_in(game, secret)
    assert first["player"] == again["player"] and first["player"].startswith("guest:")
    assert game.using(again["token"]).player(first["player"]).get()["coins"] == 7
    assert sign_in(game, secret + "!")["player"] != first["player"]
    assert sign_in(make_game(GUESTS), secret)["player"] != first["player"]


def test_guests_need_the_setting_and_a_long_secret(game, secret):
    assert secret[:31] not in sign_in(game, secret[:31], code="invalid_request").text
    guest = sign_in(game, secret)
    game.publish({"settings": {"guests": False}})
    sign_in(game, secret, code="forbidden")
    game.using(guest["token"]).player(guest["player"]).get(code="unauthenticated")


def test_only_a_session_makes_a_guest(game, secret):
    game.player("guest:made-up").post("/tokens", code="invalid_request")
    game.player(sign_in(game, secret)["player"]).post("/grants", {"coins": 1})


def test_a_banned_guest_is_refused_and_an_erased_one_starts_afresh(game, secret):
    old = sign_in(game, secret)
    guest = game.admin.player(old["player"])
    guest.post("/grants", {"coins": 100})
    guest.put("/ban")
    sign_in(game, secret, code="banned")
    guest.delete("/ban")
    guest.delete()
    assert guest.using(sign_in(game, secret)["token"]).get()["coins"] == 7
    guest.using(old["token"]).get(code="unauthenticated")


def test_no_secret_reaches_the_log_or_the_database(start_daemon, secret, sql):
    daemon = start_daemon(log_level="debug")
    game = daemon.make_game(GUESTS)
    guest = sign_in(game, secret)
    game.using(None).player(guest["player"]).get("/events", query={"access_token": guest["token"]})
    daemon.stop()
    assert "/sessions" in daemon.log
    assert secret not in daemon.log and guest["token"] not in daemon.log
    for (table,) in sql("SELECT tablename FROM pg_tables WHERE schemaname = 'lootd'"):
        assert not sql(f"SELECT 1 FROM lootd.{table} AS t WHERE strpos(t::text, '{secret}') > 0")
