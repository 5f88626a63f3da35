"""More commands than the database can take: the excess gets 503, and other games are served.

A row that the test keeps locked stands for a database that has no time for those commands.
"""

import contextlib
import json
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.crowd import MIB, Crowd, memory_cap
from harness.market import give, holdings, open_market, play, stack
from harness.matches import stored_id
from harness.postgres import wait_until
from harness.wire import head

UNHURRIED = {"lock_timeout_ms": 60_000, "database_timeout_ms": 60_000, "queue_timeout_ms": 60_000}


@pytest.fixture
def start(start_daemon):
    """start(**settings) gives a daemon that waits out any lock, and a game with Ann in it."""

    def start(**settings):
        daemon = start_daemon(**{**UNHURRIED, **settings})
        game = open_market(daemon.make_game)
        game.player("ann").post("/purchases", {"offer": "sample"})
        return daemon, game

    return start


@contextlib.contextmanager
def locked(database, game, table, where="true"):
    """Gives a function that tells whether anyone waits for the rows."""
    with database.connect(autocommit=False) as holder:
        rows = f"lootd.{table} WHERE game_id = {stored_id(database, game)} AND {where}"
        holder.cursor().execute(f"SELECT FROM {rows} FOR UPDATE")
        yield database.has_lock_wait


def post(client, path, body):
    body = json.dumps(body, separators=(",", ":")).encode()
    return head("POST", client.prefix + path, client.token, Content_Length=len(body)) + body


def grant(game, player):
    return post(game.player(player), "/grants", {"coins": 1})


@contextlib.contextmanager
def ann_held_up(database, game):
    """One write of Ann's is with the database, so all that follow it stay in the queue."""
    with ThreadPoolExecutor() as pool:
        with locked(database, game, "players", "user_id = 'ann'") as is_awaited:
            first = pool.submit(game.player("ann").post, "/grants", {})
            wait_until(is_awaited, "the write waits")
            yield
        first.result()


def turned_away(crowd, count, limit):
    """Takes the refusals out of the crowd, while the database still holds up the rest."""
    wait_until(lambda: len(crowd.answered()) >= count, "the excess is answered")
    refused = crowd.answered()
    for wire in refused:
        reply = wire.reply()
        assert (reply.code, reply.headers["Retry-After"]) == ("unavailable", "1")
        assert f"({limit})" in reply["detail"]
        crowd.wires.remove(wire)
    return len(refused)


def assert_all_succeed(crowd):
    with crowd:
        assert {wire.reply().status for wire in crowd.wires} == {200}


@pytest.mark.parametrize(
    "limit, waiting",
    # A player's limit takes in the write that is running.
    [("max_queued_per_player", 49), ("max_queued_per_game", 50)],
)
def test_past_a_players_or_a_games_limit_others_are_still_served(start, database, limit, waiting):
    daemon, game = start(**{limit: 50})
    other = game if limit == "max_queued_per_player" else open_market(daemon.make_game)
    with memory_cap(daemon, 24 * MIB), ann_held_up(database, game):
        crowd = Crowd(daemon, 1000, lambda _: grant(game, "ann"))
        assert turned_away(crowd, 1000 - waiting, limit) == 1000 - waiting
        assert other.player("bob").post("/grants", {"coins": 1})["coins"] == 26
    assert_all_succeed(crowd)
    assert game.player("ann").get()["coins"] == 24 + waiting


def test_past_the_limit_of_all_queues_the_excess_gets_503_and_changes_nothing(start, database):
    daemon, game = start(max_queued=50)
    with ann_held_up(database, game):
        crowd = Crowd(daemon, 300, lambda _: grant(game, "ann"))
        turned_away(crowd, 250, "max_queued")
        daemon.anonymous.get("/healthz")
    replies = [wire.reply() for wire in crowd.wires]
    crowd.close()
    paid = sum(reply.status == 200 for reply in replies)
    assert paid > 0 and game.player("ann").get()["coins"] == 24 + paid


def test_a_command_that_waits_too_long_gets_503_and_never_runs(start, database):
    daemon, game = start(queue_timeout_ms=500)
    with ann_held_up(database, game), Crowd(daemon, 20, lambda _: grant(game, "ann")) as crowd:
        turned_away(crowd, 20, "queue_timeout_ms")
    assert game.player("ann").post("/grants", {})["coins"] == 24


def test_bodies_that_swell_when_decoded_are_counted_against_the_buffers(start, database):
    daemon, game = start(max_buffered_bytes=16 * MIB)
    other = open_market(daemon.make_game)
    tick = post(game.player("ann"), "/crop-ticks", {"crops": [{"id": n} for n in range(10_000)]})
    with memory_cap(daemon, 64 * MIB), ann_held_up(database, game):
        with Crowd(daemon, 100, lambda _: tick) as crowd:
            turned_away(crowd, 90, "max_buffered_bytes")
        other.player("bob").post("/grants", {"coins": 1})


def test_a_batch_holds_only_a_few_large_replies_at_once(start_daemon):
    daemon = start_daemon(max_buffered_bytes=4 * MIB)
    game = daemon.make_game({"items": {f"i{n}": {"description": "x" * 500} for n in range(1000)}})
    assert len(game.get("/catalog").body) > 500_000

    request = head("GET", f"{game.prefix}/catalog", game.token)
    with memory_cap(daemon, 32 * MIB):
        daemon.signal(signal.SIGSTOP)  # so that they all arrive together
        with Crowd(daemon, 250, lambda _: request, receive_buffer=4096) as crowd:
            daemon.signal(signal.SIGCONT)
            wait_until(lambda: len(crowd.answered()) == 250, "all are answered")


def test_a_batch_holds_only_a_few_heavy_writes_at_once(start):
    daemon, game = start()
    swords = {"items": [stack("sword", 2000)]}
    steps = [{"method": "POST", "path": f"/players/p{n}/grants", "body": swords} for n in range(32)]
    with memory_cap(daemon, 32 * MIB):
        responses = game.post("/batch", {"requests": steps})["responses"]
    assert {response["status"] for response in responses} == {200}


def test_a_write_that_is_put_off_takes_no_earlier_write_with_it(start_daemon):
    """Three players' instances are more than one batch loads, so the trade is put off."""
    game = open_market(start_daemon(max_instances=10_001).make_game)
    for name in "bob", "cy":
        give(game.player(name), stack("sword", 10_000))
        give(game.player(name), stack("sword"))
    transfers = [{"from": name, "to": "ann", "items": [stack("sword")]} for name in ("bob", "cy")]
    give(game.player("ann"), stack("coal"))
    steps = [
        {"method": "POST", "path": "/players/ann/grants", "body": {"items": [stack("ore")]}},
        {"method": "POST", "path": "/trades", "body": {"transfers": transfers}},
    ]
    responses = game.post("/batch", {"requests": steps})["responses"]
    assert [response["status"] for response in responses] == [200, 200]
    assert holdings(game.player("ann")) == {"coal": 1, "ore": 1, "sword": 2}


@pytest.mark.parametrize("table", ["heads", "stock"])
def test_a_games_locked_shared_row_leaves_its_reads_and_other_games_served(start, database, table):
    daemon, game = start()
    other = open_market(daemon.make_game)
    with locked(database, game, table) as is_awaited:
        buy = {"offer": "sample"}
        crowd = Crowd(daemon, 90, lambda n: post(game.player(f"p{n}"), "/purchases", buy))
        wait_until(is_awaited, "a batch waits")
        assert game.player("ann").get()["coins"] == 24
        assert play(other, "m", "ann", "bob")["players"][0]["status"] == "granted"
        assert not crowd.answered()
    assert_all_succeed(crowd)


@pytest.mark.parametrize("table", ["heads", "stock"])
def test_writes_that_need_no_locked_row_pass_those_that_do(start, database, table):
    _, game = start(lock_timeout_ms=50)
    steps = [
        {"method": "POST", "path": "/players/new/purchases", "body": {"offer": "sample"}},
        {"method": "POST", "path": "/players/ann/events", "body": {"event": "waved"}},
    ]
    with locked(database, game, table):
        responses = game.post("/batch", {"requests": steps})["responses"]
    assert [response["status"] for response in responses] == [503, 200]
    assert game.player("new").get()["created_at"] is None
