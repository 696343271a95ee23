import re
from contextlib import closing

from playwright.sync_api import expect

from marias.analysis.puzzles import puzzles
from marias.rules import GAMES
from marias.storage import Store
from marias.storage.mistakes import keep_mistake
from marias.storage.statistics import Played, keep_study
from tests.browser.test_screens import tour  # noqa: F401
from tests.server.guests import client, open_table, play

SEATS = ["human", "beginner", "beginner"]


def test_a_puzzle_of_several_moves_is_missed_explained_solved_and_stays_solved(tour):  # noqa: F811
    page, game = tour.page, list(GAMES)[-1]
    puzzle = next(one for one in puzzles().values() if one.label["game"] == game and len(one.moves) > 1)
    tour.open(f"/#/puzzles/{game}").sees("0 of")
    tour.check("puzzle-sets")
    page.get_by_role("link", name="Several moves").click()
    tour.link("Next puzzle").click()
    page.wait_for_url(f"**/{puzzle.id}/several")
    tour.do(puzzle.moves[0]["answers"][-1]["action"])
    tour.sees("Not that one")
    tour.button("Why not?").click()
    tour.sees("Better:")
    tour.await_turn().check("puzzle-why")
    page.reload()
    for move in puzzle.moves:
        page.locator(f'.felt[data-count="{move["index"]}"]').wait_for()
        tour.do(move["answers"][0]["action"])
    tour.button("All answers").click()
    expect(page.locator(".rated li")).to_have_count(sum(len(move["answers"]) for move in puzzle.moves))
    tour.check("puzzle-answers", axe=False)
    tour.link("Open on the board").click()
    page.locator(".open-hand").first.wait_for()
    page.reload()
    page.locator(".open-hand").first.wait_for()
    tour.link("Next puzzle").click()
    assert puzzle.id not in tour.await_turn().page.url
    tour.open(f"/#/puzzles/{game}/several").page.reload()
    tour.sees("1 of")


def test_each_figure_of_the_statistics_leads_to_its_rounds_and_a_mistake_comes_back(tour, server):  # noqa: F811
    page, puzzle = tour.open().page, next(iter(puzzles().values()))
    with client(server) as http, closing(Store(server.database)) as store:
        http.cookies.update({cookie["name"]: cookie["value"] for cookie in tour.context.cookies()})
        play([anna := open_table(http, SEATS, rounds=3, rules={"game": "voleny"})])
        for number, phases in enumerate([{"doubling": 1.5}, {}, {"doubling": 3, "late": 1.5}], 1):
            keep_study(store.database, Played(anna.table, number, 0), phases)
        own = type(puzzle)({**puzzle.data, "label": {**puzzle.label, "id": "own-1"}})
        keep_mistake(store.database, Played(anna.table, 3, 0), own, now=0)
    tour.open("/#/statistics").sees("Stakes given away per round")
    doubling = page.get_by_role("row", name="Doubling")
    expect(doubling.get_by_role("cell")).to_have_text(["2", "75%", "1.5"])
    tour.check("statistics-czech")
    doubling.get_by_role("cell").last.click()
    expect(page.locator(".rows li")).to_have_text([re.compile("Round 3.*: 3$", re.S), re.compile("Round 1")])
    expect(page.locator(".rows a").first).to_have_attribute("href", f"/#/review/{anna.table}/3")
    tour.check("statistics-rounds", axe=False)

    tour.open("/#/puzzles").sees("1 position from your rounds is waiting.")
    tour.link("Do better this time").click()
    tour.do(puzzle.moves[0]["answers"][0]["action"])
    tour.sees("It comes back:")
    tour.open("/#/puzzles").sees("Nothing is due.")
