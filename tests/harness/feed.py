"""Making events, and reading them as a stream."""

import contextlib
import http.client
import json
import socket
from urllib.parse import urlencode

from harness.client import TIMEOUT_SECONDS

# Every match completes these missions for a player who has not played that day.
CONTENT = {
    "settings": {"guests": True},
    "missions": {
        "list": [
            {
                "key": "play",
                "title": "Play",
                "cadence": "daily",
                "target": 1,
                "xp_reward": 0,
                "match": {"event": "play"},
            }
        ]
    },
}


class Stream(contextlib.AbstractContextManager):
    """The server-sent events at a Client's /events."""

    def __init__(self, client, last_id=None, receive_buffer=None, **query):
        self._connection = http.client.HTTPConnection(client.address)
        self._connection.sock = socket.socket()
        self._connection.sock.settimeout(TIMEOUT_SECONDS)
        if receive_buffer:
            self._connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self._connection.sock.connect((self._connection.host, self._connection.port))
        headers = {"Accept": "text/event-stream", "Authorization": f"Bearer {client.token}"}
        headers |= {"Last-Event-ID": last_id} if last_id else {}
        self._connection.request("GET", f"{client.prefix}/events?{urlencode(query)}", None, headers)
        self.response = self._connection.getresponse()
        self.last_id = last_id
        self.comments = []

    def __exit__(self, *_):
        self.response.close()
        self._connection.close()

    def block(self):
        """The fields up to the next empty line, or None at the end."""
        fields = {}
        with contextlib.suppress(http.client.IncompleteRead, ConnectionError):
            while (line := self.response.readline().decode()).endswith("\n"):
                if line == "\n":
                    self.last_id = fields.get("id", self.last_id)
                    return fields
                name, _, value = line[:-1].partition(": ")
                fields[name] = value
                self.comments += [value] if name == "" else []
        return None

    def __iter__(self):
        while (fields := self.block()) is not None:
            if "data" in fields:
                event = json.loads(fields["data"])
                assert fields.keys() == {"id", "data"} and fields["id"] == event["id"]
                yield event

    def take(self, count):
        events = iter(self)
        return [next(events) for _ in range(count)]
