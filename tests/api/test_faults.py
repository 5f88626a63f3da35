"""A command counts once or not at all, wherever its connection to the database breaks."""

import itertools
import json
import signal
import socket
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.daemon import Daemon, lootd
from harness.fault_proxy import AFTER_COMMIT, FaultProxy, Link
from harness.market import CONTENT, MONDAY, give, holdings, ledger, open_market, stack
from harness.matches import top
from harness.postgres import Postgres, wait_until
from harness.wire import Wire, head

HASTY = {"database_timeout_ms": 400, "lock_timeout_ms": 100}
# The sweep of old missions names players too, and would spring their traps.
NO_SWEEP = {"keep_missions_days": 0}


@pytest.fixture(scope="module")
def database(new_database):
    """These daemons end transactions that stall, so the database is their own."""
    return new_database()


@pytest.fixture(scope="module")
def daemon(database):
    with Daemon(database) as healthy:
        yield healthy


@pytest.fixture(scope="module")
def proxy(database):
    with FaultProxy(database) as before_the_database:
        yield before_the_database


@pytest.fixture(scope="module")
def faulty(daemon, proxy):
    with Daemon(proxy.url, **NO_SWEEP) as behind_the_proxy:
        yield behind_the_proxy


class Case:
    """One command in a game of its own. Its transaction is known by the name of `ann`."""

    def __init__(self, daemon):
        # The chore that fills a standing board would name her too, and spring her trap.
        self.game = daemon.make_game({**CONTENT, "boards": {}})
        self.game.set_clock(MONDAY)
        self.name = f"ann-{uuid.uuid4().hex}"
        self.ann, self.bob = self.game.player(self.name), self.game.player("bob")
        give(self.ann, stack("sword"))

    def send(self, daemon, key="k"):
        return self.game.via(daemon).post(self.path, self.body, key=key, status=(200, 201, 503))

    def insist(self, daemon):
        return wait_until(lambda: (r := self.send(daemon)).status != 503 and r, "it is answered")

    def trap(self, proxy, step, fault):
        return proxy.set_trap(self.name.encode(), step, fault)

    def times_counted(self):
        return [self.BEFORE, self.AFTER].index(self.state())


class Purchase(Case):
    path = property(lambda self: f"/players/{self.name}/purchases")
    body = {"offer": "sample"}
    BEFORE, AFTER = (25, 0, 2), (24, 1, 4)

    def state(self):
        return self.ann.get()["coins"], holdings(self.ann).get("ore", 0), len(ledger(self.ann))


class Match(Case):
    """It finishes Ann's mission, and so makes an event. Bob is new."""

    path = "/matches"
    BEFORE, AFTER = (0, [20], 0), (50, [20 + 20 + 200 + 50, 20], 1)

    def __init__(self, daemon):
        super().__init__(daemon)
        self.game.post(self.path, {"match_id": "first", "players": [{"id": self.name}]})
        self.body = {"match_id": "m", "players": [{"id": self.name, "won": True}, {"id": "bob"}]}

    def state(self):
        points = [points for _, _, points in top(self.game)]
        return self.ann.get()["xp"], points, len(self.game.get("/events")["events"])


class Trade(Case):
    path = "/trades"
    BEFORE, AFTER = (25, {"sword": 1}, 25, {}), (35, {}, 15, {"sword": 1})

    def __init__(self, daemon):
        super().__init__(daemon)
        sword = {"from": self.name, "to": "bob", "items": [stack("sword")]}
        self.body = {"transfers": [sword, {"from": "bob", "to": self.name, "coins": 10}]}

    def state(self):
        ann, bob = self.ann, self.bob
        return ann.get()["coins"], holdings(ann), bob.get()["coins"], holdings(bob)


def check_truth(case, reply):
    """A success has counted, and a 503 that says that nothing was changed has not."""
    if reply.status != 503:
        assert case.times_counted() == 1
    elif "nothing was changed" in reply["detail"]:
        assert case.times_counted() == 0
    else:
        assert "resend with the same Idempotency-Key" in reply["detail"]


@pytest.mark.parametrize("kind", [Purchase, Match, Trade])
def test_a_cut_at_any_step_leaves_a_resent_command_counted_once(kind, daemon, faulty, proxy):
    replays = 0
    for step in itertools.count(1):
        case = kind(daemon)
        trap = case.trap(proxy, step, Link.cut)
        first = case.send(faulty)
        check_truth(case, first)
        again = case.insist(faulty)
        assert case.times_counted() == 1, f"at step {step}"
        assert first.status == 503 or again.body == first.body
        replays += first.status == 503 and again.headers["Idempotent-Replayed"] == "true"
        if not trap.sprung:
            break
    assert first.status != 503 and step > 10
    assert replays == 2, "the last two steps are after the commit"
    lootd("audit", "--database-url", daemon.database.url)


@pytest.mark.parametrize("kind", [Purchase, Match, Trade])
def test_a_stall_at_any_step_frees_its_locks_and_counts_once(kind, daemon, proxy, start_daemon):
    hasty = start_daemon(proxy.url, database_connections=80, **HASTY, **NO_SWEEP)
    clean = kind(daemon)
    whole = clean.trap(proxy, step=0, fault=None)  # it only counts the steps
    clean.insist(start_daemon(proxy.url, **NO_SWEEP))
    cases = [kind(daemon) for _ in range(whole.steps_seen)]
    traps = [case.trap(proxy, step, Link.stall) for step, case in enumerate(cases, 1)]

    # Each is answered while its first transaction still hangs, and that one is let go afterwards.
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda case: case.send(hasty), cases))
    for case in cases:
        case.insist(hasty)
    proxy.apply(Link.resume)
    assert [case.times_counted() for case in cases] == [1] * len(cases)
    assert sum(trap.sprung for trap in traps) > 10


@pytest.mark.parametrize("fault", [Link.cut, Link.panic])
def test_a_commit_in_doubt_is_never_run_again_or_called_undone(fault, daemon, faulty, proxy):
    case = Purchase(daemon)
    case.trap(proxy, AFTER_COMMIT, fault)
    reply = case.send(faulty, key=None)
    assert "may or may not" in reply["detail"] and reply.headers["Retry-After"] == "1"
    assert case.times_counted() == 1


def test_a_daemon_that_dies_after_the_commit_loses_only_the_reply(daemon, proxy, start_daemon):
    doomed, case = start_daemon(proxy.url, **NO_SWEEP), Purchase(daemon)
    case.trap(proxy, AFTER_COMMIT, lambda _: doomed.kill())
    with pytest.raises(ConnectionError):
        case.send(doomed)
    again = case.send(daemon)
    assert (again["coins"], again.headers["Idempotent-Replayed"]) == (24, "true")
    assert case.times_counted() == 1


def test_a_caller_who_hangs_up_at_any_step_of_a_match_gets_all_of_it(daemon, faulty, proxy):
    for step in itertools.count(1, 3):
        case = Match(daemon)
        body = json.dumps(case.body).encode()
        target = case.game.prefix + case.path
        with Wire(faulty) as caller:
            trap = case.trap(proxy, step, lambda _: caller.socket.shutdown(socket.SHUT_RDWR))
            caller.send(head("POST", target, case.game.token, Content_Length=len(body)) + body)
            wait_until(lambda: trap.is_over, "the step has come")
        repeat = case.send(faulty, key=None)
        assert [player["status"] for player in repeat["players"]] == ["duplicate"] * 2
        assert case.times_counted() == 1
        if not trap.sprung:
            break


def test_a_frozen_daemon_loses_its_locks_and_its_late_commit(daemon, proxy, start_daemon):
    frozen, case = start_daemon(proxy.url, **HASTY, **NO_SWEEP), Purchase(daemon)
    trap = case.trap(proxy, 2, lambda _: frozen.signal(signal.SIGSTOP))
    with ThreadPoolExecutor() as pool:
        late = pool.submit(case.insist, frozen)
        wait_until(lambda: trap.sprung, "it is frozen")
        try:
            first = case.insist(daemon)
        finally:
            frozen.signal(signal.SIGCONT)
        assert late.result().body == first.body
    assert case.times_counted() == 1


def test_refusals_log_no_error_and_an_outage_loses_no_success(start_daemon):
    # Left to itself, this server would answer a commit ten seconds before it writes it.
    with Postgres({"synchronous_commit": "off", "wal_writer_delay": "10s"}) as postgres:
        daemon = start_daemon(postgres.new_database())
        ann = open_market(daemon.make_game).player("ann")
        for _ in range(1000):
            ann.post("/purchases", {"offer": "sword"}, code="insufficient_coins")
        assert not daemon.logged(level="warning")

        for end, coins in (postgres.stop, 35), (postgres.crash, 45):
            ann.post("/grants", {"coins": 10})
            end()
            refusal = ann.post("/purchases", {"offer": "sword"}, code="unavailable")
            assert refusal.headers["Retry-After"] == "1"
            postgres.start()
            assert ann.get()["coins"] == coins
        assert not daemon.logged(level="error")
