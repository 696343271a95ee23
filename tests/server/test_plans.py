"""Tables that other code has put into the database, as a running server plays them."""

import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from marias.rules import Evening
from marias.storage import Store, Write
from marias.tables.keys import Keys, fingerprint, new_table_id
from marias.tables.plans import arrange
from marias.tables.table import Options, Plan, Sitter
from tests.server.guests import Guest, open_table, play, reason, seated, socket, until
from tests.tables.company import DEALS, SEDMA


@pytest.fixture
def store(server):
    with closing(Store(server.database)) as opened:
        yield opened


def sit(store, http, plan, rounds=1):
    sitters = [Sitter("Anna", keys=Keys(fingerprint("token"))), Sitter(bot="random"), Sitter(bot="random")]
    table = arrange(new_table_id(), sitters, Options(SEDMA), Evening(rounds), plan, time.time())
    store.save([Write(None, table)])
    return Guest(http, {"table": table.id, "seat": 0, "token": "token"})


def test_the_same_play_meets_the_same_bots_and_a_sealed_table_shows_nobody_its_cards(store, http):
    guests = [sit(store, http, Plan("duplicate", DEALS, sealed)) for sealed in (False, True)]
    ends = [play([guest]) for guest in guests]
    assert store.load(guests[0].table).round == store.load(guests[1].table).round
    assert (guests[1].records(), ends[1]["summary"]) == ([], None)
    assert store.progress_of("duplicate") == {guest.table: (1, True) for guest in guests}
    for guest in guests:
        for path in ("/look", "?spectator=true", "/record?spectator=true"):
            assert reason(http.get(f"/api/tables/{guest.table}{path}"), 403) == "no_watchers"
        with (
            pytest.raises(ConnectionClosed, match="4403"),
            socket(http, guest.table, query="?spectator=true") as live,
        ):
            live.recv(10)


def test_a_table_that_nobody_looks_at_ends_when_its_time_has_run_out(store, http):
    anna = sit(store, http, Plan("timed", DEALS, last_deal_at=time.time() + 1), rounds=9)
    play([anna], lambda snapshot: snapshot["sheet"])
    until(lambda: store.progress_of("timed") == {anna.table: (1, True)})
    assert reason(anna.send("ready"), 422) == "evening_over"
    assert anna.records()[0]["evening"] == {"rounds": 1, "number": 1}


def test_a_program_sits_down_marked_and_its_cut_is_in_the_proof(http):
    anna = open_table(http, ["human", "human", "random"])
    promised = anna.look()["commitment"]
    assert reason(anna.ask("PUT", "/cut", {"commitment": promised, "cut": "a b"}), 422) == "bad_request"
    anna.ask("PUT", "/cut", {"commitment": promised, "cut": "a0"}).raise_for_status()
    body = {"name": "Robo", "program": True, "cut": "b1"}
    robo = seated(http.post(f"/api/tables/{anna.table}/seats", json=body), http)
    assert [seat["program"] for seat in play([anna, robo])["seats"]] == [False, True, False]
    proof = anna.records()[0]["shuffle"]
    assert (proof["commitment"], proof["cuts"]) == (promised, ["a0", "b1"])


def test_a_take_back_that_is_sent_twice_is_made_once(http):
    anna = open_table(http, ["human", "random", "random"])
    version = anna.do(anna.do("take")["legal"][0])["version"]
    for _ in range(2):
        after = anna.do("undo", version, "once")
        assert (after["round"]["actions"], after["taken_back"]) == (["take"], [1])
