"""Times crop ticks end to end, on a private daemon and PostgreSQL: make bench-ticks.

Every crop is listed with its own report, and is judged by 15 rules, most of which count blocks.
In the steady load the cooldowns are running, so nothing is written. In the rolling load they have
all just ended: every crop rolls and is written, and some mutate.
"""

import argparse
import json
import random
import statistics
import sys
import time
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta, timezone
from typing import Any

from harness.daemon import Daemon
from harness.postgres import Postgres

Json = dict[str, Any]

CROPS, BLOCKS, RULES, SCALE = 1000, 5000, 15, 10
BUDGET_MS, BUDGET_RATIO = 30, 12
COOLDOWN = timedelta(seconds=300)
ROW = 50
# The tenfold tick has 50,000 blocks and 330,000 JSON values, which is past the default limits.
SETTINGS = {"max_tick_objects": SCALE * BLOCKS, "max_json_values": 400_000}
DURABLE = {"fsync": "on", "shared_buffers": "128MB"}
VALUES = [("CLIMATE", "RAIN"), ("LUNAR", "DAWNLIT"), ("RARITY", "GOLD")]


@dataclass
class Figure:
    load: str
    crops: int
    blocks: int
    median_ms: float
    best_ms: float


def rule(number: int) -> Json:
    slot, value = VALUES[number % len(VALUES)]
    made: Json = {"Slot": slot, "Set": value, "Chance": 0.02, "Priority": number % 2}
    if number < len(VALUES):
        return {**made, "WeatherIds": ["Storm"], "RequiresLight": {"SkyMin": 8}}
    box = {"Ids": [f"Block_{number}"], "Radius": 1 + number % 5, "MaxCount": 8}
    return {**made, "EventType": "ANY", "RequiresAdjacentItems": [box]}


class Farm:
    """One player's field. A larger one is longer, and just as dense."""

    def __init__(self, game: Any, scale: int) -> None:
        self.crops, self.blocks = CROPS * scale, BLOCKS * scale
        self.player = game.player(f"farmer{scale}")
        plantings = [
            {"crop": "lettuce", "id": f"c{n}", "position": {"x": n // ROW, "y": 64, "z": n % ROW}}
            for n in range(self.crops)
        ]
        self.player.using(game.admin_key).put("/import", {"crops": plantings})
        self.tick = json.dumps(self.report(), separators=(",", ":")).encode()

    def report(self) -> Json:
        dice = random.Random(1)
        blocks = [
            {
                "id": f"Block_{dice.randrange(RULES)}",
                "x": dice.randrange(self.crops // ROW),
                "y": dice.randrange(60, 69),
                "z": dice.randrange(ROW),
            }
            for _ in range(self.blocks)
        ]
        seen: Json = {"soil": "Dirt", "stage_index": 3, "light": {"sky": 15, "block": 0, "red": 0}}
        crops = [{"id": f"c{n}", **seen} for n in range(self.crops)]
        return {"weather": "Storm", "hour": 14, "blocks": blocks, "crops": crops}

    def time_tick(self) -> float:
        started = time.perf_counter()
        reply = self.player.post("/crop-ticks", self.tick)
        elapsed = time.perf_counter() - started
        assert reply["evaluated"] == self.crops
        return elapsed * 1000


def measure(game: Any, rounds: int) -> list[Figure]:
    """The sizes take turns, so that a busy spell of the machine falls on both."""
    now = datetime(2026, 1, 5, tzinfo=timezone.utc)
    game.set_clock(now)
    farms = [Farm(game, 1), Farm(game, SCALE)]
    for farm in farms:
        farm.time_tick()

    figures = []
    for load, wait in [("steady", timedelta()), ("rolling", COOLDOWN)]:
        samples = []
        for _ in range(rounds):
            now += wait
            game.set_clock(now)
            samples.append([farm.time_tick() for farm in farms])
        for farm, times in zip(farms, zip(*samples)):
            median, best = round(statistics.median(times), 1), round(min(times), 1)
            figures.append(Figure(load, farm.crops, farm.blocks, median, best))
    return figures


def print_table(figures: list[Figure]) -> None:
    print("| Load | Crops | Blocks | Median ms | Best ms | Against the target |")
    print("|---|--:|--:|--:|--:|---|")
    for small, large in zip(figures[::2], figures[1::2]):
        ratio = large.median_ms / small.median_ms
        remarks = [
            f"{'under' if small.median_ms < BUDGET_MS else 'OVER'} {BUDGET_MS} ms",
            f"{ratio:.1f} times as long: {'within' if ratio <= BUDGET_RATIO else 'OVER'} "
            f"{BUDGET_RATIO}",
        ]
        for figure, remark in zip([small, large], remarks):
            print("|", " | ".join(map(str, [*asdict(figure).values(), remark])), "|")
    print("\nRaised for the tenfold tick:", ", ".join(f"{k}={v}" for k, v in SETTINGS.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="ticks of each load and size")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")

    rules = [rule(number) for number in range(RULES)]
    with Postgres(DURABLE) as postgres, Daemon(postgres.new_database(), **SETTINGS) as daemon:
        game = daemon.make_game({"crops": {"lettuce": {}}, "mutations": {"Rules": rules}})
        figures = measure(game, options.rounds)
    if options.json:
        json.dump({"settings": SETTINGS, "figures": list(map(asdict, figures))}, sys.stdout)
        print()
    else:
        print_table(figures)


if __name__ == "__main__":
    main()
