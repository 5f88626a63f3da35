"""The limits on players' requests and on guests. No limit here refills within a test."""

import uuid

import pytest

from harness.daemon import Daemon

GUESTS = {"settings": {"guests": True}}


@pytest.fixture(scope="module")
def strict(database):
    limits = {"player_requests_per_minute": 4, "guests_per_hour": 2}
    with Daemon(database, trusted_proxies="127.0.0.1", **limits) as daemon:
        yield daemon


@pytest.fixture
def game(strict):
    return strict.make_game(GUESTS)


def sign_in(game, address, secret=None, **options):
    body = {"device_secret": secret or uuid.uuid4().hex}
    return game.using(None).post("/sessions", body, headers={"X-Forwarded-For": address}, **options)


def test_all_of_a_players_tokens_share_one_limit(game, strict):
    for _ in range(4):
        game.as_player("ann").player("ann").get()
    refusal = game.as_player("ann").player("ann").get(code="rate_limited")
    wait = int(refusal.headers["Retry-After"])
    assert refusal.status == 429 and 1 <= wait <= 15 and f"in {wait} s" in refusal["detail"]
    game.as_player("bob").player("bob").get()
    game.player("ann").get()
    strict.make_game(GUESTS).as_player("ann").player("ann").get()


def test_a_revoked_token_does_not_use_up_the_players_limit(game):
    stolen = game.as_player("ann").player("ann")
    game.player("ann").delete("/tokens")
    for _ in range(4):
        stolen.get(code="unauthenticated")
    stolen.get(code="rate_limited")
    game.as_player("ann").player("ann").get()


def test_the_requests_in_a_batch_count(game):
    ann = game.as_player("ann")
    reply = ann.post("/batch", {"requests": [{"method": "GET", "path": "/players/ann"}] * 6})
    assert [each["status"] for each in reply["responses"]] == [200] * 4 + [429] * 2
    ann.post("/batch", {"requests": []}, code="rate_limited")


def test_a_returning_guest_is_no_sign_up_but_sessions_are_bounded_too(game):
    secret = uuid.uuid4().hex
    sign_in(game, "192.0.2.1", secret)
    sign_in(game, "192.0.2.1")
    refusal = sign_in(game, "192.0.2.1", code="rate_limited")
    assert "guests_per_hour" in refusal["detail"] and " min" in refusal["detail"]
    assert 1700 < int(refusal.headers["Retry-After"]) <= 1800
    sign_in(game, "192.0.2.1", secret)
    assert "sessions" in sign_in(game, "192.0.2.1", secret, code="rate_limited")["detail"]
    sign_in(game, "192.0.2.2")
    assert len(game.admin.get("/players")["players"]) == 3


def test_an_ipv6_network_counts_as_one_address(game):
    sign_in(game, "2001:db8:0:1::1")
    sign_in(game, "2001:db8:0:1:ffff::2")
    sign_in(game, "2001:db8:0:1::3", code="rate_limited")
    sign_in(game, "2001:db8:0:2::1")


def test_a_batch_is_no_way_around_the_limit_on_sign_ups(game):
    sessions = [
        {"method": "POST", "path": "/sessions", "body": {"device_secret": uuid.uuid4().hex}}
        for _ in range(3)
    ]
    reply = game.as_player("ann").post("/batch", {"requests": sessions})
    assert sorted(each["status"] for each in reply["responses"]) == [200, 200, 429]


def test_only_a_trusted_proxy_may_name_the_client(start_daemon):
    game = start_daemon(guests_per_hour=1).make_game(GUESTS)
    sign_in(game, "192.0.2.1")
    sign_in(game, "192.0.2.2", code="rate_limited")
