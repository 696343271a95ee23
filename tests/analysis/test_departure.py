from random import Random

import pytest

from marias.analysis.departure import compare
from marias.rules import GAMES, Phase, apply, history, legal_actions, new_round


def played_out(state):
    while legal := legal_actions(state):
        state = apply(state, max(reversed(legal), key=lambda action: str(action) != "pass"))
    return state


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_first_other_card_is_found_and_counts_only_for_its_own_seat(rules):
    own = played_out(new_round(Random(1), rules))
    at, before = next(
        (at, before)
        for at, (before, _) in enumerate(history(own))
        if before.phase == Phase.PLAYING and len(legal_actions(before)) > 1
    )
    other = played_out(apply(before, instead := legal_actions(before)[0]))
    course, departure = compare(own, other, before.turn)
    assert (course, departure.at, departure.trick) == ("departed", at, len(before.tricks) + 1)
    assert (departure.own, departure.other) == (rules.describe(own.actions[at]), rules.describe(instead))
    assert sorted(departure.hand) == sorted(before.hands[before.turn])
    assert compare(own, other, (before.turn + 1) % 3) == ("others_departed", None)
    assert compare(own, own, 0) == ("same", None)
    assert compare(own, played_out(new_round(Random(2), rules)), 0) == ("redealt", None)
