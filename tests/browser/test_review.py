"""How a review puts its verdicts, given what the server worked out."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, SIDEWAYS
from tests.support.rounds import named

RECORD = named("61 wins")
FAULTS = (6, 12, 18)


def review(visitor, tmp_path, scoring="points", **verdict):
    """Open a review whose every decision is a big mistake with these figures."""
    figures = {"grade": "blunder", "expected_loss": 20.8, "open_loss": 13, "chance": 0.04, "best_chance": 0.3}
    words = {"key": "action.play", "details": {"card": "AH"}}
    figures |= {"words": words, "best_words": words}
    decisions = [
        {"index": index, "seat": 0, "action": action, "best": "play AH", "why": None, **figures, **verdict}
        for index, action in enumerate(RECORD["actions"])
        if index % 3 == 0 and index >= FAULTS[0]
    ]
    answer = {
        "done": True,
        "line": 61,
        "unit": scoring,
        "values": [61] * len(RECORD["actions"]),
        "decisions": decisions,
        "mattered": FAULTS,
    }
    visitor.page.route(
        "**/api/reviews",
        lambda route: route.fulfill(json={**answer, "seat": route.request.post_data_json["seat"]}),
    )
    # The board's own searches would only keep a worker busy.
    visitor.page.route("**/api/board/values", lambda route: route.fulfill(json=[]))
    visitor.page.route("**/api/board/{open-values,beliefs}", lambda route: route.fulfill(json={}))
    record = {name: value for name, value in RECORD.items() if name != "result"}
    file = tmp_path / "round.json"
    file.write_text(json.dumps({**record, "rules": {**RECORD["rules"], "scoring": scoring}}))
    visitor.open("/#/upload").page.set_input_files("input", file)
    visitor.page.locator(".rows").get_by_text("Review").click()
    return visitor.page.locator(".explanation")


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_the_board_and_the_verdict_are_in_view_together_on_a_phone(visit, tmp_path, size):
    anna = visit(size)
    verdict, board = review(anna, tmp_path), anna.page.locator(".stepper")

    def both_show(step):
        expect(anna.page.locator(".steps span")).to_contain_text(f"{step} /")
        for part in (verdict, board):
            expect(part).to_be_in_viewport(ratio=0.99)
        anna.page.wait_for_function(
            """() => {
                const board = document.querySelector(".stepper").getBoundingClientRect();
                const verdict = document.querySelector(".current").getBoundingClientRect();
                return verdict.top >= board.bottom || verdict.left >= board.right;
            }"""
        )

    both_show(FAULTS[0])
    for _ in range(3):
        anna.button("One step on").click()
    both_show(FAULTS[0] + 3)
    for _ in range(3):
        anna.button("One step on").click()
    both_show(FAULTS[1])


def test_a_better_card_with_a_lower_chance_is_explained_by_the_sheet(visit, tmp_path):
    verdict = review(visit(), tmp_path, best_chance=0.03)
    expect(verdict).to_contain_text("3% instead of 4%. But the sheet counts points, not wins.")


def test_a_big_mistake_is_told_as_a_loss(visit, tmp_path):
    verdict = review(visit(), tmp_path)
    expect(verdict).to_contain_text("the move played loses 20.8 on the sheet")
    expect(verdict).not_to_contain_text("gained")
    expect(verdict).not_to_contain_text("not wins")


def test_under_wins_the_sheet_and_the_cards_have_different_words(visit, tmp_path):
    verdict = review(visit(), tmp_path, "wins", expected_loss=0.8, best_chance=0.03)
    expect(verdict).to_contain_text("loses 0.8 on the sheet")
    expect(verdict).to_contain_text("Card and marriage points lost as the cards really lay: 13.")
    expect(verdict).not_to_contain_text("not wins")
