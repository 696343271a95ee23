import json
from contextlib import ExitStack
from functools import reduce
from operator import getitem

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.guests import client, heard, join, open_table, play, reason, socket
from tests.server.test_profile import change, paper, sheet, sheets
from tests.support.server import Server

BOTS = ("human", "beginner", "beginner")


@pytest.fixture
def device(server):
    with ExitStack() as stack:

        def device(at=server):
            http = stack.enter_context(client(at))
            http.post("/api/player")
            return http

        yield device


def link(one, other, kind="link"):
    code = one.post(f"/api/player/{kind}").json()["code"]
    assert other.post("/api/player/join", json={"code": code}).status_code == 204
    return code


def evenings(http):
    return http.get("/api/evenings").json()["evenings"]


def own_id(http):
    return next(one["id"] for one in http.get("/api/player/devices").json()["devices"] if one["this"])


def cookie(http):
    return {"Cookie": f"marias_player={http.cookies['marias_player']}"}


def rating(http):
    return http.get("/api/ratings").json()[0]


def upload(http, content):
    return http.post(
        "/api/player/data", content=content if isinstance(content, bytes) else json.dumps(content)
    )


def test_a_link_makes_two_devices_one_player_with_all_that_both_had(device):
    laptop, phone, tablet, stranger = (device() for _ in range(4))
    tables = {open_table(http).table for http in (laptop, phone)}
    change(laptop, settings={"name": "Anna", "lessonsDone": ["trick"]}, paper=paper("v1", [], sheet(70)))
    change(
        phone,
        settings={"name": "Gast", "theme": "dark", "lessonsDone": ["line"]},
        paper=paper("w1", [], sheet(80)),
    )
    link(phone, tablet)
    offer = laptop.post("/api/player/link").json()
    typed = {"code": offer["code"].lower().replace("-", " ").replace("0", "o").replace("1", "l")}
    assert phone.post("/api/player/code", json=typed).json() == {"name": "Anna", "evenings": 1, "same": False}
    assert laptop.post("/api/player/join", json=typed).status_code == 204
    assert phone.post("/api/player/join", json={"code": offer["url"]}).status_code == 204
    assert reason(stranger.post("/api/player/join", json=typed), 403) == "unknown_code"
    for http in (laptop, phone, tablet):
        profile = http.get("/api/profile").json()
        assert profile["settings"] == {"name": "Anna", "theme": "dark", "lessonsDone": ["trick", "line"]}
        assert sheets(profile) == {"sheet": sheet(70), "w1": sheet(80)}
        assert {evening["table"] for evening in evenings(http)} == tables
        assert [http.get(f"/api/tables/{table}").json()["seat"] for table in tables] == [0, 0]
    assert evenings(stranger) == []


def test_a_recovery_code_brings_a_player_back_until_a_new_one_replaces_it(device):
    lost, new = device(), device()
    table = open_table(lost).table
    old = link(lost, new, "recovery")
    assert [evening["table"] for evening in evenings(new)] == [table]
    new.post("/api/player/recovery")
    assert reason(device().post("/api/player/join", json={"code": old}), 403) == "unknown_code"


@pytest.mark.parametrize("first", [True, False])
def test_a_removed_device_loses_its_socket_its_token_and_its_codes_and_the_other_plays_on(device, first):
    gone, stays = device(), device()
    link(*((gone, stays) if first else (stays, gone)))
    anna = open_table(gone)
    moving = anna.ask("POST", "/transfer").json()["code"]
    joining = gone.post("/api/player/link").json()["code"]
    with ExitStack() as stack:
        by_cookie, kept = (stack.enter_context(socket(one, anna.table, cookie(one))) for one in (gone, stays))
        by_token = stack.enter_context(anna.socket())
        assert [heard(live)["seat"] for live in (by_cookie, by_token, kept)] == [0, 0, 0]
        assert stays.delete(f"/api/player/devices/{own_id(gone)}").status_code == 204
        for name in ("Bert", "Cyril"):
            join(device(), anna.table, name)
        for live in (by_cookie, by_token):
            with pytest.raises(ConnectionClosed, match="4403"):
                heard(live, lambda snapshot: snapshot["seats"][1]["name"])
        assert heard(kept, lambda snapshot: snapshot["round"])["round"]["hand"]
    assert reason(anna.ask("GET"), 403) == reason(gone.get(f"/api/tables/{anna.table}"), 403) == "not_seated"
    assert reason(anna.ask("POST", "/transfer/claim", {"code": moving}), 403) == "bad_code"
    assert reason(gone.post("/api/player/join", json={"code": joining}), 403) == "unknown_code"
    assert (evenings(gone), len(evenings(stays))) == ([], 1)


@pytest.fixture(scope="module")
def exported(_shared_server):
    """The file of a player with a rated evening, an unfinished one and a profile, and what they saw."""
    with client(_shared_server) as anna:
        anna.post("/api/player")
        change(anna, settings={"name": "Žofie"}, paper=paper("v1", [], sheet(70)))
        play([open_table(anna, BOTS, rounds=3, hints=False)])
        play(
            [open_table(anna, BOTS, rounds=2)],
            lambda seen: seen["sheet"] and seen["deal_number"] > 1 and not seen["summary"],
        )
        return anna.get("/api/player/data").json(), evenings(anna), rating(anna)


def test_a_file_opens_whole_and_its_rating_is_shown_but_does_not_count(device, exported):
    (file, listed, rated), new = exported, device()
    assert (rated["evenings"], rated["course"][0]["rating"] - rated["course"][0]["change"]) == (1, 1000)
    assert upload(new, file).json()["added"] == {"evenings": 2, "profiles": 1, "ratings": 1}
    assert set(upload(new, file).json()["added"].values()) == {0}
    assert [one | {"table": ""} for one in evenings(new)] == [one | {"table": ""} for one in listed]
    assert new.get("/api/player/data").json()["data"] == file["data"]
    assert (rating(new)["course"], rating(new)["open"]) == ([], [])
    assert [point["rating"] for point in rating(new)["earlier"]] == [rated["course"][0]["rating"]]
    unfinished = evenings(new)[0]["table"]
    version = new.get(f"/api/tables/{unfinished}").json()["version"]
    ready = {"command_id": "a", "expected_version": version, "action": "ready"}
    assert new.post(f"/api/tables/{unfinished}/actions", json=ready).json()["round_number"] == 2


def test_an_open_rated_evening_says_by_when_it_must_be_finished(device):
    anna = device()
    tables = [open_table(anna, BOTS, rounds=3, hints=hints).table for hints in (False, True)]
    (waiting,) = rating(anna)["open"]
    assert {one["table"]: one["finish_by"] for one in evenings(anna)} == {
        tables[0]: waiting["due"],
        tables[1]: None,
    }


def test_a_file_cannot_bring_devices_codes_or_results_that_count(device, exported):
    anna, row = device(), {"player": "x", "device": "x", "code": "x", "points": 999}
    data = {name: [row] for name in ("devices", "codes", "tries", "earlier_ratings", "of a later release")}
    assert upload(anna, exported[0] | {"data": data}).json() == {"added": {}, "left_out": list(data)}


@pytest.mark.parametrize(
    ("path", "value", "expected", "cause"),
    [
        ("format", "marias-player/2", "newer_player_file", "newer"),
        ("format", "marias-round/1", "no_player_file", "not a player's"),
        ("data", [], "damaged_player_file", "damaged"),
        ("data.evenings", [1], "damaged_player_file", "damaged"),
        ("data.evenings", [{}] * 10_001, "too_many_entries", "10000"),
        ("data.evenings.1.seat", 1, "bad_player_entry", "Entry 2 under evenings: it names a seat"),
        ("data.evenings.0.rounds", 2, "bad_player_entry", "no more than were agreed"),
        ("data.evenings.0.first_dealer", 0, "bad_player_entry", "round 1 is not"),
        ("data.evenings.0.seats.0.name", "\0", "bad_player_entry", "control characters"),
        ("data.evenings.0.seats.1.bot", "cmd:true", "bad_player_entry", "one of these bots"),
        ("data.evenings.0.played.0.record.actions", [], "bad_player_entry", "round 1 is not"),
        ("data.evenings.0.played.0.record.talon", ["AH"], "bad_player_entry", "talon"),
        ("data.ratings.0.mu", 1e99, "bad_player_entry", "mu"),
        ("data.profiles.0.papers.0.sheet.names", [], "bad_player_entry", "names"),
        ("data.profiles.0.papers.0.sheet.scoring", "luck", "bad_player_entry", "scoring"),
        ("data.profiles.0.settings.name", "x" * 600_000, "bad_player_entry", "limited to"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_file_adds_nothing_and_its_fault_is_named(device, exported, path, value, expected, cause):
    anna, file = device(), json.loads(json.dumps(exported[0]))
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    reduce(getitem, steps, file)[last] = value
    answer = upload(anna, file)
    assert reason(answer, 422) == expected
    assert cause in answer.json()["error"]["message"]
    assert anna.get("/api/player/data").json()["data"] == {}


def test_what_is_no_whole_file_is_refused(device, exported):
    anna, whole = device(), json.dumps(exported[0]).encode()
    assert reason(upload(anna, whole[:-9]), 422) == "damaged_player_file"
    for content in (b"", b"\xff\xd8", b"[" * 100_000, b"null"):
        assert reason(upload(anna, content), 422) == "no_player_file"


def test_deleting_on_one_device_deletes_for_all(device, exported):
    laptop, phone = device(), device()
    upload(laptop, exported[0])
    code = link(laptop, phone, "recovery")
    table = evenings(phone)[0]["table"]
    assert phone.delete("/api/player").status_code == 204
    assert [http.get("/api/player/data").json()["data"] for http in (laptop, phone)] == [{}, {}]
    assert reason(laptop.get(f"/api/tables/{table}/look"), 404) == "no_such_table"
    assert reason(laptop.post("/api/player/join", json={"code": code}), 403) == "unknown_code"


def test_a_device_that_is_removed_through_another_process_hears_nothing_more(server, device, tmp_path):
    gone, stays = device(), device()
    link(gone, stays)
    table = open_table(gone).table
    limits = {"import_bytes": 1000, "imports_an_hour": 1, "codes_an_hour": 3}
    with Server(tmp_path, server.database, limits=limits) as other, client(other) as there:
        with socket(there, table, cookie(gone)) as live:
            heard(live)
            stays.delete(f"/api/player/devices/{own_id(gone)}")
            join(device(), table, "Bert")
            with pytest.raises(ConnectionClosed, match="4403"):
                heard(live, lambda snapshot: snapshot["seats"][1]["name"])
        there.post("/api/player")
        empty = {"format": "marias-player/1", "data": {}}
        assert [upload(there, file).status_code for file in (b" " * 1001, empty, empty)] == [413, 200, 429]
        assert [upload(there, b"no file").status_code for _ in range(2)] == [422, 429]
