"""Commands of many games share a transaction, and none of the games can tell."""

import contextlib
import itertools
import json
import os
import signal
import uuid

import pytest

from harness.client import ANY
from harness.daemon import Daemon, lootd
from harness.fault_proxy import FaultProxy, Link
from harness.feed import Stream
from harness.market import CONTENT, MONDAY, holdings, ledger, stack
from harness.matches import stored_id, top
from harness.metrics import scrape, total
from harness.postgres import wait_until
from harness.race import at_once
from harness.wire import Wire, head

ON_CITUS = os.environ.get("LOOTD_TEST_CITUS") == "1"
# The chores of a standing board and of old missions name players too, and would spring traps.
PLAIN, NO_SWEEP = {**CONTENT, "boards": {}}, {"keep_missions_days": 0}


@pytest.fixture(scope="module")
def database(new_database):
    return new_database()


@pytest.fixture(scope="module")
def daemon(database):
    with Daemon(database, **NO_SWEEP) as own:
        yield own


def open_games(daemon):
    """A parent, two children and a stranger. Each has an Ann, who has played once."""
    parent = daemon.make_game(PLAIN)
    games = [parent, parent.child(), parent.child(), daemon.make_game(PLAIN)]
    for game in games:
        game.set_clock(MONDAY)
        game.post("/matches", {"match_id": "first", "players": [{"id": "ann"}]})
    return games


@pytest.fixture
def games(daemon):
    return open_games(daemon)


@contextlib.contextmanager
def sent_together(daemon, requests):
    """Wires for (game, path, body, key), which all arrive while the daemon is frozen."""
    with contextlib.ExitStack() as stack:
        wires = [stack.enter_context(Wire(daemon)) for _ in requests]
        for wire in wires:
            wire.send(head("GET", "/healthz")).reply()
        daemon.signal(signal.SIGSTOP)
        os.waitpid(daemon.process.pid, os.WUNTRACED)
        for wire, (game, path, body, key) in zip(wires, requests):
            method, text = ("GET", b"") if body is None else ("POST", json.dumps(body).encode())
            headers = {"Content_Length": len(text), **({"Idempotency_Key": key} if key else {})}
            wire.send(head(method, game.prefix + path, game.token, **headers) + text)
        daemon.signal(signal.SIGCONT)
        yield wires


def together(daemon, requests):
    with sent_together(daemon, requests) as wires:
        return [wire.reply() for wire in wires]


def grants(games, key=None):
    return [(game, "/players/ann/grants", {"coins": n + 1}, key) for n, game in enumerate(games)]


def wins(games):
    """It finishes Ann's mission, so it needs the head. Bob is new."""
    match = {"match_id": "second", "players": [{"id": "ann", "won": True}, {"id": "bob"}]}
    return [(game, "/matches", match, None) for game in games]


def transactions(database, games):
    """How many wrote the last rows of the games' Anns."""
    ids = [stored_id(database, game) for game in games]
    rows = "lootd.players WHERE game_id = ANY (%s) AND user_id = 'ann'"
    return len(set(database.sql(f"SELECT xmin::text FROM {rows}", ids)))


def test_games_share_a_transaction_except_on_citus(daemon, database, games):
    before = total(scrape(daemon), "lootd_batch_commands_count", lane="write")
    replies = together(daemon, grants(games))
    assert [reply["coins"] for reply in replies] == [26, 27, 28, 29]
    batches = total(scrape(daemon), "lootd_batch_commands_count", lane="write") - before
    assert batches == (len(games) if ON_CITUS else 1)
    assert ON_CITUS or transactions(database, games) == 1


@pytest.mark.parametrize(
    "path, body, count",
    [
        ("blocks", {"block": "none"}, "count"),
        ("purchases", {"offer": "none"}, "quantity"),
        ("uses", {"item": "none"}, "quantity"),
        ("crafts", {"recipe": "none"}, "quantity"),
    ],
)
def test_a_long_run_of_repeats_shares_no_transaction(daemon, games, path, body, count):
    def batches_with(repeats):
        before = total(scrape(daemon), "lootd_batch_commands_count", lane="write")
        request = games[3], f"/players/ann/{path}", {**body, count: repeats}, None
        replies = together(daemon, [*grants(games[:1]), request])
        assert [reply.status for reply in replies] == [200, 404]
        return total(scrape(daemon), "lootd_batch_commands_count", lane="write") - before

    assert [batches_with(256), batches_with(257)] == [2 if ON_CITUS else 1, 2]


def test_reads_of_many_games_share_a_snapshot_and_see_their_own_rows(daemon, games):
    for n, game in enumerate(games):
        game.player("ann").post("/grants", {"coins": n, "items": [stack("ore", n + 1)]})
    before = total(scrape(daemon), "lootd_batch_commands_count", lane="read")
    paths = "/players/ann", "/players/ann/inventory"
    replies = together(daemon, [(game, path, None, None) for path in paths for game in games])
    assert [reply["coins"] for reply in replies[:4]] == [25, 26, 27, 28]
    assert [reply["items"][0]["quantity"] for reply in replies[4:]] == [1, 2, 3, 4]
    batches = total(scrape(daemon), "lootd_batch_commands_count", lane="read") - before
    assert batches == (len(games) if ON_CITUS else 1)


def test_each_game_keeps_its_own_clock_content_and_ledger(daemon, games):
    games[1].set_clock("2030-01-02T12:00:00Z")
    games[3].publish({**PLAIN, "settings": {"starting_coins": 7}})
    games[3].player("ann").get()
    together(daemon, [(game, "/players/new/grants", {"coins": 1}, None) for game in games])
    assert [game.player("new").get()["coins"] for game in games] == [26, 26, 26, 8]
    entries = [ledger(game.player("new"))[-1] for game in games]
    assert [entry["at"][:4] for entry in entries] == ["2026", "2030", "2026", "2026"]
    assert [entry["content_version"] for entry in entries] == [1, 1, 1, 2]


def test_one_idempotency_key_is_another_in_each_game(daemon, games):
    games[0].player("ann").post("/grants", {"coins": 1}, key="k")
    first, again = (together(daemon, grants(games, key="k")) for _ in range(2))
    assert [reply.headers["Idempotent-Replayed"] for reply in first] == ["true", None, None, None]
    assert [reply.body for reply in again] == [reply.body for reply in first]
    assert [game.player("ann").get()["coins"] for game in games] == [26, 27, 28, 29]


def test_each_game_has_its_own_stock(daemon, games):
    buy = {"offer": "last"}
    requests = [(g, f"/players/{p}/purchases", buy, None) for p in ("ann", "bob") for g in games]
    statuses = [reply.status for reply in together(daemon, requests)]
    assert [sorted(statuses[n::4]) for n in range(4)] == [[200, 409]] * 4


def test_each_game_numbers_its_own_feed_and_moves_its_own_board(daemon, games):
    for game in games:
        assert top(game) == [(1, "ann", 20)]
    levels = [(games[1], f"/players/p{n}/scores", {"add": {"Cuts": 20}}, None) for n in range(3)]
    assert {reply.status for reply in together(daemon, wins(games[1:]) + levels)} == {200}
    feeds = [game.get("/events")["events"] for game in games]
    assert [[event["id"] for event in feed] for feed in feeds] == [[], [*"1234"], ["1"], ["1"]]
    won = [(1, "ann", 20 + 20 + 200 + 50), (2, "bob", 20)]
    assert [top(game) for game in games] == [[(1, "ann", 20)], won, won, won]


def test_a_locked_head_holds_up_no_other_game(start_daemon, database):
    """The others wait out one brief try. Halving the batch would make one of them wait again.

    They need not then share one transaction: a busy machine may cut a round of rules short.
    """
    daemon = start_daemon(
        database, lock_timeout_ms=600_000, database_timeout_ms=600_000, **NO_SWEEP
    )
    games = open_games(daemon)
    stuck, *others = games[1], games[0], games[2], games[3]
    with database.connect(autocommit=False) as holder:
        lock = "SELECT FROM lootd.heads WHERE game_id = %s FOR UPDATE"
        holder.cursor().execute(lock, (stored_id(database, stuck),))
        with sent_together(daemon, wins([stuck, *others])) as (waiting, *wires):
            assert [wire.reply().status for wire in wires] == [200] * 3
            wait_until(database.has_lock_wait, "the game waits by itself")
            holder.rollback()
            assert waiting.reply().status == 200
    assert total(scrape(daemon), "lootd_transaction_failures_total", cause="timeout") <= 1
    assert [game.player("ann").get()["xp"] for game in games] == [50] * 4


def test_a_head_that_goes_stale_fails_nobody(daemon, database, games):
    with database.connect(autocommit=False) as holder:
        change = "UPDATE lootd.heads SET revision = revision + 1 WHERE game_id = %s"
        holder.cursor().execute(change, (stored_id(database, games[2]),))
        with sent_together(daemon, wins(games)) as wires:
            wait_until(database.has_lock_wait, "it waits")
            holder.commit()
            assert [wire.reply().status for wire in wires] == [200] * 4
    assert [len(game.get("/events")["events"]) for game in games] == [1] * 4


def test_a_locked_player_holds_up_no_namesake(daemon, database, games):
    with database.connect(autocommit=False) as holder:
        lock = "SELECT FROM lootd.players WHERE game_id = %s FOR UPDATE"
        holder.cursor().execute(lock, (stored_id(database, games[0]),))
        with sent_together(daemon, grants(games)) as (waiting, *wires):
            assert [wire.reply()["coins"] for wire in wires] == [27, 28, 29]
            holder.rollback()
            assert waiting.reply()["coins"] == 26


def test_broken_content_and_a_lost_head_fail_only_their_own_games(daemon, database, games):
    broken, lost = stored_id(database, games[3]), stored_id(database, games[1])
    database.sql(
        "INSERT INTO lootd.content_versions"
        " (game_id, version, document, origin, actor, published_at)"
        " VALUES (%s, 2, '{\"items\": 5}', 'upload', 'test', now())",
        broken,
    )
    database.sql("UPDATE lootd.heads SET content_version = 2 WHERE game_id = %s", broken)
    database.sql("DELETE FROM lootd.heads WHERE game_id = %s", lost)
    assert [reply.status for reply in together(daemon, grants(games))] == [200, 404, 200, 500]
    for game in games[0], games[3]:
        daemon.admin.delete(f"/v1/games/{game.id}")


def test_a_refused_command_is_found_by_halving(new_database, start_daemon):
    database = new_database()
    daemon = start_daemon(database)
    games = open_games(daemon)
    database.sql("ALTER TABLE lootd.ledger ADD CHECK (delta <> 13)")
    requests = [
        (games[n % 4], f"/players/p{n}/grants", {"coins": 13 if n == 9 else 1}, None)
        for n in range(64)
    ]
    before = total(scrape(daemon), "lootd_batch_commands_count", lane="write")
    statuses = [reply.status for reply in together(daemon, requests)]
    assert statuses == [500 if n == 9 else 200 for n in range(64)]
    assert total(scrape(daemon), "lootd_batch_commands_count", lane="write") - before <= 1 + 2 * 6


def test_a_cut_at_any_step_of_a_mixed_transaction_counts_each_command_once(daemon, database):
    with FaultProxy(database) as proxy, Daemon(proxy.url, **NO_SWEEP) as faulty:
        games = open_games(faulty)
        for step in itertools.count(1):
            name = uuid.uuid4().hex
            match = {"match_id": name, "players": [{"id": "ann"}, {"id": name}]}
            grant = {"coins": 1, "items": [stack("ore")]}
            requests = [(game, "/matches", match, f"m{name}") for game in games]
            requests += [(game, "/players/ann/grants", grant, f"g{name}") for game in games]
            trap = proxy.set_trap(name.encode(), step, Link.cut)
            for reply, (game, path, body, key) in zip(together(faulty, requests), requests):
                again = game.via(daemon).post(path, body, key=key)
                assert reply.status == 503 or reply.body == again.body
            for game in games:
                ann = game.via(daemon).player("ann")
                assert (ann.get()["coins"], holdings(ann)) == (25 + step, {"ore": step})
                assert top(game.via(daemon))[0] == (1, "ann", 20 + 20 * step + 50)
            if not trap.sprung:
                break
    assert step > 10
    lootd("audit", "--database-url", database.url)


def test_two_daemons_that_mix_the_same_games_never_deadlock(new_database, start_daemon):
    database = new_database()
    daemons = [start_daemon(database) for _ in range(2)]
    games = open_games(daemons[0])

    def play(n):
        for turn in range(12):
            game = games[(n + turn) % 4 if n % 2 else (n - turn) % 4].via(daemons[n % 2])
            players = [{"id": f"p{n}"}, {"id": f"p{(n + 1) % 24}"}]
            game.post("/matches", {"match_id": f"{n}-{turn}", "players": players})
            game.player(f"p{n}").post("/purchases", {"offer": "sample"}, status=ANY)

    at_once(24, play)
    for game in games:
        points = {points for _, player, points in top(game) if player != "ann"}
        assert points == {2 * 3 * 20 + 50}
        assert [holdings(game.player(f"p{n}")) for n in range(24)] == [{"ore": 2}] * 24
    for daemon in daemons:
        daemon.stop()  # a connection reports its statistics as it ends
    deadlocks = "SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()"
    assert database.value(deadlocks) == 0
    lootd("audit", "--database-url", database.url)


def test_a_family_that_waits_for_locks_leaves_workers_to_others(daemon, database, games):
    children = [games[0].child() for _ in range(12)]
    with database.connect(autocommit=False) as holder:
        lock = "SELECT FROM lootd.heads WHERE game_id = %s FOR UPDATE"
        for child in children:
            holder.cursor().execute(lock, (stored_id(database, child),))
        with sent_together(daemon, wins(children)) as wires:
            wait_until(lambda: total(scrape(daemon), "lootd_queue_depth") == 12 - 3, "three wait")
            assert together(daemon, wins(games[3:]))[0].status == 200
            holder.rollback()
            assert [wire.reply().status for wire in wires] == [200] * 12


def test_idle_streams_cost_no_polls_and_still_hear_of_news_and_bans(daemon, games):
    def batches(lane):
        return total(scrape(daemon), "lootd_batch_commands_count", lane=lane)

    def is_quiet():
        polls, watches = batches("query"), batches("read")
        wait_until(lambda: batches("read") >= watches + 3, "the heads are watched")
        return batches("query") == polls

    with contextlib.ExitStack() as opened:
        anns = [game.as_player("ann").player("ann") for game in games]
        streams = [opened.enter_context(Stream(ann)) for ann in anns]
        assert {stream.response.status for stream in streams} == {200}
        wait_until(is_quiet, "no game is polled")
        together(daemon, wins(games[1:2]))
        assert streams[1].take(1)[0]["type"] == "mission_completed"
        games[2].admin.player("ann").put("/ban", {})
        assert list(streams[2]) == []
        assert streams[2].comments[-1] == "ended, as the token no longer works"
