"""Puzzles, and what follows a round: statistics, and puzzles from mistakes."""

import pytest

from marias import bots
from marias.analysis.puzzles import puzzles
from marias.rules import GAMES
from tests.server.guests import client, open_table, play, reason, until
from tests.server.test_study import lesson, ok
from tests.support.server import Server

SEATS = ["human", "beginner", "beginner"]


def longest(game):
    return max(
        (one for one in puzzles().values() if one.label["game"] == game), key=lambda one: len(one.moves)
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_goes_out_as_a_view_and_each_answer_to_each_move_is_judged_and_explained(http, game):
    puzzle = longest(game)
    assert puzzle.label in ok(http.get(f"/api/puzzles?game={game}"))["puzzles"]
    posed = ok(http.get(path := f"/api/puzzles/{puzzle.id}"))
    assert set(posed) == {*puzzle.label, "view", "next"}
    view = posed["view"]
    for move in range(posed["moves"]):
        for action in view["legal"]:
            verdict = ok(http.post(path, json={"action": action, "move": move}))
            assert verdict["correct"] == (verdict["loss"] < verdict["gain"])
            assert verdict["why"]["key"]
            played = action if verdict["correct"] else verdict["best"]
            assert verdict["view"]["actions"] == [*view["actions"], played]
            assert (
                (verdict["record"] is None) == (verdict["sequel"] is not None) == (move < posed["moves"] - 1)
            )
        view = verdict["sequel"]
    assert move > 0
    assert ok(http.post("/api/steps", json={"record": verdict["record"]}))["steps"]


def test_an_answer_that_fits_no_puzzle_is_refused(http):
    path = f"/api/puzzles/{longest('rulebook').id}"
    assert reason(http.post(path, json={"action": "take"}), 422) == "must_play"
    assert reason(http.post(path, json={"action": "take", "move": 3}), 404) == "no_such_puzzle"
    assert http.post(path, json={"action": "take", "move": -1}).status_code == 422
    assert reason(http.get("/api/mistakes"), 401) == "no_credentials"
    http.post("/api/player")
    for name in ("none", "own-none", "own-%00"):
        assert reason(http.get(f"/api/puzzles/{name}"), 404) == "no_such_puzzle"


def test_statistics_count_real_rounds_and_catch_up_on_reviews_when_asked(http):
    bots.prepare("expert")  # on a busy machine, a worker that had to compile it could pass for hung
    assert reason(http.get("/api/statistics"), 401) == "no_credentials"
    http.post("/api/player")
    play([open_table(http, SEATS, start=lesson("line"))])
    anna = open_table(http, SEATS, rounds=2)
    sheet = play([anna])["sheet"]
    figures = ok(http.get("/api/statistics"))
    won = [result["declarer_won"] == (result["declarer"] == 0) for result in sheet]
    assert [(one["number"], one["won"]) for one in figures["rounds"]] == [(1, won[0]), (2, won[1])]
    assert figures["declarer"]["rounds"] == sum(result["declarer"] == 0 for result in sheet)
    assert (figures["declarer"]["won"] + figures["defender"]["won"], figures["unreviewed"]) == (sum(won), 2)
    ok(http.post("/api/statistics"))
    figures = until(lambda: (now := ok(http.get("/api/statistics")))["unreviewed"] < 2 and now, 240)
    review = ok(http.post("/api/reviews", json={"record": anna.records()[1], "seat": 0}))
    assert review["done"]
    assert figures["rounds"][1]["given_away"] == pytest.approx(review["given_away"], abs=0.05)


def blunder_and_finish(server, http):
    """Anna plays a round of the rulebook's game in which she gives away much, and clearly."""
    server.deal(lesson("talon"))
    anna = open_table(http, SEATS)
    play([anna], seed=1)
    return anna


def test_after_a_round_its_figures_and_its_mistakes_come_unasked_and_only_to_their_player(tmp_path):
    bots.prepare("expert")
    with Server(tmp_path, follow_up=True) as server, client(server) as http, client(server) as stranger:
        for one in (http, stranger):
            one.post("/api/player")
        anna = blunder_and_finish(server, http)
        (done,) = until(lambda: not (now := ok(http.get("/api/statistics")))["unreviewed"] and now, 240)[
            "rounds"
        ]
        assert done["given_away"] == pytest.approx(sum(done["phases"].values()))
        assert done["given_away"] > 5
        own, *others = ok(http.get("/api/mistakes"))["mistakes"]
        assert (own["table"], own["ready"], own["streak"]) == (anna.table, True, 0)
        path = f"/api/puzzles/{own['id']}"
        assert reason(stranger.get(path), 404) == "no_such_puzzle"
        mistake = anna.records()[0]["actions"][len(ok(http.get(path))["view"]["actions"])]
        again = ok(http.post(path, json={"action": mistake}))
        assert (again["correct"], again["mistake"]["ready"]) == (False, False)
        better = ok(http.post(path, json={"action": again["best"]}))
        assert (better["correct"], better["mistake"]) == (True, again["mistake"])
        assert ok(http.get("/api/mistakes"))["mistakes"] == [*others, again["mistake"]]
        assert "ERROR" not in server.log
