import csv
import io
import json

import pytest

from marias import bots
from marias.analysis.lessons import lessons
from marias.analysis.open_cards import open_values
from marias.records import read_record, write_record
from tests.server.guests import client, join, open_table, play, reason, three, until
from tests.support.rounds import random_states
from tests.support.server import Server

PAPER = {"names": ["Anna", " =1+1 ", "Žofie"], "rounds": 2}


def lesson(name, *actions):
    record = write_record(lessons()[name].start)
    return record | {"actions": [*record["actions"], *actions]}


FINISHED = lesson("line", "play JC", "play QC", "play 7H", "play 8D")
PASSED = lesson("talon", "pass", "pass", "pass")


@pytest.fixture(scope="module", autouse=True)
def _compiled_kernel():
    """On a busy machine, a worker that had to compile it could pass for hung."""
    bots.prepare("expert")
    open_values(read_record(FINISHED))


def ok(response):
    assert response.is_success, response.text
    return response.json()


def test_every_lesson_is_finished_by_its_solutions_and_each_view_continues_the_last(http):
    listed = [one["id"] for one in ok(http.get("/api/lessons"))["lessons"]]
    for name, following in zip(listed, [*listed[1:], None], strict=True):
        now = ok(http.post(f"/api/lessons/{name}", json={"actions": []}))
        while not now["done"]:
            before = now["view"]["actions"]
            now = ok(http.post(f"/api/lessons/{name}", json={"actions": [*now["actions"], now["solution"]]}))
            assert now["view"]["actions"][: len(before) + 1] == [*before, now["actions"][-1]]
        assert (now["step"], now["view"]["legal"], now["next"]) == (now["steps"], [], following)
    assert reason(http.post("/api/lessons/chess", json={}), 404) == "no_such_lesson"


def test_a_mistake_in_a_lesson_adds_its_explanation_and_nothing_else(http):
    start, wrong = (ok(http.post("/api/lessons/follow", json={"actions": a})) for a in ([], ["play KH"]))
    mistake = {"key": "reason.must_follow_suit", "details": {"suit": "D", "trump": "H"}}
    assert wrong == start | {"mistake": mistake}


def test_a_file_as_windows_saves_it_gives_each_record_or_its_error(http):
    illegal = lesson("follow", "play KH")
    lines = [FINISHED | {"names": ["Žofie", "B", "C"]}, illegal, lesson("talon")]
    file = "\ufeff" + "\r\n\r\n".join(json.dumps(line, ensure_ascii=False) for line in lines)
    first, second, third = ok(http.post("/api/records", content=file.encode()))["records"]
    assert (first["record"], first["over"], first["result"]["declarer_total"]) == (lines[0], True, 60)
    assert (second["line"], second["error"]["reason"], second["error"]["suit"]) == (
        3,
        "must_follow_suit",
        "D",
    )
    assert (third["over"], third["error"]) == (False, None)
    (unreadable,) = ok(http.post("/api/records", content=file.encode("utf-16")))["records"]
    assert unreadable["error"]["reason"] == "not_text"


def test_the_longest_evening_can_be_uploaded_and_more_is_refused(http):
    line = json.dumps(FINISHED | {"names": ["Ž" * 40] * 3}, ensure_ascii=False) + "\n"
    assert len(ok(http.post("/api/records", content=line * 99))["records"]) == 99
    assert reason(http.post("/api/records", content="{}\n" * 201), 422) == "too_many_records"
    assert reason(http.post("/api/records", content=" \n"), 422) == "no_records"


def test_a_file_is_an_evening_only_if_no_round_is_missing_or_foreign(http):
    anna = open_table(http, ["human", "beginner", "beginner"], rounds=3)
    last, records = play([anna]), anna.records()
    older = [{key: one[key] for key in one if key not in ("bots", "evening")} for one in records]

    def opened(*lines):
        return ok(http.post("/api/records", content="\n".join(map(json.dumps, lines))))

    for file in (opened(*records), opened(*older)):
        company = {"names": ["Anna", "beginner", "beginner"], "bots": [None, "beginner", "beginner"]}
        assert file["evening"] == {"rounds": 3, "seatings": [[0, 1, 2]] * 3, **company} | {
            k: last[k] for k in ("finished", "sheet", "totals", "places")
        }
        assert file["records"][0]["record"]["bots"] == [None, "beginner", "beginner"]
    assert not opened(*records[:2])["evening"]["finished"]
    stranger = older[1] | {"names": ["X", "Y", "Z"]}
    for lines in (records[1:], records * 2, older[::2], [*older, {}], [older[0], stranger]):
        assert opened(*lines)["evening"] is None
    person = opened(older[0] | {"names": ["club", "B", "C"], "bots": [None] * 3})
    assert person["records"][0]["record"]["bots"] == [None] * 3


def test_the_deal_passes_on_from_a_line_that_names_its_dealer(http):
    lines = [{"declarer": 0, "card_points": 70, "dealer": dealer} for dealer in (None, 1, None)]
    sheet = ok(http.post("/api/paper", json=PAPER | {"rounds": 4, "lines": lines}))
    assert ([line["dealer"] for line in sheet["lines"]], sheet["dealer"], sheet["forehand"]) == (
        [2, 1, 2],
        0,
        1,
    )


def test_two_people_with_one_name_are_pointed_out_and_still_summed(http):
    lines = [{"declarer": 0, "card_points": 70}]
    sheet = ok(http.post("/api/paper", json=PAPER | {"names": ["Jan", " JAN", "Eva"], "lines": lines}))
    assert (sheet["error"]["key"], sheet["totals"]) == ("paper_error.name_taken", [70, 50, 50])


def test_steps_are_given_for_any_record(http):
    state = random_states(2)[5]
    answer = ok(http.post("/api/steps", json={"record": write_record(state)}))
    assert (answer["over"], [step["index"] for step in answer["steps"]]) == (False, list(range(6)))
    assert reason(http.post("/api/steps", json={"record": {}}), 422) == "missing_field"


def test_a_paper_evening_is_summed_and_exported(http):
    marriages = [{"seat": 0, "points": 40}, {"seat": 2, "points": 20}]
    lines = [{"declarer": 0, "card_points": 54, "marriages": marriages}, {"declarer": 1, "card_points": 60}]
    halfway = ok(http.post("/api/paper", json=PAPER | {"lines": lines[:1]}))
    assert (halfway["dealer"], halfway["forehand"], halfway["winners"]) == (0, 1, [])
    sheet = ok(http.post("/api/paper", json=PAPER | {"lines": lines, "language": "de"}))
    assert (sheet["totals"], sheet["winners"], sheet["dealer"]) == ([154, 126, 146], [0], None)
    rows = list(csv.reader(io.StringIO(sheet["csv"].removeprefix("\ufeff"))))
    assert (rows[0][:2], rows[0][-3:]) == (["Runde", "Geber"], ["Anna", "'=1+1", "Žofie"])
    assert rows[1] == ["1", "Žofie", "Anna", "54", "40", "94", "94", "66", "86"]
    assert rows[-1] == ["Platz", "", "", "", "", "", "1", "3", "2"]


def test_an_impossible_paper_entry_is_pointed_out(http):
    lines = [{"declarer": 0, "card_points": points} for points in (70, 119)]
    sheet = ok(http.post("/api/paper", json=PAPER | {"lines": lines}))
    assert (len(sheet["lines"]), sheet["error"]["line"], sheet["error"]["key"]) == (
        1,
        1,
        "paper_error.single_point",
    )
    nameless = ok(http.post("/api/paper", json=PAPER | {"names": ["A", "B", " "]}))
    assert nameless["error"] == {"line": None, "key": "paper_error.bad_name", "details": {"limit": 40}}


def test_with_company_there_is_no_help_unless_the_table_has_it_on(http):
    anna, *_ = three(http)
    for path in ("/hint", "/memory"):
        assert reason(anna.ask("GET", path), 403) == "hints_off"
    host = open_table(http, hints=True)
    assert reason(host.ask("GET", "/memory"), 422) == "not_started"
    bert, _ = (join(http, host.table, name) for name in ("Bert", "Cyril"))
    assert reason(bert.ask("GET", "/hint"), 422) == "not_your_turn"
    assert reason(http.get(f"/api/tables/{host.table}/hint?spectator=true"), 401) == "no_credentials"
    assert len(ok(bert.ask("GET", "/memory"))["unseen"]) == 22


def test_a_hint_is_the_same_however_the_other_cards_lie(http):
    record, hints = lesson("defend"), []
    exchange = {"QD": "JD", "JD": "QD"}
    for hands in (record["hands"], [[exchange.get(card, card) for card in hand] for hand in record["hands"]]):
        anna = open_table(http, ["human", "beginner", "beginner"], start=record | {"hands": hands})
        hints.append(ok(anna.ask("GET", "/hint")))
        assert hints[-1]["version"] == anna.look()["version"]
    assert hints[0] == hints[1]
    assert (hints[0]["action"], hints[0]["why"]["key"]) == ("play TS", "why.feed_partner")


@pytest.mark.parametrize(("path", "more"), [("/api/reviews", {"seat": 0}), ("/api/deals", {})])
def test_a_live_round_is_neither_reviewed_nor_shared(http, path, more):
    assert reason(http.post(path, json={"record": lesson("line"), **more}), 422) == "live_round"


def test_a_review_comes_step_by_step_and_it_and_a_shared_deal_outlive_the_server(tmp_path):
    def ask(record=FINISHED, seat=0):
        return http.post("/api/reviews", json={"record": record, "seat": seat})

    with Server(tmp_path, limits={"reviews_at_once": 1, "deals": 1}) as server, client(server) as http:
        answers = [ok(ask())]
        assert reason(ask(PASSED), 429) == "too_many_requests"
        until(lambda: answers.append(ok(ask())) or answers[-1]["done"], 240)
        review = answers[-1]
        assert all(one["decisions"] == review["decisions"][: one["progress"]["done"]] for one in answers)
        assert len({one["progress"]["done"] for one in answers}) > 2
        assert (len(review["values"]), review["values"][-1]) == (len(FINISHED["actions"]) + 1, 60)
        assert (review["decisions"][-1]["action"], review["decisions"][-1]["open_loss"]) == ("play JC", 1)
        named = FINISHED | {"names": ["A", "B", "C"]}
        deal = ok(http.post("/api/deals", json={"record": named | {"note": "x"}}))["id"]
        server.restart()
        assert reason(http.post("/api/deals", json={"record": named}), 429) == "too_many_deals"
        assert ok(ask(named)) == review
        assert ok(http.get(f"/api/deals/{deal}"))["record"] == named
        assert reason(http.get(f"/api/deals/{'x' * 22}"), 404) == "no_such_deal"
