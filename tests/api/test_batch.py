"""POST ~/batch."""

import pytest

from harness.matches import stored_id


def step(method, path, body=None, key=None):
    return {"method": method, "path": path, "body": body, "idempotency_key": key}


def grant(player, coins, key=None):
    return step("POST", f"/players/{player}/grants", {"coins": coins}, key)


def read(player):
    return step("GET", f"/players/{player}")


def send(client, *steps, **options):
    return client.post("/batch", {"requests": steps}, **options)


def outcomes(reply):
    """For each request its refusal's code, or else the player's coins."""
    bodies = [response["body"] for response in reply["responses"]]
    return [body.get("code", body.get("coins")) for body in bodies]


@pytest.fixture
def game(make_game):
    return make_game(
        {
            "settings": {"starting_coins": 0, "player_actions": ["purchases"]},
            "items": {"gem": {}},
            "shop": {"gem": {"item": "gem", "price": {"coins": 0}, "stock": 1}},
        }
    )


def test_requests_take_effect_in_order_and_fail_alone(game):
    charge = step("POST", "/players/ann/charges", {"coins": 7})
    reply = send(
        game, read("ann"), charge, grant("ann", 10), read("ann"), charge, charge, read("ann")
    )
    assert outcomes(reply) == [0, "insufficient_coins", 10, 10, 3, "insufficient_coins", 3]
    assert [each["status"] for each in reply["responses"]] == [200, 409, 200, 200, 200, 409, 200]
    assert send(game)["responses"] == []


def test_a_method_may_be_in_any_case(game):
    reply = game.post("/batch", {"requests": [{"method": "post", "path": "/players/ann/grants"}]})
    assert reply["responses"][0]["status"] == 200


def test_a_long_body_or_a_trial_keeps_its_place(game):
    trade = {"transfers": [{"from": "ann", "to": "b" * 128, "coins": 1}] * 250}
    trial = step("POST", "/players/ann/grants?dry_run=true", {"coins": 1000})
    reply = send(game, grant("ann", 300), step("POST", "/trades", trade), grant("ann", 1), trial)
    assert outcomes(reply) == [300, None, 51, 1051]
    assert game.player("ann").get()["coins"] == 51


def test_the_last_of_a_stock_goes_to_the_first_who_asks(game):
    game.player("veteran").post("/grants", {"items": [{"item": "gem"}]})
    buyers = ["veteran", "new1", "new2"]
    reply = send(game, *(step("POST", f"/players/{b}/purchases", {"offer": "gem"}) for b in buyers))
    assert outcomes(reply) == [0, "out_of_stock", "out_of_stock"]


@pytest.mark.parametrize(
    "steps",
    [
        [grant(f"p{number}", 1) for number in range(500)],
        [grant("ann", 1, f"k{number}") for number in range(500)],
        [step("PUT", f"/players/p{number}/import", {"coins": 1}) for number in range(500)],
    ],
    ids=["grants to many", "grants to one", "imports"],
)
def test_500_writes_take_a_few_transactions(game, database, steps):
    assert {each["status"] for each in send(game.admin, *steps)["responses"]} == {200}
    ((rows, transactions),) = database.sql(
        "SELECT count(*), count(DISTINCT xmin::text) FROM lootd.ledger WHERE game_id = %s",
        stored_id(database, game),
    )
    assert rows == 500 and transactions <= 4


def test_a_batch_past_the_limit_does_nothing(game):
    assert "max_batch_requests" in send(game, *[grant("ann", 1)] * 501, code="too_large")["detail"]
    assert game.player("ann").get()["created_at"] is None


def test_each_request_has_its_routes_body_limit(game):
    reply = send(game, step("POST", "/players/ann/grants", {"reason": "x" * 300_000}))
    assert "max_body_bytes" in reply["responses"][0]["body"]["detail"]


def test_requests_are_not_run_once_the_reply_is_full(game, start_daemon):
    small = game.via(start_daemon(max_bulk_bytes=8000))
    reply = send(small, *[read("ann")] * 80, grant("ann", 1))
    assert outcomes(reply)[0] == 0 and outcomes(reply)[-2:] == ["too_large"] * 2
    assert game.player("ann").get()["coins"] == 0


def test_each_request_has_its_own_idempotency_key(game):
    first = send(game, grant("ann", 5, "a"), grant("ann", 5, "a"), grant("bob", 5, "a"))
    assert outcomes(first) == [5, 5, "idempotency_mismatch"]
    assert [each.get("replayed") for each in first["responses"]] == [None, True, None]
    again = send(game, grant("ann", 1, "b"), grant("ann", 5, "a"))
    assert again["responses"][1] == {**first["responses"][0], "replayed": True}
    assert game.player("ann").get()["coins"] == 6


def test_a_key_on_the_batch_covers_its_writes(game):
    steps = [grant("ann", 5), grant("ann", 5)]
    first, again = send(game, *steps, key="k"), send(game, *steps, key="k")
    assert outcomes(first) == [5, 10] and "Idempotent-Replayed" not in first.headers
    assert again.body == first.body and again.headers["Idempotent-Replayed"] == "true"
    assert outcomes(send(game, grant("ann", 6), key="k")) == ["idempotency_mismatch"]
    assert game.player("ann").post("/grants", {"coins": 1}, key="k")["coins"] == 11


def test_a_dry_run_of_the_batch_stores_nothing(game):
    reply = send(
        game.admin,
        grant("ann", 5),
        step("POST", "/players/ann/grants?dry_run=false", {"coins": 6}),
        step("POST", "/players/ann/tokens"),
        step("POST", "/keys", {"role": "admin"}),
        step("DELETE", ""),
        query={"dry_run": "true"},
    )
    assert outcomes(reply) == [5, 6] + ["invalid_request"] * 3 and reply["dry_run"]
    assert game.player("ann").get()["created_at"] is None


def test_no_path_leaves_the_game(game, make_game, daemon):
    other = make_game({})
    paths = [
        f"/../{other.id}/players/ann",
        f"/%2e%2e/{other.id}/players/ann",
        f"{other.prefix}/players/ann",
        "/../../../metrics",
        "//metrics",
    ]
    reply = send(game.using(daemon.admin.token), *(step("GET", path) for path in paths))
    assert outcomes(reply) == ["not_found"] * len(paths)


def test_a_batch_holds_no_batch_and_no_stream(game):
    nested = step("POST", "/batch", {"requests": [grant("ann", 1)]})
    reply = send(game, nested, step("GET", "events"), headers={"Accept": "text/event-stream"})
    assert outcomes(reply)[0] == "invalid_request"
    assert reply["responses"][1]["body"]["next_cursor"] == "0"


def test_a_token_has_its_own_rights_and_none_once_revoked_or_banned(game):
    buy = step("POST", "/players/ann/purchases", {"offer": "gem"})
    ann = game.as_player("ann")
    reply = send(ann, read("ann"), read("bob"), grant("ann", 1))
    assert outcomes(reply) == [0, "forbidden", "forbidden"]
    game.admin.player("ann").put("/ban")
    send(ann, buy, code="banned")
    game.admin.player("ann").delete("/ban")
    game.player("ann").delete("/tokens")
    send(ann, buy, code="unauthenticated")
    assert outcomes(send(game.as_player("ann"), buy)) == [0]


def test_a_key_that_revokes_itself_does_no_more(game):
    key = game.admin.post("/keys", {"role": "admin"})
    reply = send(game.using(key["key"]), step("DELETE", f"/keys/{key['id']}"), grant("ann", 1))
    assert outcomes(reply) == [None, "unauthenticated"]
