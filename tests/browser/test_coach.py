"""Hints and the memory aid at a Czech table."""

from playwright.sync_api import expect

from tests.browser.czech import ASKED_AND_ALLOWED, CHOSEN, record
from tests.browser.test_screens import DRESS, tour  # noqa: F401

DOUBLING = f"{ASKED_AND_ALLOWED},announce seven"


def test_a_hint_marks_a_doubling_or_a_card_and_fits_a_phone_with_the_memory_aid_on(tour):  # noqa: F811
    positions = {
        "doubling": (CHOSEN, DOUBLING, 1),
        "card": (CHOSEN, f"{DOUBLING},call game seven,pass,pass,play QH,play 8H,play JH,play AC", 1),
    }
    for name, (deal, actions, seat) in positions.items():
        tour.practise(record(deal, actions), seat)
        tour.page.evaluate(DRESS, {"memoryAid": name == "card"})
        tour.button("Hint").click()
        expect(tour.page.locator(".coach")).to_contain_text("In stakes, on average")
        expect(tour.page.locator(".advised").first).to_be_visible()
    tour.check("hint")
    expect(tour.page.locator(".memory p").nth(2)).to_contain_text(": 7 K")
