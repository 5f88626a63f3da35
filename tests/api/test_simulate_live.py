"""The simulator's bots in a live game: currencies, claims, boards, pity and boosts."""

import re

import pytest

from harness.simulator import STEADY, Simulator, column, quarry, trouble

DIG = {"event": "block_mined"}


@pytest.fixture
def sim(tmp_path):
    return Simulator(tmp_path)


def gems(amount):
    return {"currencies": {"gems": amount}}


def flows(money, side):
    return column(money[side], "kind", "per_player")


def meadow(seconds):
    """Energy for 4 runs, which pay 10 coins each."""
    energy = {"starting": 20, "refill": {"amount": 5, "seconds": seconds, "up_to": 20}}
    level = {"level": 1, "rewards": {"always": [{"coins": 10}]}}
    area = {"price": {"currencies": {"energy": 5}}, "levels": [level]}
    return {"currencies": {"energy": energy}, "areas": {"meadow": area}}


def test_energy_bounds_the_runs_and_a_bot_uses_each_refill_as_it_comes(sim):
    played = sim.report(meadow(seconds=70), days=1)
    [energy] = played["currencies"]
    runs = 4 + 590 // 70
    assert flows(energy, "sinks") == {"entry": 5 * runs}
    assert flows(energy, "sources") == {"start": 20, "refill": 5 * runs - 20}
    assert (energy["spent_share"], energy["short_share"], energy["held"]) == (1, 1, 0)
    assert played["coins"]["earned"] == 10 * runs
    assert sim.report(meadow(seconds=10), days=1)["currencies"][0]["short_share"] == 0


def test_a_bot_that_runs_out_buys_more_once_a_day(sim):
    game = meadow(seconds=10**6)
    game["shop"] = {"rest": {"rewards": {"currencies": {"energy": 10}}, "price": {"coins": 5}}}
    played = sim.report(game, days=1)
    assert flows(played["currencies"][0], "sinks") == {"entry": 30}


def test_bots_save_a_currency_for_what_it_buys_and_one_with_no_use_is_named(sim):
    game = {
        "currencies": {"gems": {}, "marks": {"starting": 1}, "dust": {}},
        "streaks": {"login": {"cadence": "daily", "rewards": [gems(2)]}},
        "items": {"hat": {}},
        "shop": {"hat": {"item": "hat", "price": gems(5)}},
    }
    played = sim.report(game, days=6)
    assert column(played["currencies"], "currency", "spent") == {"gems": 10, "marks": 0, "dust": 0}
    by_day = column(played["currencies"], "currency", "wealth")["gems"]
    assert [day["p50"] for day in by_day] == [2, 4, 1, 3, 0, 2]
    assert [entry["message"] for entry in played["trouble"]] == [
        "Currencies never held: dust",
        "Currencies never spent: marks",
    ]
    summary = sim.play(game, days=6).stdout
    assert re.search(r"gems +streak_claim +12 +100%", summary)
    assert re.search(r"gems +purchase +10 +100%", summary)


def test_a_streak_is_kept_by_daily_play_and_broken_by_absence(sim):
    game = {"streaks": {"login": {"cadence": "daily", "rewards": [{"coins": 1}, {"coins": 10}]}}}
    kept = sim.report(game, days=5)
    assert kept["streaks"] == [{"streak": "login", "claims": 5, "breaks": 0, "longest": 5}]
    assert kept["coins"]["earned"] == 23

    # It breaks on each day of play after one of absence, and the first day is always played.
    [broken] = sim.report(game, players=200, days=30, days_per_week=3, minutes=0)["streaks"]
    assert broken["breaks"] == pytest.approx(28 * 4 / 7 * 3 / 7, rel=0.1)


def test_bots_claim_missions_hand_in_quests_and_read_their_mail(sim):
    missions = [
        {"key": "dig", "cadence": "daily", "match": DIG, "claim": True, "rewards": {"coins": 7}},
        {
            "key": "smith",
            "cadence": "daily",
            "price": {"items": [{"item": "ore", "quantity": 5}]},
            "rewards": {"coins": 100},
        },
    ]
    game = {
        "settings": {"overflow": "mail"},
        "items": {"ore": {"max_per_inventory": 5}},
        "blocks": {"rock": {"drops": {"always": [{"item": "ore"}]}}},
        "missions": {"list": missions},
    }
    played = sim.report(game)
    assert played["sources"][0]["reasons"] == {"dig": 2 * 3 * 7, "smith": 2 * 3 * 100}

    capped = {"currencies": {"gems": {"max": 10}}, "settings": {"overflow": "mail"}}
    capped["streaks"] = {"login": {"cadence": "once", "rewards": [{"coins": 1}]}}
    capped["missions"] = {
        "list": [{"key": "big", "cadence": "once", "fact": "coins", "rewards": gems(25)}]
    }
    capped["shop"] = {"xp": {"rewards": {"xp": 1}, "price": gems(10)}}
    assert flows(sim.report(capped)["currencies"][0], "sources") == {"mission": 10, "overflow": 15}


def season(**more):
    """A steady player earns 60 points a day."""
    tiers = [
        {"points": points, "free": {"coins": 1}, "premium": {"coins": 100}}
        for points in (60, 170, 1000)
    ]
    return {"cadence": "monthly", "sources": [{"match": DIG, "points": 1}], "tiers": tiers, **more}


def test_bots_climb_a_pass_and_unlock_it_when_they_can_pay(sim):
    game = {**quarry(), "currencies": {"gems": {"starting": 10}}}
    played = sim.report({**game, "passes": {"season": season(premium_price=gems(10))}})
    [climbed] = played["passes"]
    assert column(climbed["tiers"], "tier", "day") == {1: 1, 2: 3, 3: None}
    assert (climbed["premium"], flows(played, "sources")["pass_claim"]) == (1, 202)
    assert [entry["keys"] for entry in played["trouble"]] == [["season above 2"]]

    dear = {**game, "passes": {"season": season(premium_price=gems(11))}}
    assert flows(sim.report(dear), "sources")["pass_claim"] == 2
    dear["shop"] = {"pouch": {"rewards": gems(1), "real_money": True}}
    assert sim.report(dear)["passes"][0]["premium"] == 0
    assert sim.report(dear, receipts_a_month=30)["passes"][0]["premium"] == 1


def ladder(count):
    """Styles that each dig more than the one before."""
    return {f"s{n}": {**STEADY, "minutes": n + 1} for n in range(count)}


def test_a_league_moves_its_best_up_and_its_worst_down(sim):
    league = {"size": 10, "tiers": ["low", "mid", "top"], "promote": 2, "demote": 1}
    prizes = [{"ranks": 1, "rewards": {"coins": 5}}]
    board = {"match": DIG, "cadence": "daily", "league": league, "prizes": prizes}
    game = {**quarry(coins=0), "boards": {"pit": board}}
    played = sim.report(game, players=6, styles=ladder(6))
    # s5 and s4 go up on both days. On the second, s3 and s2 lead those who were left.
    [pit] = played["boards"]
    shares = column(pit["tiers"], "tier", "share")
    assert shares == pytest.approx({"low": 1 / 3, "mid": 1 / 3, "top": 1 / 3}, abs=1e-6)
    coins = column(played["styles"], "style", "coins")
    assert coins == {"s0": 0, "s1": 0, "s2": 0, "s3": 5, "s4": 0, "s5": 10}

    league["promote"] = 1
    [pit] = sim.report(game, players=6, days=4, styles=ladder(6))["boards"]
    assert (pit["promotions"], pit["demotions"]) == (1 + 2 + 2, 0)


def test_a_large_league_promotes_its_share_and_a_board_pays_its_ranks(sim):
    laps = {"match": {"event": "lap"}, "value": "ms", "cadence": "daily"}
    league = {"size": 20, "tiers": ["low", "top"], "promote": 4, "demote": 0}
    prizes = [{"ranks": [1, 100], "rewards": {"coins": 1}}]
    game = {"boards": {"cup": {**laps, "league": league}, "open": {**laps, "prizes": prizes}}}
    played = sim.report(game, players=2000, days=2, minutes=0, own_events=20)
    cup, board = played["boards"]
    assert cup["promotions"] == pytest.approx(cup["entries"] * 4 / 20, rel=0.1)
    assert board["prizes"] == pytest.approx(100, rel=0.25)


def test_weekly_prizes_follow_the_games_own_week(sim):
    prizes = [{"ranks": 1, "rewards": {"coins": 7}}]
    game = {"settings": {"week_starts_on": "wednesday"}, "missions": {"prizes": prizes}}
    played = sim.report(game, players=1, matches=40)
    assert played["sources"][0]["reasons"] == {"2025-12-31": 7}


def test_pity_forces_each_fifth_pull_of_a_row_that_luck_never_gives(sim):
    table = [{"weight": 10**9}, {"weight": 1, "coins": 3, "rare": True}]
    orb = {"chest": {"pity": {"key": "banner", "after": 5}, "table": table}}
    game = {"items": {"orb": orb}, "blocks": {"rock": {"drops": {"always": [{"item": "orb"}]}}}}
    played = sim.report(game, days=1, seconds_per_action=30)
    assert played["pity"] == [{"pity": "banner", "pulls": 20, "rare_share": 0.2, "forced_share": 1}]
    assert played["coins"]["earned"] == 4 * 3


def test_boosts_are_met_by_the_day_by_tonic_by_bucket_and_in_a_clan(sim):
    def doubling(**gate):
        return {**quarry(coins=1), "boosts": {"double": {**gate, "scales": {"coins": 2}}}}

    def needing(fact, **bounds):
        return doubling(requirements=[{"fact": fact, **bounds}])

    by_day = sim.report(doubling(available_on=["tuesday"]))
    assert [day["earned"] for day in by_day["wealth"]] == [60, 120, 60]
    assert by_day["boosts"] == [{"boost": "double", "met": 1, "in_force": 0.333333}]
    assert trouble(sim.report(doubling(available_on=["friday"])), "unreached")[0]["keys"] == [
        "double"
    ]

    tonic = needing("effect.LUCK", min=1)
    tonic["items"] = {"tea": {"food": {"applies_effects": [{"type": "LUCK", "seconds": 100}]}}}
    tonic["streaks"] = {"gift": {"cadence": "once", "rewards": [{"items": [{"item": "tea"}]}]}}
    assert sim.report(tonic, days=1)["coins"]["earned"] == 60 + 10

    split = sim.report(needing("bucket.test", max=29), players=500, days=1, minutes=0)
    assert split["boosts"][0]["met"] == pytest.approx(0.3, abs=0.06)

    fellows = {**needing("clan", min=1), "clans": {"price": {"coins": 0}}}
    assert [sim.report(fellows, clan=share)["coins"]["earned"] for share in (0, 1)] == [180, 300]


def test_a_stock_with_a_cadence_is_shared_afresh_in_each_cycle(sim):
    offer = {"item": "hat", "price": {"coins": 1}, "stock": 4, "cadence": "daily"}
    game = {"items": {"hat": {}}, "shop": {"hat": offer}, "settings": {"starting_coins": 100}}
    assert [day["spent"] for day in sim.report(game, players=8)["wealth"]] == [0.5] * 3


def ore_pit(**more):
    """Each day ends with 30 ore to spare, which the shop would take for a coin each."""
    return {
        "settings": {"starting_coins": 10_000},
        "items": {"ore": {"sell_price": 1}},
        "blocks": {"vein": {"drops": {"always": [{"item": "ore"}]}}},
        **more,
    }


def totals(played, side):
    return column(played[side], "kind", "coins")


def test_what_one_bot_sells_in_the_market_a_later_one_buys_and_the_fee_is_lost(sim):
    shopper = {"key": "shopper", "cadence": "daily", "match": {"event": "lootd.listing_bought"}}
    game = ore_pit(market={"fee": 0.1, "max_listings": 1}, missions={"list": [shopper]})
    played = sim.report(game, players=4, days=5)
    sold_to_the_shop = 4 * 5 * 30 + 3 * 5 * 30
    unbought = 5 * 60  # what the last bot sold
    earned = {"start": 4 * 10_000, "sale": sold_to_the_shop, "proceeds": unbought}
    assert totals(played, "sources") == earned
    assert totals(played, "sinks") == {"market_fee": 4 * 5 * 6}
    assert column(played["missions"], "mission", "rate") == {"shopper": 0.75}
    held = 4 * 10_000 + sold_to_the_shop - 4 * 5 * 6 + unbought
    assert played["styles"][0]["coins"] == held / 4


def test_trade_among_bots_is_no_spending_and_makes_or_hides_no_windfall(sim):
    assert sim.report(ore_pit(market={}))["coins"]["spent"] == 0
    gift = {"key": "gift", "cadence": "once", "match": DIG, "rewards": {"coins": 3000}}
    hat = {"item": "hat", "price": {"coins": 100}}
    game = ore_pit(market={}, missions={"list": [gift]}, shop={"hat": hat}, settings={})
    game["items"]["hat"] = {}
    played = sim.report(game, players=10, days=30, codes_a_month=1, code_coins=10**6)
    assert "code" in totals(played, "sources")
    assert [finding["keys"] for finding in trouble(played, "windfall")] == [["gift"]]


def test_the_pulls_of_those_whom_bots_trade_with_are_not_counted(sim):
    loot = {"table": [{"weight": 1, "coins": 1, "rare": True}, {"weight": 9, "coins": 1}]}
    loot["pity"] = {"key": "luck", "after": 5}
    once = {"key": "first", "cadence": "once", "match": {"event": "lootd.listing_bought"}}
    game = ore_pit(missions={"list": [{**once, "rewards": {"loot": loot}}]})
    assert column(sim.report(game, players=4)["pity"], "pity", "pulls") == {"luck": 0.75}


def test_bots_keep_out_of_a_market_that_the_game_or_their_style_does_not_use(sim):
    bound = ore_pit(market={}, items={"ore": {"sell_price": 1, "bound": True}})
    for played in (
        sim.report(ore_pit()),
        sim.report(ore_pit(market={}), trades=0),
        sim.report(bound),
    ):
        assert totals(played, "sources") == {"start": 2 * 10_000, "sale": 2 * 3 * 60}


def test_what_members_give_to_a_bank_only_a_founder_takes_out(sim):
    def sold(max_members, **style):
        game = ore_pit(clans={"max_members": max_members})
        return totals(sim.report(game, players=200, clan=1, **style), "sources")["sale"]

    mined = 200 * 3 * 60
    assert sold(3, trades=0) == mined
    assert 0.85 * mined < sold(3) <= mined  # without its founders, two thirds
    assert sold(1000) < 0.6 * mined


def test_a_style_says_how_many_codes_are_redeemed_and_what_they_pay(sim):
    fan = {"key": "fan", "cadence": "daily", "match": {"event": "lootd.code_redeemed"}}
    game = {"missions": {"list": [fan]}}
    assert trouble(sim.report(game), "unreached")[0]["keys"] == ["fan"]
    played = sim.report(game, days=10, codes_a_month=60, code_coins=7)
    assert totals(played, "sources") == {"code": 2 * 10 * 2 * 7}
    assert played["sources"][0]["reasons"] == {} and played["trouble"] == []


def test_a_harvest_that_is_an_item_is_sold(sim):
    crop = {"stages": 2, "grow_seconds": 60, "base_value": 8, "harvest_item": "melon"}
    played = sim.report({"items": {"melon": {"stackable": False}}, "crops": {"melon": crop}})
    [melon] = played["crops"]
    assert played["sources"][0]["coins"] == pytest.approx(melon["harvested"] * melon["value"])


def test_the_page_covers_each_currency_and_says_which_axis_is_logarithmic(sim):
    game = {**quarry(), **meadow(seconds=70), "passes": {"season": season()}}
    styles = {"idle": {**STEADY, "minutes": 1}, "keen": {**STEADY, "minutes": 100}}
    drawn = sim.page(game, styles=styles)
    assert "Currency: energy" in drawn and "Pass: season" in drawn
    wealths = re.findall(r'aria-label="Wealth\. ([^"]*)"', drawn)
    assert ["log scale" in about for about in wealths] == [True, False]
