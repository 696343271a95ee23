from marias.records import read_record
from marias.tables.absence import Patience
from marias.tables.phrases import SHOWN_SECONDS, say
from marias.tables.snapshots import common_part
from tests.tables.company import full_table, steps


def test_a_summary_comes_only_with_a_finished_round_and_adds_up():
    summaries = 0
    for _, (table, *_) in steps(full_table(rounds=40)):
        summary = common_part(table, 0, Patience())["summary"]
        assert (summary is not None) == (table.round.phase == "finished")
        if summary:
            summaries += 1
            parts = summary["trick_points"] + summary["discard_points"] + summary["marriage_points"]
            assert parts == summary["total"] == table.evening.sheet[-1].declarer_total
            assert summary["won"] == (parts >= summary["line"])
            assert [len(hand) for hand in summary["hands"]] == [10, 10, 10]
            assert len({*summary["discard"]}.union(*summary["hands"])) == 32
            assert read_record(summary["record"]) == table.round
    assert summaries >= 40


def test_a_phrase_lapses():
    table = say(full_table(), 1, "hello", 100)
    assert common_part(table, 101, Patience())["seats"][1]["phrase"]["code"] == "hello"
    assert common_part(table, 100 + SHOWN_SECONDS, Patience())["seats"][1]["phrase"] is None
