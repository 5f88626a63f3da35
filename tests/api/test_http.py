"""HTTP itself: framing, limits, time-outs, CORS, gzip, and the stop."""

import gzip
import json
import signal
import socket
import struct
import threading

import pytest

from harness.postgres import wait_until
from harness.wire import Wire, head

GRANT = b'{"coins": 5}'
HEALTH = head("GET", "/healthz")
ORIGIN = "https://game.example"
KIB = 1024


@pytest.fixture
def game(make_game):
    return make_game({})


@pytest.fixture
def wire(daemon):
    with Wire(daemon) as connection:
        yield connection


def grant_head(game, **headers):
    return head("POST", f"{game.prefix}/players/ann/grants", game.token, **headers)


def grant(game):
    return grant_head(game, Content_Length=len(GRANT)) + GRANT


def padded(length):
    return GRANT.ljust(length)


def assert_last_reply(wire, status, named=""):
    reply = wire.reply()
    assert (reply.status, reply.headers["Connection"]) == (status, "close")
    assert named in reply.text
    assert wire.read() == b""


def test_pipelined_requests_are_answered_in_order(game, wire):
    wire.send((grant(game) + HEALTH + head("GET", "/nowhere")) * 100)
    for number in range(1, 101):
        assert wire.reply()["coins"] == 5 * number
        assert [wire.reply().status, wire.reply().status] == [200, 404]


def test_a_chunked_body_may_be_split_anywhere(game, wire):
    chunks = b'3;note=x\r\n{"c\r\n9\r\noins": 5}\r\n0\r\nTrailer: dropped\r\n\r\n'
    request = grant_head(game, Transfer_Encoding="chunked") + chunks
    wire.send(*(bytes([byte]) for byte in request))
    assert wire.reply()["coins"] == 5
    assert wire.send(request).reply()["coins"] == 10


def test_a_client_that_expects_100_continue_gets_it_before_it_sends(game, wire):
    go_on = b"HTTP/1.1 100 Continue\r\n\r\n"
    wire.send(grant_head(game, Expect="100-continue", Content_Length=len(GRANT)))
    assert wire.read(len(go_on)) == go_on
    assert wire.send(GRANT).reply()["coins"] == 5


def test_a_stranger_is_refused_before_the_body(game, wire):
    wire.send(grant_head(game.using(None), Expect="100-continue", Content_Length=9))
    assert wire.read(12) == b"HTTP/1.1 401"
    assert b"\r\nWWW-Authenticate: Bearer\r\n" in wire.read()


def test_a_refused_small_body_is_skipped_and_never_taken_for_a_request(game, wire):
    body = head("GET", "/nowhere")
    wire.send(grant_head(game.using(None), Content_Length=len(body)))
    assert wire.reply().status == 401
    assert wire.send(body, HEALTH).reply().status == 200


def test_a_client_that_has_finished_sending_still_gets_its_replies(game, wire):
    wire.send(grant(game) * 3).socket.shutdown(socket.SHUT_WR)
    assert [wire.reply()["coins"] for _ in range(3)] == [5, 10, 15]
    assert wire.read() == b""


def test_a_request_that_is_cut_short_does_nothing(game, wire):
    wire.send(grant_head(game, Content_Length=len(GRANT) + 1), GRANT)
    wire.socket.shutdown(socket.SHUT_WR)
    assert_last_reply(wire, 400, "middle of the request")
    assert game.player("ann").get()["coins"] == 0


def test_clients_that_reset_at_any_point_leave_the_daemon_serving(daemon, game):
    requests = grant(game) * 2
    for length in range(1, len(requests) + 1, 3):
        with Wire(daemon) as wire:
            wire.send(requests[:length])
            wire.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert game.player("bob").post("/grants", GRANT)["coins"] == 5


def test_head_gives_the_headers_of_get_and_no_body(wire):
    wire.send(head("HEAD", "/healthz"), HEALTH)
    length = int(wire.reply("HEAD").headers["Content-Length"])
    assert length == len(wire.reply().body)


def test_http_1_0_keeps_the_connection_only_when_asked(wire):
    wire.send(head("GET", "/healthz", version="1.0", Connection="keep-alive"))
    assert wire.reply().headers["Connection"] == "keep-alive"
    assert_last_reply(wire.send(head("GET", "/healthz", version="1.0")), 200)


def test_an_offer_of_http_2_is_declined_and_the_request_served(game, wire):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2_Settings": "AA"}
    wire.send(grant_head(game, Content_Length=len(GRANT), **offer), GRANT, b"\r\n")
    assert wire.reply()["coins"] == 5
    assert wire.send(head("GET", "/healthz", **offer), HEALTH).reply().status == 200
    assert wire.reply().status == 200


@pytest.mark.parametrize(
    "rest",
    [
        b"A: 1\rB: 2\r\n\r\n",
        b"A: 1\r\n\rX",
        b"A: 1\r\n folded\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}XX0\r\n\r\n",
        b"Transfer-Encoding: chunked\r\nContent-Length: 5\r\n\r\n0\r\n\r\n",
    ],
)
def test_ambiguous_framing_is_refused_and_nothing_after_it_is_read(game, wire, rest):
    wire.send(grant_head(game)[:-2] + rest + grant(game))
    assert_last_reply(wire, 400, "invalid_request")
    assert game.player("ann").get()["coins"] == 0


def test_headers_may_fill_their_limit_and_far_more_is_refused_by_name(wire):
    room = 16 * KIB - len(head("GET", "/healthz", Padding=""))
    assert wire.send(head("GET", "/healthz", Padding="x" * room)).reply().status == 200
    wire.send(head("GET", "/healthz", Padding="x" * 16 * KIB * KIB))
    assert_last_reply(wire, 413, "max_header_bytes")


@pytest.mark.parametrize("length", [256 * KIB + 1, 32 * KIB * KIB])
def test_a_body_may_fill_its_limit_and_more_is_refused_by_name(game, length):
    ann = game.player("ann")
    assert ann.post("/grants", padded(256 * KIB))["coins"] == 5
    assert "max_body_bytes" in ann.post("/grants", padded(length), code="too_large")["detail"]


def test_a_chunked_body_is_refused_as_soon_as_it_passes_the_limit(game, wire):
    wire.send(grant_head(game, Transfer_Encoding="chunked"), b"ffffffff\r\n", padded(257 * KIB))
    assert_last_reply(wire, 413, "max_body_bytes")


def test_a_gzip_body_is_unpacked_up_to_the_limit_and_the_reply_is_not_packed(game):
    ann = game.player("ann")
    headers = {"Content-Encoding": "gzip", "Accept-Encoding": "gzip"}
    reply = ann.post("/grants", gzip.compress(padded(256 * KIB)), headers=headers)
    assert (reply["coins"], reply.headers["Content-Encoding"]) == (5, None)
    two_members = gzip.compress(GRANT[:4]) + gzip.compress(GRANT[4:])
    assert ann.post("/grants", two_members, headers=headers)["coins"] == 10

    bomb = gzip.compress(padded(KIB * KIB)) * 200
    refusal = ann.post("/grants", bomb, headers=headers, code="too_large")
    assert "once unpacked" in refusal["detail"] and "max_body_bytes" in refusal["detail"]


@pytest.mark.parametrize(
    "encoding, body", [("gzip", GRANT), ("gzip", gzip.compress(GRANT, mtime=0)[:-1]), ("br", GRANT)]
)
def test_a_body_that_cannot_be_unpacked_is_refused_with_the_cause(game, encoding, body):
    ann = game.player("ann")
    reply = ann.post("/grants", body, headers={"Content-Encoding": encoding}, status=400)
    assert "gzip" in reply["detail"]


def test_slow_and_idle_clients_are_timed_out(start_daemon, game):
    hasty = start_daemon(header_timeout_ms=200, body_timeout_ms=200, idle_timeout_ms=1000)
    with Wire(hasty) as in_head, Wire(hasty) as in_body, Wire(hasty) as idle:
        in_head.send(HEALTH[:-1])
        in_body.send(grant(game)[:-1])
        assert idle.send(HEALTH).reply().status == 200
        assert_last_reply(in_head, 408, "header_timeout_ms")
        assert_last_reply(in_body, 408, "body_timeout_ms")
        assert idle.read() == b""


def test_a_preflight_needs_no_token(daemon):
    asked = {
        "Origin": ORIGIN,
        "Access_Control_Request_Method": "PUT",
        "Access_Control_Request_Headers": "authorization, idempotency-key",
    }
    with Wire(daemon) as wire:
        reply = wire.send(head("OPTIONS", "/v1/games/any/players/ann/name", **asked)).reply()
    assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (204, "*")
    assert "PUT" in reply.headers["Access-Control-Allow-Methods"]
    assert reply.headers["Access-Control-Allow-Headers"] == "authorization, idempotency-key"


def test_a_browser_can_read_refusals_and_only_from_the_listed_origins(start_daemon, game):
    choosy = start_daemon(cors_origins=f"https://other.example, {ORIGIN}")
    for status, request in {
        200: head("GET", "/healthz", Origin=ORIGIN),
        400: head("GET", "/healthz", Origin=ORIGIN, Content_Length="x"),
        401: grant_head(game.using(None), Origin=ORIGIN),
        413: grant_head(game, Origin=ORIGIN, Content_Length=KIB**3),
    }.items():
        with Wire(choosy) as wire:
            reply = wire.send(request).reply()
        assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (status, ORIGIN)
        assert "Retry-After" in reply.headers["Access-Control-Expose-Headers"]
        assert reply.headers["Vary"] == "Origin"

    with Wire(choosy) as wire:
        reply = wire.send(head("OPTIONS", "/healthz", Origin=f"{ORIGIN}.test")).reply()
    assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (403, None)


def test_the_access_log_has_the_request_id_and_the_client_but_no_secret(start_daemon, game):
    talkative = start_daemon(log_level="debug", trusted_proxies="127.0.0.0/8")
    ann = game.via(talkative).player("ann")
    forwarded = {"X-Forwarded-For": "192.0.2.9, 192.0.2.1"}
    reply = ann.get(query={"secret": "hidden"}, headers=forwarded, status=400)
    assert reply["request_id"] == reply.headers["X-Request-Id"]

    talkative.stop()
    (entry,) = talkative.logged("request", request_id=reply["request_id"])
    assert (entry["path"], entry["status"], entry["client"]) == (ann.prefix, 400, "192.0.2.1")
    assert "hidden" not in talkative.log and game.token not in talkative.log


def refuses_connections(daemon):
    try:
        with Wire(daemon):
            return False
    except ConnectionError:
        return True


def test_a_stop_finishes_every_request_that_has_begun(start_daemon, game):
    stopping = start_daemon()
    request = grant(game)
    with Wire(stopping) as in_head, Wire(stopping) as in_body, Wire(stopping) as idle:
        in_head.send(request[:10])
        in_body.send(request[:-1])
        stopping.signal(signal.SIGTERM)
        wait_until(lambda: refuses_connections(stopping), "it stops accepting")
        assert idle.read() == b""

        in_head.send(request[10:] + request)
        assert in_head.reply()["coins"] == 5
        assert_last_reply(in_head, 200, '"coins":10')
        assert_last_reply(in_body.send(request[-1:]), 200, '"coins":15')
    stopping.wait()


def test_a_stop_under_load_tells_each_client_in_a_reply(start_daemon, game):
    stopping = start_daemon()
    replies = []

    def grant_until_told(wire):
        with wire:
            while (reply := wire.send(grant(game)).reply()).headers["Connection"] != "close":
                replies.append(reply)
            replies.append(reply)

    clients = [threading.Thread(target=grant_until_told, args=[Wire(stopping)]) for _ in range(4)]
    for client in clients:
        client.start()
    wait_until(lambda: len(replies) > 40, "the load is on")
    stopping.stop()
    for client in clients:
        client.join()
    assert sum(reply.headers["Connection"] == "close" for reply in replies) == len(clients)
    assert game.player("ann").get()["coins"] == 5 * len(replies)


def test_a_stop_waits_no_longer_than_its_time_out(start_daemon):
    stopping = start_daemon(stop_timeout_ms=50, header_timeout_ms=3600000)
    with Wire(stopping) as wire:
        assert wire.send(HEALTH + HEALTH[:-1]).reply().status == 200
        stopping.stop()
        assert wire.read() == b""


def test_an_error_is_a_problem_document(daemon):
    reply = daemon.admin.get("/nowhere", status=404)
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert {"type", "title", "status", "code", "detail"} <= json.loads(reply.body).keys()
