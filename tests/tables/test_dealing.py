import json
from dataclasses import replace
from itertools import count

import pytest

from marias.records.shuffles import check_shuffle, sha256
from marias.rules import GAMES
from marias.tables import dealing
from marias.tables.absence import Patience
from marias.tables.play import cut
from marias.tables.seating import ask_rematch, open_table
from marias.tables.snapshots import common_part, own_part
from marias.tables.table import Options
from tests.tables.company import KEYS, SEDMA, full_table, steps, until


@pytest.fixture(autouse=True)
def _numbered_seeds(same_shuffle, monkeypatch):
    seeds = (sha256(str(number)) for number in count())
    monkeypatch.setattr(dealing, "new_seed", lambda: next(seeds))


def cut_by(table, chair, randomness):
    return cut(table, chair, dealing.commitment(table), randomness, 0)


def proof(table):
    return common_part(table, 0, Patience())["summary"].get("shuffle")


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_each_seed_is_committed_to_before_its_deal_and_shown_only_after_its_round(rules):
    promised = {1: sha256(sha256("0"))}
    for _, (table, _, _) in steps(full_table(rules=rules)):
        common = common_part(table, 0, Patience())
        assert promised.setdefault(table.deal_number + 1, common["commitment"]) == common["commitment"]
        told = json.dumps([common, *(own_part(table, chair) for chair in (0, 1, 2, None))])
        assert table.seed not in told
        assert (table.shuffle.seed in told) == (table.round.result is not None)
        if common["summary"]:
            assert check_shuffle(common["summary"], table.round)["commitment"] == promised[table.deal_number]
    assert len(set(promised.values())) == len(promised) >= 3


def test_a_seat_cuts_once_and_in_time_and_nobody_waits_for_a_cut():
    table = cut_by(cut_by(until(full_table(), lambda t: t.round.result), 2, "b2"), 0, "a0")
    assert cut_by(table, 0, "ff") is cut(table, 1, "an old commitment", "ff", 0) is table
    dealt = until(table, lambda t: t.round.turn is not None)
    assert dealt.shuffle == (table.seed, ("a0", "b2"))
    assert dealt.round.deal != dealt.shuffle._replace(cuts=("a0",)).deal((10, 10, 10))
    assert [sitter.cut for sitter in dealt.sitters] == [None] * 3


def test_a_lone_host_may_ask_to_cut_the_first_deal():
    table = open_table(["human", None, None], "Anna", KEYS[0], Options(SEDMA), 1, 0, deal=False)
    assert table.round is None
    assert cut_by(table, 0, "a0").shuffle == (table.seed, ("a0",))


def test_a_rematch_begins_with_the_shuffle_that_was_cut_at_the_old_table():
    table = cut_by(until(full_table(rounds=1), lambda t: t.finished), 1, "b1")
    old, _, rematch = ask_rematch(table, 0, 0)
    assert (rematch.shuffle, dealing.commitment(old)) == ((table.seed, ("b1",)), None)


def test_a_table_from_before_the_commitments_plays_on_and_claims_no_proof_that_it_lacks():
    table = replace(full_table(rounds=3), seed=None, shuffle=None)
    ended = {t.deal_number: proof(t) for _, (t, _, _) in steps(table) if t.round.result}
    assert [found is not None for found in ended.values()] == [number > 2 for number in ended]
    assert any(ended.values())
