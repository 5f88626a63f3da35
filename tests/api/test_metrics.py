"""What the daemon tells its operators: metrics, and logs that hold no secret."""

import pytest

from harness.client import ANY
from harness.market import CONTENT, give
from harness.metrics import scrape, total
from harness.postgres import wait_until


@pytest.fixture
def own(start_daemon):
    return start_daemon()


def test_metrics_count_what_happened(new_database, start_daemon):
    own = start_daemon(new_database())
    ana = own.make_game(CONTENT).player("ana")
    give(ana, coins=100)
    ana.post("/grants", {"coins": 7}, query={"dry_run": "true"})
    ana.post("/purchases", {"offer": "sword"})
    ana.post("/charges", {"coins": 999}, code="insufficient_coins")

    def names():
        return {name for name, *_ in scrape(own)}

    wait_until(lambda: "lootd_pruning_lag_seconds" in names(), "pruning has been measured")
    samples = scrape(own)
    assert total(samples, "lootd_requests_total", route="grant", code="ok") == 2
    assert total(samples, "lootd_requests_total", route="charge", code="insufficient_coins") == 1
    assert total(samples, "lootd_coins_made_total") == 125
    assert total(samples, "lootd_coins_spent_total") == 60
    assert total(samples, "lootd_database_up") == 1
    assert total(samples, "lootd_batch_commands_sum", lane="write") == 3
    assert {"lootd_queue_depth", "lootd_command_retries_total"} <= names()

    latency = [(labels, n) for _, labels, n in samples if labels.get("route") == "grant"]
    buckets = [(float(labels["le"]), n) for labels, n in latency if "le" in labels]
    assert buckets == sorted(buckets) and buckets[-1] == (float("inf"), 2)
    assert [n for _, n in buckets] == sorted(n for _, n in buckets)
    assert total(samples, "lootd_request_seconds_count", route="grant") == 2


def test_no_label_takes_a_value_from_a_request(own):
    def use(marker):
        game = own.make_game(CONTENT)
        give(game.player(marker), coins=1, reason=marker)
        game.player(marker).post("/events", {"event": marker})
        game.get(f"/{marker}", code="not_found")
        game.get(f"/leaderboards/{marker}", code="not_found")
        return game.id

    markers = [f"marker_{n}" for n in range(3)]
    markers += [use(marker) for marker in markers]
    assert not any(marker in str(scrape(own)) for marker in markers)


def test_no_secret_reaches_the_log(database, start_daemon):
    password = "a-database-password"
    url = database.url + ("&" if "?" in database.url else "?") + f"sslpassword={password}"
    daemon = start_daemon(url, log_level="debug")
    game = daemon.make_game({"settings": {"guests": True}})
    device, wrong, once = "device-secret-" * 3, "a-mistyped-key", "an-idempotency-key"
    token = game.player("ana").post("/tokens")["token"]
    guest = game.using(None).post("/sessions", {"device_secret": device})["token"]
    game.post("/sessions", {"device_secret": device, "extra": 1}, code="invalid_request")
    for credential in token, guest, wrong, game.server_key, game.admin_key:
        ana = game.using(credential).player("ana")
        ana.post("/grants", {"coins": 1}, key=once, status=ANY)
        ana.using(None).get("/events", query={"access_token": credential}, status=ANY)
    daemon.stop()

    assert game.id in daemon.log
    keys = daemon.settings["admin_key"], game.server_key, game.admin_key
    for secret in *keys, password, device, wrong, once, token, guest:
        assert secret not in daemon.log
