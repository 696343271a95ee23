from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
import segno
from websockets import ConnectionClosed

from tests.server.guests import Guest, client, heard, join, open_table, play, reason, seated, socket, three
from tests.support.server import ForkedServer


def connected(snapshot):
    return [seat["connected"] for seat in snapshot["seats"]]


@pytest.fixture
def browser(server):
    with client(server) as http:
        http.post("/api/player").raise_for_status()
        yield http


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with (
        ForkedServer(tmp_path_factory.mktemp("impatient"), patience={"absent": 0.2}) as server,
        client(server) as http,
    ):
        yield http


def test_everyone_sees_who_is_connected_and_a_second_tab_keeps_the_seat_so(http):
    anna, bert, _ = three(http)
    with anna.socket() as live:
        first = heard(live)
        assert connected(first) == [True, False, False]
        with bert.socket() as tab:
            assert connected(heard(live)) == connected(heard(tab)) == [True, True, False]
            with bert.socket() as second:
                heard(second)
            anna.do("pass", first["version"])
            assert connected(heard(live)) == [True, True, False]
        assert connected(heard(live)) == [True, False, False]


def test_a_bot_stands_in_for_someone_who_left_until_they_return(impatient):
    anna, bert, cyril = three(impatient, rounds=2)
    assert reason(bert.ask("PUT", "/seats/2/stand-in"), 409) == "not_replaceable"
    with bert.socket() as live:
        heard(live, lambda snapshot: snapshot["seats"][0]["replaceable"])
    assert bert.ask("PUT", "/seats/0/stand-in").json()["seats"][0]["stand_in"]
    play([bert, cyril], lambda snapshot: snapshot["round_number"] == 2)
    with anna.socket() as live:
        assert not heard(live)["seats"][0]["stand_in"]
    assert play([anna, bert, cyril])["finished"]


def test_the_seat_can_be_taken_back_without_a_socket(impatient):
    anna, bert, _ = three(impatient)
    bert.wait(lambda snapshot: snapshot["seats"][0]["replaceable"])
    bert.ask("PUT", "/seats/0/stand-in").raise_for_status()
    assert not anna.ask("DELETE", "/stand-in").json()["seats"][0]["stand_in"]


def test_only_the_host_gives_an_empty_seat_to_a_bot(http):
    anna = open_table(http)
    bert = join(http, anna.table, "Bert")
    assert reason(bert.ask("PUT", "/seats/2/bot"), 403) == "host_only"
    assert reason(anna.ask("PUT", "/seats/1/bot"), 409) == "seat_taken"
    assert reason(anna.ask("PUT", "/seats/2/bot", {"level": "oracle"}), 422) == "unknown_level"
    for _ in range(2):
        seen = anna.ask("PUT", "/seats/2/bot", {"level": "beginner"}).json()
        assert (seen["seats"][2]["bot"], seen["legal"], seen["version"]) == ("beginner", ["pass", "take"], 3)


def test_a_phrase_reaches_the_others_and_makes_no_move_stale(http):
    anna, bert, _ = three(http)
    with anna.socket() as live:
        version = heard(live)["version"]
        bert.ask("POST", "/phrases", {"phrase": "hurry"}).raise_for_status()
        assert heard(live)["seats"][1]["phrase"]["code"] == "hurry"
    anna.do("take", version)
    assert reason(bert.ask("POST", "/phrases", {"phrase": "I hold the ace"}), 422) == "bad_request"
    flood = (bert.ask("POST", "/phrases", {"phrase": "hurry"}) for _ in range(100))
    assert reason(next(answer for answer in flood if answer.is_error), 429) == "too_many_phrases"


def test_a_guest_sees_the_company_before_sitting_down_and_can_go_on_watching(http):
    anna = open_table(http, ["human", "beginner", "human"], name="<i>Anna</i>")
    seen = http.get(f"/api/tables/{anna.table}?spectator=true").json()
    assert [(s["name"], s["bot"], s["empty"]) for s in seen["seats"]] == [
        ("<i>Anna</i>", None, False),
        (None, "beginner", False),
        (None, None, True),
    ]
    with socket(http, anna.table, query="?spectator=true") as live:
        play([anna, join(http, anna.table, "Bert")])
        end = heard(live, lambda snapshot: snapshot["finished"])
    assert (end["seat"], end["round"]["hand"], end["summary"]) == (None, [], anna.look()["summary"])


def test_opening_an_invitation_shows_your_seat_or_else_what_a_spectator_sees(http, browser):
    anna, bert, _ = three(http)
    path, stranger = f"/api/tables/{anna.table}", open_table(browser)
    assert bert.ask("GET", "/look").json() == bert.look()
    for answer in (
        http.get(f"{path}/look"),
        browser.get(f"{path}/look"),
        http.get(f"{path}/look", headers=stranger.headers),
    ):
        assert answer.json() == http.get(f"{path}?spectator=true").json()
    assert browser.get(f"/api/tables/{stranger.table}/look").json()["seat"] == 0


def test_a_rematch_keeps_the_company_and_is_opened_once(http):
    anna = open_table(http, ["human", "beginner", "human"], clock=600, rules={"scoring": "wins"})
    bert = join(http, anna.table, "Bert")
    assert reason(anna.ask("POST", "/rematch"), 409) == "not_finished"
    end = play([anna, bert])
    (table,) = {guest.ask("POST", "/rematch").json()["rematch"] for guest in (bert, anna)}
    again = [Guest(http, guest.ticket | {"table": table}) for guest in (anna, bert)]
    first = again[1].look()
    assert (first["seat"], first["options"], first["round"]["dealer"]) == (2, end["options"], 0)
    assert [seat["name"] for seat in first["seats"]] == ["Anna", None, "Bert"]
    assert len(play(again)["sheet"]) == 1


def test_a_seat_moves_to_another_device_once_and_the_old_one_loses_it(http, browser):
    anna, *_ = three(http)
    before, offer = anna.look(), anna.ask("POST", "/transfer").json()
    claim = f"/api/tables/{anna.table}/transfer/claim"
    assert offer["url"] == f"{http.base_url}/t/{anna.table}#move={offer['code']}"
    assert ElementTree.fromstring(unquote(offer["qr"].partition(",")[2])).tag.endswith("svg")
    assert reason(browser.post(claim, json={"code": "guess"}), 403) == "bad_code"
    with anna.socket() as live:
        heard(live)
        phone = seated(browser.post(claim, json={"code": offer["code"]}), browser)
        with pytest.raises(ConnectionClosed, match=r"4403.*not_seated"):
            heard(live)
    assert reason(anna.send("take", before["version"]), 403) == "not_seated"
    assert reason(http.post(claim, json={"code": offer["code"]}), 403) == "bad_code"
    assert (
        phone.look()["round"] == browser.get(f"/api/tables/{anna.table}").json()["round"] == before["round"]
    )


def test_the_qr_code_is_that_of_the_invitation(http):
    table = open_table(http).table
    picture = http.get(f"/api/tables/{table}/qr.svg")
    expected = segno.make_qr(f"{http.base_url}/t/{table}").svg_inline(light="#fff")
    assert picture.headers["content-type"] == "image/svg+xml"
    assert ElementTree.fromstring(picture.content)[-1].get("d") == ElementTree.fromstring(expected)[-1].get(
        "d"
    )


def test_the_cookie_is_set_by_one_request_alone_and_kept_by_it(http):
    open_table(http).look()
    assert not http.cookies
    first = http.post("/api/player").headers["set-cookie"]
    assert {"HttpOnly", "SameSite=strict"} <= set(first.split("; "))
    assert "Secure" not in first
    assert http.post("/api/player").headers["set-cookie"] == first
    assert "Secure" in http.post("/api/player", headers={"X-Forwarded-Proto": "https"}).headers["set-cookie"]


def test_the_cookie_opens_its_seat_unless_a_token_is_sent(http, browser):
    anna = open_table(browser)
    bert, path = join(http, anna.table, "Bert"), f"/api/tables/{anna.table}"
    cookie = {"Cookie": f"marias_player={browser.cookies['marias_player']}"}
    assert browser.get(path).json()["seat"] == 0
    assert browser.get(path, auth=("a proxy's", "password")).json()["seat"] == 0
    assert bert.via(browser).look()["seat"] == 1
    assert reason(browser.get(path, headers={"Authorization": "Bearer wrong"}), 403) == "not_seated"
    assert reason(browser.post(f"{path}/seats", json={"name": "Anna again"}), 409) == "already_seated"
    for headers, seat in ((cookie, 0), (cookie | bert.headers, 1)):
        with socket(http, anna.table, headers) as live:
            assert heard(live)["seat"] == seat


def test_a_player_lists_their_own_evenings_and_can_take_one_off(http, browser):
    def listed(query=""):
        page = browser.get(f"/api/evenings{query}").json()
        return [evening["table"] for evening in page["evenings"]], page["more"]

    alone, invited, foreign = (
        open_table(browser, ["human", "random", "random"]),
        open_table(http),
        open_table(http),
    )
    join(browser, invited.table, "Bert")
    end = play([alone])
    assert listed() == ([alone.table, invited.table], False)
    assert (listed("?limit=1"), listed("?limit=1&offset=1")) == (
        ([alone.table], True),
        ([invited.table], False),
    )
    first, second = browser.get("/api/evenings").json()["evenings"]
    assert (first["finished"], first["rounds_played"], first["totals"]) == (True, 1, end["totals"])
    assert (second["seat"], second["started"]) == (1, False)
    assert reason(browser.delete(f"/api/evenings/{foreign.table}"), 403) == "not_seated"
    assert browser.delete(f"/api/evenings/{alone.table}").status_code == 204
    assert listed() == ([invited.table], False)
    assert browser.get(f"/api/tables/{alone.table}").is_success
    assert reason(http.get("/api/evenings"), 401) == "no_credentials"
