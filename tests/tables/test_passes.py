"""The table's own passes, which must not show whether the seat had a choice."""

from dataclasses import replace

import pytest

from marias import Licitovany, Voleny
from marias.rules import Pass, legal_actions
from marias.storage.states import read_state, write_state
from marias.tables.absence import Patience, deadline, overdue, time_out
from marias.tables.passes import PAUSE_SECONDS, EarlyPassError, pass_time
from marias.tables.snapshots import common_part, own_part
from marias.tables.table import PASS_WINDOW
from tests.support.czech import CZECH, prepared, random_states
from tests.tables.company import full_table, step

SEVENS = ("7C 7S 8C 9C JC QC KC TC AC 8S", "9S JS QS KS TS AS 8H 9H JH QH")
"""Of forehand and seat 1. The dealer has the other two sevens."""


def auction(forehand_has_sevens):
    """The dealer has bid two sevens, which forehand can hold only with two of its own."""
    return prepared(Licitovany(), *SEVENS[:: 1 if forehand_has_sevens else -1], "KH TH", "bid 9")


def table_at(state, **more):
    return replace(full_table(rules=state.rules, **more), round=state, id="table")


def from_outside(table, now):
    return common_part(table, now, Patience()), [own_part(table, chair) for chair in (2, None)]


@pytest.mark.parametrize("clock", [None, 5, 60])
def test_a_forced_pass_a_chosen_one_and_no_answer_all_look_the_same(clock):
    end, seen = min(PASS_WINDOW, clock or PASS_WINDOW), []
    for has_choice in (False, True):
        table = table_at(auction(has_choice), clock=clock).with_sitter(0, timed_out=True)
        assert len(legal_actions(table.round)) == 1 + has_choice
        with pytest.raises(EarlyPassError) as early:
            step(table, 0, "pass", now=2)
        assert (early.value.seconds, deadline(table)) == (end - 2, end)
        tapped, untouched = step(table, 0, "pass", now=end), time_out(table, None, end)
        assert (replace(tapped.table, revision=table.revision), tapped.move) == untouched[:2]
        assert untouched.table.sitters == table.sitters
        seen.append([from_outside(table, 2), from_outside(untouched.table, end), untouched.move])
    assert seen[0] == seen[1]


def test_whoever_has_a_choice_can_make_it_at_once_or_ask_for_more_time():
    table = table_at(auction(True))
    assert str(step(table, 0, "hold", now=1).table.round.actions[-1]) == "hold"
    assert pass_time(step(table, 1, "wait", now=1).table) == PASS_WINDOW
    waiting = step(table, 0, "wait", now=1).table
    waiting = read_state(waiting.id, waiting.revision, write_state(waiting))
    assert (waiting.version, overdue(waiting, 10**6)) == (table.version, False)
    assert step(waiting, 0, "pass", now=2).move.action == "pass"


def test_a_pass_that_is_forced_with_any_hand_is_made_after_a_short_pause_or_when_it_is_sent():
    said = "choose 8C,discard 8S 9S,ask,pass,pass,announce hundred seven,call hundred seven"
    table = table_at(
        prepared(Voleny(), "7C 8C 9C JC QC 8S 9S", "7H 8H 9H JH QH KH TH AH 7D 8D", "KC TC AC JS QS", said)
    )
    assert deadline(table) == PAUSE_SECONDS
    assert step(table, 2, "pass").move.action == "pass"


def test_alone_among_bots_a_pass_is_not_held_back():
    assert (
        step(table_at(auction(False), seats=("human", "random", "random")), 0, "pass").move.action == "pass"
    )


@pytest.mark.parametrize("rules", CZECH)
def test_every_forced_pass_is_made_by_the_table_and_no_choice_is_cut_short(rules):
    table, waits = full_table(rules=rules), set()
    for state in (state for seed in range(200) for state in random_states(seed, rules)[:-1]):
        wait, forced = pass_time(replace(table, round=state)), legal_actions(state) == (Pass(),)
        assert wait in ((PAUSE_SECONDS, PASS_WINDOW) if forced else (None, PASS_WINDOW))
        assert wait is None or Pass() in legal_actions(state)
        waits.add(wait)
    assert waits == {None, PAUSE_SECONDS, PASS_WINDOW}
