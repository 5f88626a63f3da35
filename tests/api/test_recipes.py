"""Runs the very commands of docs/recipes.md."""

import json
import os
import re
import subprocess

import pytest

from harness.daemon import ROOT
from harness.market import give, holdings, open_market, stack

PREAMBLE, *SECTIONS = (ROOT / "docs/recipes.md").read_text().split("\n## ")
RECIPES = {section.partition("\n")[0]: section for section in SECTIONS}


def commands(text):
    return re.findall(r"^```sh\n(.*?)^```", text, re.M | re.S)


@pytest.fixture
def game(make_game):
    return open_market(make_game)


@pytest.fixture
def follow(daemon, game, tmp_path):
    """follow(title, **variables) runs a recipe, and gives the replies that it printed."""

    def run(title, **variables):
        script = "".join(commands(PREAMBLE) + commands(RECIPES[title]))
        variables.update(LOOTD=daemon.url, GAME=game.id, ADMIN_KEY=game.admin_key)
        env = {"PATH": os.environ["PATH"], **variables}
        done = subprocess.run(["sh", "-euc", script], env=env, cwd=tmp_path, capture_output=True)
        assert done.returncode == 0, done
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


def test_every_recipe_has_its_test():
    names = {"test_" + title.lower().replace(" ", "_") for title in RECIPES}
    assert names <= globals().keys()


def test_a_lost_item(game, follow):
    ana = game.player("ana")
    ana.put("/name", {"name": "Ana the Bold"})
    give(ana, stack("sword"))
    ana.post("/sales", {"item": "sword"})
    for _ in range(2):
        search, history, _, _, log = follow("A lost item", PLAYER="ana")
        assert [player["id"] for player in search["players"]] == ["ana"]
        assert [entry["kind"] for entry in history["entries"]][-2:] == ["sale", "grant"]
        assert [entry["action"] for entry in log["entries"]] == ["grant"]
        assert holdings(ana) == {"sword": 1}


def test_a_bad_content_push(game, follow):
    game.admin.put("/content/settings", {"starting_coins": 25000})
    give(game.player("ana"), xp=1)
    _, diff, _, rollback, paid = follow("A bad content push", GOOD="1", BAD="2")
    assert [(change["from"], change["to"]) for change in diff["diff"]] == [(25, 25000)]
    assert rollback["version"] == 3 and game.player("bo").get()["coins"] == 25
    assert [(e["delta"], e["content_version"]) for e in paid["entries"]] == [(25000, 2)]


def test_a_leaked_key(game, follow):
    leaked = game.admin.post("/keys", {"role": "server"})
    give(game.using(leaked["key"]).player("eve"), coins=10**6)
    give(game.player("ana"), coins=1)
    *_, fresh, damage, _, _ = follow("A leaked key", KEY_ID=leaked["id"], PLAYER="eve")
    game.using(leaked["key"]).player("eve").get(code="unauthenticated")
    assert {entry["player"] for entry in damage["entries"]} == {"eve"}
    eve = game.using(fresh["key"]).player("eve")
    assert eve.get()["coins"] == 25
    eve.post("/grants", {"coins": 1}, code="banned")


def test_an_erasure_request(game, follow, tmp_path):
    give(game.player("ana"), coins=5)
    _, profile = follow("An erasure request", PLAYER="ana")
    assert json.loads((tmp_path / "export.json").read_text())["coins"] == 30
    assert profile["created_at"] is None
