"""The analysis board, on a phone."""

import json

from playwright.sync_api import expect

from tests.browser.test_screens import tour  # noqa: F401
from tests.browser.visitor import PHONE
from tests.support.rounds import named

HAND = "AH TH KH 7H AS TS 9C 8C 7D 8D"
TRICKS = "9H AH 8H  TH JH QH  AS 7S 8S"


def cell(visitor, card):
    return visitor.page.locator(f'.stepper [data-card="{card}"]')


def at_step(visitor, step):
    expect(visitor.page.locator(".steps span")).to_have_text(step)


def type_in(visitor, text):
    visitor.page.fill(".typing input", text)
    visitor.page.keyboard.press("Enter")


def test_a_hand_and_three_tricks_give_a_hint_and_a_variation_is_shared(tour, visit):  # noqa: F811
    page = tour.open("/#/board").page
    tour.check("board-dealing", axe=False)
    page.evaluate("addEventListener('pointerdown', () => { window.touches = (window.touches ?? 0) + 1 })")
    page.get_by_role("radio", name="Middle").click()
    for card in HAND.split():
        cell(tour, card).click()
    page.click('[data-action="take"]')
    page.click('[data-word="S"]')
    at_step(tour, "2 / 2")
    for card in TRICKS.split():
        cell(tour, card).click()
    at_step(tour, "11 / 11")
    expect(page.locator(".advice")).to_contain_text("Hint: Play the")
    assert page.evaluate("touches") <= 25
    expect(page.locator(".advice")).to_be_in_viewport()
    expect(page.locator(".beliefs .shares")).to_have_count(16)
    cell(tour, "AD").click()
    tour.sees("this card lies elsewhere")
    tour.check("board-hint")

    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    cell(tour, "7D").click()
    cell(tour, "AD").click()
    at_step(tour, "10 / 10")
    page.get_by_label("Comment on this position").fill("<b>Why</b> not a diamond?")
    page.reload()
    tour.button("Keep and share").click()
    link = page.get_by_label("Link to this position").input_value()

    ben = visit(PHONE).open(link)
    at_step(ben, "10 / 10")
    expect(ben.page.locator(".variation [aria-current=true]")).to_have_accessible_name("ace of diamonds")
    ben.sees("<b>Why</b> not a diamond?")
    ben.button("Back to what was played").click()
    at_step(ben, "8 / 11")
    tour.link("Your boards").click()
    page.locator(".rows a").click()
    at_step(tour, "10 / 10")


def test_a_recorded_round_is_varied_played_on_and_compared(tour):  # noqa: F811
    record, page = named("61 wins"), tour.open("/#/upload").page
    page.set_input_files(
        "input", {"name": "a", "mimeType": "text/plain", "buffer": json.dumps(record).encode()}
    )
    tour.button("Review").click()
    page.get_by_role("radio", name="Values").click()
    page.locator(".moves button").nth(2).click()
    expect(page.locator(".values td.open.top").first).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    tour.check("board-values", axe=False)
    page.locator(".values button:not(:has(small))").first.click()
    tour.button("Best line").click()
    expect(page.locator(".variation button").nth(25)).to_be_visible()
    tour.button("To the end").click()
    tour.sees("What happened")

    tour.button("To the deal").click()
    page.locator(".panel > .moves > button").nth(-10).click()
    page.locator(".values button:not(:has(small))").first.click()
    expect(page.locator(".variation")).to_have_count(2)
    tour.button("Play on from here").click()
    tour.skip_to_result()
    page.click(".outcome .primary")
    expect(page.locator(".outcomes h3")).to_have_text(["In this line", "What happened"])


def test_a_typed_czech_ending_is_played_against_the_solver(tour):  # noqa: F811
    page = tour.open("/#/board").page
    page.click("summary")
    page.get_by_role("radio", name="Licitovaný").click()
    page.get_by_role("radio", name="An ending").click()
    page.click("summary")
    type_in(tour, "čA ž7 / čK čA / č7 žA")
    tour.sees("This card is entered already: ace of hearts")
    type_in(tour, "čA ž7 / čK žS / č7 žA")
    page.click('[data-answer="QC"]')
    expect(page.locator(".typing input")).to_be_empty()
    page.get_by_label("card points so far").fill("40")
    tour.check("board-ending", axe=False)
    tour.button("On to the play").click()
    page.locator(".steps").wait_for()  # the field to type in is a new one
    type_in(tour, "bid 3, hold, pass, pass, discard")
    page.click('[data-word="hundred"]')
    page.click('[data-word="S"]')
    page.locator('[data-action="pass"]').wait_for()
    type_in(tour, "pass, pass")
    expect(page.locator(".values tbody tr")).to_have_count(2)
    tour.button("Play on from here").click()
    cell(tour, "AH").click()
    at_step(tour, "11 / 11")
    cell(tour, "7C").click()
    tour.sees("each defender")
