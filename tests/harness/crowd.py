"""Many connections at once, and what they cost the daemon."""

import contextlib
import re
import resource
import select
from pathlib import Path

from harness.daemon import BINARY
from harness.wire import Wire

KIB, MIB = 1 << 10, 1 << 20

# ASan pads each allocation, and holds on to freed memory for a while.
SANITIZER_SLACK = 64 * MIB if b"__asan_init" in BINARY.read_bytes() else 0


class Crowd(contextlib.ExitStack):
    """`count` connections, each of which has sent request(its number)."""

    def __init__(self, daemon, count, request, **options):
        super().__init__()
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        self.wires = [
            self.enter_context(Wire(daemon, **options)).send(request(number))
            for number in range(count)
        ]

    def answered(self):
        return those_with(select.POLLIN, self.wires)


def those_with(event, wires):
    poller = select.poll()
    for wire in wires:
        poller.register(wire.socket, event)
    ready = {descriptor for descriptor, _ in poller.poll(0)}
    return [wire for wire in wires if wire.socket.fileno() in ready]


def _status_bytes(daemon, name):
    status = Path(f"/proc/{daemon.process.pid}/status").read_text()
    return int(re.search(rf"{name}:\s*(\d+) kB", status)[1]) * KIB


@contextlib.contextmanager
def memory_cap(daemon, most):
    """Fails if the daemon grows by `most` bytes at any moment within the block."""
    Path(f"/proc/{daemon.process.pid}/clear_refs").write_text("5")  # forgets the last peak
    before = _status_bytes(daemon, "VmRSS")
    yield
    grown = _status_bytes(daemon, "VmHWM") - before
    assert grown < most + SANITIZER_SLACK, f"the daemon grew by {grown // MIB} MiB"
