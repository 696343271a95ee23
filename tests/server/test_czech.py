"""Czech tables, four chairs and claims, as an API client meets them."""

import json
import re
from random import Random

import pytest

from marias.records import read_record, write_record
from marias.rules import GAMES, Evening, Pass, claim, history, view
from tests.hosting.test_bots import counted
from tests.server.guests import client, join, open_table, play, reason, seated, socket, until, without_ids
from tests.support import czech, rounds
from tests.support.server import Server
from tests.tables.test_passes import auction

NAMES = ["Anna", "Bert", "Cyril", "Dana"]


def company(http, chairs, **more):
    anna = open_table(http, ["human"] * chairs, **more)
    return [anna, *(join(http, anna.table, name) for name in NAMES[1:chairs])]


def test_the_options_list_each_game_with_what_it_offers(http):
    rulebook, voleny, licitovany = http.get("/api/options").json()["games"]
    assert rulebook["options"] == {"sedma": [False, True], "scoring": ["points", "wins"]}
    assert (rulebook["default_level"], rulebook["hints"], rulebook["rounds_multiple_with_four"]) == (
        "club",
        True,
        True,
    )
    assert voleny == licitovany | {"game": "voleny"}
    assert voleny == {
        "game": "voleny",
        "options": {"rates": ["association", "pub"], "hundreds": ["adding", "doubling"]},
        "levels": ["beginner", "club", "expert"],
        "default_level": "club",
        "hints": True,
        "reviews": True,
        "stakes": True,
        "rounds_multiple_with_four": False,
    }


@pytest.mark.parametrize("game", ["voleny", "licitovany"])
def test_a_czech_table_plays_against_the_default_level_for_a_stake(http, game):
    http.post("/api/player")
    body = {"name": "Anna", "rules": {"game": game}, "rounds": 1, "stake": 0.2}
    anna = seated(http.post("/api/tables", json=body), http)
    start = until(lambda: (snapshot := anna.look())["legal"] and snapshot, 600)
    assert ([seat["bot"] for seat in start["seats"]], start["options"]["stake"]) == (
        [None, "club", "club"],
        0.2,
    )
    end, (record,) = play([anna]), anna.records()
    assert (record["format"], end["totals"]) == ("marias-round/2", list(read_record(record).result.points))
    assert http.get("/api/evenings").json()["evenings"][0]["stake"] == 0.2


@pytest.mark.parametrize(
    ("more", "why"),
    [
        ({"stake": 0}, "bad_request"),
        ({"stake": "5 Kč"}, "bad_request"),
        ({"stake": 0.125}, "bad_request"),
        ({"seats": ["human"] * 5}, "bad_request"),
        ({"seats": ["human"] * 4, "rounds": 6}, "rounds_with_four"),
        (
            {"seats": ["human", *["random"] * 3], "start": write_record(rounds.random_states(0)[0])},
            "practice_alone",
        ),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(http, more, why):
    assert reason(http.post("/api/tables", json={"name": "Anna", **more}), 422) == why


def test_a_table_of_three_has_no_fourth_seat(http):
    anna = open_table(http)
    for method, path in [
        ("PUT", "/bot"),
        ("DELETE", ""),
        ("PUT", "/stand-in"),
        ("POST", "/request"),
        ("DELETE", "/request"),
    ]:
        assert reason(anna.ask(method, f"/seats/3{path}"), 422) == "bad_request"
    assert reason(anna.ask("POST", "/seats/3/request/consent", {"id": 1}), 422) == "bad_request"


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_of_four_survives_a_restart_and_its_file_gives_the_same_sheet(tmp_path, game):
    with Server(tmp_path, pass_window=0.2) as server, client(server) as http:
        http.post("/api/player")
        anna = open_table(http, ["human", "human", "beginner", "human"], 4, rules={"game": game})
        cookies = dict(http.cookies)
        http.cookies.clear()
        guests = [anna, join(http, anna.table, "Bert"), dana := join(http, anna.table, "Dana")]
        anna.wait(lambda snapshot: snapshot["round"]["turn"] != 2)  # the bot opens an auction
        watching = http.get(f"/api/tables/{anna.table}?spectator=true").json()
        assert dana.look() == watching | {"seat": 3}
        assert (watching["seating"], watching["round"]["seat"]) == ([0, 1, 2], None)
        assert reason(dana.send("pass"), 422) == "not_your_turn"

        second = play(guests, lambda snapshot: snapshot["round_number"] == 2 and snapshot["round"]["actions"])
        assert second["seating"] == [1, 2, 3]
        server.restart()
        assert [guest.look()["round"]["seat"] for guest in guests] == [None, 0, 2]
        end, records = play(guests), anna.records()
        assert [record["sitting_out"] for record in records] == ["Dana", "Anna", "Bert", "beginner"]
        assert (records[2]["names"], records[2]["bots"]) == (
            ["Anna", "beginner", "Dana"],
            [None, "beginner", None],
        )
        assert [record["evening"]["dealer"] for record in records] == [3, 0, 1, 2]
        evening = Evening(4, 3, chairs=4)
        for record in records:
            evening = evening.after(read_record(record).result)
        assert end["totals"] == list(evening.totals)

        uploaded = http.post("/api/records", content="\n".join(map(json.dumps, records))).json()["evening"]
        assert (uploaded["sheet"], uploaded["totals"]) == (end["sheet"], end["totals"])
        assert (uploaded["names"], uploaded["bots"]) == (
            ["Anna", "Bert", "beginner", "Dana"],
            [None, None, "beginner", None],
        )
        assert uploaded["seatings"] == [[0, 1, 2], [1, 2, 3], [0, 2, 3], [0, 1, 3]]

        rematch = anna.ask("POST", "/rematch").json()["rematch"]
        assert http.get(f"/api/tables/{rematch}", headers=anna.headers).json()["seating"] == [1, 2, 3]
        http.cookies.update(cookies)
        past = http.get("/api/statistics").json()["rounds"]
        assert [(one["number"], one["seat"]) for one in past] == [(1, 0), (3, 0), (4, 0)]
        declared = [end["sheet"][one["number"] - 1]["declarer"] == 0 for one in past]
        assert [one["role"] == "declarer" for one in past] == declared


def states_of(game, seed):
    return (
        rounds.random_states(seed, sedma=False)
        if game == "rulebook"
        else czech.random_states(seed, GAMES[game])
    )


def replay(guests, state):
    """The round's actions, of which the table may make a forced pass before the guest does."""
    version = guests[0].look()["version"]
    for number, (before, action) in enumerate(history(state)):
        guests[before.turn].do(str(action), version + number)


@pytest.mark.parametrize("game", GAMES)
def test_a_claim_ends_the_round_in_one_step_with_ordinary_plays(tmp_path, game):
    found = (state for seed in range(999) for state in states_of(game, seed) if state.dealer == 2)
    state = next(one for one in found if one.turn is not None and claim(view(one, one.turn)))
    with Server(tmp_path, pass_window=0.2) as server, client(server) as http:
        server.deal(record := write_record(state))
        guests = company(http, 3, rounds=2, rules=record["rules"])
        assert reason(guests[0].send("claim"), 422) == "no_claim"
        replay(guests, state)
        claimant, other = guests[state.turn], guests[state.turn - 1]
        before = claimant.look()
        assert "claim" not in before["legal"]
        assert reason(other.send("claim"), 422) == "no_claim"
        after = claimant.do("claim", before["version"], "mine")
        assert (
            claimant.do("claim", before["version"], "mine")["version"]
            == after["version"]
            == before["version"] + 1
        )
        server.restart()
        claimed = {"seat": state.turn, "index": len(state.actions), "text": before["round"]["claim"]}
        assert other.look()["claimed"] == claimed
        assert read_record(other.records()[0]).result.declarer_won == after["summary"]["won"]
        assert [guest.do("ready")["claimed"] for guest in guests] == [claimed, claimed, None]


def transcript(server, http, state, chair):
    """Every byte that this chair of four, or with None a spectator, gets while the round is played."""
    server.deal(record := write_record(state))
    guests, got = company(http, 4, rounds=4, rules=record["rules"], hints=True), []
    table = guests[0].table
    headers, query = ({}, "?spectator=true") if chair is None else (guests[chair].headers, "")
    with socket(http, table, headers, query) as live:
        version = json.loads(live.recv(60))["version"]
        for number, (before, action) in enumerate(history(state)):
            answer = guests[before.turn].send(str(action), version + number).raise_for_status()
            got += [live.recv(60), *[answer.text] * (before.turn == chair)]
        got += [
            http.get(f"/api/tables/{table}{path}{query}", headers=headers).text
            for path in ("", "/look", "/record", "/memory", "/hint")
        ]
        legal = json.loads(got[-5])["legal"]
        for action in TRIES:
            if action not in legal:
                body = {
                    "command_id": "try",
                    "expected_version": version + len(state.actions),
                    "action": action,
                }
                got.append(http.post(f"/api/tables/{table}/actions", json=body, headers=headers).text)
    return [re.sub(r'"pass_in":[\d.]+', "", without_ids(text, table)) for text in got]


TRIES = [
    "claim",
    "hold",
    "bid 11",
    "ask",
    "call seven-against",
    "choose 9H",
    "discard 7C AD",
    "play 7H",
    "announce seven",
]


def forced(state):
    return view(state, state.turn).legal == (Pass(),)


def pick(game, wanted, length):
    """A live round that seat 2 dealt, some actions after the one that is `wanted`."""
    for seed in range(999):
        states = czech.random_states(seed, GAMES[game])
        said = [str(action) for action in states[-1].actions]
        if states[0].dealer == 2 and (at := [n for n, text in enumerate(said, 1) if text.startswith(wanted)]):
            states = states[: at[-1] + length + 1]
            if states[-1].turn is not None and not any(map(forced, states)):
                return states[-1]
    raise AssertionError("no such round")


@pytest.mark.parametrize("chair", [0, 1, 2, 3, None])
@pytest.mark.parametrize(
    ("game", "wanted", "length"),
    [
        ("voleny", "choose blind", 2),
        ("voleny", "ask", 2),
        ("voleny", "take", 3),
        ("licitovany", "discard", 0),
        ("licitovany", "announce", 9),
    ],
    ids=[
        "a blind choice",
        "the chosen card",
        "a talon that changes hands",
        "the auction's discard",
        "the play",
    ],
)
def test_no_byte_of_a_czech_table_depends_on_a_card_that_the_reader_has_not_seen(
    server, http, game, wanted, length, chair
):
    state = pick(game, wanted, length)
    other = czech.redraw(state, None if chair == 3 else chair, Random(1), tries=200)
    assert other.deal != state.deal
    assert transcript(server, http, state, chair) == transcript(server, http, other, chair)


def test_the_czech_transcript_does_show_a_card_that_the_reader_may_see(server, http):
    state = pick("voleny", "ask", 0)
    assert transcript(server, http, state, 1) != transcript(
        server, http, czech.redraw(state, 0, Random(1)), 1
    )


def test_over_sockets_a_forced_pass_and_a_chosen_one_give_the_same_bytes_and_metrics(tmp_path):
    def outside(has_choice, taps):
        server.deal(write_record(auction(has_choice)))
        anna, _, cyril = company(http, 3, rules={"game": "licitovany"})
        with cyril.socket() as live:
            got, before = [live.recv(60)], counts()
            with socket(http, anna.table, query="?spectator=true") as watching:
                got.append(watching.recv(60))
                version = cyril.do("bid 9")["version"]
                if taps:
                    assert anna.do("pass", version, "mine")["version"] > version
                # The bid, Anna's pass, and then the table's for Bert.
                got += [one.recv(60) for one in (live, watching) for _ in range(3)]
            assert anna.do("pass", version, "mine")["missed"] == []
            moved = [now - then for now, then in zip(counts(), before, strict=True)]
        assert json.loads(got[-1])["round"]["actions"] == ["bid 9", "pass", "pass"]
        return moved, [re.sub(r'"pass_in":[\d.]+', "", without_ids(text, anna.table)) for text in got]

    def counts():
        moves = [counted(http, "marias_moves_total", by=by) for by in ("person", "clock", "bot")]
        return [*moves, counted(http, "marias_action_seconds_count")]

    with (
        Server(tmp_path, pass_window=0.5, patience={"absent": 3600, "idle": 3600}) as server,
        client(server) as http,
    ):
        assert outside(False, False) == outside(True, True) == outside(False, True) == outside(True, False)
