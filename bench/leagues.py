"""Closing a league under load: the time that it takes, the daemon's memory and the game's p99."""

import re
import sys
import time
from pathlib import Path
from typing import Any

from harness.matches import MONDAY, stored_id
from harness.postgres import wait_until
from rig import FIRST, Load, Request, Rig, pid_of
from workloads import GRANT, PLAYER, PROFILE

GROUP_SIZE, CONNECTIONS, SECONDS = 30, 16, 2
LEAGUE = {
    "match": {"event": "duel_won"},
    "cadence": "weekly",
    "prizes": [{"ranks": [1, 3], "rewards": {"coins": 5}}],
    "league": {"size": GROUP_SIZE, "tiers": ["low", "high"], "promote": 5, "demote": 5},
}
DUEL = Request("POST", f"{PLAYER}/events", {"event": "duel_won"})

OTHERS = "generate_series(2, %(size)s) n WHERE game_id = %(game)s"
SEED = f"""
    INSERT INTO lootd.board_scores
    SELECT game_id, 'p' || lpad(n::text, 7, '0'), board, cycle_start, (random() * 1e6)::int,
           reached_at, false, (n - 1) / {GROUP_SIZE} + 1, tier
      FROM lootd.board_scores, {OTHERS};
    INSERT INTO lootd.league_seats
    SELECT game_id, 'p' || lpad(n::text, 7, '0'), board, tier, cycle_start
      FROM lootd.league_seats, {OTHERS};
    UPDATE lootd.league_intakes SET group_count = (%(size)s - 1) / {GROUP_SIZE} + 1
     WHERE game_id = %(game)s
"""
IS_DONE = """
    SELECT EXISTS (SELECT FROM lootd.board_cycles WHERE stage = 'closed')
       AND NOT EXISTS (SELECT FROM lootd.payouts WHERE paid_at IS NULL)"""


def seed(rig: Rig, size: int) -> Any:
    game = rig.daemon.make_game({"boards": {"arena": LEAGUE}})
    game.set_clock(MONDAY)
    game.player(FIRST).post("/events", DUEL.body)
    number = stored_id(rig.database, game)
    rig.copy_first(number, [number], range(2, size + 1))
    with rig.database.connect() as connection, connection.cursor() as cursor:
        cursor.execute(SEED, {"game": number, "size": size})
    rig.rest()
    return game


def peak_mib(rig: Rig) -> float:
    status = Path(f"/proc/{pid_of(rig.daemon)}/status").read_text()
    return round(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024, 1)


def close_league(rig: Rig, size: int) -> dict[str, float]:
    """A third of the requests score in the next cycle, and so may have to settle their group."""
    game = seed(rig, size)
    raw = [request.raw(game) for request in (DUEL, GRANT, PROFILE)]
    game.set_clock("2026-01-12T00:00:00Z")
    began = time.monotonic()
    outcomes: list[Any] = []
    while not outcomes or not rig.database.value(IS_DONE):
        outcomes.append(Load(rig.daemon.url, raw, size, CONNECTIONS, SECONDS).outcome())
    seconds = time.monotonic() - began

    if failed := sum(outcome.failed for outcome in outcomes):
        sys.exit(f"closing a league of {size:,}: {failed} requests failed")
    moves = "SELECT count(*) FROM lootd.league_seats WHERE tier = 'high'"
    promoted = 5 * (size // GROUP_SIZE) + min(5, size % GROUP_SIZE)
    wait_until(lambda: rig.database.value(moves) == promoted, f"{promoted:,} players have moved up")
    p99s = sorted(round(outcome.p99_ms, 1) for outcome in outcomes)
    slow = sum(outcome.slow * outcome.requests for outcome in outcomes)
    return {
        "seconds": round(seconds, 1),
        "peak_mib": peak_mib(rig),
        "usual_p99_ms": p99s[len(p99s) // 2],
        "worst_p99_ms": p99s[-1],
        "percent_over_100_ms": round(100 * slow / sum(outcome.requests for outcome in outcomes), 2),
    }
