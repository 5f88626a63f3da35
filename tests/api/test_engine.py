"""What every write gets from the engine: all or nothing, once, in order, and beside others."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.client import ANY
from harness.daemon import lootd
from harness.matches import stored_id
from harness.postgres import wait_until
from harness.race import at_once

CONTENT = {"settings": {"starting_coins": 25}, "items": {"gem": {"max_per_inventory": 3}}}


@pytest.fixture
def game(make_game):
    return make_game(CONTENT)


def ledger_of(player):
    return [(row["kind"], row["delta"]) for row in player.get("/ledger")["entries"]]


def lock_player(connection, game, player):
    cursor = connection.cursor()
    cursor.execute("SELECT id FROM lootd.games WHERE name = %s", (game.id,))
    lock = "SELECT 1 FROM lootd.players WHERE game_id = %s AND user_id = %s FOR UPDATE"
    cursor.execute(lock, (*cursor.fetchone(), player))


def win(game, match_id):
    match = {"match_id": match_id, "mode": "speed", "players": [{"id": "ann", "won": True}]}
    return game.post("/matches", match)["players"][0]


def test_three_speed_wins_are_paid_once_and_survive_kill_9(start_daemon, demo_content):
    daemon = start_daemon()
    game = daemon.make_game(demo_content)
    game.set_clock("2030-01-02T12:00:00Z")
    assert [win(game, name)["points"] for name in "abc"] == [420, 220, 1140]
    daemon.kill()
    daemon.start()
    assert win(game, "b") == {"id": "ann", "status": "duplicate", "points": 0, "xp": 0}
    assert game.get("/leaderboards/weekly/players/ann")["points"] == 420 + 220 + 1140


def test_a_repeat_gets_the_first_reply_byte_for_byte_from_any_daemon(game, second_daemon):
    first = game.player("ann").post("/grants", {"coins": 5}, key="{k}")
    game.player("ann").post("/grants", {"coins": 1})
    again = game.via(second_daemon).player("ann").post("/grants", {"coins": 5}, key="{k}")
    assert again.body == first.body
    assert (first.headers["Idempotent-Replayed"], again.headers["Idempotent-Replayed"]) == (
        None,
        "true",
    )
    assert game.player("ann").get()["coins"] == 31


@pytest.mark.parametrize("is_new", [True, False])
def test_repeats_that_arrive_together_pay_once(game, second_daemon, is_new):
    if not is_new:
        game.player("ann").post("/grants", {})
    players = [game.player("ann"), game.via(second_daemon).player("ann")] * 8
    replies = at_once(len(players), lambda n: players[n].post("/grants", {"coins": 5}, key="k"))
    assert len({reply.body for reply in replies}) == 1
    assert sum(reply.headers["Idempotent-Replayed"] is None for reply in replies) == 1
    assert game.player("ann").get()["coins"] == 30


def test_one_key_on_many_players_at_once_pays_one_of_them(game, second_daemon):
    players = [
        client.player(f"p{n}") for n, client in enumerate([game, game.via(second_daemon)] * 6)
    ]
    replies = at_once(
        len(players), lambda n: players[n].post("/grants", {"coins": 5}, key="k", status=ANY)
    )
    assert sorted(reply.code or "" for reply in replies) == [""] + ["idempotency_mismatch"] * 11
    assert sum(player.get()["coins"] for player in players) == 12 * 25 + 5


def test_a_key_belongs_to_one_request_of_one_game(game, make_game):
    game.player("ann").post("/grants", {"coins": 5}, key="k")
    game.player("ann").post("/grants", {"coins": 6}, key="k", code="idempotency_mismatch")
    game.player("ann").post("/charges", {"coins": 5}, key="k", code="idempotency_mismatch")
    assert make_game(CONTENT).player("ann").post("/grants", {"coins": 6}, key="k")["coins"] == 31


def test_a_key_has_at_most_255_bytes(game):
    game.player("ann").post("/grants", {"coins": 5}, key="k" * 255)
    game.player("ann").post("/grants", {"coins": 5}, key="k" * 256, code="invalid_request")


def test_a_key_is_probed_for_even_where_the_statistics_saw_no_keys(start_daemon, postgres):
    database = postgres.new_database()  # a coordinator of Citus would count no scans
    daemon = start_daemon(database)
    ann = daemon.make_game(CONTENT).player("ann")
    database.sql("VACUUM ANALYZE")
    for number in range(60):
        ann.post("/grants", {"coins": 1}, key=f"k{number}")
    daemon.stop()
    indexes = "FROM pg_stat_user_indexes WHERE relname = 'idempotency_keys'"
    wait_until(lambda: database.value(f"SELECT sum(idx_scan) >= 60 {indexes}"), "it is counted")
    assert database.value(f"SELECT sum(idx_tup_read) {indexes}") < 600  # scans would read 1,770


def test_a_row_that_an_outsider_moves_during_a_command_loses_no_change(game, database):
    ann = game.player("ann")
    ann.post("/grants", {"items": [{"item": "gem"}]})
    with database.connect(autocommit=False) as outsider, ThreadPoolExecutor() as pool:
        outsider.cursor().execute(
            "UPDATE lootd.holdings SET quantity = quantity WHERE game_id = %s",
            (stored_id(database, game),),
        )
        waiting = pool.submit(ann.post, "/grants", {"items": [{"item": "gem"}]})
        wait_until(database.has_lock_wait, "it waits")
        outsider.commit()
        waiting.result()
    assert ann.get("/inventory")["items"][0]["quantity"] == 2


def test_a_refusal_is_not_remembered(game):
    ann = game.player("ann")
    ann.post("/charges", {"coins": 30}, key="k", code="insufficient_coins")
    ann.post("/grants", {"coins": 5})
    assert ann.post("/charges", {"coins": 30}, key="k")["coins"] == 0


def test_a_refusal_leaves_no_trace_not_even_a_player(game):
    ann = game.player("ann")
    too_much = {"coins": 5, "items": [{"item": "gem", "quantity": 4}]}
    ann.post("/grants", too_much, code="inventory_full")
    assert (ann.get()["created_at"], ann.get()["coins"], ledger_of(ann)) == (None, 25, [])


def test_a_dry_run_stores_nothing_and_passes_over_idempotency_records(game):
    ann = game.player("ann")
    ann.post("/grants", {"coins": 5}, key="k")
    trial = ann.post("/grants", {"coins": 7}, key="k", query={"dry_run": "true"})
    assert (trial["coins"], trial["dry_run"], ann.get()["coins"]) == (37, True, 30)
    game.admin.post("/keys", {"role": "server"}, query={"dry_run": "true"}, code="invalid_request")


def test_a_misspelt_or_repeated_parameter_is_refused_by_name(game):
    ann = game.player("ann")
    assert "dry_run" in ann.post("/grants?dryrun=true", {}, code="invalid_request")["detail"]
    assert "twice" in ann.get("/ledger?limit=1&limit=2", code="invalid_request")["detail"]
    assert "coins" in ann.post("/grants", {"coin": 1}, code="invalid_request")["detail"]


@pytest.mark.parametrize("name", ["a/b c+d", "Robert'); DROP TABLE", "ñ" * 64, '"\\{}', "NULL"])
def test_any_printable_id_is_just_an_id(game, name):
    game.player(name).post("/grants", {"coins": 5, "items": [{"item": "gem"}]}, key="k")
    assert (game.player(name).get()["id"], game.player(name).get()["coins"]) == (name, 30)


@pytest.mark.parametrize("spelling", ["a%00b", "a%0Ab", "%ff", "%4", "x" * 129])
def test_an_id_that_is_not_printable_or_too_long_is_refused(game, spelling):
    game.get(f"/players/{spelling}", code="invalid_request")


def test_a_new_players_first_20_requests_make_one_player(game, second_daemon):
    players = [game.player("ann"), game.via(second_daemon).player("ann")] * 10
    at_once(len(players), lambda n: players[n].post("/grants", {"coins": 1}))
    assert game.player("ann").get()["coins"] == 45
    assert [delta for kind, delta in ledger_of(game.player("ann")) if kind != "grant"] == [25]


def test_a_locked_player_waits_while_the_others_are_served(game, database):
    game.player("ann").post("/grants", {})
    with database.connect(autocommit=False) as holder, ThreadPoolExecutor() as pool:
        lock_player(holder, game, "ann")
        waiting = pool.submit(game.player("ann").post, "/grants", {"coins": 1})
        wait_until(database.has_lock_wait, "it waits")
        assert game.player("bob").post("/grants", {"coins": 1})["coins"] == 26
        assert game.player("ann").get()["coins"] == 25
        holder.rollback()
        assert waiting.result()["coins"] == 26


def test_a_player_who_stays_locked_gets_503_and_no_change(start_daemon, database):
    game = start_daemon(lock_timeout_ms=50).make_game(CONTENT)
    game.player("ann").post("/grants", {})
    with database.connect(autocommit=False) as holder:
        lock_player(holder, game, "ann")
        refusal = game.player("ann").post("/grants", {"coins": 1}, code="unavailable")
    assert refusal.headers["Retry-After"] == "1"
    assert game.player("ann").get()["coins"] == 25


def test_a_command_that_the_database_refuses_fails_no_neighbour(start_daemon, new_database):
    database = new_database()
    game = start_daemon(database).make_game(CONTENT)
    database.sql("ALTER TABLE lootd.ledger ADD CHECK (delta <> 13)")
    coins = [13 if n % 8 == 0 else 1 for n in range(32)]
    replies = at_once(
        32, lambda n: game.player(f"p{n % 4}").post("/grants", {"coins": coins[n]}, status=ANY)
    )
    assert [reply.status for reply in replies] == [500 if c == 13 else 200 for c in coins]
    assert [game.player(f"p{n}").get()["coins"] for n in range(4)] == [29, 33, 33, 33]


def test_without_a_database_it_answers_503_and_then_recovers_by_itself(own_postgres, start_daemon):
    daemon = start_daemon(own_postgres.new_database())
    ann = daemon.make_game(CONTENT).player("ann")
    ann.post("/grants", {"coins": 5})
    own_postgres.crash()
    ann.post("/grants", {"coins": 5}, code="unavailable")
    daemon.anonymous.get("/readyz", code="unavailable")
    daemon.anonymous.get("/healthz")
    own_postgres.start()
    assert ann.post("/grants", {"coins": 5})["coins"] == 35
    assert daemon.logged("the database is away") and not daemon.logged(level="error")


def test_daemons_that_start_together_migrate_once(postgres):
    database = postgres.new_database()
    runs = at_once(4, lambda _: lootd("migrate", "--database-url", database.url))
    assert sum('"migrated"' in run.stderr for run in runs) == 1


def test_a_newer_schema_is_refused(new_database):
    database = new_database()
    lootd("migrate", "--database-url", database.url)
    database.sql("INSERT INTO lootd.migrations (version, name) VALUES (9999, 'future')")
    assert "upgrade lootd" in lootd("migrate", "--database-url", database.url, status=1).stderr


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://u:hunter2@127.0.0.1:1/db",
        "postgresql://u:hunter2%zz@127.0.0.1:1/db",
        "postgresql://u:x@hunter2@127.0.0.1:1/db",
        "host=127.0.0.1 port=1 password=x hunter2",
    ],
)
def test_a_bad_database_url_never_shows_its_password(url):
    assert "hunter2" not in lootd("migrate", "--database-url", url, status=1).stderr
