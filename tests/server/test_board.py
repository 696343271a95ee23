"""The analysis board's routes."""

import json
from random import Random

import pytest

from marias.records import read_record, write_record
from marias.rules import GAMES, Phase, view
from tests.analysis.test_board import HAND, states_of
from tests.server.guests import client, open_table, reason, three, until
from tests.support import czech, rounds
from tests.support.command import run
from tests.support.server import Server

MEMORY = {
    "seat": 1,
    "hands": [[], HAND.split(), []],
    "actions": ["take", "declare S"],
}


def ask(http, route, record, line=None, **more):
    line = record["actions"] if line is None else line
    answer = http.post(f"/api/board{route}", json={"source": record, "line": line, **more})
    assert answer.status_code == 200, answer.text
    return answer.json()


def played_out(game):
    return next(states for seed in range(99) if len((states := states_of(game, seed))[-1].tricks) == 10)


def test_the_open_values_are_those_of_marias_solve(http):
    states = [state for game in GAMES for state in played_out(game)[:-1:4] if state.phase == Phase.PLAYING]
    records = list(map(write_record, states))
    solved = run("solve", "-", "--moves", "--json", input="\n".join(map(json.dumps, records)))
    for record, line in zip(records, solved.stdout.splitlines(), strict=True):
        values = {action: one["value"] for action, one in ask(http, "/open-values", record).items()}
        assert values == json.loads(line)["moves"]


@pytest.mark.parametrize("game", GAMES)
def test_a_seats_values_do_not_change_with_the_cards_that_it_has_not_seen(http, game):
    redraw = rounds.redraw if game == "rulebook" else czech.redraw
    states = played_out(game)
    for state in (states[0], states[-28], states[-17]):
        seat, record = state.turn, write_record(states[-1])
        other = write_record(redraw(state, seat, Random(1)))
        assert other["hands"] != record["hands"]
        line = write_record(state)["actions"]
        assert ask(http, "/values", record, line, quick=True) == ask(http, "/values", other, quick=True)
        assert ask(http, "/beliefs", record, line, seat=seat) == ask(http, "/beliefs", other, seat=seat)


def test_a_declaration_is_valued_in_each_suit_and_as_it_was_tried(http):
    state = next(state for state in played_out("rulebook") if state.phase == Phase.DECLARING)
    tried = str(view(state, state.turn).legal[-1])
    actions = [one["action"] for one in ask(http, "/values", write_record(state), tried=[tried], quick=True)]
    assert ({action.split()[1] for action in actions}, tried in actions) == (set("CSHD"), True)


@pytest.mark.parametrize("route", ["values", "open-values", "best-line"])
def test_nothing_is_valued_from_cards_that_are_unknown(http, route):
    answer = http.post(f"/api/board/{route}", json={"source": MEMORY, "line": MEMORY["actions"]})
    assert reason(answer, 422) == "cards_unknown"


def test_beliefs_keep_a_suit_from_a_seat_that_has_shown_to_lack_it(http):
    beliefs = ask(http, "/beliefs", ask(http, "", MEMORY, typed="9H AH 7C")["source"], seat=1)
    assert (len(beliefs), beliefs["JH"][1:3], beliefs["KS"][2]) == (20, [0, 0], 0)
    assert all(sum(chances) == pytest.approx(1, abs=0.01) for chances in beliefs.values())


def test_playing_on_deals_the_unknown_cards_as_they_may_lie(http):
    tree = ask(http, "", MEMORY, typed="9H AH 7C")
    state = read_record(ask(http, "/round", tree["source"]))
    assert set(map(str, state.deal.hands[1])) == set(MEMORY["hands"][1])
    assert {str(card.suit) for card in state.hands[2]} == {"C", "D"}


def test_a_move_in_the_middle_is_a_variation_and_the_played_one_is_not(http):
    source = ask(http, "", MEMORY, typed="9H AH 8H")["source"]
    line = source["actions"][:3]
    assert ask(http, "", source, line, typed="AH")["variations"] == []
    tree = ask(http, "", source, line, typed="7H JH")
    assert (tree["source"], tree["variations"]) == (source, [[*line, "play 7H", "play JH"]])


def test_a_live_round_opens_only_as_the_seats_view_and_only_with_hints(http):
    alone = open_table(http, ["beginner", "human", "beginner"])
    seen = until(lambda: (snapshot := alone.look())["legal"] and snapshot["round"])
    source = http.get(f"/api/tables/{alone.table}/board", headers=alone.headers).json()
    assert (source["hands"], source["talon"]) == ([[], seen["hand"], []], [])
    assert source["actions"][: len(seen["actions"])] == seen["actions"]
    assert alone.records() == []
    assert reason(http.get(f"/api/tables/{alone.table}/board?spectator=true"), 401) == "no_credentials"
    anna = three(http)[0]
    assert reason(http.get(f"/api/tables/{anna.table}/board", headers=anna.headers), 403) == "hints_off"


def test_a_kept_board_is_read_by_anyone_and_changed_only_by_its_owner(server, http):
    http.post("/api/player")
    comments = {"take": "Bold 🃏", "pass,pass": "not on the board"}
    board = {"source": MEMORY | {"note": "x"}, "variations": [["pass"]], "comments": comments, "title": "Pub"}
    path = f"/api/boards/{http.post('/api/boards', json=board).json()['id']}"
    with client(server) as friend:
        friend.post("/api/player")
        read = friend.get(path).json()
        assert (read["own"], read["board"]["comments"]) == (False, {"take": "Bold 🃏"})
        assert (read["board"]["variations"], "note" in read["board"]["source"]) == ([["pass"]], False)
        assert reason(friend.put(path, json=board), 404) == "no_such_board"
        friend.delete(path)
        assert friend.get("/api/boards").json() == {"boards": []}
    http.put(path, json=board | {"title": "Club"})
    assert [one["title"] for one in http.get("/api/boards").json()["boards"]] == ["Club"]
    assert reason(http.put(path, json=board | {"line": ["play AH"]}), 422) == "must_bid"
    http.delete(path)
    assert reason(http.get(path), 404) == "no_such_board"


def test_entries_are_counted(tmp_path):
    with Server(tmp_path, limits={"profile_changes_a_minute": 1}) as server, client(server) as http:
        ask(http, "", MEMORY)
        assert reason(http.post("/api/board/round", json={"source": MEMORY}), 429) == "too_many_requests"
