"""HAProxy with the project's own sample configuration, moved to loopback ports."""

import signal
import socket

from harness.daemon import ROOT
from harness.postgres import Server, free_port, program


class HaProxy(Server):
    """Serves TLS at `port`, with `certificate`, and for the harness's client HTTP at `address`."""

    closing_signal = signal.SIGTERM

    def __init__(self, one, two):
        super().__init__()
        self.address = f"127.0.0.1:{free_port()}"
        self.certificate = self.folder / "lootd.pem"
        self.run(
            *"openssl req -x509 -newkey ed25519 -nodes -subj /CN=lootd -addext".split(),
            *"subjectAltName=IP:127.0.0.1 -out lootd.pem -keyout lootd.pem.key".split(),
        )
        sample = (ROOT / "config/haproxy.cfg").read_text()
        for old, new in {
            "bind :443": f"bind {self.address}\n    bind 127.0.0.1:{self.port}",
            "/etc/haproxy": str(self.folder),
            "/run/haproxy": str(self.folder),
            "user haproxy": "",
            "127.0.0.1:8081": one.address,
            "127.0.0.1:8082": two.address,
            "maxconn 4000": "maxconn 100",
        }.items():
            assert old in sample
            sample = sample.replace(old, new)
        (self.folder / "haproxy.cfg").write_text(sample)
        (self.folder / "haproxy.cfg").chmod(0o644)
        self.spawn([program("haproxy"), "-db", "-f", "haproxy.cfg"], self)

    def set_state(self, server, state):
        with socket.socket(socket.AF_UNIX) as admin:
            admin.connect(str(self.folder / "admin.sock"))
            admin.sendall(f"set server lootd/{server} state {state}\n".encode())
            assert admin.recv(1000).strip() == b""

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
