import csv
import io
import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.guests import client, heard, play, reason, socket, until
from tests.server.organising import Person
from tests.support.server import Server

SIX = ["Anna", "Bert", "Cyril", "Dana", "Emil", "Filip"]
VOLENY = {"game": "voleny"}
DURCH = {
    "declarer": 0,
    "contract": "durch",
    "made": True,
    "trick_points": 10**30,
}  # the last is not asked for


def watch(person):
    url = f"ws://127.0.0.1:{person.http.base_url.port}/api/tournaments/{person.tournament}/live"
    return connect(url, proxy=None, open_timeout=60)


def test_nobody_but_the_organiser_can_change_a_tournament(http):
    organiser = Person(http).create(SIX)
    player, stranger = organiser.invite(1), Person(http, organiser.tournament)
    organiser.begin(1)
    before, schema = organiser.view(), http.get("/api/openapi.json").json()
    bodies = {"terms": {"name": "Mine"}, "entrants": {"names": ["X"]}, "clock": {"seconds": 0}}
    changes = [
        (method, path.removeprefix("/api/tournaments/{tournament}").format(entrant=1, sitting=1))
        for path, methods in schema["paths"].items()
        if path.startswith("/api/tournaments/{") and not path.endswith(("/join", "/sheet"))
        for method in methods
        if method != "get" or path.endswith(".svg")
    ]
    assert len(changes) == 11
    for method, path in changes:
        body = {"present": False} if method == "patch" else bodies.get(path.rpartition("/")[2])
        for person in (player, stranger):
            assert reason(person.request(method, path, body), 403) == "organiser_only"
    assert organiser.view() | {"now": 0} == before | {"now": 0}
    invitation = organiser.view(path="/role")["invitation"]
    assert invitation not in json.dumps([player.view(), player.view(path="/role")])
    assert player.view(path="/role")["entrant"] == 1


def test_a_name_needs_the_invitation_and_has_one_holder_until_it_is_released(http):
    organiser = Person(http).create(SIX, joining=False)
    anna, other = organiser.invite(1), Person(http, organiser.tournament)
    right = {"invitation": organiser.view(path="/role")["invitation"]}
    assert reason(other.request("POST", "/join", {"invitation": "x", "entrant": 2}), 403) == "bad_invitation"
    assert reason(other.request("POST", "/join", right | {"entrant": "Gita"}), 403) == "joining_closed"
    assert reason(other.request("POST", "/join", right | {"entrant": 1}), 409) == "name_claimed"
    assert reason(anna.request("POST", "/join", right | {"entrant": 2}), 409) == "already_entered"
    assert reason(organiser.request("POST", "/entrants", {"names": ["Gita", "ANNA"]}), 409) == "same_name"
    organiser.view("DELETE", "/entrants/1/claim")
    other.view("POST", "/join", right | {"entrant": 1})
    assert [person.view(path="/role")["entrant"] for person in (anna, other)] == [None, 1]
    assert [len(http.get("/api/tournaments", headers=p.headers).json()) for p in (anna, other)] == [0, 1]


def test_nobody_but_a_tables_players_writes_its_sheet_and_only_the_organiser_corrects_it(http):
    organiser = Person(http).create(SIX, rules=VOLENY, stake=0.2)
    tables = organiser.begin(1)
    own, other = (organiser.invite(tables[number]["entrants"][0]) for number in "12")
    sheet = {"first_dealer": 2, "lines": [DURCH]}
    for person in (other, Person(http, organiser.tournament)):
        assert reason(person.enter(1, 1, sheet=sheet), 403) == "not_your_table"
    assert reason(own.enter(1, 1, sheet={"lines": [{"declarer": 0}]}), 422) == "bad_line"
    assert reason(own.enter(1, 1, sheet={"lines": [DURCH | {"declarer": 3}]}), 422) == "bad_request"
    with watch(other) as live:
        assert heard(live)["standings"]["1"]["total"] == 0
        own.enter(1, 1, sheet=sheet).raise_for_status()
        assert heard(live)["sittings"] == {
            "1": {"tables": {"1": {"scores": [12, -6, -6], "rounds": 1, "version": 1}}}
        }
    own.enter(1, 1, 1, sheet=sheet, hand_in=True).raise_for_status()
    assert reason(own.enter(1, 1, 2, totals=[20, -10, -10]), 403) == "handed_in"
    (fixed,) = organiser.enter(1, 1, 2, totals=[0.3, -0.1, -0.2], note="Misread").json()["corrections"]
    assert (fixed["before"], fixed["after"], fixed["note"]) == ([12, -6, -6], [0.3, -0.1, -0.2], "Misread")


@pytest.mark.parametrize(
    ("rules", "status"),
    [(VOLENY, 422), ({"game": "licitovany"}, 422), ({"scoring": "wins"}, 422), ({"scoring": "points"}, 200)],
)
def test_totals_must_sum_to_zero_where_the_game_does(http, rules, status):
    organiser = Person(http).create(SIX[:3], rules=rules)
    organiser.begin(1)
    assert reason(organiser.enter(1, 1, totals=[1, -1]), 422) == "totals_missing"
    assert organiser.enter(1, 1, totals=[5, -2, -2]).status_code == status


def test_a_lists_faults_name_their_lines(http):
    def error(text):
        return http.post("/api/tournaments/names", content=text).json()["error"]["message"]

    assert error("Name\nJan Novák\nEva\njan  novák").startswith("jan novák is in lines 2 and 4.")
    assert error("Eva\n" + "x" * 41).startswith("Line 2: a name has 1 to 40")
    assert error("\n".join(f"P{n}" for n in range(321))) == "A tournament has at most 320 players."


def test_a_season_adds_up_the_organisers_own_tournaments_and_its_files_keep_names_as_text(http):
    names = ["=1+1", "@Eva;=A1", "Novák,+1"]

    def night(organiser, season, winner):
        organiser.create(names, sittings=1, season=season, name="-Cup")
        seated = organiser.begin(1)["1"]["entrants"]
        organiser.enter(1, 1, totals=[12.4 * (entrant == winner) for entrant in seated]).raise_for_status()
        return organiser.view("POST", "/sittings/1/close")

    def cells(path, separator):
        text = organiser.request("GET", path).content.decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text), delimiter=separator))

    organiser = Person(http)
    for who, season, winner in [(Person(http), "Zima", 3), (organiser, "Léto", 3), (organiser, "ZIMA", 1)]:
        night(who, season, winner)
    night(organiser, "Zima", 1)
    assert cells("/season.csv", ",") == [
        ["Place", "Name", "Total", "'-Cup", "'-Cup"],
        ["1", "'=1+1", "6", "3", "3"],
        ["2", "'@Eva;'=A1", "4", "2", "2"],
        ["2", "'Novák,+1", "4", "2", "2"],
    ]
    czech = cells("/standings.csv?language=cs", ";")
    assert (czech[1], czech[3][1]) == (["1", "'=1+1", "12,4", "12,4"], "'Novák,'+1")


def test_a_duplicate_deal_cannot_be_watched_or_read_until_the_sitting_is_closed(http):
    organiser = Person(http).create(SIX, online=True, duplicate=True, rounds=1)
    people = {number: organiser.invite(number) for number in range(1, 7)}
    first, second = (
        [people[n].at(table["live"]) for n in table["entrants"]] for table in organiser.begin(1).values()
    )
    assert first[0].look()["round"]["hand"] == second[0].look()["round"]["hand"]
    play(first, seed=1)
    table = first[0].table
    for person in (organiser, second[0]):
        for path in ("?spectator=true", "/look", "/record", "/record?spectator=true"):
            assert http.get(f"/api/tables/{table}{path}", headers=person.headers).status_code == 403
    with socket(http, table, query="?spectator=true") as live, pytest.raises(ConnectionClosed):
        live.recv(60)
    assert first[0].records() == []
    assert {row["total"] for row in organiser.view()["standings"].values()} == {0}
    assert reason(organiser.request("POST", "/sittings/1/close"), 409) == "still_playing"
    play(second, seed=2)
    tables = organiser.view("POST", "/sittings/1/close")["sittings"]["1"]["tables"]
    own, theirs = (company[0].look()["totals"] for company in (first, second))
    level = sum(own + theirs) / 6
    assert tables["1"]["scores"] == [round(a - b + level, 2) for a, b in zip(own, theirs, strict=True)]
    assert first[0].records()[0]["hands"] == second[0].records()[0]["hands"]


def test_a_released_name_takes_its_online_seat_along_and_deleting_ends_the_tables(http):
    organiser = Person(http).create(SIX[:3], online=True)
    anna, bert, _ = (organiser.invite(number) for number in (1, 2, 3))
    table = organiser.begin(1)["1"]["live"]
    chair = anna.at(table).look()["seat"]
    organiser.view("DELETE", "/entrants/1/claim")
    assert organiser.invite(1).at(table).look()["seat"] == chair
    assert reason(anna.ask("GET"), 403) == "not_seated"
    assert reason(bert.enter(1, 1, totals=[9, 0, 0]), 403) == "not_your_table"
    organiser.view("PUT", "/sittings/1/clock", {"seconds": 600})
    with watch(bert) as live:
        heard(live)
        assert organiser.request("DELETE").status_code == 204
        with pytest.raises(ConnectionClosed, match="no_such_tournament"):
            heard(live, lambda _: False)
    assert all(seat["stand_in"] for seat in bert.at(table).look()["seats"])


def test_two_processes_run_one_tournament_on_postgresql(postgres, tmp_path):
    database = postgres.new_database()
    with (
        Server(tmp_path, database) as one,
        Server(tmp_path, database) as two,
        client(one) as a,
        client(two) as b,
    ):
        organiser = Person(a).create(SIX[:3], online=True, rounds=1, sittings=1, season="Zima")
        people = [organiser.invite(number) for number in (1, 2, 3)]
        with watch(organiser) as live:
            table = organiser.begin(1)["1"]
            for person in people:
                person.at(table["live"]).http = b
            totals = play(people)["totals"]
            until(lambda: 'final": true' in json.dumps(heard(live)))
        organiser.http = b
        assert organiser.view("POST", "/sittings/1/close")["sittings"]["1"]["tables"]["1"]["scores"] == totals
        organiser.http = a
        assert len(organiser.view(path="/season")["standings"]) == 3
        assert [one["finished"] for one in a.get("/api/tournaments", headers=people[0].headers).json()] == [
            True
        ]


def test_the_organisers_rights_go_with_their_devices_and_the_results_outlive_their_data(http):
    laptop = Person(http).create(SIX[:3])
    phone = Person(http, laptop.tournament)

    def player(person, method, path="", body=None):
        return http.request(
            method, f"/api/player{path}", json=body, headers=person.headers
        ).raise_for_status()

    player(laptop, "POST", "/join", {"code": player(phone, "POST", "/link").json()["code"]})
    phone.begin(1)
    laptop.enter(1, 1, totals=[3, 2, 1]).raise_for_status()
    (other,) = (one["id"] for one in player(phone, "GET", "/devices").json()["devices"] if not one["this"])
    player(phone, "DELETE", f"/devices/{other}")
    assert reason(laptop.request("POST", "/sittings/1/close"), 403) == "organiser_only"
    exported = player(phone, "GET", "/data").text
    assert "Cyril" in exported
    assert phone.view(path="/role")["invitation"] not in exported
    player(phone, "DELETE")
    assert reason(phone.request("POST", "/sittings/1/close"), 403) == "organiser_only"
    assert sorted(row["total"] for row in phone.view()["standings"].values()) == [1, 2, 3]
