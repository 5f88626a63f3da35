"""One game's seeded mix of commands, and books of what the acknowledged ones must add up to.

Each module beside this one plays one system. The books are sums, so the order of commands does not
matter to them.
"""

import copy
import itertools
import json
import random
from collections import Counter, defaultdict, deque, namedtuple
from datetime import datetime, timedelta

from harness.matches import MONDAY, stored_id
from harness.workload import (
    accounts,
    clans,
    economy,
    goals,
    issuers,
    mail,
    market,
    stored,
    webhooks,
)
from harness.workload.system import RARELY

SYSTEMS = economy.Economy, goals.Goals, mail.Mail, market.Market, clans.Clans, accounts.Accounts
SYSTEMS += issuers.Issuers, webhooks.Webhooks
PLAYER_PREFIX = "player-"
POPULAR_PLAYERS, POPULAR_SHARE = 10, 0.02
RARE_PLAYS = 12

# The feed is held to the books for the first kind of event, and to the replies for all but these.
# A match that is resent without a key is a duplicate, whose reply has no events.
COUNTED = {"mission_completed", "lootd.listing_sold", "lootd.listing_bought"}
PRIZES = {"prize_paid", "lootd.prize_paid"}
IN_NO_REPLY = {"lootd.mail_received", "lootd.league_changed", "lootd.clan_left", "lootd.outbid"}

# `key` is the Idempotency-Key, if the command has one, and `play` goes on after its answer.
Step = namedtuple("Step", "workload play command key")


def content(stock):
    merged = defaultdict(dict)
    for part in economy.content(stock), *(
        m.CONTENT for m in (goals, mail, market, clans, accounts)
    ):
        for section, entries in part.items():
            merged[section].update(entries)
    return merged


class Workload:
    def __init__(self, daemon, receiver, seed, commands, parent=None):
        self.receiver, self.parent = receiver, parent
        self.dice = random.Random(seed)
        self.players = [f"{PLAYER_PREFIX}{n}" for n in range(max(35, commands // 100))]
        self.stock = commands // 100
        if parent:
            self.game = parent.game.child()
        else:
            self.game = daemon.make_game(content(self.stock))
            self.game.admin.put("/issuers/town", accounts.ISSUER)
        self.days = 0
        self.game.set_clock(self.now)

        self.books, self.events = defaultdict(Counter), Counter()
        self.feed, self.cursor = [], None
        self.steps_due, self._numbers = deque(), itertools.count(1)
        self.systems = [system(self) for system in SYSTEMS]
        self._plays = [
            getattr(system, name)
            for system in self.systems
            for name, member in vars(type(system)).items()
            if hasattr(member, "weight")
        ]
        rare = sum(play.weight for play in self._plays) * RARE_PLAYS / commands
        weights = (rare if play.weight == RARELY else play.weight for play in self._plays)
        self._weights = list(itertools.accumulate(weights))

    @property
    def now(self):
        return datetime.fromisoformat(MONDAY) + timedelta(days=self.days)

    # For the plays

    def someone(self, but=()):
        is_popular = self.dice.random() < POPULAR_SHARE
        player = self.players[
            self.dice.randrange(POPULAR_PLAYERS if is_popular else len(self.players))
        ]
        return self.someone(but) if player in but else player

    def fresh(self, kind):
        """A name that is new to this game, and that the other games use too."""
        return f"{kind}-{next(self._numbers)}"

    def book(self, owner, *changes, **more):
        """A player who is booked exists, even with no change."""
        accounts = self.books[owner]
        for change in *changes, more:
            accounts.update(change)

    # For the clients

    def next_step(self):
        while not self.steps_due:
            (play,) = self.dice.choices(self._plays, cum_weights=self._weights)
            self._go_on(play(self.someone()), None)
        return self.steps_due.popleft()

    def acknowledge(self, step, reply):
        if reply and "/webhooks" not in step.command.path:  # whose `events` are types
            self.events.update(_identity(e) for e in reply.get("events", ()) if _is_replied(e))
        self._go_on(step.play, reply)

    def _go_on(self, play, reply):
        try:
            command = play.send(reply)
        except StopIteration:
            return
        key = self.fresh("key") if command.is_keyed else None
        self.steps_due.append(Step(self, play, command, key))

    def hear(self, events):
        self.feed += events
        for event, system in itertools.product(events, self.systems):
            system.hear(event)

    # The checks

    def complaints(self, database):
        """All that is wrong with what the game has stored, and with its feed as it was read."""
        game_id, expected = stored_id(database, self.game), copy.deepcopy(self.books)
        for player in expected.keys() - {"shop", "game"}:
            expected[player].update(economy.STARTING)
        found = [complaint for system in self.systems for complaint in system.close(expected)]
        for player, earned in stored.sums(database, game_id, stored.EARNED_BY_THE_CLOCK).items():
            expected[player].update(earned, **{"told prizes": earned["cup"]})

        actual = stored.accounts(database, game_id)
        for event in self.feed:
            if (kind := event["type"]) in COUNTED | PRIZES:
                actual[event["player"]]["told prizes" if kind in PRIZES else f"told {kind}"] += 1
        found += [
            f"{owner} has {actual[owner][account]} {account}, not {expected[owner][account]:d}"
            for owner in actual.keys() | expected.keys()
            for account in actual[owner].keys() | expected[owner].keys()
            if actual[owner][account] != expected[owner][account]
        ]
        logged = stored.sums(database, game_id, stored.LOGGED)
        for system in self.systems:
            found += system.check(database, game_id, logged)
        return found + self._feed_complaints()

    def _feed_complaints(self):
        found = []
        if [int(event["id"]) for event in self.feed] != list(range(1, len(self.feed) + 1)):
            found.append("the feed's ids have a gap or a repeat")
        heard = Counter(_identity(event) for event in self.feed if _is_replied(event))
        found += [f"the feed lacks {event}" for event in self.events - heard]
        found += [f"the feed has an extra {event}" for event in heard - self.events]
        return found


def _is_replied(event):
    return all(event["type"] not in kinds for kinds in (COUNTED, PRIZES, IN_NO_REPLY))


def _identity(event):
    return json.dumps({k: v for k, v in event.items() if k not in ("id", "at")}, sort_keys=True)
