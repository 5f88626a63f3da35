"""What the HTTP and JSON libraries of Godot, Roblox and Unity send."""

import gzip
import json
from urllib.parse import quote

import pytest


@pytest.fixture
def ann(make_game):
    return make_game({"settings": {"starting_coins": 0}}).player("ann")


def test_a_whole_float_is_an_integer(ann):
    assert ann.post("/grants", b'{"coins": 5.0}')["coins"] == 5
    ann.post("/grants", b'{"coins": 5.5}', code="invalid_request")


@pytest.mark.parametrize("body", [b"[]", b"", b'{"ttl_seconds": null}'])
def test_an_empty_table_is_an_empty_object(ann, body):
    assert ann.post("/tokens", body)["token"]


def test_a_number_is_an_id(demo):
    players = [{"id": 9007199254740991, "attributes": []}, {"id": 12.0}]
    reply = demo.post("/matches", {"match_id": 7, "players": players})
    assert [player["id"] for player in reply["players"]] == ["9007199254740991", "12"]


def test_an_idempotency_key_may_be_a_guid_in_braces(ann):
    for _ in range(2):
        reply = ann.post("/grants", {"coins": 5}, key="{4C50EBA2-D2ED-4D79-BEC1-02A967F49C58}")
        assert reply["coins"] == 5


def test_a_body_is_json_whatever_its_content_type(ann):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert ann.post("/grants", {"coins": 5}, headers=form)["coins"] == 5


def test_url_encoded_json_is_called_that(ann):
    refusal = ann.post("/grants", quote('{"coins": 5}').encode(), code="invalid_json")
    assert "URL-encoded" in refusal["detail"]


def test_all_of_it_holds_inside_a_packed_batch(demo):
    requests = [
        {"method": "POST", "path": "/players/1/grants", "body": {"coins": 5.0}},
        {"method": "POST", "path": "/players/1/tokens", "body": []},
        {"method": "GET", "path": "/players/1", "body": []},
    ]
    headers = {"Content-Encoding": "gzip", "Accept-Encoding": "gzip"}
    packed = gzip.compress(json.dumps({"requests": requests}).encode())
    reply = demo.post("/batch", packed, headers=headers)
    assert [each["status"] for each in reply["responses"]] == [200] * 3
    assert reply["responses"][2]["body"]["coins"] == 105
