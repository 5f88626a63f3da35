"""Many clients on one event loop, which resend until they are answered and are hasty to hang up."""

import asyncio
import re
import time
from collections import Counter, namedtuple

STUCK_SECONDS = 300
HANG_UP_SHARE = 0.002
CONTENT_LENGTH = re.compile(rb"content-length: (\d+)", re.I)
REPLAYED = re.compile(rb"idempotent-replayed: true", re.I)

# `is_abandoned` if an earlier try was given up on, and so may still be under way. `doubts` is how
# many earlier tries may have counted.
Answer = namedtuple("Answer", "status body is_replayed is_abandoned doubts", defaults=[False, 0])


class Caller(asyncio.Protocol):
    """A keep-alive connection with one request at a time."""

    def connection_made(self, transport):
        self.transport, self.unread, self.answer = transport, b"", None

    def ask(self, request):
        """A future of an Answer, or of None where none comes."""
        self.answer, self.asked_at = asyncio.get_running_loop().create_future(), time.monotonic()
        self.transport.write(request)
        return self.answer

    def data_received(self, data):
        self.unread += data
        headers, found, body = self.unread.partition(b"\r\n\r\n")
        if found and len(body) == int(CONTENT_LENGTH.search(headers)[1]):
            self.unread = b""
            self._give(Answer(int(headers[9:12]), body, bool(REPLAYED.search(headers))))

    def connection_lost(self, _):
        self._give(None)

    def _give(self, outcome):
        if self.answer and not self.answer.done():
            self.answer.set_result(outcome)
        self.answer = None


class Callers:
    def __init__(self, daemons, dice):
        self.daemons, self.dice = daemons, dice
        self.resends = Counter()
        self._idle, self._busy = {daemon: [] for daemon in daemons}, set()

    async def insist(self, request):
        """The first Answer that is not 503. Each try goes to any of the daemons."""
        answer, is_abandoned, doubts, began = None, False, 0, time.monotonic()
        while time.monotonic() < began + STUCK_SECONDS:
            try:
                answer = await self._ask(request, self.dice.random() < HANG_UP_SHARE)
            except OSError:
                self.resends["no connection"] += 1
            else:
                if answer and answer.status != 503:
                    return answer._replace(is_abandoned=is_abandoned, doubts=doubts)
                is_abandoned |= not answer
                is_in_doubt = answer and b"may or may not" in answer.body
                doubts += not answer or is_in_doubt
                self.resends[
                    "commit in doubt" if is_in_doubt else "503" if answer else "no answer"
                ] += 1
            await asyncio.sleep(self.dice.uniform(0.01, 0.15))
        raise AssertionError(f"never answered: {request}, but for {answer}")

    async def with_patience(self, work, patience):
        """Runs the work, and hangs up on daemons that keep a client waiting past `patience()`."""
        task = asyncio.ensure_future(work)
        while not (await asyncio.wait([task], timeout=0.1))[0]:
            for caller in self._busy:
                if time.monotonic() > caller.asked_at + patience():
                    caller.transport.close()
        for idle in self._idle.values():
            while idle:
                idle.pop().transport.close()
        await task

    async def _ask(self, request, hang_up):
        daemon = self.dice.choice(self.daemons)
        idle = self._idle[daemon]
        caller = idle.pop() if idle else None
        if not caller or caller.transport.is_closing():
            loop = asyncio.get_running_loop()
            _, caller = await loop.create_connection(Caller, "127.0.0.1", daemon.port)
        answer = caller.ask(request)
        if hang_up or caller.transport.is_closing():
            caller.transport.close()
            return None
        self._busy.add(caller)
        outcome = await answer
        self._busy.remove(caller)
        idle.append(caller)
        return outcome
