"""How the console's files are served."""

import pytest

TYPES = {
    "/console": "text/html",
    "/console/": "text/html",
    "/console/main.js": "text/javascript",
    "/console/chart.js": "text/javascript",
    "/console/layout.css": "text/css",
    "/console/icon.svg": "image/svg+xml",
}


@pytest.mark.parametrize("path", TYPES)
def test_a_file_needs_no_key_and_has_its_type_and_a_strict_policy(daemon, path):
    headers = daemon.anonymous.get(path).headers
    assert headers.get_content_type() == TYPES[path]
    assert headers["X-Content-Type-Options"] == "nosniff"
    policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert policy.pop("require-trusted-types-for") == "'script'"
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


def test_a_file_is_not_sent_again_to_a_browser_that_has_it(daemon):
    known = {"If-None-Match": daemon.anonymous.get("/console/main.js").headers["ETag"]}
    assert daemon.anonymous.get("/console/main.js", headers=known, status=304).body == b""
    daemon.anonymous.get("/console/api.js", headers=known, status=200)


@pytest.mark.parametrize("name", ["missing.js", "..%2Freport%2Freport.js", "../report/report.js"])
def test_nothing_but_the_consoles_own_files_is_served(daemon, name):
    daemon.anonymous.get(f"/console/{name}", code="not_found")
