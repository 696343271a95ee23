"""Stand-ins, clocks and lost seats go by chair, whichever seat that chair has in the round."""

import pytest

from marias.rules import GAMES, Phase, legal_actions
from marias.storage.states import read_state, write_state
from marias.tables.absence import Patience, attend, let_stand_in, replaceable, time_out
from marias.tables.keys import Keys
from marias.tables.lost_seats import agree, ask_for_seat
from marias.tables.play import make_move
from marias.tables.snapshots import own_part
from marias.tables.table import default_level
from tests.tables.company import full_table, steps, until

pytestmark = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


def second_round(rules, **more):
    table = full_table(["human"] * 4, 4, rules=rules, **more)
    return until(table, lambda t: len(t.evening.sheet) == 1 and t.round.phase == Phase.PLAYING)


def test_each_chair_sits_out_once_sees_what_a_spectator_sees_and_is_stored_whole(rules):
    dealers = []
    for _, (table, *_) in steps(full_table(["human"] * 4, 4, rules=rules)):
        (dealer,) = {0, 1, 2, 3} - {*table.seating}
        assert own_part(table, dealer)["round"] == own_part(table, None)["round"]
        assert read_state(table.id, table.revision, write_state(table)) == table
        dealers += [dealer] * (table.round.phase == Phase.FINISHED and table.version == table.ended_version)
    assert dealers == [3, 0, 1, 2]
    unpaid = [line.points[dealer] == 0 for line, dealer in zip(table.evening.sheet, dealers, strict=True)]
    assert sum(table.evening.totals) == 0 if rules.dealer_scores else all(unpaid)


def test_the_clock_and_a_stand_in_move_for_the_chair_on_turn(rules):
    table = second_round(rules, clock=60)
    chair, action = table.round.turn + 1, legal_actions(table.round)[0]
    assert replaceable(table, 30, Patience()) == (chair,)
    assert let_stand_in(table, 0, chair, 30, Patience()).bot_on_turn == default_level(rules)
    after, move, _ = time_out(table, action, 60)
    assert (move.chair, [bool(sitter.missed) for sitter in after.sitters].index(True)) == (chair, chair)


def test_a_lost_fourth_chair_changes_hands_once_the_round_is_over(rules):
    phone = Keys("new token", "phone")
    table = ask_for_seat(attend(second_round(rules), "server", {0}, (), 0), 3, phone)
    table = agree(table, 0, 3, table.sitters[3].request.id, 0)
    while table.round.turn is not None:
        assert table.find(phone) is None
        table = make_move(table, legal_actions(table.round)[0], 0).table
    assert table.find(phone) == 3
