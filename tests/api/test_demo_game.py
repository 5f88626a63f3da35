"""The demo game can be played from nothing."""

import pytest


@pytest.fixture
def ann(demo):
    demo.set_clock("2026-01-05T12:00:00Z")
    return demo.player("ann")


def test_a_new_player_can_afford_to_mine_and_to_win_a_fight(ann):
    for offer in ["pickaxe", "sword"]:
        ann.post("/purchases", {"offer": offer})
    ann.put("/equipment/weapon", {"item": "sword"})
    assert ann.post("/runs", {"area": "arena"})["outcome"] == "victory"
    assert ann.post("/runs", {"area": "mine"})["tool"]["item"] == "pickaxe"


def test_mined_ore_becomes_a_better_pickaxe(demo, ann):
    ann.post("/purchases", {"offer": "pickaxe"})
    for block, count in [("iron_ore", 6), ("coal_ore", 3), ("oak_log", 2)]:
        ann.post("/blocks", {"block": block, "count": count})
    ann.post("/crafts", {"recipe": "iron_ingot", "quantity": 3})
    demo.set_clock("2026-01-05T12:01:30Z")
    (job,) = ann.get("/jobs")["jobs"]
    ann.post(f"/jobs/{job['id']}/claim")
    ann.post("/crafts", {"recipe": "iron_pickaxe"})
    assert ann.post("/blocks", {"block": "ember_ore"})["scores"]["SkillXpMineria"] == 6 * 4 + 3 + 6


def test_mining_rises_by_250_xp_a_level_to_60_with_an_award_at_20(ann):
    ann.post("/scores", {"set": {"SkillXpMineria": 4499, "Acto": 1}})
    (event,) = ann.post("/blocks", {"block": "stone"}).events("level_up")
    assert event["level"] == 20
    assert event["message"][2:] == ["+76 -> 80 de Fortuna Minera", "- Acceso al corazón de la mina"]
    scores = ann.post("/scores", {"set": {"SkillXpMineria": 14500}})["scores"]
    assert (scores["SkillLvlMineria"], scores["FortMin"]) == (60, 240)


def test_a_thunderstorm_wets_a_lettuce_at_once(ann):
    ann.post("/crops", {"crop": "lettuce"})
    (crop,) = ann.post("/crop-ticks", {"weather": "Thunderstorm"})["crops"]
    assert crop["mutations"]["climate"] == "RAIN"
