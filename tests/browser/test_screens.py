"""Every screen in each language, upright and sideways: accessible, and with no text cut or covered.

SCREENSHOTS=folder saves them too.
"""

import json
import os
from collections import defaultdict
from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.czech import ASKED_AND_ALLOWED, AUCTION, CHOSEN, UNBEATABLE, record
from tests.browser.visitor import LAPTOP, LAYOUT, PHONE, SIDEWAYS
from tests.support.rounds import named

FOLDER = os.environ.get("SCREENSHOTS")
MARRIED = named("a marriage may open the first trick with either card")
SIZES = (LAPTOP, SIDEWAYS, (740, 360), PHONE)
LOOKS = (
    {"language": "de", "pack": "german", "theme": "dark"},
    {"language": "cs", "pack": "german", "theme": "light"},
    {"language": "en", "pack": "french", "theme": "light"},
)
DRAWN = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
DRESS = """(settings) => import("/static/js/settings.js").then(({remember}) => remember(settings))"""
AUDIT = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))"""


@pytest.fixture
def tour(visit):
    """A visitor on a phone, whose `check` tries the present screen in every language and at several sizes."""
    visitor = visit(PHONE, name="Wolfgang")
    page, faults = visitor.page, defaultdict(list)

    def check(name, axe=True):
        page.locator(".waiting").wait_for(state="detached")
        # Axe is slow, so it sees each screen once, and the screens share the looks and sizes between them.
        audited = (LOOKS[len(name) % len(LOOKS)], SIZES[len(name) % len(SIZES)])
        dressed = None
        for look, (width, height) in product(LOOKS, SIZES):
            # Every language goes on a phone both ways. German has the longest words, so it gets all sizes.
            usual = (width, height) in (SIDEWAYS, PHONE) or look["language"] == "de"
            if not (usual or FOLDER or (look, (width, height)) == audited):
                continue
            if look is not dressed:
                page.evaluate(DRESS, dressed := look)
                page.locator(f"html[lang={look['language']}]").wait_for(state="attached")
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(DRAWN)
            found = page.evaluate(LAYOUT)
            if axe and (look, (width, height)) == audited:
                if not page.evaluate("Boolean(window.axe)"):
                    page.evaluate(Axe().axe_script)
                found += page.evaluate(AUDIT)
            where = f"{look['language']}-{width}"
            for fault in found:
                faults[f"{name}: {fault}"].append(where)
            if FOLDER:
                page.screenshot(path=f"{FOLDER}/{name}-{where}.png")

    visitor.check = check
    yield visitor
    assert not faults, "\n".join(f"{fault} ({' '.join(where)})" for fault, where in faults.items())


def look_at_dialog(tour, opener, name):
    opener.click()
    tour.page.locator("dialog[open]").wait_for()
    tour.check(name)
    tour.page.keyboard.press("Escape")
    tour.page.locator("dialog").wait_for(state="detached")


def test_the_pages_around_the_table(tour, tmp_path):
    for name in ("", "rules", "lessons", "puzzles", "friends", "statistics"):
        tour.open(f"/#/{name}").check(name or "home")
    tour.open("/#/upload")
    file = tmp_path / "e.jsonl"
    file.write_text(f"{json.dumps(named('61 wins'))}\n{json.dumps(named('refused: a void seat must trump'))}")
    tour.page.set_input_files("input", file)
    tour.page.locator(".rows").wait_for()
    tour.check("upload")
    look_at_dialog(tour, tour.button("Settings"), "settings")


def test_a_round_and_its_review(tour, server, tmp_path):
    page = tour.page
    server.deal(MARRIED)
    tour.sit(seats=["human", "beginner", "beginner"], rounds=1).await_turn()
    tour.check("bid")
    tour.do("take")
    tour.await_turn().page.click('[data-word="D"]')
    tour.touch("9S")
    tour.check("declare")
    tour.touch("AC")
    page.click(".answers .primary")
    page.locator(".hand .legal").first.wait_for()
    tour.touch("KD")
    page.locator('[data-action="marriage KD"]').wait_for()
    tour.check("marriage")
    tour.await_turn().page.click('[data-action="marriage KD"]')
    page.locator(".chip.marriage").wait_for()
    look_at_dialog(tour, tour.await_turn().button("Last trick"), "last-trick")
    tour.skip_to_result()
    tour.check("result")
    page.click(".outcome .primary")
    tour.check("final")
    table = tour.table
    tour.open(f"/#/review/{table}/1")
    tour.await_review()
    tour.check("review")
    for name in (f"evening/{table}", "evenings", "statistics"):
        tour.open(f"/#/{name}").check(f"{name.split('/')[0]}-played")
    file = tmp_path / "evening.jsonl"
    file.write_bytes(tour.context.request.get(f"/api/tables/{table}/record").body())
    tour.open("/#/upload").page.set_input_files("input", file)
    page.locator(".standings").wait_for()
    tour.check("upload-evening")


def test_help_at_the_table(tour):
    page = tour.page
    tour.practise(named("a void seat must trump"), 0)
    tour.touch(page.get_attribute(".hand .refused", "data-card"))
    tour.check("refusal")
    tour.practise(named("Sedma offers either lying trump"), 1)
    page.evaluate(DRESS, {"memoryAid": True})
    tour.button("Hint").click()
    page.locator(".advised").first.wait_for()
    page.locator(".memory").wait_for()
    tour.check("aids")
    tour.open("/#/puzzles").page.click(".page .primary")
    tour.await_turn().check("puzzle")


def test_the_steps_of_voleny(tour):
    tour.practise(record(CHOSEN), 0).check("choose")
    tour.do_and_wait("choose 7H")
    tour.touch("AC")
    tour.touch("KH")
    tour.check("discard")
    tour.practise(record(CHOSEN, "choose 7H,discard 7C 8C,ask"), 1).check("answer")
    tour.practise(record(CHOSEN, ASKED_AND_ALLOWED), 0).check("announce")
    tour.practise(record(CHOSEN, f"{ASKED_AND_ALLOWED},announce seven"), 1).page.click('[data-word="game"]')
    tour.check("doubling")
    doubled = f"{ASKED_AND_ALLOWED},announce hundred seven,call hundred seven,pass,call seven,pass,pass"
    tour.practise(record(UNBEATABLE, doubled), 0).check("claim")
    tour.do("claim")
    tour.page.locator(".bill").wait_for()
    tour.check("bill")
    tour.link("Review").click()
    tour.await_review()
    tour.button("To the end").click()
    tour.check("steps")


def test_the_steps_of_licitovany(tour):
    tour.practise(record(AUCTION, "bid 3,hold"), 2).page.click('[data-word="10"]')
    tour.check("ladder")
    tour.practise(record(AUCTION, "bid 6"), 0).check("hold")
    tour.practise(record(AUCTION, "bid 1,pass,pass"), 2).check("fold")
    tour.do_and_wait("discard 7C JD")
    tour.await_turn().check("contracts")
    for word in ("hundred two-sevens", "H", "S"):
        tour.page.click(f'[data-word="{word}"]')
    tour.check("helper")


def test_a_table_of_four(tour, server):
    deal = record(CHOSEN)
    server.deal(deal)
    tour.sit(seats=["human", "beginner", "beginner", "human"], rules=deal["rules"], stake=0.5, clock=600)
    tour.page.locator(".invite").wait_for()
    tour.check("four-lobby")
    tour.button("Beginner").click()
    for action in ("choose 7H", "discard 7C 8C"):
        tour.do_and_wait(action)
    tour.await_turn().check("four-offer")
    tour.do_and_wait("announce durch")
    tour.skip_to_result()
    tour.check("four-result")
    look_at_dialog(tour, tour.button("Sheet"), "four-sheet")


def test_the_start_of_every_lesson_with_a_refusal(tour):
    for lesson in tour.open().context.request.get("/api/lessons").json()["lessons"]:
        tour.open("/#/lessons").page.click(f'.rows a[href$="/{lesson["id"]}"]')
        tour.await_turn()
        refused = tour.page.locator('.hand [aria-disabled="true"]')
        if refused.count():
            tour.touch(refused.first.get_attribute("data-card"))
        tour.check(f"lesson-{lesson['id']}", axe=lesson["id"] == "declare")


def test_company(tour, visit):
    page = tour.page
    host = visit().sit(seats=["human"] * 3, name="Barbora", clock=600)
    tour.open(f"/t/{host.table}").page.locator("form").wait_for()
    tour.check("invitation")
    page.click("form .primary")
    page.locator(".invite").wait_for()
    tour.check("lobby")
    third = visit(name="Maximiliane von Überlingen-Oberstdorf").open(f"/t/{host.table}")
    third.page.click("form .primary")
    host.await_turn().page.close()
    third.page.close()
    page.locator(".banner button").first.wait_for()
    tour.check("waiting")
    for button, name in (("Sheet", "sheet"), ("Say something", "phrases")):
        look_at_dialog(tour, tour.button(button), name)
    tour.button("Settings").click()
    page.click('[data-say="seat.move"]')
    page.locator("dialog dialog").wait_for()
    tour.check("move")


def test_a_seat_that_is_asked_back_and_the_results_in_company(tour, visit, server):
    page = tour.page
    server.deal(MARRIED, MARRIED)
    tour.sit(seats=["human"] * 3, rounds=2, clock=600)
    guest = visit(name="Barbora").open(page.url)
    guest.page.click("form .primary")
    page.locator("[data-free]").wait_for()
    tour.check("host")
    tour.button("Beginner").click()
    tour.await_turn()
    guest.page.close()
    again = visit().open(page.url)
    again.page.click('[data-say="seat.mine"]')
    page.locator('[data-say="seat.request.yes"]').wait_for()
    tour.check("request")
    page.click('[data-say="seat.request.no"]')
    guest.page = guest.new_tab()
    guest.open(page.url)
    tour.skip_to_result(guest)
    tour.check("timed-result")
    tour.link("Review").click()
    tour.await_review()
    tour.check("recall")
    page.go_back()
    page.locator(".outcome").wait_for()
    for person in (tour, guest):
        person.act(person.snapshot(), "ready")
    tour.skip_to_result(guest)
    guest.context.request.post(f"/api/tables/{tour.table}/rematch")
    page.locator(".rematch").wait_for()
    tour.check("rematch")


def test_the_paper_sheet(tour):
    page = tour.open("/#/paper").page
    page.locator("input[maxlength]").first.wait_for()
    names = ("Barbora", "Wolfgang", "Maximiliane von Überlingen")
    for field, name in zip(page.locator("input[maxlength]").all(), names, strict=True):
        field.fill(name)
    tour.check("paper-new")
    page.click("form .primary")
    page.fill("[inputmode]", "54")
    tour.button("+40").first.click()
    page.click("[type=submit]")
    page.locator(".sheet tbody tr").wait_for()
    tour.check("paper")
    look_at_dialog(tour, page.locator(".sheet .after button"), "paper-correct")
    look_at_dialog(tour, page.locator('[data-paper="edit"]'), "paper-edit")
    page.click('a[href="/#/paper/new"]')
    page.locator(".rows").wait_for()
    tour.check("paper-others")
