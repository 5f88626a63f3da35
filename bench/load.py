"""Requests a second, beside a pgbench yardstick, with fsync and synchronous commit on: make bench.

wrk, the daemon and PostgreSQL share the machine. Each run is checked afterwards: no request may
fail, and the database must hold every write that was acknowledged.
"""

import argparse
import contextlib
import json
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from harness.daemon import Daemon, frozen_demo
from harness.client import Client
from harness.feed import Stream
from leagues import close_league
from rig import FIRST, Load, Outcome, Rig
from workloads import (
    CATCHES,
    EVENT_RANK,
    FIGHTS,
    HEADLINE,
    KEYED,
    LAP,
    MIXED,
    NEW_WEEK,
    ONE_PLAYER,
    PLAIN_RUN,
    RANKED,
    Workload,
)

PLAYERS, CONNECTIONS, MIB = 10_000, 64, 1 << 20


@dataclass
class Case:
    workload: Workload
    games: list[Any]
    players: int = PLAYERS  # in each game
    label: str = ""  # a case that has one does not take its workload's targets
    target: float | None = None  # in yardsticks
    share_target: float | None = None  # of the rate of the first case that it is compared with
    connections: int = CONNECTIONS
    daemons: list[Daemon] | None = None


@dataclass
class Figure:
    title: str
    rate: float
    yardstick: float
    yardsticks: float
    spread: tuple[float, float]  # the lowest and the highest round, in yardsticks
    median_ms: float
    p99_ms: float
    daemon_us: float
    postgres_us: float
    resident_mib: float
    target: float | None = None
    nakama: float | None = None
    share: float | None = None
    share_target: float | None = None


@dataclass
class Bench:
    rig: Rig
    seconds: int
    rounds: int
    figures: list[Figure] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)

    def stored(self, workload: Workload, games: list[Any]) -> int:
        if not workload.stored:
            return 0
        ids = [self.rig.ids(games)] * workload.stored.count("%s")
        return int(self.rig.database.value(workload.stored, *ids) or 0)

    def check(self, workload: Workload, outcome: Outcome, written: int, connections: int) -> None:
        """wrk hangs up on its last requests, so a few more than it counted may be stored."""
        if outcome.failed:
            sys.exit(f"{workload.title}: {outcome.failed} requests failed")
        writes = [request.method == "POST" for request in workload.requests]
        if all(writes) and not outcome.requests <= written <= outcome.requests + connections:
            sys.exit(f"{workload.title}: {outcome.requests} acknowledged, but {written} stored")
        share = statistics.mean(writes)
        if 0 < share < 1 and abs(written / outcome.requests - share) > 0.05:
            sys.exit(f"{workload.title}: {written} stored, for {outcome.requests} requests")

    def run(self, case: Case, seconds: int) -> Outcome:
        workload, daemons = case.workload, case.daemons or [self.rig.daemon]
        raw = [request.raw(game) for game in case.games for request in workload.requests]
        stored, used = self.stored(workload, case.games), self.rig.processor_seconds(daemons)
        loads = [
            Load(daemon.url, raw, case.players, case.connections // len(daemons), seconds)
            for daemon in daemons
        ]
        outcomes = [load.outcome() for load in loads]
        outcome = max(outcomes, key=lambda each: each.p99_ms)
        outcome.requests = sum(each.requests for each in outcomes)
        outcome.failed = sum(each.failed for each in outcomes)
        outcome.resident_bytes = self.rig.daemon.resident_bytes()
        outcome.daemon_us, outcome.postgres_us = (
            (now - before) * 1e6 / outcome.requests
            for before, now in zip(used, self.rig.processor_seconds(daemons))
        )
        self.rig.drain(daemons)
        self.check(workload, outcome, self.stored(workload, case.games) - stored, case.connections)
        return outcome

    def run_rested(self, case: Case) -> Outcome:
        if case.workload.reset:
            self.rig.database.sql(case.workload.reset, self.rig.ids(case.games))
        self.rig.rest()
        return self.run(case, self.seconds)

    def compare(self, *cases: Case) -> None:
        """A run of each to warm up; then rounds of the yardstick and each case in turn."""
        for case in cases:
            self.run(case, 1)
        yardsticks, rounds = [], []
        for _ in range(self.rounds):
            self.rig.rest()
            yardsticks.append(self.rig.yardstick(self.seconds))
            rounds.append([self.run_rested(case) for case in cases])
        for index, case in enumerate(cases):
            figure = figure_of(case, yardsticks, [outcomes[index] for outcomes in rounds])
            if case.share_target:
                figure.share = statistics.median(each[index].rate / each[0].rate for each in rounds)
            self.figures.append(figure)
            print(row_of(figure), flush=True)


def figure_of(case: Case, yardsticks: list[float], outcomes: list[Outcome]) -> Figure:
    """The median round."""
    rounds = sorted(zip(outcomes, yardsticks), key=lambda each: each[0].rate / each[1])
    ratios = [outcome.rate / yardstick for outcome, yardstick in rounds]
    outcome, yardstick = rounds[len(rounds) // 2]
    return Figure(
        case.workload.title + case.label,
        outcome.rate,
        yardstick,
        outcome.rate / yardstick,
        (ratios[0], ratios[-1]),
        outcome.median_ms,
        outcome.p99_ms,
        outcome.daemon_us,
        outcome.postgres_us,
        max(each.resident_bytes for each in outcomes) / MIB,
        case.target if case.label else case.workload.target,
        None if case.label else case.workload.nakama,
        share_target=case.share_target,
    )


HEADING = (
    "| Workload | A second | Yardstick | Ratio | Spread | Share | Target | Times Nakama "
    "| Median ms | p99 ms | Daemon µs | PostgreSQL µs | MiB |\n|---|" + "--:|" * 12
)


def row_of(figure: Figure) -> str:
    target = figure.target or figure.share_target or ""
    share = f"{figure.share:.2f}" if figure.share else ""
    times = f"{figure.yardsticks / figure.nakama:.1f}" if figure.nakama else ""
    return (
        f"| {figure.title:46} | {figure.rate:7,.0f} | {figure.yardstick:6,.0f} "
        f"| {figure.yardsticks:5.2f} | {figure.spread[0]:.2f} to {figure.spread[1]:.2f} "
        f"| {share:>4} | {target:>4} | {times:>4} | {figure.median_ms:5.1f} | {figure.p99_ms:5.1f} "
        f"| {figure.daemon_us:5.1f} | {figure.postgres_us:5.1f} | {figure.resident_mib:3.0f} |"
    )


def demo_with(**sections: Any) -> dict[str, Any]:
    return {**frozen_demo(), **sections}


RICHEST = demo_with(boards={"richest": {"ranks": "coins"}})


def writes(bench: Bench) -> None:
    seed = bench.rig.seed
    bench.compare(
        Case(HEADLINE["grant"], [seed(PLAYERS)]),
        Case(HEADLINE["mine"], [seed(PLAYERS)]),
        Case(RANKED, [seed(PLAYERS, RICHEST)]),
    )


def matches(bench: Bench) -> None:
    bench.compare(
        *(Case(each, [bench.rig.seed(PLAYERS)]) for each in (HEADLINE["match"], NEW_WEEK))
    )


def reads(bench: Bench) -> None:
    game = bench.rig.seed(PLAYERS)
    bench.compare(*(Case(HEADLINE[name], [game]) for name in ("top", "profile", "rank")))


def headline(bench: Bench) -> None:
    for part in writes, matches, reads:
        part(bench)


def crowd(bench: Bench) -> None:
    """More clients at once fill larger transactions."""
    for workload in (
        *(HEADLINE[name] for name in ("grant", "mine", "profile", "rank")),
        RANKED,
        NEW_WEEK,
    ):
        game = bench.rig.seed(PLAYERS, RICHEST if workload is RANKED else None)
        bench.compare(Case(workload, [game], label=", 256 connections", connections=256))


def many_games(bench: Bench) -> None:
    """The same number of players in all, over more and more games."""
    rig = bench.rig
    spreads = [
        ([rig.seed(PLAYERS)], ", one game", None),
        (rig.seed_children(100, PLAYERS // 100), ", 100 child games", 0.8),
        (rig.seed_children(1000, PLAYERS // 1000), ", 1,000 child games", 0.7),
        ([rig.seed(PLAYERS // 100) for _ in range(100)], ", 100 unrelated games", 0.8),
    ]
    for workload in HEADLINE["grant"], HEADLINE["profile"]:
        bench.compare(
            *(
                Case(workload, games, PLAYERS // len(games), label, share_target=share)
                for games, label, share in spreads
            )
        )


def idle_streams(bench: Bench) -> None:
    """One stream on each game, with a player's token."""
    rig = bench.rig
    children = rig.seed_children(1000, 1)
    bench.facts["idle_statements_a_second"] = rig.statements_a_second(4)
    with contextlib.ExitStack() as streams:
        for child in children:
            game = Client(rig.daemon.address, child.token, f"/v1/games/{child.id}")
            token = game.post(f"/players/{FIRST}/tokens")["token"]
            stream = streams.enter_context(Stream(game.using(token).below(f"/players/{FIRST}")))
            if stream.response.status != 200:
                sys.exit(f"a stream was refused with {stream.response.status}")
        time.sleep(1)
        bench.facts["idle_statements_a_second_with_1000_streams"] = rig.statements_a_second(4)
        bench.facts["mib_with_1000_streams"] = round(rig.daemon.resident_bytes() / MIB, 1)


def variations(bench: Bench) -> None:
    rig, grant = bench.rig, HEADLINE["grant"]
    with Daemon(rig.database) as second:
        bench.compare(
            Case(KEYED, [rig.seed(PLAYERS)]),
            Case(ONE_PLAYER, [rig.seed(PLAYERS)]),
            Case(grant, [rig.seed(PLAYERS)], label=", one client", connections=1),
            Case(grant, [rig.seed(PLAYERS)], label=", two daemons", daemons=[rig.daemon, second]),
        )

    # With no cooldown and a sword that lasts, every request is a fight.
    content = demo_with()
    content["areas"]["arena"]["cooldown_seconds"] = 0
    content["items"]["sword"]["breakable"]["max_durability"] = 1_000_000
    armed = rig.seed(PLAYERS, content, armed=True)
    bench.compare(Case(MIXED, [rig.seed(PLAYERS)]), Case(FIGHTS, [armed]))


def boosted_runs(bench: Bench) -> None:
    """Two games that differ only in the run's price and boosts, and share a yardstick."""
    level = {"rewards": {"always": [{"coins": 10}, {"xp": 5}]}}
    plain: dict[str, object] = {"areas": {"arena": {"levels": [level]}}}
    energy = {"starting": 10**6, "refill": {"seconds": 300, "up_to": 10**6}}
    boosted: dict[str, object] = {
        "currencies": {"energy": energy},
        "areas": {"arena": {"price": {"currencies": {"energy": 1}}, "levels": [level]}},
        "boosts": {
            "event": {"available_from": "2020-01-01T00:00:00Z", "scales": {"xp": 2, "coins": 1.5}},
            "perk": {"requirements": [{"fact": "level", "min": 1}], "scales": {"coins": 1.1}},
        },
    }
    bench.compare(
        Case(PLAIN_RUN, [bench.rig.seed(PLAYERS, plain)]),
        Case(
            PLAIN_RUN,
            [bench.rig.seed(PLAYERS, boosted)],
            label=", for energy under two boosts",
            share_target=0.8,
        ),
    )


def unmatched_missions(bench: Bench) -> None:
    """The hundred share the event's name, and miss it by a value, a list or a bound."""

    def game_with(*conditions: dict[str, Any]) -> Any:
        every: list[dict[str, Any]] = [{}, *conditions]
        missions = [
            {
                "key": f"m{n}",
                "cadence": "once",
                "target": 10**9,
                "match": {"event": "catch", **more},
            }
            for n, more in enumerate(every)
        ]
        return bench.rig.seed(PLAYERS, {"missions": {"list": missions}})

    misses: list[dict[str, Any]] = [{"kind": f"fish{n}"} for n in range(40)]
    misses += [{"kind": [f"eel{n}", f"ray{n}"], "cm": {"min": 1}} for n in range(30)]
    misses += [{"kind": "cod", "cm": {"min": 10 + n}} for n in range(30)]
    label = ", beside 100 that it does not match"
    bench.compare(
        Case(CATCHES, [game_with()]),
        Case(CATCHES, [game_with(*misses)], label=label, share_target=0.95),
    )


def event_boards(bench: Bench) -> None:
    """The mission is never done, so each event writes it. The laps leave a board to be read."""
    lap: dict[str, Any] = {"match": {"event": "lap"}}
    content: dict[str, object] = {
        "missions": {"list": [{"key": "drive", "target": 10**9, **lap}]},
        "passes": {"season": {"sources": [lap], "tiers": [{"points": 10**9, "free": {"xp": 1}}]}},
        "boards": {
            "laps": {**lap, "cadence": "weekly"},
            "oval": {**lap, "cadence": "weekly", "value": "ms", "keep": "best", "order": "asc"},
        },
    }
    game = bench.rig.seed(PLAYERS, content)
    bench.compare(Case(LAP, [game]))
    bench.compare(Case(HEADLINE["rank"], [game]), Case(EVENT_RANK, [game], share_target=0.9))


def league_of(players: int) -> Callable[[Bench], None]:
    def part(bench: Bench) -> None:
        bench.facts[f"closing_a_league_of_{players}"] = close_league(bench.rig, players)

    return part


def at_scale(players: int, *workloads: Workload) -> Callable[[Bench], None]:
    def part(bench: Bench) -> None:
        game = bench.rig.seed(players)
        game.get("/leaderboards/weekly")  # its first reading may outlast a run that warms up
        for workload in workloads:
            target = 0.4 if (workload, players) == (NEW_WEEK, 1_000_000) else None
            bench.compare(Case(workload, [game], players, f", {players:,} players", target))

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
    "writes": writes,
    "matches": matches,
    "reads": reads,
    "crowd": crowd,
    "games": many_games,
    "streams": idle_streams,
    "boosts": boosted_runs,
    "unmatched": unmatched_missions,
    "boards": event_boards,
    "league": league_of(10_000),
    "1m-league": league_of(1_000_000),
    "variations": variations,
    "100k": at_scale(100_000, *HEADLINE.values(), NEW_WEEK),
    "1m": at_scale(1_000_000, *HEADLINE.values(), NEW_WEEK),
    "1m-matches": at_scale(1_000_000, NEW_WEEK),
    "endurance": endurance,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--seconds", type=int, default=3, help="the length of each run")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--json", type=Path, help="also writes the figures to this file")
    options = parser.parse_args()
    parts = options.parts or [
        "start",
        "headline",
        "games",
        "streams",
        "boosts",
        "unmatched",
        "boards",
        "league",
        "1m-league",
        "1m-matches",
    ]
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")

    print(HEADING)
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
