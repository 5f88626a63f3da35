"""Requests a second, beside a pgbench yardstick, with fsync and synchronous commit on: make bench.

wrk, the daemon and PostgreSQL share the machine. Each run is checked afterwards: no request may
fail, and the database must hold every write that was acknowledged.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from harness.daemon import ROOT, Daemon, read_content
from harness.matches import stored_id
from rig import Load, Outcome, Rig
from workloads import FIGHTS, HEADLINE, KEYED, MIXED, NEW_WEEK, ONE_PLAYER, Workload

PLAYERS, CONNECTIONS, MIB = 10_000, 64, 1 << 20


@dataclass
class Figure:
    title: str
    rate: float
    yardstick: float
    yardsticks: float
    spread: tuple[float, float]  # the lowest and the highest round, in yardsticks
    median_ms: float
    p99_ms: float
    resident_mib: float
    target: float | None = None
    nakama: float | None = None


@dataclass
class Bench:
    rig: Rig
    seconds: int
    rounds: int
    figures: list[Figure] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)

    def ids(self, games: list[Any]) -> list[int]:
        return [stored_id(self.rig.database, game) for game in games]

    def stored(self, workload: Workload, games: list[Any]) -> int:
        if not workload.stored:
            return 0
        ids = [self.ids(games)] * workload.stored.count("%s")
        return int(self.rig.database.value(workload.stored, *ids) or 0)

    def check(self, workload: Workload, outcome: Outcome, written: int, connections: int) -> None:
        """wrk hangs up on its last requests, so a few more than it counted may be stored."""
        if outcome.failed:
            sys.exit(f"{workload.title}: {outcome.failed} requests failed")
        writes = [request.method == "POST" for request in workload.requests]
        if all(writes) and not outcome.requests <= written <= outcome.requests + connections:
            sys.exit(f"{workload.title}: {outcome.requests} acknowledged, but {written} stored")
        if any(writes) and abs(written / outcome.requests - statistics.mean(writes)) > 0.05:
            sys.exit(f"{workload.title}: {written} stored, for {outcome.requests} requests")

    def run(self, workload: Workload, games: list[Any], players: int, **how: Any) -> Outcome:
        daemons = how.get("daemons", [self.rig.daemon])
        connections = how.get("connections", CONNECTIONS)
        raw = [request.raw(game) for game in games for request in workload.requests]
        before = self.stored(workload, games)
        loads = [
            Load(daemon.url, raw, players, connections // len(daemons), self.seconds)
            for daemon in daemons
        ]
        outcomes = [load.outcome() for load in loads]
        outcome = max(outcomes, key=lambda each: each.p99_ms)
        outcome.requests = sum(each.requests for each in outcomes)
        outcome.failed = sum(each.failed for each in outcomes)
        self.rig.drain(daemons)
        self.check(workload, outcome, self.stored(workload, games) - before, connections)
        return outcome

    def measure(self, workload: Workload, games: list[Any], players: int, **how: Any) -> None:
        """A run to warm up, then rounds of the yardstick and the workload. Keeps the median."""
        self.run(workload, games, players, **how)
        rounds = []
        for _ in range(self.rounds):
            if workload.reset:
                self.rig.database.sql(workload.reset, self.ids(games))
            self.rig.rest()
            yardstick = self.rig.yardstick(self.seconds)
            outcome = self.run(workload, games, players, **how)
            rounds.append((outcome.rate / yardstick, yardstick, outcome))
        rounds.sort(key=lambda each: each[0])
        ratio, yardstick, outcome = rounds[len(rounds) // 2]
        figure = Figure(
            workload.title + how.get("label", ""),
            outcome.rate,
            yardstick,
            ratio,
            (rounds[0][0], rounds[-1][0]),
            outcome.median_ms,
            outcome.p99_ms,
            self.rig.daemon.resident_bytes() / MIB,
        )
        if not how:
            figure.target, figure.nakama = workload.target, workload.nakama
        self.figures.append(figure)
        print(row_of(figure), flush=True)


def row_of(figure: Figure) -> str:
    target = f"{figure.target:g}" if figure.target else ""
    times = f"{figure.yardsticks / figure.nakama:.1f}" if figure.nakama else ""
    return (
        f"| {figure.title:46} | {figure.rate:7,.0f} | {figure.yardstick:6,.0f} "
        f"| {figure.yardsticks:5.2f} | {figure.spread[0]:.2f} to {figure.spread[1]:.2f} "
        f"| {target:>4} | {times:>4} "
        f"| {figure.median_ms:5.1f} | {figure.p99_ms:5.1f} | {figure.resident_mib:3.0f} |"
    )


def headline(bench: Bench) -> None:
    for workload in HEADLINE.values():
        bench.measure(workload, [bench.rig.seed(PLAYERS)], PLAYERS)


def variations(bench: Bench) -> None:
    rig, grant = bench.rig, HEADLINE["grant"]
    for workload in KEYED, ONE_PLAYER, NEW_WEEK, MIXED:
        bench.measure(workload, [rig.seed(PLAYERS)], PLAYERS)
    bench.measure(grant, [rig.seed(PLAYERS)], PLAYERS, connections=1, label=", one client")
    bench.measure(grant, [rig.seed(100) for _ in range(100)], 100, label=", 100 games")
    with Daemon(rig.database) as second:
        both = [rig.daemon, second]
        bench.measure(grant, [rig.seed(PLAYERS)], PLAYERS, daemons=both, label=", two daemons")

    # With no cooldown and a sword that lasts, every request is a fight.
    content = read_content(ROOT / "config/games/demo")
    content["areas"]["arena"]["cooldown_seconds"] = 0
    content["items"]["sword"]["breakable"]["max_durability"] = 1_000_000
    bench.measure(FIGHTS, [rig.seed(PLAYERS, content, armed=True)], PLAYERS)


def at_scale(players: int) -> Callable[[Bench], None]:
    def part(bench: Bench) -> None:
        game = bench.rig.seed(players)
        for workload in *HEADLINE.values(), NEW_WEEK:
            bench.measure(workload, [game], players, label=f", {players:,} players")

    return part


def start_up(bench: Bench) -> None:
    bench.rig.seed(PLAYERS)
    starts = [bench.rig.time_a_start() for _ in range(9)]
    bench.facts["ready_ms"] = round(statistics.median(ms for ms, _ in starts), 1)
    bench.facts["idle_mib"] = round(max(resident for _, resident in starts) / MIB, 1)


def endurance(bench: Bench) -> None:
    game = bench.rig.seed(PLAYERS)
    raw = [request.raw(game) for request in MIXED.requests]
    load = Load(bench.rig.daemon.url, raw, PLAYERS, CONNECTIONS, 600)
    samples = bench.facts["resident_mib_by_minute"] = []
    for _ in range(10):
        time.sleep(59.9)
        samples.append(round(bench.rig.daemon.resident_bytes() / MIB, 1))
    outcome = load.outcome()
    bench.check(MIXED, outcome, bench.stored(MIXED, [game]), CONNECTIONS)
    bench.facts["endurance_requests"] = outcome.requests


PARTS = {
    "start": start_up,
    "headline": headline,
    "variations": variations,
    "100k": at_scale(100_000),
    "1m": at_scale(1_000_000),
    "endurance": endurance,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--seconds", type=int, default=4, help="the length of each run")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--json", type=Path, help="also writes the figures to this file")
    options = parser.parse_args()
    parts = options.parts or ["start", "headline", "variations"]
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")

    print(
        "| Workload | A second | Yardstick | Ratio | Spread | Target | Times Nakama | Median ms "
        "| p99 ms | MiB |\n|---|" + "--:|" * 9
    )
    figures: list[Figure] = []
    facts: dict[str, Any] = {}
    for part in parts:
        with Rig() as rig:
            PARTS[part](Bench(rig, options.seconds, options.rounds, figures, facts))
    for name, value in facts.items():
        print(f"{name}: {value}")
    if options.json:
        options.json.write_text(json.dumps({"figures": list(map(asdict, figures)), **facts}))


if __name__ == "__main__":
    main()
