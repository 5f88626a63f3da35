"""Closing a week, and paying its prizes once."""

import datetime
import itertools
import threading

from harness.daemon import lootd
from harness.matches import MONDAY, gains, report, stored_id, top
from harness.postgres import wait_until

CLOSING = "2026-01-12T01:00:00Z"
CONTENT = {
    "items": {"cup": {}},
    "missions": {
        "prizes": [
            {"ranks": 1, "rewards": {"coins": 400, "items": [{"item": "cup"}]}},
            {"ranks": [1, 3], "rewards": {"coins": 100}},
        ]
    },
}


def wait_for_prizes(database, game):
    pending = """
        SELECT 1 FROM lootd.open_weeks WHERE game_id = %s
        UNION ALL SELECT 1 FROM lootd.payouts WHERE game_id = %s AND paid_at IS NULL"""
    game_id = stored_id(database, game)
    wait_until(lambda: not database.sql(pending, game_id, game_id), "the prizes are paid")


def coins(game, *players):
    return [game.player(player).get()["coins"] for player in players]


def new_week(daemon, content=CONTENT):
    game = daemon.make_game(content)
    game.set_clock(MONDAY)
    return game


def test_prizes_go_by_shared_rank_and_the_week_stays_closed(daemon, second_daemon, database):
    game = new_week(daemon)
    report(game, ["ann", "bob", "cat", "dan", "bad"], ["eve"])
    report(game, ["ann", "bad"])
    game.admin.player("bad").put("/ban")
    game.set_clock(CLOSING)
    wait_for_prizes(database, game)

    assert coins(game, "ann", "bob", "cat", "dan", "eve") == [500, 100, 100, 100, 0]
    assert game.player("ann").get("/inventory")["items"][0]["item"] == "cup"
    paid = [e for e in game.get("/events")["events"] if e["type"] == "prize_paid"]
    assert sorted((e["player"], e["week_start"], e["rank"]) for e in paid) == [
        ("ann", "2026-01-05", 1),
        *((player, "2026-01-05", 2) for player in ("bob", "cat", "dan")),
    ]
    game.set_clock(MONDAY)
    assert gains(report(game.via(second_daemon), ["eve"])) == [("granted", 0, 0)]


def test_guests_win_prizes_only_where_the_settings_say(daemon, database):
    games = {}
    for allowed in False, True:
        game = new_week(
            daemon, {**CONTENT, "settings": {"guests": True, "guestsWinPrizes": allowed}}
        )
        guest = game.using(None).post("/sessions", {"device_secret": "s" * 32})["player"]
        report(game, [guest], ["ann"])
        game.set_clock(CLOSING)
        games[allowed] = game, guest
    for allowed, (game, guest) in games.items():
        wait_for_prizes(database, game)
        assert coins(game, guest, "ann") == [500 if allowed else 0, 100]


def test_a_new_time_zone_moves_the_closing(daemon, database):
    earlier, later = new_week(daemon), new_week(daemon)
    for game, zone, now in [
        (later, "America/Denver", CLOSING),
        (earlier, "Asia/Tokyo", "2026-01-11T16:00:00Z"),
    ]:
        report(game, ["ann"])
        game.publish({**CONTENT, "settings": {"timezone": zone}})
        game.set_clock(now)
    wait_for_prizes(database, earlier)
    assert coins(earlier, "ann") + coins(later, "ann") == [500, 0]
    assert gains(report(later, ["ann"])) == [("granted", 220, 0)]


def test_a_report_that_races_the_closing_counts_for_the_prizes_or_not_at_all(
    daemon, second_daemon, database
):
    game = new_week(daemon)
    scored, started = [], threading.Event()

    def keep_reporting():
        for number in itertools.count():
            reply = report(game.via(second_daemon), [f"p{number}"], ended_at="2026-01-11T23:00:00Z")
            started.set()
            if gains(reply) == [("granted", 0, 0)]:
                return
            scored.append(f"p{number}")

    game.set_clock("2026-01-12T00:59:00Z")
    reporter = threading.Thread(target=keep_reporting)
    reporter.start()
    assert started.wait(60)
    game.set_clock(CLOSING)
    reporter.join()
    wait_for_prizes(database, game)
    assert sorted(player for _, player, _ in top(game, week="2026-01-05")) == sorted(scored)
    assert set(coins(game, *scored)) == {500}


def test_two_daemons_that_were_down_over_monday_close_the_week_once(new_database, start_daemon):
    database = new_database()
    daemons = start_daemon(database), start_daemon(database)
    game = daemons[0].make_game(CONTENT, sandbox=False)
    report(game, ["ann"], ["bob"])
    for daemon in daemons:
        daemon.stop()
    # Real time cannot be moved on, so what was played is moved two weeks back.
    for table in "weekly_top", "game_play_grants", "open_weeks":
        database.sql(f"UPDATE lootd.{table} SET week_start = week_start - 14")
    closes_at = database.value("SELECT closes_at FROM lootd.open_weeks")
    database.sql("UPDATE lootd.open_weeks SET closes_at = %s", closes_at - datetime.timedelta(14))
    for daemon in daemons:
        daemon.start()

    wait_for_prizes(database, game)
    assert coins(game, "ann", "bob") == [500, 100]
    assert database.value("SELECT cardinality(closed_weeks) FROM lootd.heads") == 1


def test_a_daemon_killed_amid_the_prizes_leaves_the_rest_to_the_next(new_database, start_daemon):
    database = new_database()
    daemon = start_daemon(database)
    game = new_week(daemon)
    for first in 0, 250:
        report(game, range(first, first + 250))

    with database.connect(autocommit=False) as holder, holder.cursor() as cursor:
        cursor.execute("UPDATE lootd.players SET coins = coins WHERE user_id = '99'")
        game.set_clock(CLOSING)
        paid = "SELECT count(paid_at) FROM lootd.payouts"
        wait_until(lambda: database.value(paid), "some prizes are paid")
        daemon.kill()
        assert database.value(paid) < 500
    daemon.start()
    start_daemon(database)

    wait_for_prizes(database, game)
    assert database.sql("SELECT coins, count(*) FROM lootd.players GROUP BY 1") == [(500, 500)]
    assert database.value("SELECT count(*) FROM lootd.events WHERE type = 'prize_paid'") == 500
    lootd("audit", env={"LOOTD_DATABASE_URL": database.url})
