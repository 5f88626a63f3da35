"""Players who are granted one coin after another, each on a thread, while a test breaks things."""

import threading
from concurrent.futures import ThreadPoolExecutor

from harness.client import ANY, SUCCESS
from harness.postgres import wait_until


class Earners:
    """A grant that is refused with 503 is sent again under its key, if `resend` allows."""

    def __init__(self, game, count=4, resend=False):
        self.players = [game.player(f"earner-{number}") for number in range(count)]
        self.acknowledged = [0] * count
        self._statuses = ANY if resend else SUCCESS
        self._ending = threading.Event()
        self._abandoned = False
        self._threads = ThreadPoolExecutor(count)
        self._work = [self._threads.submit(self._earn, number) for number in range(count)]

    def _earn(self, number):
        refused = False
        while refused or not self._ending.is_set():
            key = f"{number}-{self.acknowledged[number]}"
            grant = self.players[number].post
            reply = grant("/grants", {"coins": 1}, key=key, status=self._statuses)
            assert reply.status in (200, 503), reply
            refused = reply.status == 503
            if not refused:
                self.acknowledged[number] += 1
                assert reply["coins"] == self.acknowledged[number]
            elif self._ending.wait(0.02) and self._abandoned:
                return

    def go_on(self, grants=10):
        """Waits until each has had this many more."""
        goals = [count + grants for count in self.acknowledged]

        def reached():
            for work in self._work:
                if work.done():
                    work.result()
            return all(count >= goal for count, goal in zip(self.acknowledged, goals))

        wait_until(reached, "the grants go on")

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        """Every player must then hold just what was acknowledged."""
        self._abandoned = failure is not None
        self._ending.set()
        self._threads.shutdown()
        if not failure:
            for work in self._work:
                work.result()
            assert [player.get()["coins"] for player in self.players] == self.acknowledged
