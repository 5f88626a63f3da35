"""Every system, through two daemons, under every kind of fault. `make soak` is the long form."""

import contextlib
import copy
import json

import pytest

from harness.matches import stored_id
from harness.release import FOLDER, Release
from harness.storm import Storm
from harness.weather import FAULTS

# They only read.
NOT_PLAYED = {"rank_among", "try_tick"}


@pytest.fixture(scope="module")
def storm():
    with Storm(seed=1, commands=6000) as passed:
        passed.blow(faults=len(FAULTS))
        yield passed


def test_every_acknowledged_command_counts_once_and_no_refused_one_counts(storm):
    assert storm.complaints() == []
    assert len(storm.faults) == len(FAULTS) and storm.callers.resends["commit in doubt"] > 0
    assert storm.outcomes["refused"] > 0
    assert storm.outcomes["acknowledged while a standby lagged"] > 0


def test_the_storm_plays_every_write_that_came_after_the_first_release(storm, openapi):
    released = Release(FOLDER / "1.0.0").read("openapi.json.gz")["paths"].values()
    old = {operation["operationId"] for path in released for operation in path.values()}
    writes = {op["operationId"] for method, _, op in openapi.routes if method != "GET"}
    played = {
        openapi.find(command.method, f"/v1/games/any{command.path}")["operationId"]
        for command in storm.acknowledged.values()
    }
    assert writes - old - played - NOT_PLAYED == set()


def test_the_storms_games_shared_transactions(storm):
    games = "SELECT count(DISTINCT game_id) AS games FROM lootd.ledger GROUP BY xmin::text"
    assert storm.database.value(f"SELECT max(games) FROM ({games}) AS transactions") == 3


@contextlib.contextmanager
def tampered(storm, table, rows, change):
    """One row is changed, or deleted where there is no change, for a while."""
    with storm.database.connect() as connection, connection.cursor() as cursor:
        cursor.execute(f"CREATE TEMP TABLE kept AS TABLE lootd.{table}")
        one = f"SELECT ctid FROM lootd.{table} WHERE {rows} LIMIT 1"
        verb = f"UPDATE lootd.{table} SET {change}" if change else f"DELETE FROM lootd.{table}"
        cursor.execute(f"{verb} WHERE ctid = ({one})")
        assert cursor.rowcount == 1
        try:
            yield
        finally:
            cursor.execute(f"DELETE FROM lootd.{table}; INSERT INTO lootd.{table} TABLE kept")


def stored_complaints(storm):
    return "\n".join(line for each in storm.workloads for line in each.complaints(storm.database))


def one_more(item):
    return "holdings", f"item = '{item}'", "quantity = quantity + 1"


TAMPERING = {
    " coins, not": ("players", "true", "coins = coins + 1"),
    " has 0 note-": ("ledger", "asset = 'coins' AND reason LIKE 'note-%'", None),
    **{
        f" {item}, not": one_more(item)
        for item in "marks energy pearls star cup feather parcel ticket dust timber".split()
    },
    " pity, not": ("players", "true", """pity = '{"cave": 9}'"""),
    " sold gem, not": ("stock", "offer = 'gem'", "sold = sold - 1"),
    " matches, not": ("game_play_grants", "true", None),
    " board league, not": ("board_scores", "board = 'league'", "points = points + 1"),
    " streak, not": ("streaks", "true", "length = length + 1"),
    " pass points, not": ("seasons", "points > 0", None),
    " waiting ribbon, not": ("claims", "rewards::text LIKE '%ribbon%'", "rewards = NULL"),
    " waiting coins, not": ("mail", "kind = 'proceeds' AND goods::text LIKE '%coins%'", None),
    " waiting timber, not": ("clans", "bank::text LIKE '%timber%'", "bank = NULL"),
    " member, not": ("players", "clan IS NOT NULL", "clan = NULL"),
    " save value, not": ("saves", "key = 'slot'", "value = '-1'"),
    " moves, not": ("credentials", "kind = 'old_device'", None),
    " tombstones, not": ("tombstones", "true", None),
    " is not as it was made": ("webhooks", "url LIKE '%/webhook-%'", "secret = 'another'"),
    " should not be there": ("webhooks", "url LIKE '%/standing'", "id = 'unasked'"),
    " is not as it was left": ("issuers", "name <> 'town'", "secret = 'another'"),
    "create_webhook of ": ("admin_log", "action = 'create_webhook'", None),
    "delete_webhook of ": ("admin_log", "action = 'delete_webhook'", None),
}


@pytest.mark.parametrize("complaint", TAMPERING)
def test_the_books_show_a_row_that_is_lost_or_changed(storm, complaint):
    with tampered(storm, *TAMPERING[complaint]):
        assert complaint in stored_complaints(storm)


def sure_issuer(storm, last_method):
    """One with no try that may come late: its name, its commands and its game, as SQL."""
    return next(
        (name, commands, f"game_id = {stored_id(storm.database, workload.game)}")
        for workload in storm.workloads
        for name, commands in workload.systems[-2].commands.items()
        if commands[-1].method == last_method and not any(c.may_come_late for c in commands)
    )


def test_the_checker_sees_an_issuer_that_is_lost_or_back(storm):
    kept, _, game = sure_issuer(storm, "PUT")
    with tampered(storm, "issuers", f"{game} AND name = '{kept}'", None):
        assert f"issuer {kept} is missing" in stored_complaints(storm)
    deleted, _, game = sure_issuer(storm, "DELETE")
    with tampered(storm, "issuers", f"{game} AND name <> 'town'", f"name = '{deleted}'"):
        assert f"issuer {deleted} is not as it was left" in stored_complaints(storm)


def test_the_checker_sees_an_issuers_write_that_counted_more_often_than_it_was_tried(storm):
    name, commands, game = sure_issuer(storm, "DELETE")
    for action in "put_issuer", "delete_issuer":
        with contextlib.ExitStack() as changes:
            for _ in range(1 + sum(command.doubts for command in commands)):
                other = f"{game} AND subject IS DISTINCT FROM '{name}'"
                change = f"action = '{action}', subject = '{name}'"
                changes.enter_context(tampered(storm, "admin_log", other, change))
            assert f"{action} of {name} counted" in stored_complaints(storm)


def test_the_checker_sees_more_twins_of_a_webhook_than_tries_in_doubt(storm, monkeypatch):
    webhooks = storm.workloads[0].systems[-1]
    url, creation = next(iter(webhooks.creations.items()))
    monkeypatch.setattr(webhooks, "twins", {f"twin-{n}": url for n in range(creation.doubts + 1)})
    assert "twins, and fewer tries in doubt" in stored_complaints(storm)


def test_the_checker_sees_an_event_that_was_posted_late_or_never(storm, monkeypatch):
    workload = storm.workloads[0]
    webhooks, first = workload.systems[-1], json.dumps(workload.feed[0], sort_keys=True)
    others = [post for post in webhooks.posted if post != first]
    for posted, unsent in (others, 1), (others + [first], 2):
        monkeypatch.setattr(webhooks, "posted", posted)
        assert f"was not sent event {unsent} in its turn" in stored_complaints(storm)


def test_the_audit_shows_what_the_books_do_not_hold(storm):
    with tampered(storm, "transit", "instance = ''", "away = away + 1"):
        (complaint,) = storm.complaints()
    assert complaint.startswith("the audit failed")


def test_the_checker_sees_a_gap_and_a_repeat_in_the_feed(storm):
    workload = copy.copy(storm.workloads[0])
    whole = workload.feed
    for kind, lacking, extra in (
        ("lootd.streak_claimed", "the feed lacks", "the feed has an extra"),
        ("lootd.listing_sold", "told lootd.listing_sold", "told lootd.listing_sold"),
        ("lootd.prize_paid", "told prizes", "told prizes"),
        ("lootd.mail_received", "a gap or a repeat", "a gap or a repeat"),
    ):
        one = next(event for event in whole if event["type"] == kind)
        for workload.feed, complaint in (
            ([event for event in whole if event is not one], lacking),
            (whole + [one], extra),
        ):
            assert complaint in "\n".join(workload.complaints(storm.database))


def test_the_checker_sees_what_was_acknowledged_more_often_than_the_rules_allow(storm):
    workload = storm.workloads[0]
    _, _, mail, market, *_ = workload.systems
    limited = {"charm": 3, "runs": 999, "badge": 2, "premium": 2, "streak": 99}
    workload.book("cheat", limited)
    mail.once["cheat", "mail 1"] = mail.uses["CODE", 1] = 2
    market.listings[0].endings += ["cheat", "cheat"]

    found = "\n".join(workload.complaints(storm.database))
    for account, count in {**limited, "mail 1": 2}.items():
        assert f"cheat was granted {account} {count} times" in found
    assert "CODE was granted a use 2 times" in found
    assert f"listing {market.listings[0].id} ended" in found


def test_a_lagging_standby_that_is_taken_for_a_synchronous_one_is_found_out():
    def fail_over_carelessly(weather):
        weather.fail_over(weather.new_standby())

    with Storm(seed=1, commands=300, games=1) as careless:
        careless.blow(faults=1, kinds=[fail_over_carelessly])
        assert " has 0 note-" in "\n".join(careless.complaints())
