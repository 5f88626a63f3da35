"""A bare connection, for tests of what no HTTP client would send or would show."""

import contextlib
import http.client
import io
import socket

from harness.client import TIMEOUT_SECONDS, Reply


def head(method, target, token=None, version="1.1", **headers):
    """The bytes of a request's head. Content_Length=2 stands for "Content-Length: 2"."""
    lines = [f"{method} {target} HTTP/{version}", "Host: lootd"]
    lines += [f"Authorization: Bearer {token}"] if token else []
    lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode()


class _Replies(io.BufferedReader):
    """http.client closes its file after each reply, and would lose the next one's first bytes."""

    def close(self):
        pass

    def makefile(self, _):
        return self


class Wire(contextlib.AbstractContextManager):
    def __init__(self, daemon, receive_buffer=None):
        self.socket = socket.socket()
        self.socket.settimeout(TIMEOUT_SECONDS)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if receive_buffer:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.socket.connect(("127.0.0.1", daemon.port))
        self._replies = _Replies(socket.SocketIO(self.socket, "r"), 1024)

    def __exit__(self, *_):
        self.socket.close()

    def send(self, *pieces):
        for piece in pieces:
            self.socket.sendall(piece)
        return self

    def reply(self, method="GET"):
        response = http.client.HTTPResponse(self._replies, method=method)
        response.begin()
        return Reply(response)

    def read(self, size=-1):
        """That many bytes, or all until the daemon closes the connection."""
        return self._replies.read(size)
