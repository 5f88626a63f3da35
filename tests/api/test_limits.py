"""Each limit at its default: all that it allows is served, and far more is refused by name.

The limits on headers, bodies and time are in test_http.py, and those on queues in test_overload.py.
"""

import contextlib
import json
import os
from pathlib import Path

import pytest

from harness.client import ANY
from harness.crowd import MIB, memory_cap
from harness.daemon import Daemon
from harness.market import CONTENT, open_market, stack

LARGEST = 2**53 - 1

# In the daemon's processor time, which a busy machine does not stretch. They catch quadratic work.
MOST_SECONDS_TO_SERVE, MOST_SECONDS_TO_REFUSE = 10, 2


@pytest.fixture(scope="module")
def daemon(database):
    """Nothing else may add to its memory."""
    with Daemon(database, database_timeout_ms=60_000) as own:
        yield own


def processor_seconds(daemon):
    fields = Path(f"/proc/{daemon.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextlib.contextmanager
def caps(daemon, memory, seconds):
    before = processor_seconds(daemon)
    with memory_cap(daemon, memory):
        yield
    assert processor_seconds(daemon) - before < seconds


def compact(value):
    return json.dumps(value, separators=(",", ":")).encode()


def write(game, path, body):
    return game.post(path, body, status=ANY)


def bulk_bytes(game, size):
    return write(game, "/players/ann/crop-ticks", b"{}".ljust(size))


def content_bytes(game, size):
    return game.publish(compact(CONTENT).ljust(size), status=ANY)


def in_a_batch(game, body):
    """A batch takes any JSON as a body. Around it are three levels, and five values."""
    step = b'{"method": "GET", "path": "/nowhere", "body": %s}' % body
    return write(game, "/batch", b'{"requests": [%s]}' % step)


def json_depth(game, depth):
    return in_a_batch(game, b"[" * (depth - 3) + b"]" * (depth - 3))


def json_values(game, count):
    return in_a_batch(game, b"[%s]" % b",".join([b"{}"] * (count - 6)))


def game_id(game, size):
    return write(game.root, "/v1/games", {"id": game.id.ljust(size, "x")})


def player_id(game, size):
    return write(game, f"/players/{'x' * size}/grants", {})


def match_id(game, size):
    return write(game, "/matches", {"match_id": "x" * size, "players": [{"id": "ann"}]})


def crop_id(game, size):
    return write(game, "/players/ann/crops", {"crop": "kale", "id": "x" * size})


def match_players(game, count):
    return write(game, "/matches", {"match_id": "m", "players": [{"id": n} for n in range(count)]})


def batch_requests(game, count):
    steps = [{"method": "POST", "path": f"/players/{n}/grants"} for n in range(count)]
    return write(game, "/batch", {"requests": steps})


def repeat(game, count):
    game.player("ann").post("/grants", {"coins": 10**12})
    return write(game, "/players/ann/purchases", {"offer": "sword", "quantity": count})


def instances(game, count):
    swords = [stack("sword", 10_000)] * (count // 10_000) + [stack("sword")] * (count % 10_000)
    return write(game, "/players/ann/grants", {"items": swords})


def crops(game, count):
    field = [{"id": n, "crop": "kale"} for n in range(count)]
    return game.admin.put("/players/ann/import", compact({"crops": field}), status=ANY)


def tick_objects(game, count):
    blocks = [
        {"id": "Torch", "x": n % 200, "y": 0, "z": n // 200} for n in range(min(count, 59_000))
    ]
    game.player("ann").post("/crops", {"crop": "kale", "position": {"x": 0, "y": 0, "z": 0}})
    return write(game, "/players/ann/crop-ticks", compact({"blocks": blocks}))


def radius(game, size):
    rule = {"Set": "RAIN", "RequiresAdjacentItems": [{"Ids": ["Torch"], "Radius": size}]}
    return game.publish({**CONTENT, "mutations": {"Rules": [rule]}}, status=ANY)


def page_size(game, size):
    return game.player("ann").get("/ledger", query={"limit": size}, status=ANY)


LIMITS = [
    (bulk_bytes, "max_bulk_bytes", 4 * MIB, 40 * MIB),
    (content_bytes, "max_content_bytes", 16 * MIB, 40 * MIB),
    (json_depth, "max_json_depth", 64, 1_000_000),
    (json_values, "max_json_values", 300_000, 1_300_000),
    (game_id, "_id_bytes", 64, 100_000),
    (player_id, "max_id_bytes", 128, 10_000),
    (match_id, "max_id_bytes", 128, 100_000),
    (crop_id, "max_id_bytes", 128, 100_000),
    (match_players, "max_match_players", 256, 15_000),
    (batch_requests, "max_batch_requests", 500, 50_000),
    (repeat, "max_repeat", 10_000, 10**9),
    (instances, "max_instances", 10_000, 10_000_000),
    (crops, "max_crops", 10_000, 90_000),
    (tick_objects, "max_tick_objects", 40_000, 59_000),
    (radius, "max_radius", 64, 10**9),
    (page_size, "max_page_size", 200, 10**9),
]


@pytest.mark.parametrize("attempt, setting, limit, far_above", LIMITS)
def test_a_limit_may_be_filled_and_more_is_refused_by_name(
    daemon, attempt, setting, limit, far_above
):
    game = open_market(daemon.make_game)
    game.root = daemon.admin
    for size in limit + 1, far_above:
        with caps(daemon, 96 * MIB, MOST_SECONDS_TO_REFUSE):
            refusal = attempt(game, size)
        assert refusal.status in range(400, 500) and setting in refusal.text, refusal
    with caps(daemon, 160 * MIB, MOST_SECONDS_TO_SERVE):
        reply = attempt(game, limit)
    assert reply.status < 300, reply


@pytest.mark.parametrize(
    "path, body, start",
    [
        ("/grants", lambda amount: {"coins": amount}, 25),
        ("/grants", lambda amount: {"xp": amount}, 0),
        ("/scores", lambda amount: {"add": {"Steps": amount}}, 0),
    ],
)
def test_amounts_reach_the_largest_exact_number_and_no_further(daemon, path, body, start):
    ann = open_market(daemon.make_game).player("ann")
    with caps(daemon, 16 * MIB, MOST_SECONDS_TO_SERVE):
        for amount in LARGEST + 1, 10**30:
            ann.post(path, body(amount), status=400)
        ann.post(path, body(LARGEST - start))
        full = ann.get().json
        ann.post(path, body(1), status=(400, 409))
    assert str(LARGEST) in json.dumps(full) and ann.get().json == full


def test_a_page_has_fifty_entries_unless_it_asks_for_up_to_two_hundred(daemon):
    ann = open_market(daemon.make_game).player("ann")
    ann.post("/grants", {"items": [stack("sword", 300)]})
    assert len(ann.get("/ledger")["entries"]) == 50
    assert len(ann.get("/ledger", query={"limit": 200})["entries"]) == 200
