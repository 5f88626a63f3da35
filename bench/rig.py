"""What the load benchmarks stand on: a durable PostgreSQL, seeded games, wrk and the yardstick."""

import contextlib
import itertools
import json
import os
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from harness.daemon import ADMIN_KEY, BINARY, Daemon, environment, frozen_demo
from harness.matches import stored_id
from harness.postgres import Postgres, program, wait_until

HERE = Path(__file__).parent
# PostgreSQL's own defaults, in place of the tests' faster ones.
DEFAULTS = {"fsync": "on", "shared_buffers": "128MB", "max_connections": 100}
FIRST = "p0000001"
# The players come last: the daemon gives board entries to any that it finds without them.
SEEDED = "holdings", "instances", "user_missions", "weekly_top", "standings", "players"

_first_numbers = itertools.count(0, 20_000_000)


@dataclass(frozen=True)
class Request:
    """A path below the game. The blanks that it may have are listed in requests.lua."""

    method: str
    path: str
    body: Any = None
    keyed: bool = False

    def raw(self, game: Any) -> str:
        body = "" if self.body is None else json.dumps(self.body, separators=(",", ":"))
        lines = [
            f"{self.method} /v1/games/{game.id}{self.path} HTTP/1.1",
            "Host: localhost",
            f"Authorization: Bearer {game.token}",
            *(["Idempotency-Key: key-<n.......>"] if self.keyed else []),
            *([f"Content-Length: {len(body)}"] if body else []),
        ]
        return "\r\n".join([*lines, "", body])


@dataclass
class Outcome:
    requests: int
    seconds: float
    failed: int
    median_ms: float
    p99_ms: float
    slow: float  # the share that took 100 ms or more
    daemon_us: float = 0  # of processor time for a request
    postgres_us: float = 0
    resident_bytes: int = 0

    @property
    def rate(self) -> float:
        return self.requests / self.seconds


class Load:
    """A running wrk, of one thread."""

    def __init__(
        self,
        url: str,
        raw: list[str],
        players: int,
        connections: int,
        seconds: int,
        first: int | None = None,
    ):
        self.requests = tempfile.NamedTemporaryFile("w", newline="")
        self.requests.write("".join(request + "\f" for request in raw))
        self.requests.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s"]
        arguments = [
            self.requests.name,
            str(players),
            str(next(_first_numbers) if first is None else first),
        ]
        self.process = subprocess.Popen(
            ["wrk", *options, "-s", str(HERE / "requests.lua"), url, "--", *arguments],
            stdout=subprocess.PIPE,
            text=True,
        )

    def outcome(self) -> Outcome:
        printed, _ = self.process.communicate()
        self.requests.close()
        return Outcome(**json.loads(printed.splitlines()[-1]))


def pid_of(server: Any) -> int:
    return int(server.process.pid)


def _seconds_of(pids: list[Any]) -> float:
    ticks = 0
    for pid in pids:
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            ticks += sum(map(int, fields[11:15]))  # with those of children who have ended
    return ticks / os.sysconf("SC_CLK_TCK")


class Rig:
    def __init__(self, postgres_settings: dict[str, Any] | None = None) -> None:
        self.postgres = Postgres({**DEFAULTS, **(postgres_settings or {})})
        self.database = self.postgres.new_database()
        self.daemon = Daemon(self.database)
        self.database.sql((HERE / "yardstick_setup.sql").read_text())

    def __enter__(self) -> "Rig":
        return self

    def __exit__(self, *_: object) -> None:
        self.daemon.stop()
        self.postgres.close()

    def yardstick(self, seconds: int) -> float:
        """Transactions a second of pgbench alone, granting coins one transaction at a time."""
        options = ["-n", "-M", "prepared", "-c16", f"-T{seconds}", "-f", f"{HERE}/yardstick.sql"]
        printed = subprocess.check_output([program("pgbench"), *options, self.database.url])
        return float(re.findall(rb"tps = ([\d.]+)", printed)[0])

    def seed(self, players: int, content: dict[str, Any] | None = None, armed: bool = False) -> Any:
        """A game of the demo's content whose players are copies of one who has done its missions.

        A long run brings every player to that state, and a few players sooner than many. Starting
        there lets one round be compared with the next, and one size with another.
        """
        game = self.daemon.make_game(content or frozen_demo(), False)
        winner = {"id": FIRST, "name": "A player", "won": True}
        for number in range(10):
            game.post(
                "/matches", {"match_id": f"won{number}", "mode": "speed", "players": [winner]}
            )
        if armed:
            game.player(FIRST).post("/grants", {"items": [{"item": "sword"}]})
            game.player(FIRST).put("/equipment/weapon", {"item": "sword"})
        game_id = stored_id(self.database, game)
        self.copy_first(game_id, [game_id], range(2, players + 1))
        return game

    def seed_children(self, count: int, players: int) -> list[Any]:
        """The children of a new game, each with that many such players, and its parent's key."""
        parent = self.seed(1)
        children = [
            SimpleNamespace(id=f"{parent.id}-{n}", token=parent.token) for n in range(count)
        ]
        for child in children:
            self.daemon.admin.post("/v1/games", {"id": child.id, "parent": parent.id})
        self.copy_first(stored_id(self.database, parent), self.ids(children), range(1, players + 1))
        return children

    def ids(self, games: list[Any]) -> list[int]:
        query = "SELECT array_agg(id) FROM lootd.games WHERE name = ANY (%s)"
        return list(self.database.value(query, [game.id for game in games]))

    def copy_first(self, game_id: int, into: list[int], numbers: range) -> None:
        for table in SEEDED:
            varied = {
                "game_id": "game",
                "user_id": "'p' || lpad(copy::text, 7, '0')",
                "points": "points + (random() * 100000)::int"
                if table == "weekly_top"
                else "points",
            }
            columns = self.database.sql(
                "SELECT attname FROM pg_attribute WHERE attrelid = %s::regclass AND attnum > 0"
                " AND NOT attisdropped ORDER BY attnum",
                f"lootd.{table}",
            )
            self.database.sql(
                f"INSERT INTO lootd.{table}"
                f" SELECT {', '.join(varied.get(c, c) for (c,) in columns)}"
                f"  FROM unnest(%s) AS game, generate_series(%s, %s) AS copy, lootd.{table}"
                "  WHERE game_id = %s AND user_id = %s ORDER BY game, copy",
                into,
                numbers.start,
                numbers.stop - 1,
                game_id,
                FIRST,
            )

    def processor_seconds(self, daemons: list[Daemon]) -> tuple[float, float]:
        """What the daemons have used so far, and what PostgreSQL has."""
        main = pid_of(self.postgres)
        children = Path(f"/proc/{main}/task/{main}/children").read_text().split()
        return _seconds_of([pid_of(daemon) for daemon in daemons]), _seconds_of([main, *children])

    def statements_a_second(self, seconds: int) -> float:
        """All that PostgreSQL is sent, with each BEGIN and ROLLBACK."""
        superuser, log = self.postgres.superuser, self.postgres.log_path
        superuser.sql("ALTER SYSTEM SET log_statement = 'all'")
        superuser.sql("SELECT pg_reload_conf()")
        known = log.stat().st_size
        time.sleep(seconds)
        statements = re.findall(rb"LOG: +(?:execute|statement)", log.read_bytes()[known:])
        superuser.sql("ALTER SYSTEM RESET log_statement")
        superuser.sql("SELECT pg_reload_conf()")
        return len(statements) / seconds

    def rest(self) -> None:
        """Lets no run pay for the vacuuming or the checkpoint that an earlier one made due."""
        filled = "SELECT count(backfill_after) = 0 FROM lootd.heads"
        wait_until(lambda: self.database.value(filled), "the new games' boards are filled", 600)
        self.database.sql("VACUUM ANALYZE")
        self.postgres.superuser.sql("CHECKPOINT")

    def drain(self, daemons: list[Daemon]) -> None:
        """Waits for the requests that wrk hung up on."""
        idle = {"lootd_queue_depth 0", "lootd_database_connections_busy 0"}
        for daemon in daemons:
            wait_until(lambda: idle <= set(daemon.admin.get("/metrics").text.splitlines()), "idle")

    def time_a_start(self) -> tuple[float, int]:
        """The milliseconds until another daemon listens, and its resident bytes once it idles."""
        settings = {
            "DATABASE_URL": self.database.url,
            "ADMIN_KEY": ADMIN_KEY,
            "LISTEN": "127.0.0.1:0",
        }
        variables = environment(**{f"LOOTD_{name}": value for name, value in settings.items()})
        began = time.perf_counter()
        with subprocess.Popen([BINARY, "serve"], env=variables, stderr=subprocess.PIPE) as daemon:
            assert daemon.stderr and b"listening" in daemon.stderr.readline()
            elapsed = time.perf_counter() - began
            time.sleep(1.5)
            pages = int(Path(f"/proc/{daemon.pid}/statm").read_text().split()[1])
            daemon.terminate()
        return elapsed * 1000, pages * os.sysconf("SC_PAGE_SIZE")
