import re
from pathlib import Path

import pytest
from websockets import ConnectionClosed, InvalidStatus

from marias.server.errors import REASONS
from marias.server.pages import STATIC
from tests.server.guests import heard, open_table, reason, socket, three

SEAT_ONLY = [
    ("GET", "", None),
    ("GET", "/record", None),
    ("POST", "/actions", {"command_id": "c", "expected_version": 3, "action": "take"}),
    ("POST", "/actions?spectator=true", {"command_id": "c", "expected_version": 3, "action": "take"}),
    ("PUT", "/seats/1/bot", None),
    ("DELETE", "/seats/1", None),
    ("PUT", "/seats/0/stand-in", None),
    ("POST", "/seats/0/request/consent", {"id": 1}),
    ("DELETE", "/seats/0/request", None),
    ("DELETE", "/stand-in", None),
    ("POST", "/phrases", {"phrase": "hello"}),
    ("POST", "/rematch", None),
    ("POST", "/transfer", None),
]


@pytest.mark.parametrize(("method", "path", "body"), SEAT_ONLY)
def test_neither_the_invitation_nor_another_tables_token_opens_a_seat(http, method, path, body):
    anna, *_ = three(http)
    url = f"/api/tables/{anna.table}{path}"
    assert reason(http.request(method, url, json=body), 401) == "no_credentials"
    for token in (anna.table, open_table(http).token):
        answer = http.request(method, url, json=body, headers={"Authorization": f"Bearer {token}"})
        assert reason(answer, 403) == "not_seated"
    for table in ("x" * 22, "%00"):
        answer = http.request(method, f"/api/tables/{table}{path}", json=body, headers=anna.headers)
        assert reason(answer, 404) == "no_such_table"
    assert anna.look()["revision"] == 3


def test_a_socket_without_a_seat_is_closed_before_any_snapshot(http):
    anna = open_table(http)
    for table, headers, code in (
        (anna.table, None, 4401),
        (anna.table, open_table(http).headers, 4403),
        ("x" * 22, anna.headers, 4404),
    ):
        with socket(http, table, headers) as live, pytest.raises(ConnectionClosed, match=str(code)):
            live.recv(60)


@pytest.mark.parametrize(
    "host", ["other.example", "localhost.other.example", "127.0.0.1.example", "a@127.0.0.1"]
)
def test_a_name_that_another_site_points_at_this_computer_is_refused(http, host):
    assert reason(http.get("/api/options", headers={"Host": host}), 403) == "bad_host"


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:6120", "[::1]:6120", "192.168.1.20:6120"])
def test_localhost_and_numeric_addresses_are_this_servers_own(http, host):
    assert http.get("/api/options", headers={"Host": host, "Origin": f"http://{host}"}).is_success


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1"])
def test_another_page_reaches_neither_the_api_nor_the_socket(http, origin):
    answer = http.post("/api/tables", json={"name": "Anna"}, headers={"Origin": origin})
    assert reason(answer, 403) == "bad_origin"
    anna = open_table(http)
    with pytest.raises(InvalidStatus, match="403"), anna.socket(origin=origin):
        pass
    with anna.socket(origin=str(http.base_url)) as live:
        assert heard(live)["seat"] == 0


@pytest.mark.parametrize("path", ["/", "/static/icon.svg", "/api/health", "/nothing"])
def test_every_answer_forbids_what_comes_from_elsewhere(http, path):
    headers = http.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "same-origin")


def test_the_client_is_served_compressed_and_revalidated(http):
    script = max(STATIC.rglob("*.js"), key=lambda path: path.stat().st_size).relative_to(STATIC)
    pack = max(STATIC.rglob("*.svg"), key=lambda path: path.stat().st_size).relative_to(STATIC)
    for path, kind in (
        (f"/static/{script}", "text/javascript"),
        (f"/static/{pack}", "image/svg+xml"),
        ("/i18n/cs.json", "application/json"),
    ):
        headers = http.get(path).headers
        assert headers["content-type"].startswith(kind)
        assert (headers["content-encoding"], headers["cache-control"]) == ("gzip", "no-cache")
        assert http.get(path, headers={"If-None-Match": headers["etag"]}).status_code == 304
    assert http.get("/").content == http.get("/t/any").content == (STATIC / "index.html").read_bytes()


@pytest.mark.parametrize(
    "path",
    [
        "/docs",
        "/i18n/fr.json",
        "/i18n/__init__.py",
        "/static/%2e%2e/app.py",
        "/static/%00",
        "/static/" + "x" * 300,
    ],
    ids=range(6),
)
def test_nothing_else_is_served(http, path):
    assert reason(http.get(path), 404) == "not_found"


def test_a_wrong_method_says_which_would_do(http):
    answer = http.get("/api/tables")
    assert (reason(answer, 405), answer.headers["allow"]) == ("bad_method", "POST")


def test_the_docs_name_every_reason():
    docs = "".join(page.read_text(encoding="utf-8") for page in Path(__file__).parents[2].glob("docs/*.md"))
    assert set(REASONS) <= set(re.findall(r"`(\w+)`", docs))
