"""One player on several devices and servers, with a rating, and without the server."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import tour  # noqa: F401
from tests.browser.visitor import PHONE, Visitor
from tests.server.guests import Guest, client, open_table, play, until
from tests.server.test_released import known_to
from tests.support.server import Server

HERE = Path(__file__).parent
BOTS = ("human", "beginner", "beginner")


def quick_evening(visitor, server, **options):
    """Played through the API, with the browser's cookie."""
    with client(server) as http:
        http.headers["Cookie"] = f"marias_player={visitor.context.cookies()[0]['value']}"
        play([open_table(http, BOTS, **options)])


def listed(visitor):
    rows = visitor.open("/#/evenings").page.locator(".rows li")
    rows.first.wait_for()
    return rows.all_inner_texts()


@pytest.fixture(scope="module")
def second_server(tmp_path_factory):
    """It starts on what the second release stored. Never make `release-2.db` and its answers anew."""
    folder = tmp_path_factory.mktemp("second")
    with closing(sqlite3.connect(shutil.copy(HERE / "release-2.db", folder / "marias.db"))) as database:
        database.executescript("UPDATE profiles SET expires = 1e11; UPDATE deals SET expires = 1e11")
    with Server(folder, pass_window=0.05, patience={"absent": 1e11, "idle": 1e11}) as server:
        yield server
        assert "ERROR" not in server.log


def test_two_devices_become_one_player_who_moves_on_and_a_removed_one_is_locked_out(
    tour,  # noqa: F811
    visit,
    server,
    tmp_path,
):
    laptop, phone = visit(name="Anna", language="en", lessonsDone=["trick"]).open(), tour.open()
    for visitor in (laptop, phone):
        quick_evening(visitor, server, rounds=3, hints=False)
    table = laptop.sit(seats=["human", "human", "beginner"]).table
    laptop.open("/#/player").button("Add a device").click()
    phone.page.goto(laptop.page.get_by_label("Link for your other device").input_value())
    phone.sees("2 evenings")
    phone.button("Yes, that is me").click()
    expect(laptop.page.locator("dialog")).to_have_count(0)
    expect(laptop.page.locator(".rows li")).to_have_count(2)
    phone.check("player")
    assert len(both := listed(laptop)) == 3
    assert listed(phone) == both
    phone.open("/#/ratings").sees("2 evenings")
    phone.check("ratings")

    laptop.open(f"/t/{table}").page.locator(".seat-list li").first.wait_for()
    phone.open("/#/player").page.locator(".rows li", has_text="Last here").get_by_role("button").click()
    laptop.button("Sit down").wait_for()
    laptop.open("/#/evenings").sees("You have not played an evening here yet.")

    with phone.page.expect_download() as saved:
        phone.link("Download all my data").click()
    with Server(tmp_path) as fresh:
        moved = visit(url=fresh.url).open("/#/player")
        moved.page.set_input_files("[type=file]", saved.value.path())
        moved.sees("Evenings added: 2")
        assert listed(moved) == both[1:]
        moved.page.locator(".rows a").first.click()
        moved.page.locator("tbody a").first.wait_for()
        expect(moved.open("/#/lessons").page.locator(".number.done")).to_have_count(1)
        moved.open("/#/ratings").sees("On another server")
        moved.open("/#/player").button("Delete all my data").click()
        moved.button("Play").wait_for()
        moved.open("/#/evenings").sees("You have not played an evening here yet.")
        moved.page.goto("about:blank")

    phone.button("Make a recovery code").click()
    code = phone.page.locator(".secret").inner_text()
    laptop.open("/#/player").page.get_by_label("your recovery code").fill(code.lower())
    laptop.button("Use the code").click()
    laptop.button("Yes, that is me").click()
    laptop.sees("Last here")
    assert listed(laptop) == both


def test_the_second_releases_database_and_browser_open_with_everything_in_them(visit, second_server):
    kept = json.loads((HERE / "release-2.json").read_text("utf-8"))
    zofie = visit(url=second_server.url)
    zofie.context.add_cookies([kept["cookie"] | {"expires": -1}])
    zofie.page.goto("/static/icon.svg")
    zofie.page.evaluate(
        "all => { localStorage.clear(); for (const one of all) localStorage.setItem(one.name, one.value) }",
        kept["local_storage"],
    )
    ask = zofie.context.request.get
    for path, old in (kept["answers"] | {"/api/profile": kept["profile"]}).items():
        assert known_to(old, ask(path).json()) == old
    assert known_to(kept["statistics"], ask("/api/statistics").json()) == kept["statistics"]
    exported = ask("/api/player/data").json()["data"]["evenings"]
    for old, evening in zip(kept["records"].values(), exported, strict=True):
        assert [one["record"]["actions"] for one in evening["played"]] == [one["actions"] for one in old]

    assert len(listed(zofie)) == 3
    expect(zofie.page.locator("html[data-theme=dark][data-pack=german][data-colours='4']")).to_be_attached()
    expect(zofie.open("/#/lessons").page.locator(".number.done")).to_have_count(2)
    # The second line was still waiting in local storage.
    expect(zofie.open("/#/paper").page.locator("tbody .declared")).to_have_text(["70", "80"])
    zofie.open().page.click(".resume a")
    zofie.await_turn()
    with client(second_server) as http:
        assert until(lambda: Guest(http, kept["friend"]).look()["seats"][0]["connected"])
    zofie.move()


def test_the_page_installs_and_without_the_server_says_so_and_carries_on(browser, second_server):
    anna = Visitor(browser, second_server, PHONE, service_workers="allow").open()
    page, evenings = anna.page, anna.new_tab()
    page.evaluate("navigator.serviceWorker.ready")
    manifest = anna.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    assert all(anna.context.request.get(icon["src"]).ok for icon in json.loads(manifest["data"])["icons"])
    evenings.goto("/")
    evenings.locator(".tiles").wait_for()
    second_server.kill()
    page.goto("/?again#/ratings")
    evenings.locator(".tiles").get_by_text("Your evenings").click()
    for tab in (page, evenings):
        expect(tab.get_by_text("The server cannot be reached.")).to_be_visible()
    second_server.start()
    anna.sees("No rated evening yet.")
    expect(evenings.get_by_text("You have not played an evening here yet.")).to_be_visible()
    anna.context.close()
