"""Retrying clients play several games through two daemons, while one fault follows another.

    with Storm(seed=1, commands=5000) as storm:
        storm.blow(faults=10)
        assert storm.complaints() == []

Every three games are a parent, its child and a stranger, with the same names for players and keys,
and they all share transactions. Their days pass between the faults. The seed fixes the order of the
faults and the mix of commands, but not how they interleave.
"""

import asyncio
import contextlib
import json
import random
import time
from collections import Counter, deque

from harness.callers import STUCK_SECONDS, Callers
from harness.daemon import Daemon, lootd
from harness.postgres import wait_until
from harness.receiver import Receiver
from harness.weather import FAULTS, Weather
from harness.webhooks import ALLOWED
from harness.wire import head
from harness.workload import PLAYER_PREFIX, Workload, accounts, stored

REPEAT_SHARE = 0.02
UNHEARD_SHARE = 0.2  # of commands that keep no reply: they are too few for the faults to hit many
FAULTS_A_DAY = 3
SETTINGS = {
    **ALLOWED,
    "player_requests_per_minute": 0,
    "guests_per_hour": 0,
    "queue_timeout_ms": 60_000,
    "keep_runs_days": 0,
    "keep_mail_days": 0,
    "keep_listings_days": 0,
}


class Storm(contextlib.ExitStack):
    """`timeout` is the daemons' patience with the database, in seconds."""

    def __init__(self, seed, commands, clients=64, games=3, timeout=0.6):
        super().__init__()
        self.commands, self.clients, self.dice = commands, clients, random.Random(seed)
        receivers = [self.enter_context(Receiver()) for _ in range(games)]  # outlast the daemons
        self.weather = self.enter_context(Weather(seed, timeout, PLAYER_PREFIX.encode(), SETTINGS))
        self.callers = Callers(self.weather.daemons, self.dice)
        self.workloads = []
        with Daemon(self.database, **ALLOWED) as unhurried:
            for number, receiver in enumerate(receivers):
                parent = self.workloads[-1] if number % 3 == 1 else None
                self.workloads.append(
                    Workload(unhurried, receiver, seed + number, commands // games, parent)
                )

        self.faults, self.outcomes, self.problems = Counter(), Counter(), []
        self.made, self.acknowledged = 0, {}  # a command for each line of each play
        self._at_risk, self._doubtful = deque(), []

    @property
    def database(self):
        return self.weather.database

    def blow(self, faults, kinds=FAULTS, progress=print):
        """Ends when the commands and the faults are both done, and all has come to rest."""
        self._run(self._play(faults, kinds, progress))
        for daemon in self.weather.daemons:
            wait_until(lambda: self._has_recovered(daemon), "the daemon recovers by itself")
            daemon.stop()
            self.weather.start(daemon)
        self._run(self._settle_the_rest())
        for workload in self.workloads:
            self._pass_days(workload, accounts.ERASURE_DAYS + 1)
        wait_until(lambda: not self.database.value(stored.CHORES_LEFT), "the chores are done", 600)
        wait_until(lambda: not self.database.value(stored.WEBHOOKS_BEHIND), "all is posted", 600)
        self._run(self._read_feeds())

    def cut_short(self):
        """Has `blow` come to rest after the fault that is under way."""
        self.commands, self.weather.is_blowing = 0, False

    def complaints(self):
        found = list(self.problems)
        for daemon in self.weather.daemons:
            found += [f"logged: {entry}" for entry in daemon.logged(level="error")]
        for workload in self.workloads:
            found += workload.complaints(self.database)
        audit = lootd("audit", "--database-url", self.database.url, status=None, timeout=None)
        if audit.returncode != 0:
            found.append(f"the audit failed: {audit.stdout}{audit.stderr}")
        return found

    def _run(self, work):
        self.weather.proxy.run(self.callers.with_patience(work, self.weather.patience))

    # The clients

    async def _insist(self, command, request):
        answer = await self.callers.insist(request)
        command.doubts += answer.doubts
        command.may_come_late |= answer.is_abandoned
        return answer

    async def _settle(self, step, is_resent=False):
        command, weather, began = step.command, self.weather, time.monotonic()
        request = _request(step)
        if not command.is_replayable and self.dice.random() < UNHEARD_SHARE:
            unheard = await self._insist(command, request)
            command.doubts += unheard.status < 300
        answer = again = await self._insist(command, request)
        has_kept_reply = step.key and command.is_replayable
        if answer.status < 300 and has_kept_reply and self.dice.random() < REPEAT_SHARE:
            again = await self.callers.insist(request)
        reply = json.loads(answer.body)

        if answer.status < 300 and weather.writes_at_risk.was_on_since(began):
            self.outcomes["acknowledged while a standby lagged"] += not is_resent
            command.doubts += 1
            self._at_risk.append(step)
        elif answer.status < 300:
            if again.body != answer.body:
                self.problems.append(f"{command} gave {answer.body}, and then {again.body}")
            is_lost = is_resent and has_kept_reply and not answer.is_replayed
            self.outcomes["lost with the primary, and played again"] += bool(is_lost)
            self._acknowledge(step, reply)
        elif weather.reads_at_risk.was_on_since(began) and reply["code"] not in command.refusals:
            self._at_risk.append(step)
        elif reply["code"] in command.answers:
            self._acknowledge(step, None)
        elif reply["code"] not in command.refusals:
            self.problems.append(f"{command} gave {answer.body}")
        elif answer.is_abandoned:
            # A refusal is not remembered, so the try that was given up on may yet succeed.
            self._doubtful.append(step)
        else:
            self.outcomes["refused"] += 1

    def _acknowledge(self, step, reply):
        self.outcomes["acknowledged"] += 1
        self.acknowledged[_line_of(step.play)] = step.command
        step.workload.acknowledge(step, reply)

    async def _client(self):
        """What a failover may have taken back is sent again after it, with the same key."""
        weather = self.weather
        while weather.is_blowing or self.made < self.commands:
            if self._at_risk and not weather.writes_at_risk.was_on_since(time.monotonic()):
                await self._settle(self._at_risk.popleft(), is_resent=True)
            else:
                self.made += 1
                await self._settle(self.dice.choice(self.workloads).next_step())

    async def _settle_the_rest(self):
        """The daemons have restarted, so no abandoned try is left to change an answer."""
        while True:
            steps = [step for workload in self.workloads for step in workload.steps_due]
            self.made += len(steps)
            steps += [*self._at_risk, *self._doubtful]
            if not steps:
                return
            for queue in self._at_risk, self._doubtful, *(w.steps_due for w in self.workloads):
                queue.clear()
            for start in range(0, len(steps), 16):
                await asyncio.gather(*map(self._settle, steps[start : start + 16]))

    async def _read_feed(self, workload):
        """A page that a failover may take back is dropped, and read again later."""
        game, page = workload.game, {"has_more": True}
        while page["has_more"]:
            cursor, began = f"&cursor={workload.cursor}" * bool(workload.cursor), time.monotonic()
            target = f"{game.prefix}/events?limit=200{cursor}"
            answer = await self.callers.insist(head("GET", target, game.token))
            assert answer.status == 200, answer
            if self.weather.reads_at_risk.was_on_since(began):
                return
            page = json.loads(answer.body)
            workload.hear(page["events"])
            workload.cursor = page["next_cursor"]

    async def _read_feeds(self):
        await asyncio.gather(*map(self._read_feed, self.workloads))

    async def _follow_feeds(self):
        while self.weather.is_blowing:
            await self._read_feeds()
            await asyncio.sleep(0.05)

    async def _play(self, faults, kinds, progress):
        self.weather.is_blowing = True
        clients = [self._client() for _ in range(self.clients)]
        weather = asyncio.to_thread(self._strike, faults, kinds, progress)
        try:
            await asyncio.gather(weather, self._follow_feeds(), *clients)
        finally:
            self.weather.is_blowing = False

    def _has_recovered(self, daemon):
        workload = self.workloads[0]
        player = workload.game.via(daemon).player(workload.players[0])
        too_much = player.post("/charges", {"coins": 10**15}, status=(409, 503))
        return (
            too_much.status == 409
            and daemon.anonymous.get("/readyz", status=(200, 503)).status == 200
        )

    # The faults and the days, on a thread of their own

    def _strike(self, count, kinds, progress):
        """They are spread over the commands, and each waits for some work since the last."""
        weather, deck, spacing = self.weather, [], self.commands // (count + 1)
        for number in range(1, count + 1):
            due = max(number * spacing, self.made + spacing // 4)
            wait_until(
                lambda: self.made >= due or not weather.is_blowing, "work goes on", STUCK_SECONDS
            )
            if not weather.is_blowing:
                return
            for workload in self.workloads[number % FAULTS_A_DAY :: FAULTS_A_DAY]:
                self._pass_days(workload, 1)
            deck = deck or weather.dice.sample(kinds, len(kinds))
            fault = deck.pop()
            progress(f"{time.strftime('%X')} at command {self.made:,}: {fault.__name__}")
            fault(weather)
            self.faults[fault.__name__] += 1
        weather.is_blowing = False

    def _pass_days(self, workload, days):
        """It never hangs up, since a try that came late would set the clock back."""
        workload.days += days
        admin, now = workload.game.via(self.weather.daemons[0]).admin, workload.now.isoformat()
        wait_until(
            lambda: admin.put("/clock", {"now": now}, status=(200, 503)).status == 200,
            "the clock is set",
        )


def _line_of(play):
    if play.gi_yieldfrom:
        return _line_of(play.gi_yieldfrom)
    return play.__qualname__, play.gi_frame.f_lineno


def _request(step):
    command, game = step.command, step.workload.game
    body = b"" if command.body is None else json.dumps(command.body).encode()
    headers = {"Content_Length": len(body)} | ({"Idempotency_Key": step.key} if step.key else {})
    token = game.token if command.token is None else command.token
    return head(command.method, game.prefix + command.path, token, **headers) + body
