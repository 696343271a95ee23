from random import Random

import pytest

from marias.bots import LEVELS, bot
from marias.rules import view
from tests.support.rounds import random_states, redraw


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("sedma", [False, True])
def test_a_bots_move_is_legal_and_the_same_wherever_the_unseen_cards_lie(level, sedma):
    for seed in range(20 if level in ("random", "beginner") else 1):
        for state in random_states(seed, sedma)[:-1]:
            other = redraw(state, state.turn, Random(seed), tries=8)
            action = bot(level)(view(state, state.turn), Random(seed))
            assert action in view(state, state.turn).legal
            assert bot(level)(view(other, other.turn), Random(seed)) == action
