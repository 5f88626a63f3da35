"""Coins, items, the shop and the ledger, through the real daemon."""

from collections import Counter

import pytest

from harness.client import ANY
from harness.market import CONTENT, MONDAY, give, holdings, instances, ledger
from harness.market import open_market, play, stack
from harness.postgres import wait_until
from harness.race import at_once

LARGEST = 2**53 - 1


@pytest.fixture
def game(make_game):
    return open_market(make_game)


@pytest.fixture
def ana(game):
    return game.player("ana")


@pytest.fixture
def both(game, second_daemon):
    """The game through one daemon for even numbers, and through another for odd ones."""
    other = game.via(second_daemon)
    wait_until(lambda: other.player("x").get(status=ANY).status == 200, "it knows the game")
    return lambda number: other if number % 2 else game


def codes(replies):
    return Counter(reply.code for reply in replies)


def test_a_negative_grant_stops_at_zero_and_reports_the_shortfall(ana):
    assert "shortfall" not in give(ana, stack("ore", 2), coins=5).json
    reply = give(ana, stack("ore", -3), coins=-100, reason="a fine; 'quoted'")
    assert reply["coins"] == 0
    assert reply["shortfall"] == {"coins": 70, "xp": 0, "items": [stack("ore")]}
    assert holdings(ana) == {}
    assert [
        (e["kind"], e["delta"], e["balance"], e["reason"]) for e in ledger(ana, asset="coins")
    ] == [
        ("start", 25, 25, None),
        ("grant", 5, 30, None),
        ("grant", -30, 0, "a fine; 'quoted'"),
    ]


def test_a_refusal_says_what_is_missing_and_leaves_no_player_behind(ana):
    reply = ana.post("/purchases", {"offer": "sword"}, code="insufficient_coins")
    assert "needs 60 coins, has 25" in reply["detail"]
    ana.post("/charges", {"coins": 5, "items": [stack("ore")]}, code="insufficient_items")
    assert ana.get()["created_at"] is None
    assert ledger(ana) == []


def test_only_an_admin_grants_to_or_charges_a_banned_player(game, ana):
    give(ana, coins=5)
    game.admin.player("ana").put("/ban")
    ana.post("/grants", {"coins": 1}, code="banned")
    game.post("/trades", {"transfers": [{"from": "ana", "to": "bob", "coins": 1}]}, code="banned")
    assert game.admin.player("ana").post("/charges", {"coins": 29})["coins"] == 1
    assert game.admin.player("ana").post("/grants", {"coins": 2})["coins"] == 3


def test_the_ledger_alone_tells_where_one_sword_went(game, ana):
    give(ana, stack("sword", 2))
    sword = instances(ana, "sword")[1]["id"]
    ana.post("/enchantments", {"item": "sword", "instance": sword, "enchantment": "sharp"})
    transfer = {"from": "ana", "to": "bob", "items": [stack("sword")]}
    game.post("/trades", {"transfers": [transfer]}, code="invalid_request")
    game.post("/trades", {"transfers": [{**transfer, "items": [stack("sword", instance=sword)]}]})
    bob = game.player("bob")
    assert instances(bob, "sword") == [{"id": sword, "durability": 9, "enchantments": ["sharp"]}]
    assert bob.post("/blocks", {"block": "web", "count": 3}).events("item_broken")

    story = ledger(game.admin, instance=sword)
    assert [(e["player"], e["kind"], e["delta"], e["counterparty"]) for e in story] == [
        ("ana", "grant", 1, None),
        ("ana", "trade", -1, "bob"),
        ("bob", "trade", 1, "ana"),
        ("bob", "breakage", -1, None),
    ]
    traded = ledger(game.admin, command_id=story[1]["command_id"], kind="trade")
    assert traded == story[1:3]
    assert ledger(game.admin, counterparty="bob") == ledger(ana, counterparty="bob") == story[1:2]


def test_the_ledger_filters_by_time_and_actor_and_pages_without_gaps(game, ana):
    give(ana, stack("sword", 4))
    game.set_clock("2026-01-06T00:00:00Z")
    give(game.admin.player("ana"), coins=1)
    [late] = ledger(ana, since="2026-01-06T00:00:00Z")
    assert ledger(game.admin, actor=late["actor"], player="ana") == [late]
    early = ledger(ana, until="2026-01-06T00:00:00Z", limit=2)
    assert [entry["at"] for entry in early] == [MONDAY] * 5
    assert early + [late] == ledger(ana, limit=1)
    ana.get("/ledger", query={"player": "bob"}, code="invalid_request")


def test_ten_thousand_instances_move_and_a_search_past_them_is_bounded(game, ana):
    give(ana, stack("sword", 10000))
    ana.post("/grants", {"items": [stack("sword")]}, code="inventory_full")
    transfer = {"from": "ana", "to": "bob", "items": [stack("sword", 10000)]}
    game.post("/trades", {"transfers": [transfer]})
    assert len({each["id"] for each in instances(game.player("bob"), "sword")}) == 10000

    first = game.admin.get("/ledger", query={"kind": "start"})
    assert first["entries"] == [] and first["next_cursor"]
    assert [entry["player"] for entry in ledger(game.admin, kind="start")] == ["ana", "bob"]


def test_the_shop_shows_what_is_left_for_this_player(game, ana):
    ana.post("/purchases", {"offer": "sample", "quantity": 2})
    ana.post("/purchases", {"offer": "sample"}, code="limit_reached")
    for player, available, bought in ("ana", False, 2), ("bob", True, 0):
        page = game.player(player).get("/shop", query={"limit": 2})
        rest = game.player(player).get("/shop", query={"cursor": page["next_cursor"]})
        sample, _ = rest["offers"]
        assert (sample["stock"], sample["available"], sample["bought"]) == (97, available, bought)


def test_a_chest_overflows_and_food_waits_for_its_cooldown(ana):
    give(ana, stack("crate"), stack("tonic", 2))
    rewards = ana.post("/uses", {"item": "crate"})["rewards"]
    assert rewards == {
        "coins": 7,
        "xp": 0,
        "items": [stack("coal", 10)],
        "overflow": [stack("coal", 2)],
    }
    assert ana.post("/uses", {"item": "tonic"})["hp"] == 100
    assert ana.post("/uses", {"item": "tonic"}, code="on_cooldown")["retry_after_seconds"] == 45
    page = ana.get("/inventory", query={"limit": 1})
    rest = ana.get("/inventory", query={"cursor": page["next_cursor"]})
    assert page["items"] + rest["items"] == [stack("coal", 10), stack("tonic")]


def test_a_job_is_claimed_once_when_its_time_has_come(game, ana):
    give(ana, stack("ore", 6))
    jobs = [ana.post("/crafts", {"recipe": "ingot", "quantity": n})["job"] for n in (2, 1)]
    assert ana.get("/jobs")["jobs"] == jobs
    claim = f"/jobs/{jobs[0]['id']}/claim"
    assert ana.post(claim, code="on_cooldown")["retry_after_seconds"] == 30
    game.set_clock(jobs[0]["ready_at"])
    assert codes(at_once(8, lambda _: ana.post(claim, status=ANY))) == {None: 1, "not_found": 7}
    assert holdings(ana) == {"ingot": 2}


def test_later_content_loses_nothing_that_is_held(game, ana):
    give(ana, stack("ore", 3), stack("sword", durability=4))
    sword = instances(ana, "sword")
    game.publish({"items": {"ore": {"stackable": False}}})
    assert instances(ana, "sword") == sword
    ores = instances(ana, "ore")
    ana.post("/charges", {"items": [stack("ore", instance=ores[1]["id"])]})
    assert instances(ana, "ore") == [ores[0], ores[2]]
    game.publish(CONTENT)
    assert ana.post("/sales", stack("ore", 2))["coins"] == 27
    assert holdings(ana) == {"sword": 1}


@pytest.mark.parametrize("quantity", [0, -1, 1.5, 10001, LARGEST, 2**63])
def test_a_senseless_quantity_is_refused_and_changes_nothing(game, ana, quantity):
    give(ana, stack("ore", 5))
    before = ledger(ana)
    ana.post("/purchases", {"offer": "sample", "quantity": quantity}, status=400)
    ana.post("/sales", stack("ore", quantity), status=400)
    assert ledger(ana) == before


def test_a_total_past_the_largest_amount_is_refused(ana):
    give(ana, stack("ore"), coins=LARGEST - 25)
    ana.post("/sales", stack("ore"), code="limit_reached")
    assert holdings(ana) == {"ore": 1}


def test_a_price_that_lists_an_item_twice_is_charged_in_full_or_not_at_all(ana):
    give(ana, stack("ore"))
    reply = ana.post("/purchases", {"offer": "coal"}, code="insufficient_items")
    assert "needs 2 ore, has 1" in reply["detail"]
    give(ana, stack("ore", 3))
    ana.post("/purchases", {"offer": "coal"})
    ana.post("/purchases", {"offer": "coal"}, code="inventory_full")
    assert holdings(ana) == {"coal": 6, "ore": 2}


def test_of_fifty_purchases_at_once_with_coins_for_one_one_succeeds(ana, both):
    give(ana, coins=75)

    def buy(number):
        return both(number).player("ana").post("/purchases", {"offer": "sword"}, status=ANY)

    assert codes(at_once(50, buy)) == {None: 1, "insufficient_coins": 49}
    assert (ana.get()["coins"], holdings(ana)) == (40, {"sword": 1})


def test_of_fifty_buyers_for_a_stock_of_one_one_succeeds(game, both):
    def buy(number):
        return both(number).player(number).post("/purchases", {"offer": "last"}, status=ANY)

    assert codes(at_once(50, buy)) == {None: 1, "out_of_stock": 49}
    assert len(ledger(game.admin, asset="ore")) == 1


def test_a_repeated_key_gets_the_same_reply_and_one_ledger_row(ana, both):
    def grant(number):
        return both(number).player("ana").post("/grants", {"coins": 5}, key="once").body

    assert len(set(at_once(10, grant))) == 1
    assert len(ledger(ana, kind="grant")) == 1


def test_trades_and_matches_in_opposite_orders_all_succeed(game, both):
    def meet(number):
        one, other = ("ana", "bob") if number // 2 % 2 else ("bob", "ana")
        play(both(number), number, one, other)
        both(number).post("/trades", {"transfers": [{"from": one, "to": other, "coins": 1}]})

    at_once(40, meet)
    assert [game.player(name).get()["coins"] for name in ("ana", "bob")] == [25, 25]


def test_a_new_players_first_requests_at_once_all_count_and_start_once(ana, both):
    at_once(20, lambda number: give(both(number).player("ana"), stack("ore"), coins=1))
    assert (ana.get()["coins"], holdings(ana)) == (45, {"ore": 20})
    assert len(ledger(ana, kind="start")) == 1


def test_a_middleman_passes_on_what_the_same_trade_brought(make_game):
    game = make_game({"items": {"axe": {"damage": 1}, "ore": {}}})
    goods = [{"item": "axe", "quantity": 1}, {"item": "ore", "quantity": 3}]
    game.player("ann").post("/grants", {"items": goods})
    held = game.player("ann").get("/inventory")["items"]
    chain = [{"from": a, "to": b, "items": goods} for a, b in (("ann", "bob"), ("bob", "cat"))]
    game.post("/trades", {"transfers": chain[::-1]}, code="insufficient_items")
    game.post("/trades", {"transfers": chain})
    after = [game.player(name).get("/inventory")["items"] for name in ("ann", "bob", "cat")]
    assert after == [[], [], held]
