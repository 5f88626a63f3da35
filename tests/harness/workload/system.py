"""What the workload's systems are made of.

A play is a generator. It yields a Command, and goes on with the reply once that is acknowledged for
good; a refusal ends it. It then books what the command must have done, going by the request and the
content. Only what the dice or a race decide is taken from the reply.
"""

from collections import Counter
from dataclasses import dataclass

RARELY = 0  # in place of a weight: a few times in a game, however long the storm
POOR = ("insufficient_coins", "insufficient_currency", "insufficient_items")


@dataclass
class Command:
    """`answers` are refusals that the play goes on after, with None: a resend may meet them."""

    method: str
    path: str
    body: dict = None
    refusals: tuple = ()
    answers: tuple = ()
    token: str = None  # the game's server key by default, and "" for none
    is_keyed: bool = True
    is_replayable: bool = True  # or else its key is passed over, and each try counts anew

    # From the storm: how many tries besides the last may have counted, and whether one still may.
    doubts: int = 0
    may_come_late: bool = False


def play(weight):
    def mark(method):
        method.weight = weight
        return method

    return mark


def items(**quantities):
    return {"items": [{"item": item, "quantity": n} for item, n in quantities.items() if n]}


def assets(reward):
    """A reward as JSON has it, by asset."""
    found = Counter(coins=reward.get("coins", 0), **reward.get("currencies", {}))
    for line in reward.get("items", ()):
        found[line["item"]] += line.get("quantity", 1)
    return found


def times(factor, amounts):
    return {asset: factor * amount for asset, amount in amounts.items()}


def waiting(amounts):
    """The accounts of what has yet to be claimed."""
    return {f"waiting {asset}": amount for asset, amount in amounts.items()}


class System:
    def __init__(self, workload):
        self.workload, self.dice = workload, workload.dice
        self.book, self.someone, self.fresh = workload.book, workload.someone, workload.fresh
        self.admin = workload.game.admin_key

    def hear(self, event):
        """Is told each event of the feed."""

    def close(self, books):
        """Adds to the books what follows from them as a whole, and yields any complaints."""
        return ()

    def check(self, database, game_id, logged):
        """Yields complaints about what is in no books. `logged` is for `miscounted`."""
        return ()

    def as_admin(self, method, path, body=None, *answers):
        """For the routes that set a game up, which keep no replies."""
        return Command(method, path, body, (), answers, self.admin, is_replayable=False)

    def recent(self, things, among=20):
        """One of the last few, so that commands race for it."""
        return things[-self.dice.randint(1, min(among, len(things)))]

    def take(self, things):
        place = self.dice.randrange(len(things))
        things[place], things[-1] = things[-1], things[place]
        return things.pop()

    def book_claim(self, player, reply):
        paid = assets(reply["rewards"])
        self.book(player, paid, waiting(times(-1, paid)))


def past_limit(books, account, limit):
    return (
        f"{owner} was granted {account} {accounts[account]} times, with a limit of {limit}"
        for owner, accounts in books.items()
        if accounts[account] > limit
    )


def miscounted(logged, action, subject, times, doubts=0):
    """The admin log is written with the action, so it tells how often that took effect."""
    if not times <= (count := logged[action][subject]) <= times + doubts:
        yield f"{action} of {subject} counted {count} times, not {times:d} with {doubts} in doubt"
