"""`lootd dev`: a private PostgreSQL, the demo game, keys, and a first command that works."""

import json
import os
import shutil
import signal
import stat
from pathlib import Path

import pytest

from harness.client import Client
from harness.daemon import BINARY, ROOT, lootd, read_content
from harness.dev import Dev
from harness.postgres import Server, unprivileged, wait_until


@pytest.fixture(scope="module")
def dev(tmp_path_factory):
    """Below a folder that only this user may enter, and too deep for a socket's path."""
    with Dev(tmp_path_factory.mktemp("dev") / ("long " * 25) / "it's $HOME, too") as running:
        yield running


def postgres_id(dev):
    return int((dev.folder / "postgres/data/postmaster.pid").read_text().split()[0])


def has_ended(process_id):
    try:
        return " Z " in Path(f"/proc/{process_id}/stat").read_text()
    except OSError:
        return True


def test_the_printed_command_reports_a_match(dev):
    reply = json.loads(dev.shell(f"{dev.printed_command} --silent"))
    assert reply["players"][0]["status"] == "granted"


def test_the_variables_reach_the_daemon_and_its_database(dev):
    assert dev.variable("LOOTD_URL") == dev.url
    Client(dev.address, dev.variable("LOOTD_ADMIN_KEY")).get("/v1/games")
    assert dev.shell('psql "$LOOTD_DATABASE_URL" -XAtc "SHOW listen_addresses"') == "\n"


def test_only_the_owner_can_read_the_keys_or_reach_the_database(dev):
    for name in "env", "admin_key", "server_key", "postgres":
        assert stat.S_IMODE((dev.folder / name).stat().st_mode) & 0o077 == 0


def test_a_second_dev_in_the_same_folder_is_refused_and_harms_nothing(dev):
    done = lootd("dev", "--data-dir", dev.folder, "--listen=127.0.0.1:0", status=1)
    assert "another lootd dev is using" in done.stderr
    dev.demo.get("/players/ann")


def end_by_ctrl_c(dev):
    server = postgres_id(dev)
    dev.signal(signal.SIGINT)
    dev.wait()
    assert has_ended(server)


def end_by_killing_lootd(dev):
    server = postgres_id(dev)
    dev.kill()
    wait_until(lambda: has_ended(server), "PostgreSQL follows")


def end_by_killing_both(dev):
    os.kill(postgres_id(dev), signal.SIGKILL)
    dev.kill()


@pytest.mark.parametrize("end", [end_by_ctrl_c, end_by_killing_lootd, end_by_killing_both])
def test_the_next_run_finds_the_data_and_the_same_keys(dev, end):
    keys = dev.shell("echo $LOOTD_ADMIN_KEY $LOOTD_SERVER_KEY")
    coins = dev.demo.post("/players/ann/grants", {"coins": 7})["coins"]
    end(dev)
    dev.start()
    assert dev.shell("echo $LOOTD_ADMIN_KEY $LOOTD_SERVER_KEY") == keys
    assert dev.demo.get("/players/ann")["coins"] == coins


def test_the_demo_is_written_out_and_edits_to_it_are_published_and_kept(dev):
    demo = dev.folder / "games/demo"
    assert read_content(demo) == read_content(ROOT / "config/games/demo")
    missions = demo / "missions.json"
    missions.write_text(missions.read_text().replace('"title": "', '"title": "Edited '))

    dev.signal(signal.SIGHUP)
    wait_until(lambda: "Edited" in dev.demo.get("/players/ann/missions").text, "it is published")
    dev.restart()
    assert "Edited" in dev.demo.get("/players/ann/missions").text


def test_an_ordinary_user_can_run_it_with_a_key_of_their_own():
    with Server() as home:
        binary = shutil.copy(BINARY, home.folder)
        os.chmod(binary, 0o755)
        env = {"LOOTD_ADMIN_KEY": "a-key-of-my-own-'$choosing"}
        with Dev(home.folder / "data", binary=binary, env=env, cwd="/", **unprivileged()) as dev:
            assert dev.variable("LOOTD_ADMIN_KEY") == env["LOOTD_ADMIN_KEY"]
            dev.demo.post("/players/ann/grants", {"coins": 1})
