from functools import partial
from random import Random

import pytest

from marias.bots import LEVELS, bot
from marias.rules import view
from tests.support.rounds import random_states, redraw


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("sedma", [False, True])
def test_a_bots_move_is_legal_and_the_same_wherever_the_unseen_cards_lie(level, sedma):
    choose = partial(bot(level), work=600) if level == "expert" else bot(level)
    for seed in range({"plain": 2, "expert": 1}.get(level, 12)):
        for state in random_states(seed, sedma)[:-1]:
            other = redraw(state, state.turn, Random(seed), tries=8)
            action = choose(view(state, state.turn), Random(seed))
            assert action in view(state, state.turn).legal
            assert choose(view(other, other.turn), Random(seed)) == action
