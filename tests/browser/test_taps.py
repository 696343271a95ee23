"""Double taps. Each input carries its own time, so a busy machine cannot stretch the gap between two."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import LAPTOP, PHONE
from tests.support.rounds import named

MARRIED = named("a marriage may open the first trick with either card")


class Finger:
    def __init__(self, visitor, mouse=False):
        self.input = visitor.context.new_cdp_session(visitor.page)
        self.mouse, self.time = mouse, time.time()

    def tap(self, x, y, after=1.0):
        self.time += after
        if self.mouse:
            click = {"x": x, "y": y, "button": "left", "clickCount": 2 if after < 0.5 else 1}
            for kind in ("mousePressed", "mouseReleased"):
                self.input.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": self.time, **click})
        else:
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "timestamp": self.time, "touchPoints": points}
                self.input.send("Input.dispatchTouchEvent", touch)


def middle(control):
    control.wait_for()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_on_the_final_standings_deals_no_rematch(visit, server):
    server.deal(MARRIED)
    anna = visit((667, 375)).sit(seats=["human", "beginner", "beginner"], rounds=1)
    anna.skip_to_result()
    finger, table = Finger(anna), anna.table
    place = middle(anna.button("Final standings"))
    finger.tap(*place)
    rematch = middle(anna.button("Rematch"))
    finger.tap(place[0], rematch[1], after=0.2)
    anna.page.evaluate("new Promise(requestAnimationFrame)")
    assert (anna.snapshot()["rematch"], anna.table) == (None, table)
    finger.tap(*rematch)
    anna.page.wait_for_url(lambda url: table not in url)


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["finger", "mouse"])
def test_a_double_tap_neither_closes_what_it_opened_nor_hits_what_it_uncovered(visit, size):
    anna = visit(size).open("/#/rules")
    finger, dialog = Finger(anna, mouse=size == LAPTOP), anna.page.locator("dialog[open]")
    settings, home = middle(anna.button("Settings")), middle(anna.page.locator(".brand"))
    finger.tap(*settings)
    dialog.wait_for()
    finger.tap(*settings, after=0.2)
    anna.page.evaluate("new Promise(requestAnimationFrame)")
    expect(dialog).to_be_visible()
    # Beside the dialog, the link home lies under the backdrop.
    anna.page.evaluate("document.querySelector('dialog').style.marginTop = '5rem'")
    finger.tap(*home)
    dialog.wait_for(state="detached")
    finger.tap(*home, after=0.2)
    anna.page.evaluate("new Promise(requestAnimationFrame)")
    assert anna.page.url.endswith("/#/rules")


def test_quick_taps_on_controls_that_were_already_there_all_count(visit):
    anna = visit(PHONE).practise(MARRIED, 0, -1)
    finger, cards = Finger(anna), anna.cards(".hand")[:2]
    for place in [anna.index_of(card) for card in cards]:
        finger.tap(*place, after=0.2)
    expect(anna.page.locator(".hand .chosen")).to_have_count(2)
