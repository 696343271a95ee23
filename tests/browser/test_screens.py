"""Every screen at every size: accessible, and with nothing off the edge.

SCREENSHOTS=folder saves them too, in both packs and both themes.
"""

import json
import os
from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.visitor import LAPTOP, PHONE, SIDEWAYS
from tests.support.rounds import named

FOLDER = os.environ.get("SCREENSHOTS")
MARRIED = named("a marriage may open the first trick with either card")

# What sticks out at the sides, or, where the page does not scroll, above or below.
OFF_SCREEN = """() => [...document.querySelectorAll("button, a, .card, .plate, .prompt, h1, h2, input")]
    .filter((element) => {
        const box = element.getBoundingClientRect();
        const fixed = element.closest(".room") && !element.closest("dialog, .details, .side");
        const beyond = fixed && (box.top < -1 || box.bottom > innerHeight + 1);
        return box.width > 0 && (beyond || box.left < -1 || box.right > innerWidth + 1);
    }).map((element) => element.outerHTML.slice(0, 100))"""
DRESS = """(settings) => import("/static/js/settings.js").then(({remember}) => remember(settings))"""


@pytest.fixture(
    params=[(LAPTOP, "en", "light"), (PHONE, "de", "dark"), (SIDEWAYS, "cs", "light")],
    ids=["laptop", "phone", "sideways"],
)
def tour(request, visit):
    size, locale, theme = request.param
    visitor = visit(size, locale, theme=theme, name="Anna")
    faults = []

    def check(name):
        page = visitor.page
        page.locator(".waiting").wait_for(state="detached")
        found = Axe().run(page).response["violations"]
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        faults.extend(f"{name}: {node}" for fault in serious for node in fault["nodes"])
        faults.extend(f"{name}: off the screen: {element}" for element in page.evaluate(OFF_SCREEN))
        for pack, look in product(("french", "german"), ("light", "dark")) if FOLDER else ():
            page.evaluate(DRESS, {"pack": pack, "theme": look})
            page.wait_for_timeout(150)
            page.screenshot(
                path=f"{FOLDER}/{request.node.callspec.id}-{name}-{pack}-{look}.png", full_page=True
            )

    visitor.check = check
    yield visitor
    assert not faults, "\n".join(faults)


def tool(tour, place):
    tour.page.locator(".tools .icon-button").nth(place).click()
    return tour.page.locator("dialog")


def test_the_pages_around_the_table(tour, tmp_path):
    for name in ("", "rules", "lessons", "puzzles", "friends", "statistics"):
        tour.open(f"/#/{name}").check(name or "home")
    tour.open("/#/upload")
    file = tmp_path / "e.jsonl"
    file.write_text(f"{json.dumps(named('61 wins'))}\n{json.dumps(named('refused: a void seat must trump'))}")
    tour.page.set_input_files("input", file)
    tour.page.locator(".rows").wait_for()
    tour.check("upload")
    tour.page.click(".site .icon-button")
    tour.check("settings")


def test_the_table(tour, server):
    server.deal(MARRIED)
    tour.sit(seats=["human", "beginner", "beginner"], rounds=1).await_turn()
    tour.check("bid")
    tour.do("take")
    tour.await_turn().page.click('[data-trump="D"]')
    tour.touch("9S")
    tour.check("declare")
    tour.touch("AC")
    tour.page.click(".answers .primary")
    tour.page.locator(".hand .legal").first.wait_for()
    tour.touch("KD")
    tour.page.locator('[data-action="marriage KD"]').wait_for()
    tour.check("marriage")
    tour.await_turn().page.click('[data-action="marriage KD"]')
    tour.page.locator(".chip.marriage").wait_for()
    tour.await_turn()
    tool(tour, 0).wait_for()
    tour.check("last-trick")
    tour.page.keyboard.press("Escape")
    tour.finish_round()
    tour.check("result")
    tour.page.click(".outcome .primary")
    tour.check("final")
    table = tour.table
    tour.open(f"/#/review/{table}/1")
    tour.page.locator(".decisions").first.wait_for()
    tour.page.locator("progress").wait_for(state="detached")
    tour.check("review")
    for name in (f"evening/{table}", "evenings", "statistics"):
        tour.open(f"/#/{name}").check(f"{name.split('/')[0]}-played")

    tour.practise(named("a void seat must trump"), 0)
    tour.touch(tour.page.get_attribute(".hand .refused", "data-card"))
    tour.check("refusal")
    tour.practise(named("Sedma offers either lying trump"), 1)
    tour.page.evaluate(DRESS, {"memoryAid": True})
    tool(tour, 1)
    tour.page.locator(".advised").first.wait_for()
    tour.check("aids")


def test_company_and_study(tour, visit):
    host = visit().sit(seats=["human"] * 3, name="Maximiliane von Überlingen-Oberstdorf", clock=600)
    tour.open(f"/t/{host.table}").page.locator("form").wait_for()
    tour.check("invitation")
    tour.page.click("form .primary")
    tour.page.locator(".invite").wait_for()
    tour.check("lobby")
    host.button("Beginner").click()
    host.await_turn().page.close()
    tour.page.locator(".banner button").wait_for()
    tour.check("waiting")

    tour.open("/#/lessons").page.click(".page .primary")
    tour.await_turn().check("lesson")
    tour.open("/#/puzzles").page.click(".page .primary")
    tour.await_turn().check("puzzle")

    tour.open("/#/paper")
    for field, name in zip(
        tour.page.locator("input[maxlength]").all(), ("Anna", "Jiří", "Maximiliane"), strict=True
    ):
        field.fill(name)
    tour.check("paper-new")
    tour.page.click("form .primary")
    tour.page.fill("[inputmode]", "54")
    tour.button("+40").first.click()
    tour.page.click("[type=submit]")
    tour.page.locator(".sheet tbody tr").wait_for()
    tour.check("paper")
