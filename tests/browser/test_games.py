"""The three games on the pages around the table: the choice of one, its rules, and its paper sheet."""

import json

from playwright.sync_api import expect

from tests.browser.test_screens import look_at_dialog, tour
from tests.browser.visitor import PHONE
from tests.server.guests import client, open_table, play
from tests.support.rounds import cases

__all__ = ["tour"]

FOUR = ["Wolfgang", "Vladimír", "Hermann", "Barbora"]


def choose(place, question, answer):
    place.get_by_role("group", name=question).get_by_role("radio", name=answer, exact=True).check()


def totals_are(page, *totals):
    cells = page.locator(".sheet tfoot td")
    expect(cells).to_have_text([*(str(total).replace("-", "−") for total in totals), ""])


def test_the_start_page_remembers_the_game_and_deals_it_for_four(visit):
    anna = visit(PHONE, levels=["club", "expert"], sedma=True).open()
    page = anna.page
    expect(page.get_by_role("radio", name="Rulebook")).to_be_checked()
    expect(page.get_by_label("in money")).to_have_count(0)
    choose(page, "Players", "4")
    expect(page.get_by_role("group", name="Rounds").locator("label")).to_have_text(["4", "8", "12"])
    page.get_by_role("radio", name="Rulebook").focus()
    page.keyboard.press("ArrowRight")
    choose(page, "Rates", "Pub")
    page.get_by_label("in money").fill("0.5")
    page.reload()
    expect(page.get_by_role("radio", name="Volený")).to_be_checked()
    anna.button("Play").click()
    page.wait_for_url("**/t/*")
    table = anna.snapshot()
    assert table["options"]["rules"] == {"game": "voleny", "rates": "pub", "hundreds": "adding"}
    assert (table["options"]["rounds"], table["options"]["stake"], len(table["seats"])) == (8, 0.5, 4)
    anna.open().page.get_by_role("radio", name="Rulebook").check()
    expect(page.get_by_role("switch", name="Sedma")).to_be_checked()
    expect(page.get_by_role("group", name="across").get_by_label("Expert")).to_be_checked()


def test_a_czech_evening_of_four_is_written_on_paper_corrected_and_undone(visit):
    anna = visit(PHONE).open("/#/paper")
    page, dialog, bill = anna.page, anna.page.locator("dialog"), anna.page.locator(".bill td")
    choose(page, "Game", "Volený")
    choose(page, "Players", "4")
    for number, name in enumerate(FOUR, 1):
        page.get_by_role("textbox", name=f"Player {number}").fill(name)
    page.get_by_label("in money").fill("0.5")
    anna.button("Start the sheet").click()
    expect(page.get_by_role("group", name="Who was the declarer?").locator("label")).to_have_text(FOUR[1:])

    choose(page, "What was played?", "Seven")
    page.get_by_label("Hearts were trump").check()
    choose(page, "Game: doubled?", "Re")
    choose(page, "points in tricks", "60")
    anna.button("Write it down").click()
    expect(page.get_by_role("alert")).to_have_text("Still missing: Seven: how did it end?")
    choose(page, "how did it end?", "failed")
    expect(bill).to_have_text(["+8", "−4", "+4", "2.00"])
    expect(page.locator("form [role=status]")).to_have_text("Vladimír wins 4 from each defender.")
    anna.button("Write it down").click()
    totals_are(page, -4, 12, -4, -4)
    expect(page.locator(".money dd")).to_have_text(["−2.00", "6.00", "−2.00", "−2.00"])

    anna.sees("Vladimír deals, and Hermann is forehand.")
    choose(page, "Who was the declarer?", "Barbora")
    choose(page, "What was played?", "Game")
    anna.button("Write it down").click()
    expect(page.get_by_role("alert")).to_contain_text("only forehand")
    page.get_by_text("Someone else dealt").click()
    choose(page, "Who dealt?", "Hermann")
    anna.sees("paid without play")
    anna.button("Write it down").click()
    totals_are(page, -5, 11, -5, -1)

    anna.button("Correct round 1").click()
    choose(dialog, "how did it end?", "made")
    dialog.get_by_role("button", name="Write it down").click()
    totals_are(page, -13, 35, -13, -9)
    anna.button("Undo").click()
    page.reload()
    totals_are(page, -5, 11, -5, -1)


def test_the_screens_of_the_czech_games(tour):
    page = tour.open().page
    choose(page, "Game", "Licitovaný")
    choose(page, "Players", "4")
    tour.check("home-czech")
    for name in ("friends", "rules/voleny", "rules", "paper/new"):
        tour.open(f"/#/{name}").check(f"{name.replace('/', '-')}-czech")
    lines = [
        {"declarer": chair % 4, "contract": "durch", "made": False, "doubled_durch": 4} for chair in (1, 2)
    ]
    lines += [
        {"declarer": 3, "contract": "seven", "hundred_against": True, "trick_points": 10, "made": False}
    ]
    lines = [{"marriages": [{"seat": 1, "points": 40}]} | line for line in lines]
    sheet = {"game": "voleny", "names": FOUR, "rounds": 8, "first_dealer": 0, "stake": 0.5, "lines": lines}
    assert tour.context.request.patch(
        "/api/profile", data={"paper": {"id": "a", "version": "a", "sheet": sheet}}
    ).ok
    tour.open("/#/paper/a").page.reload()
    choose(page, "What was played?", "Game")
    choose(page, "Game: doubled?", "Flek")
    choose(page, "points in tricks", "90")
    page.locator(".bill").get_by_text("90 points").wait_for()
    tour.check("paper-czech")
    look_at_dialog(tour, tour.button("Correct round 3"), "paper-czech-correction")


def test_a_czech_evening_of_four_is_listed_and_opens_from_its_file(tour, server, tmp_path):
    page = tour.open().page
    with client(server) as http:
        http.cookies.update({cookie["name"]: cookie["value"] for cookie in tour.context.cookies()})
        seats, rules = ["human", *["beginner"] * 3], {"game": "voleny"}
        host = open_table(http, seats, rounds=2, rules=rules, stake=2)
        totals = play([host])["totals"]
        records = host.records()
    tour.open("/#/evenings").page.get_by_role("link", name="Volený").click()
    totals_are(page, *totals)
    tour.check("evening-czech")
    bots = page.locator(".sheet bdi").all_text_contents()[1:]
    # The first dealer is the last chair, so the second is the visitor.
    tour.link("Review: Round 2").click()
    seats = page.locator("h2:has-text('from any seat') + .buttons button")
    expect(seats).to_have_text(bots)
    tour.open("/#/statistics").sees("As declarer")

    file = tmp_path / "evening.jsonl"
    file.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    tour.open("/#/upload").page.set_input_files("input", file)
    expect(page.locator(".sheet bdi")).to_have_text(["Anna", *bots])
    totals_are(page, *totals)
    expect(page.get_by_role("link", name="Review")).to_have_count(2)
    case = next(case for case in cases("czech-named") if case["expect"].get("result"))
    page.set_input_files(
        "input", {"name": "a", "mimeType": "text/plain", "buffer": json.dumps(case["record"]).encode()}
    )
    tour.sees("each defender")
    expect(tour.button("Review")).to_be_visible()
