import subprocess
import sys
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from marias.bots import LEVELS, bot, levels_for
from marias.records import read_view, write_view
from marias.rules import DEFAULT_RULES, view
from marias.search.games import has_evaluator
from tests.support.sampled import GAMES, redrawn, states_of


def leaks(choose, game, rounds):
    """The positions in which a move depends on more than the view.

    Equal views are equal inputs. So the second answer is asked for later, after other seats and deals have
    been asked about, and from a view that went through JSON. That shows what a bot carries between calls.
    """
    states = [state for seed in range(rounds) for state in states_of(game, seed)[:-1]]
    first = [choose(view(state, state.turn), Random(0)) for state in states]
    assert all(action in view(s, s.turn).legal for s, action in zip(states, first, strict=True))
    others = [redrawn(state, state.turn, Random(0)) for state in reversed(states)]
    again = [choose(read_view(write_view(view(other, other.turn))), Random(0)) for other in others]
    return [state for state, one, other in zip(states, first, reversed(again), strict=True) if one != other]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_a_bots_move_is_legal_and_the_same_wherever_the_unseen_cards_lie(level, game):
    choose = partial(bot(level), work=100) if level == "expert" else bot(level)
    assert leaks(choose, game, {"plain": 2, "expert": 3}.get(level, 12)) == []


def test_a_bot_that_remembers_the_hands_of_other_seats_is_caught():
    hands = {}

    def cheat(seen, rng):
        hands[seen.seat] = seen.hand
        return seen.legal[sum(card.points for card in hands.get((seen.seat + 1) % 3, ())) % len(seen.legal)]

    assert leaks(cheat, game="rulebook", rounds=2)


def test_a_game_without_code_of_its_own_has_only_the_random_level():
    other = SimpleNamespace(game="other")
    assert (levels_for(DEFAULT_RULES), levels_for(other)) == (LEVELS, ("random",))
    assert [has_evaluator(rules) for rules in (DEFAULT_RULES, other)] == [True, False]
    with pytest.raises(ValueError, match="the game 'other' has no beginner"):
        bot("beginner")(SimpleNamespace(rules=other), Random(0))


def test_asking_what_a_game_has_does_not_load_numba():
    script = """
import sys
from marias import bots, rules
from marias.analysis.review import method
from marias.search.games import has_evaluator, winning_value
game = rules.DEFAULT_RULES
print(len(bots.levels_for(game)), has_evaluator(game), winning_value(game), len(method()), end=" ")
print("numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "5 True 61 16 False\n"
