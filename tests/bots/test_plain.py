from random import Random

import numpy as np
import pytest

from marias.bots import bot
from marias.bots.games.rulebook import plain
from marias.rules import Pass, Phase, Take, apply, married, view
from marias.search.beliefs.knowledge import Histories, Knowledge
from marias.search.solver import Solver
from tests.support.rounds import random_states
from tests.support.sampled import states_of, true_history


def knowing_the_deal(monkeypatch, state):
    def true_ones(known, size, rng):
        return Histories(*(np.repeat(part, size, 0) for part in true_history(state)))

    monkeypatch.setattr(Knowledge, "uniform", true_ones)
    return bot("plain")(view(state, state.turn), Random(0))


@pytest.mark.parametrize("game", ["voleny", "licitovany"])
def test_knowing_the_deal_plain_plays_and_doubles_a_czech_round_perfectly(monkeypatch, game):
    def settled(state):
        while state.phase == "doubling":
            state = apply(state, Pass())
        return solver.value(state)

    solver, calls = Solver(), 0
    for state in (state for seed in range(8) for state in states_of(game, seed)[:-1] if state.contract):
        sign, chosen = 1 if state.turn == state.declarer else -1, knowing_the_deal(monkeypatch, state)
        values = {action: sign * settled(apply(state, action)) for action in view(state, state.turn).legal}
        assert values[chosen] == max(values.values())
        calls += str(chosen).startswith("call")
    assert calls > 3


@pytest.mark.parametrize("sedma", [False, True])
def test_if_every_sample_is_the_true_deal_plain_plays_perfectly(monkeypatch, sedma):
    solver = Solver()
    for seed in range(6):
        for state in random_states(seed, sedma):
            # A defender with a pair may give up card points to announce it.
            if state.phase == Phase.PLAYING and (
                state.turn == state.declarer or not married(state.hands[state.turn])
            ):
                assert solver.value(apply(state, knowing_the_deal(monkeypatch, state))) == solver.value(state)


def test_plain_takes_the_game_when_its_likeliest_declaration_is_worth_more_than_48(monkeypatch):
    solver, bids = Solver(), set()
    for seed in range(20):
        state = random_states(seed)[0]
        taken = apply(state, Take())
        total = solver.value(apply(taken, plain._plausible(taken.hands[taken.turn])[0]))
        bids.add(bid := knowing_the_deal(monkeypatch, state))
        assert bid == (Take() if total > 48 else Pass())
    assert len(bids) == 2
