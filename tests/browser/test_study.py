import csv
import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.server.guests import client, open_table, play
from tests.support.rounds import named


def test_a_hint_points_at_a_legal_card_and_gives_the_chance(visit):
    anna = visit(memoryAid=True).practise(named("a void seat must trump"), 0)
    anna.button("Hint").click()
    expect(anna.page.locator(".coach")).to_contain_text("Chance of winning")
    expect(anna.page.locator(".hand .advised.legal")).to_have_count(1)
    expect(anna.page.locator(".memory p")).to_have_count(4)
    anna.move()
    expect(anna.page.locator(".coach")).to_have_count(0)


def test_an_uploaded_round_is_reviewed_retried_from_a_mistake_and_sent_on(visit, tmp_path):
    record = named("discard counts with no points from tricks")
    file = tmp_path / "round.json"
    file.write_text("\ufeff" + json.dumps([record], indent=2), encoding="utf-8")
    anna = visit().open("/#/upload")
    anna.page.set_input_files("input", file)
    anna.button("Review").click()
    anna.sees("What mattered")
    expect(anna.page.locator(".explanation")).to_contain_text("Better:")
    index = int(anna.page.inner_text(".steps span").split()[0])
    anna.button("As a link").click()
    link = anna.page.get_by_role("textbox", name="As a link").input_value()
    anna.button("Try again from here").click()
    retry = anna.await_turn().snapshot()
    assert (retry["seat"], retry["round"]["actions"]) == (2, record["actions"][:index])

    ben = visit(PHONE).open(link)
    # A step made just as the review appears must stand, though a review opens at its worst decision.
    ben.page.evaluate("""new MutationObserver((_, observer) => {
        if (!document.querySelector(".decisions")) return;
        observer.disconnect();
        document.querySelector('[aria-label="To the end"]').click();
    }).observe(document.body, {childList: true, subtree: true})""")
    ben.button("See how it went").click()
    ben.sees("What mattered")
    expect(ben.page.locator(".open-hand .card")).to_have_count(0)
    ben.page.keyboard.press("ArrowLeft")
    expect(ben.page.locator(".open-hand .card")).to_have_count(1)
    ben.button("Seat 2").click()
    ben.page.locator(".hand").wait_for()
    assert ben.snapshot()["round"]["hand"] == record["hands"][1]


def test_a_paper_evening_is_kept_corrected_and_exported(visit):
    anna = visit(PHONE).open("/#/paper")
    page = anna.page
    for number, name in enumerate(("=1+1", "Jiří", "Cyril"), 1):
        page.get_by_role("textbox", name=f"Player {number}").fill(name)
    page.get_by_label("Rounds").fill("2")
    anna.button("Start the sheet").click()

    def write(points):
        page.get_by_label("card points").last.fill(str(points))
        anna.button("Write it down").click()

    anna.sees("=1+1 deals, and Jiří is forehand.")
    write(121)
    expect(page.get_by_role("alert")).to_contain_text("120")
    page.get_by_role("group", name="Jiří").get_by_role("button", name="+40").click()
    write(30)
    expect(page.locator("tfoot td")).to_have_text(["90", "70", "90", ""])
    page.reload()
    anna.sees("Jiří deals, and Cyril is forehand.")
    write(100)
    anna.sees("Cyril wins the evening.")
    anna.button("Correct round 2").click()
    write(10)
    anna.sees("=1+1 wins the evening.")
    with page.expect_download() as saved:
        anna.button("Export as CSV").click()
    cells = [
        cell for row in csv.reader(saved.value.path().read_text("utf-8-sig").splitlines()) for cell in row
    ]
    assert {"'=1+1", "Jiří", "200"} <= set(cells)
    assert not [cell for cell in cells if cell.startswith("=")]


@pytest.mark.parametrize("left_out", [(), ("bots", "evening")], ids=["today", "first release"])
def test_a_downloaded_evening_opens_as_the_same_evening_and_stays_open(visit, server, tmp_path, left_out):
    with client(server) as http:
        host = open_table(http, ["human", "beginner", "beginner"], rounds=2)
        play([host])
        records = [{key: one[key] for key in one if key not in left_out} for one in host.records()]
    file = tmp_path / "evening.jsonl"
    file.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    ben = visit(PHONE).open(f"/#/evening/{host.table}")
    page, evening = ben.page, ben.page.locator(".places, .sheet")
    expect(evening).to_have_count(2)
    texts, winner = evening.all_text_contents(), page.inner_text("h1")
    assert "OwlFox" in texts[1]
    ben.open("/#/upload").page.set_input_files("input", file)
    expect(evening).to_have_text(texts)
    expect(page.get_by_role("heading", name=winner)).to_be_visible()
    ben.link("Review: Round 2").click()
    page.reload()
    expect(ben.button("Fox").first).to_be_visible()
    page.go_back()
    expect(evening).to_have_text(texts)
