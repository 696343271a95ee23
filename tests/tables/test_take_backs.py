from dataclasses import replace

import pytest

from marias.rules import GAMES, legal_actions
from marias.tables.errors import TableError
from marias.tables.play import make_move
from tests.tables.company import full_table, step

ALONE = ("human", "beginner", "beginner")


def with_hints(table):
    return replace(table, options=replace(table.options, hints=True))


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_take_backs_go_through_the_real_choices_to_the_deal_and_make_the_round_practice(rules):
    table, choices = with_hints(full_table(ALONE, rules=rules)), []
    while len(table.round.board.tricks) < 7 and table.on_turn is not None:
        *others, action = sorted(legal_actions(table.round), key=lambda one: str(one) != "pass")
        if table.on_turn == 0:
            choices += [table.round] * bool(others)
        before = table
        table = (make_move(table, action, 0) if table.on_turn else step(table, 0, str(action))).table
    if table.on_turn is None:
        with pytest.raises(TableError, match="no_take_back"):
            step(table, 0, "undo")
        table, choices = before, choices[: len(before.decisions)]
    assert choices
    assert not table.is_practice(1)
    for state in reversed(choices):
        version, table = table.version, step(table, 0, "undo").table
        assert (table.round, table.version) == (state, version + 1)
    assert (table.can_take_back, table.is_practice(1), table.is_practice(2)) == (False, True, False)


@pytest.mark.parametrize(("seats", "hints"), [(ALONE, False), (("human", "human", "club"), True)])
def test_nothing_is_taken_back_without_hints_or_among_people(seats, hints):
    table = step(with_hints(full_table(seats)) if hints else full_table(seats), 0, "take").table
    with pytest.raises(TableError, match="no_take_back"):
        step(table, 0, "undo")
