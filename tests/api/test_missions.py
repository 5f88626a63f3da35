"""Matches, a game's own events, cycles and time zones."""

import contextlib
import http.client
import json
import re

import pytest

from harness.daemon import ROOT
from harness.matches import MONDAY, gains, report, standing, top
from harness.race import at_once


@pytest.fixture
def game(demo):
    demo.set_clock(MONDAY)
    return demo


def missions(game, player):
    return {mission["key"]: mission for mission in game.player(player).get("/missions")["missions"]}


def progress(game, player):
    return {key: mission["progress"] for key, mission in missions(game, player).items()}


def mission(key, match, **fields):
    return {"key": key, "xp_reward": 10, "match": match, **fields}


def test_three_speed_wins_pay_420_220_and_1140(game):
    paid = [gains(report(game, ["ann"], mode="speed")) for _ in range(3)]
    assert paid == [[("granted", 420, 200)], [("granted", 220, 0)], [("granted", 1140, 920)]]
    profile = game.player("ann").get()
    assert (profile["xp"], profile["level"]) == (1120, 5)
    assert standing(game, "ann")["points"] == 1780


def test_a_loss_plays_and_another_mode_is_not_speed(game):
    reply = report(game, ["ann"], ["bob"], mode="classic")
    assert gains(reply) == [("granted", 420, 200), ("granted", 70, 50)]
    completed = [(e["player"], e["mission"], e["xp"]) for e in reply.events("mission_completed")]
    assert completed == [("ann", "play_1", 50), ("ann", "win_1", 150), ("bob", "play_1", 50)]
    assert [e["player"] for e in reply.events("player_level_up")] == ["ann"]
    assert progress(game, "ann") == dict(play_1=1, play_3=1, win_1=1, play_10=1, win_3=1, speed_3=0)


def test_a_repeat_pays_only_the_player_that_it_adds(game):
    report(game, ["ann"], match_id="m1")
    again = report(game, ["ann"], ["bob"], match_id="m1")
    assert gains(again) == [("duplicate", 0, 0), ("granted", 70, 50)]
    assert top(game) == [(1, "ann", 420), (2, "bob", 70)]


def test_one_match_reported_at_once_through_two_daemons_pays_once(game, second_daemon):
    def send(turn):
        through = game.via(second_daemon) if turn % 2 else game
        return gains(report(through, losers=["ann", "bob"][:: 1 if turn % 3 else -1], match_id=7))

    statuses = [status for sent in at_once(24, send) for status, _, _ in sent]
    assert statuses.count("granted") == 2
    assert top(game) == [(1, "ann", 70), (1, "bob", 70)]


def test_a_report_whose_caller_hangs_up_counts_whole_or_not_at_all(game, daemon):
    body = json.dumps({"match_id": "m1", "players": [{"id": "ann", "won": True}, {"id": "bob"}]})
    with contextlib.closing(http.client.HTTPConnection(daemon.address)) as caller:
        caller.request(
            "POST", f"{game.prefix}/matches", body, {"Authorization": f"Bearer {game.token}"}
        )
    resent = report(game, ["ann"], ["bob"], match_id="m1")
    assert len({status for status, _, _ in gains(resent)}) == 1
    assert top(game) == [(1, "ann", 420), (2, "bob", 70)]
    assert progress(game, "ann")["play_10"] == progress(game, "bob")["play_10"] == 1


def test_a_match_does_not_pay_again_an_erased_player_who_starts_afresh(game):
    report(game, ["ann"], match_id="m1")
    game.admin.player("ann").delete()
    game.player("ann").post("/grants", {"coins": 1})
    assert gains(report(game, ["ann"], match_id="m1")) == [("duplicate", 0, 0)]
    assert gains(report(game, ["ann"], match_id="m2")) == [("granted", 420, 200)]


def test_bots_and_banned_and_erased_players_are_skipped(game):
    report(game, losers=["bad", "gone"])
    game.admin.player("bad").put("/ban")
    game.admin.player("gone").delete()
    reply = report(game, [{"id": "cpu", "bot": True}, "bad", "gone"], ["ann"])
    assert gains(reply) == [("skipped", 0, 0)] * 3 + [("granted", 70, 50)]
    assert game.player("cpu").get()["created_at"] is None
    assert top(game) == [(1, "ann", 70)]


def test_a_player_listed_twice_is_paid_once_and_bots_may_share_an_id(game):
    cpu = {"id": "cpu", "bot": True}
    paid = gains(report(game, [{"id": "ann", "name": ""}, cpu], ["ann", cpu]))
    assert paid == [
        ("granted", 420, 200),
        ("skipped", 0, 0),
        ("duplicate", 0, 0),
        ("skipped", 0, 0),
    ]
    assert top(game) == [(1, "ann", 420)]
    assert game.player("ann").get()["name"] is None


def test_a_match_lists_up_to_256_players(game):
    assert "max_match_players" in report(game, range(257), code="too_large")["detail"]
    assert gains(report(game)) == []
    assert top(game) == []
    assert gains(report(game, range(256))) == [("granted", 420, 200)] * 256


def test_a_dry_run_tells_the_gain_and_stores_nothing(game):
    body = {"match_id": "m1", "players": [{"id": "ann", "won": True}]}
    assert gains(game.post("/matches", body, query={"dry_run": "true"})) == [("granted", 420, 200)]
    assert gains(game.post("/matches", body)) == [("granted", 420, 200)]


def test_days_reset_daily_and_weeks_on_monday(game):
    report(game, ["ann"])
    game.set_clock("2026-01-11T23:59:59Z")
    assert (progress(game, "ann")["play_1"], progress(game, "ann")["play_10"]) == (0, 1)
    assert gains(report(game, ["ann"])) == [("granted", 420, 200)]
    game.set_clock("2026-01-12T00:00:00Z")
    assert set(progress(game, "ann").values()) == {0}


@pytest.mark.parametrize(
    "zone, now, day, day_ends, week, week_ends",
    [
        ("Pacific/Auckland", "01-04T11:00", "01-05", "01-05T11:00", "01-05", "01-11T11:00"),
        ("Asia/Kathmandu", "01-04T18:14", "01-04", "01-04T18:15", "12-29", "01-04T18:15"),
        ("America/New_York", "03-08T05:00", "03-08", "03-09T04:00", "03-02", "03-09T04:00"),
        ("America/New_York", "11-02T04:30", "11-01", "11-02T05:00", "10-26", "11-02T05:00"),
        ("America/Santiago", "09-05T12:00", "09-05", "09-06T04:00", "08-31", "09-07T03:00"),
    ],
)
def test_cycles_follow_the_games_time_zone(make_game, zone, now, day, day_ends, week, week_ends):
    listed = [
        mission(cadence, {"event": "play"}, cadence=cadence) for cadence in ("daily", "weekly")
    ]
    game = make_game({"settings": {"timezone": zone}, "missions": {"list": listed}})
    game.set_clock(f"2026-{now}:00Z")
    report(game, ["ann"])
    seen = [(m["cycle_start"][5:], m["resets_at"]) for m in missions(game, "ann").values()]
    assert seen == [(day, f"2026-{day_ends}:00Z"), (week, f"2026-{week_ends}:00Z")]
    board = game.get("/leaderboards/weekly")
    assert (board["week_start"][5:], board["resets_at"], board["total"]) == (*seen[1], 1)


def test_a_late_report_counts_in_the_cycle_that_it_ended_in(game):
    game.set_clock("2026-01-12T00:59:59Z")
    assert gains(report(game, ["ann"], ended_at="2026-01-11T23:00:00Z")) == [("granted", 420, 200)]
    assert set(progress(game, "ann").values()) == {0}
    assert (top(game), top(game, week="2026-01-11")) == ([], [(1, "ann", 420)])


def test_a_report_for_a_closed_week_pays_xp_and_no_points(game):
    game.set_clock("2026-01-12T01:00:00Z")
    assert gains(report(game, ["ann"], ended_at="2026-01-11T23:00:00Z")) == [("granted", 0, 200)]
    assert game.player("ann").get()["xp"] == 200
    assert top(game) == top(game, week="2026-01-11") == []


def test_ended_at_may_be_seven_days_back_and_five_minutes_ahead(game):
    report(game, ["ann"], ended_at="2025-12-29T12:00:00Z")
    report(game, ["ann"], ended_at="2026-01-05T12:05:00Z")
    for ended_at, words in ("2025-12-29T11:59:59Z", "7 days"), ("2026-01-05T12:05:01Z", "5 min"):
        assert words in report(game, ["ann"], ended_at=ended_at, code="invalid_request")["detail"]


def test_a_players_attributes_stand_over_the_matchs(make_game):
    match = {"event": "win", "map": "dust", "team": 2, "ranked": True}
    game = make_game({"missions": {"list": [mission("m", match)]}})
    winners = ["ann", {"id": "bob", "attributes": {"team": 2.0}}]
    reply = report(game, winners, attributes={"map": "dust", "team": 1, "ranked": True})
    assert [xp for _, _, xp in gains(reply)] == [0, 10]


def test_a_games_own_event_pays_a_once_mission_with_its_rewards_once(make_game):
    rewards = {"coins": 30, "items": [{"item": "rod"}]}
    fish = mission("m", {"event": "fish", "kind": "cod"}, cadence="once", target=5, rewards=rewards)
    game = make_game({"items": {"rod": {}}, "missions": {"list": [fish]}})
    game.set_clock(MONDAY)
    ann, catch = game.player("ann"), {"event": "fish", "count": 4, "attributes": {"kind": "cod"}}
    ann.post("/events", {"event": "fish", "count": 9})
    assert ann.post("/events", catch)["events"] == []
    assert len(ann.post("/events", catch).events("mission_completed")) == 1
    assert top(game) == [(1, "ann", 10)]

    game.set_clock("2027-01-05T12:00:00Z")
    assert ann.post("/events", {**catch, "count": 5})["events"] == []
    shown = missions(game, "ann")["m"]
    assert (shown["progress"], shown["completed"], shown["resets_at"]) == (5, True, None)
    ledger = {(e["asset"], e["delta"], e["kind"]) for e in ann.get("/ledger")["entries"]}
    assert ledger == {("coins", 30, "mission"), ("rod", 1, "mission")}


def test_built_in_events_drive_missions_by_their_count(make_game):
    listed = [
        mission("mine", {"event": "block_mined", "block": "ore"}, target=9),
        mission("sell", {"event": "sale", "item": "gem"}, target=9),
    ]
    content = {"items": {"gem": {"sell_price": 1}}, "blocks": {"ore": {}, "dirt": {}}}
    game = make_game({**content, "missions": {"list": listed}})
    game.set_clock(MONDAY)
    ann = game.player("ann")
    ann.post("/blocks", {"block": "ore", "count": 3})
    ann.post("/blocks", {"block": "dirt"})
    ann.post("/grants", {"items": [{"item": "gem", "quantity": 2}]})
    ann.post("/sales", {"item": "gem", "quantity": 2})
    assert progress(game, "ann") == {"mine": 3, "sell": 2}


@pytest.mark.parametrize("name", ["win", "mission_completed", "LevelUp", "lootd.later"])
def test_built_in_event_names_are_refused(game, name):
    game.player("ann").post("/events", {"event": name}, code="invalid_request")


def test_only_a_mission_that_seems_mistaken_draws_a_warning(make_game):
    own = ["block_placed", "boss_defeated", "crop_planted", "item_found", "quest_completed"]
    sound = [{"event": name} for name in own] + [{"event": "item_broken", "instance": "i"}]
    mistaken = [{"event": "block_mine"}, {"event": "crop_mutated", "crop": "kale"}]
    listed = [mission(f"m{i}", match) for i, match in enumerate(mistaken + sound)]
    reply = make_game().publish({"crops": {"kale": {}}, "missions": {"list": listed}})
    assert [warning["path"] for warning in reply["warnings"]] == [
        "missions.list[0].match.event",
        "missions.list[1].match.crop",
    ]


def test_a_mission_that_is_dropped_comes_back_with_its_progress(make_game):
    content = {"missions": {"list": [mission("m", {"event": "play"}, cadence="once", target=3)]}}
    game = make_game(content)
    report(game, ["ann"])
    game.publish({})
    assert progress(game, "ann") == {}
    game.publish(content)
    assert progress(game, "ann") == {"m": 1}


def test_missions_come_in_pages(game):
    first = game.player("ann").get("/missions", query={"limit": 4})
    rest = game.player("ann").get("/missions", query={"cursor": first["next_cursor"]})
    assert [m["key"] for m in first["missions"] + rest["missions"]] == list(missions(game, "ann"))
    assert (len(rest["missions"]), rest["next_cursor"]) == (2, None)


def test_no_player_token_reaches_a_reward_route(make_game):
    actions = "runs equipment uses purchases sales crafts enchantments crops".split()
    own = make_game({"settings": {"player_actions": actions}}).as_player("ann")
    match = {"match_id": "m", "players": [{"id": "ann", "won": True}]}
    rewarding = {
        "/matches": match,
        "/players/ann/events": {"event": "x"},
        "/players/ann/grants": {"xp": 5},
        "/players/ann/scores": {"add": {"x": 1}},
        "/players/ann/blocks": {"block": "x"},
    }
    for path, body in rewarding.items():
        own.post(path, body, code="forbidden")
    batch = [{"method": "POST", "path": path, "body": body} for path, body in rewarding.items()]
    assert {r["status"] for r in own.post("/batch", {"requests": batch})["responses"]} == {403}
    assert (own.player("ann").get()["xp"], top(own)) == (0, [])


def test_roles_that_default_privileges_favour_can_use_nothing(postgres, start_daemon):
    database = postgres.new_database()
    for role in "anon", "authenticated":
        if not postgres.superuser.sql("SELECT 1 FROM pg_roles WHERE rolname = %s", role):
            postgres.superuser.sql(f"CREATE ROLE {role}")
    for kind in "SCHEMAS", "TABLES", "SEQUENCES", "FUNCTIONS", "TYPES":
        database.sql(f"ALTER DEFAULT PRIVILEGES GRANT ALL ON {kind} TO anon, authenticated, PUBLIC")
    report(start_daemon(database).make_game({}), ["ann"])

    usable = """
        SELECT nspname::text FROM pg_namespace
        WHERE nspname = 'lootd' AND has_schema_privilege(role, oid, 'USAGE, CREATE')
        UNION ALL SELECT relname FROM pg_class
        WHERE relnamespace = 'lootd'::regnamespace AND CASE relkind
            WHEN 'S' THEN has_sequence_privilege(role, oid, 'USAGE, SELECT, UPDATE')
            ELSE has_table_privilege(role, oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE') END
        UNION ALL SELECT proname FROM pg_proc
        WHERE pronamespace = 'lootd'::regnamespace AND has_function_privilege(role, oid, 'EXECUTE')
    """
    query = f"SELECT usable.* FROM (SELECT %s::name AS role) r, LATERAL ({usable}) usable"
    assert ("weekly_top",) in database.sql(query, "lootd")
    for role in "anon", "authenticated", "public":
        assert database.sql(query, role) == []


def test_the_manuals_join_shows_progress_beside_points(game, sql):
    report(game, ["ann"], ["bob"])
    (query,) = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/missions.md").read_text(), re.S)
    assert sql(query.replace("'demo'", "%s"), game.id) == [
        ("ann", 420, "play_10", 1, 10, 300),
        ("ann", 420, "win_3", 1, 3, 400),
        ("bob", 70, "play_10", 1, 10, 300),
    ]
