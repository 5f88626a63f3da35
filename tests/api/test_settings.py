"""The command line, the sources of settings, and the pages that list them."""

import re
import socket

import pytest

from harness.client import Client
from harness.daemon import ADMIN_KEY, BINARY, ROOT, Process, lootd

COMMANDS = ["serve", "dev", "migrate", "check", "simulate", "audit"]


def refusal(*arguments, **options):
    """The one line with which a command fails."""
    done = lootd(*arguments, status=None, **options)
    assert done.returncode in (1, 2) and done.stdout == ""
    (line,) = done.stderr.splitlines()
    return line


@pytest.fixture(scope="module")
def table():
    """name: (default, help), for every setting."""
    listing = lootd("serve", "--help").stdout.partition("\nSettings")[2]
    rows = re.findall(r"^  --(\S+) \S+ +(.*?)(?: \[(.*)\])?$", listing, re.M)
    assert len(rows) > 40
    return {name.replace("-", "_"): (default, help) for name, help, default in rows}


@pytest.fixture
def serving(database):
    return {"LOOTD_DATABASE_URL": database.url, "LOOTD_ADMIN_KEY": ADMIN_KEY}


@pytest.fixture(scope="module")
def empty(postgres):
    return postgres.new_database()


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_and_is_in_the_overview_and_the_man_page(command):
    assert lootd(command, "--help").stdout.startswith(f"Usage: lootd {command}")
    assert f"\n  {command} " in lootd("--help").stdout
    assert re.search(rf"^\.B\w? {command}\b", (ROOT / "docs/lootd.1").read_text(), re.M)


def test_version_is_one_line():
    assert re.fullmatch(r"lootd \d+\.\d+\.\d+\n", lootd("--version").stdout)


def test_the_manual_lists_every_setting_with_its_default(table):
    page = (ROOT / "docs/settings.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \| (?:`(.*?)` )?\|", page, re.M)
    assert dict(rows) == {name: default for name, (default, _) in table.items()}


def test_the_settings_file_lists_every_setting_with_its_default(table):
    lines = re.findall(r"^#(\w+) = ?(.*)$", (ROOT / "config/lootd.conf").read_text(), re.M)
    assert dict(lines) == {name: default for name, (default, _) in table.items()}


def test_the_settings_file_is_valid_as_it_is_and_with_every_line_in_force(tmp_path):
    shipped, whole = ROOT / "config/lootd.conf", tmp_path / "lootd.conf"
    whole.write_text(re.sub(r"^#(?=\w+ =)", "", shipped.read_text(), flags=re.M))
    for path in shipped, whole:
        lootd("check", ROOT / "config/games/demo", "--config", path)


def test_a_flag_beats_a_variable_which_beats_the_file(tmp_path, serving):
    path = tmp_path / "lootd.conf"
    path.write_text("max_body_bytes = 100\nmax_header_bytes = 1000\ncors_origins = https://file\n")
    variables = {"LOOTD_CONFIG": path, "LOOTD_MAX_BODY_BYTES": 200, "LOOTD_MAX_HEADER_BYTES": 2000}
    with Process([BINARY, "serve", "--max-body-bytes", "300"], {**serving, **variables}) as daemon:
        admin = Client(daemon.address, ADMIN_KEY)
        reply = admin.post("/v1/games", b" " * 999, headers={"Origin": "https://file"}, status=413)
        assert "300 bytes" in reply["detail"]
        assert reply.headers["Access-Control-Allow-Origin"] == "https://file"
        reply = admin.get("/v1/games", headers={"Padding": "x" * 9999}, status=413)
        assert "2000 bytes" in reply["detail"]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff# Notepad\r\n\r\nadmin_key = sixteen#characters \t# why\r\n",
        "# an old Mac\rAdmin-Key\t=\t'sixteen#characters'  # why\r",
        'export LOOTD_ADMIN_KEY="sixteen#characters"',
    ],
)
def test_the_settings_file_is_read_as_people_save_it(tmp_path, database, text):
    path = tmp_path / "lootd.conf"
    path.write_bytes(text.encode())
    with Process([BINARY, "serve", "--config", path], {"LOOTD_DATABASE_URL": database.url}) as up:
        Client(up.address, "sixteen#characters").get("/v1/games")


def test_secrets_come_from_files_and_from_systemd_credentials(tmp_path, database):
    (tmp_path / "database_url").write_text(f"{database.url}\n")
    (tmp_path / "admin_key").write_text("the-credential-that-loses\n")
    (tmp_path / "key.txt").write_text("the-key-from-a-file\r\n")
    command = [BINARY, "serve", "--admin-key-file", tmp_path / "key.txt"]
    with Process(command, {"CREDENTIALS_DIRECTORY": tmp_path}) as daemon:
        Client(daemon.address, "the-key-from-a-file").get("/v1/games")
        Client(daemon.address, "the-credential-that-loses").get("/v1/games", status=401)


@pytest.mark.parametrize(
    "arguments, variables, expected",
    [
        (["serv"], {}, "the nearest is serve"),
        (["serve", "--lisen=x"], {}, "the nearest is --listen"),
        (["dev", "--data-dri", "x"], {}, "the nearest is --data-dir"),
        (["serve"], {"LOOTD_MAX_CROP": 1}, "the nearest is LOOTD_MAX_CROPS"),
        (["serve", "--listen"], {}, "--listen needs a value"),
        (["serve", "extra"], {}, "an argument too many"),
        (["check"], {}, "needs a PATH"),
        (["check", "x", "--strict=no"], {}, "takes no value"),
        (["serve", "--database-connections=3"], {}, "from 4 to 256"),
        (["serve"], {"LOOTD_MAX_CROPS": "10k"}, 'LOOTD_MAX_CROPS is "10k"'),
        (["serve", "--max-crops", "9" * 30], {}, "whole number"),
        (["serve", "--prepared-statements=maybe"], {}, "true or false"),
        (["serve", "--log-level=loud\nest"], {}, "debug, info, warning or error"),
        (["serve"], {"LOOTD_ADMIN_KEY": ""}, "admin_key is not set"),
        (["serve", "--admin-key=fifteen-letters"], {}, "at least 16 characters"),
        (["migrate"], {"LOOTD_DATABASE_URL": ""}, "database_url is not set"),
        (["serve", "--admin-key-file=/nowhere/key"], {}, "cannot read /nowhere/key"),
        (["serve", "--config=/nowhere/conf"], {}, "cannot read /nowhere/conf"),
        (["serve", "--listen=8080"], {}, "an address and a port"),
        (["serve", "--listen=127.0.0.1:65536"], {}, "an address and a port"),
        (["serve", "--trusted-proxies=10.0.0.0/33"], {}, "addresses or networks"),
        (["serve", "--outbound-allow=localhost"], {}, 'outbound_allow has "localhost"'),
        (["serve", "--cors-origins=https://game.example/"], {}, "no path"),
    ],
)
def test_a_wrong_setting_gives_one_line_that_says_what_to_change_and_migrates_nothing(
    serving, empty, arguments, variables, expected
):
    env = {**serving, "LOOTD_DATABASE_URL": empty.url, "LOOTD_LISTEN": "127.0.0.1:0", **variables}
    assert expected in refusal(*arguments, env=env)
    assert empty.value("SELECT to_regnamespace('lootd')") is None


@pytest.mark.parametrize(
    "text, expected",
    [
        (b"\n\nlisen = x\n", ":3: there is no setting lisen; the nearest is listen"),
        (b"max_crops = 1\nmax_crops = 2\n", ":2: max_crops is set twice"),
        (b"postgresql://ann:hunter2@host/db?sslmode=require\n", ":1: write a setting as name ="),
        (b'admin_key = "hunter2\n', ":1: the quotes of admin_key"),
        ("listen = x".encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_wrong_settings_file_is_named_with_its_line_but_not_quoted(tmp_path, text, expected):
    (tmp_path / "lootd.conf").write_bytes(text)
    line = refusal("serve", "--config", tmp_path / "lootd.conf")
    assert expected in line and "hunter2" not in line


def test_variables_of_other_programs_are_left_alone():
    others = {"LOOTD_PORT": "tcp://x", "LOOTD_URL": "x", "LOOTD_SERVER_KEY": "x"}
    lootd("check", ROOT / "config/games/demo", env=others)


def test_a_taken_port_gives_one_line(serving):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        line = refusal("serve", "--listen", address, env=serving)
    assert f"{address}: address already in use" in line


@pytest.mark.parametrize("command", ["serve", "migrate"])
def test_an_unreachable_database_gives_one_line_without_the_password(serving, command):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgresql://ann:hunter2@127.0.0.1:{deaf.getsockname()[1]}/db"
        line = refusal(command, "--database-url", url, "--listen=127.0.0.1:0", env=serving)
    assert "Connection refused" in line and "hunter2" not in line
