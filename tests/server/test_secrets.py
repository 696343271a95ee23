"""The redraw test: deal the cards that someone has not seen differently, and not one byte may differ."""

import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from marias.records import write_record
from marias.rules import PACK, Pass, Take, apply, history, legal_actions, new_round
from marias.rules.games.rulebook import Marriage, Rules, Swap
from tests.server.guests import client, join, open_table, play, socket, three, without_ids
from tests.support.rounds import redraw

TRIES = [
    f"{verb} {card}"
    for verb in ("play", "marriage", "swap")
    for card in PACK
    if verb == "play" or card.rank == 5
]
TRIES += ["take", "ready", "declare H 7C AD", "declare S KH TS", "play ZZ"]


def played(seed, dealer, passes, length):
    """A round after `length` actions, with every marriage and swap that comes up."""
    rng = Random(seed)
    state = new_round(rng, Rules(sedma=True), dealer)
    for action in ([Pass()] * passes + [Take()])[:length]:
        state = apply(state, action)
    while len(state.actions) < length and (legal := legal_actions(state)):
        state = apply(state, rng.choice([a for a in legal if isinstance(a, Marriage | Swap)] or legal))
    return state


def transcript(server, http, rounds, seat):
    """Every byte that this seat, or with None a spectator, gets while the rounds are played."""
    server.deal(*map(write_record, rounds))
    guests = three(http, rounds=3, rules={"sedma": True})
    table, got = guests[0].table, []
    headers, query = ({}, "?spectator=true") if seat is None else (guests[seat].headers, "")

    def keep(answer):
        fields = [field for field in answer.headers.raw if field[0] != b"date"]
        got.append(repr((answer.status_code, fields, answer.content)))
        return answer

    def ask(path):
        return keep(http.get(f"/api/tables/{table}{path}{query}", headers=headers))

    def do(actor, action, version):
        answer = guests[actor].send(action, version).raise_for_status()
        got.append(live.recv(60))
        if actor == seat:
            keep(answer)
        return version + 1

    with socket(http, table, headers, query) as live:
        got.append(live.recv(60))
        version = ask("").json()["version"]
        for number, state in enumerate(rounds):
            for actor in range(3 if number else 0):
                version = do(actor, "ready", version)
            for before, action in history(state):
                version = do(before.turn, str(action), version)
        legal = ask("").json()["legal"]
        ask("/look")
        ask("/record")
        for action in TRIES:
            if action not in legal:
                body = {"command_id": "try", "expected_version": version, "action": action}
                assert keep(http.post(f"/api/tables/{table}/actions", json=body, headers=headers)).is_error
        keep(http.post(f"/api/tables/{table}/rematch", headers=headers))
        live.send("ping")
        got.append(live.recv(60))
        with socket(http, table, headers, query) as second_tab:
            got.append(second_tab.recv(60))
    return [without_ids(text, table) for text in got]


@pytest.mark.parametrize("seat", [0, 1, 2, None])
@pytest.mark.parametrize(
    ("earlier", "passes", "length"),
    [(0, 0, 0), (0, 1, 2), (0, 3, 3), (0, 2, 8), (0, 0, 13), (1, 1, 19)],
    ids=["dealt", "talon taken", "passed out", "dealer plays", "forehand plays", "second round"],
)
def test_no_byte_depends_on_a_card_that_the_reader_has_not_seen(server, http, seat, earlier, passes, length):
    over = [played(0, 2, 0, 99)] * earlier
    state = played(length, (2 + earlier) % 3, passes, length)
    other = redraw(state, seat, Random(1), tries=200)
    assert other.deal != state.deal
    assert transcript(server, http, [*over, state], seat) == transcript(server, http, [*over, other], seat)


def test_the_transcript_does_show_a_card_that_the_reader_may_see(server, http):
    state = played(0, 2, 0, 5)
    other = redraw(state, 0, Random(1))
    assert transcript(server, http, [state], 1) != transcript(server, http, [other], 1)


def test_neither_the_database_nor_the_log_holds_a_secret(server):
    with client(server) as http:
        http.post("/api/player")
        anna = open_table(http, ["human", "random", "human"])
        cookie = http.cookies["marias_player"]
        http.cookies.clear()
        bert = join(http, anna.table, "Bert")
        code = bert.ask("POST", "/transfer").json()["code"]
        with anna.socket():
            play([anna, bert])
        metrics = http.get("/metrics").text
    with closing(sqlite3.connect(server.folder / "marias.db")) as connection:
        stored = "\n".join(connection.iterdump())
    assert anna.table in stored
    assert f"Table {anna.table[:6]} finished" in server.log
    for secret in (anna.token, bert.token, cookie, code):
        assert secret not in stored + server.log + metrics
    assert anna.table not in server.log + metrics
    assert not re.search(r"(play|declare) \w", server.log)
