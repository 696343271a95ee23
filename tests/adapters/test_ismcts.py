import json
import shlex
import subprocess
import sys
from itertools import count
from random import Random

import pytest

from marias.adapters import opponent
from marias.adapters.openspiel import MariasGame
from marias.adapters.opponent import Ismcts
from marias.records import write_view
from marias.rules import Phase, Take, apply, new_round, view
from tests.adapters.helper import played_out
from tests.support.command import json_lines, run_process
from tests.support.rounds import redraw

ISMCTS = [sys.executable, "-m", "marias.adapters.ismcts"]


def test_its_move_is_legal_and_the_same_wherever_the_unseen_cards_lie():
    for state in played_out(3, sedma=True)[:-1] + played_out(4, sedma=False)[:-1]:
        other = redraw(state, state.turn, Random(1), tries=8)
        one, two = (Ismcts(simulations=6)(view(s, s.turn), Random(1)) for s in (state, other))
        assert one == two
        assert one in view(state, state.turn).legal


@pytest.mark.parametrize("seed", range(3))
def test_it_takes_the_game_with_a_whole_suit_and_names_it(seed):
    state = MariasGame().state_after([*range(8), 15, 23, *range(8, 15), *range(16, 23), *range(24, 32)]).round
    for _ in range(2):
        state = apply(state, Ismcts(simulations=60)(view(state, 0), Random(seed)))
    assert str(state.actions[1]).startswith("declare C")


def test_it_dares_more_games_than_with_playouts_that_declare_at_random():
    views = [view(new_round(Random(seed)), 0) for seed in range(20)]
    guided, unguided = (
        sum(Ismcts(simulations=25, random_bids=chance)(seen, Random(1)) == Take() for seen in views)
        for chance in (False, True)
    )
    assert guided >= unguided + 3


@pytest.mark.parametrize("phase", [Phase.BIDDING, Phase.DECLARING])
def test_the_thinking_time_is_for_the_whole_action(phase, monkeypatch):
    ticks = count()
    monkeypatch.setattr(opponent.time, "thread_time", lambda: next(ticks))
    state = next(state for state in played_out(3) if state.phase == phase)
    Ismcts(seconds=30)(view(state, state.turn), Random(1))
    assert 30 <= next(ticks) <= 34


def test_it_answers_when_there_is_no_time_at_all():
    state = played_out(3)[0]
    assert Ismcts(seconds=1e-9)(view(state, state.turn), Random(1)) in view(state, state.turn).legal


@pytest.mark.parametrize(
    "limits",
    [{}, {"simulations": 1}, {"seconds": 0}, {"seconds": float("nan")}, {"seconds": 1, "simulations": 9}],
)
def test_it_needs_one_sound_limit(limits):
    with pytest.raises(ValueError, match=r"simulations|seconds"):
        Ismcts(**limits)


def test_it_comes_out_ahead_of_random_in_the_arena():
    bot = "cmd:" + shlex.join([*ISMCTS, "--simulations", "15", "--seed", "1"])
    result = run_process("arena", bot, "random", "--deals", 12, "--workers", 1, "--timeout", 150, "--json")
    (standing,) = json_lines(result.stdout)
    # So few deals show the sign, and no more.
    assert standing["edge"] > 0


def test_a_bad_view_gets_an_error_and_the_next_one_an_answer():
    state = MariasGame().state_after([*range(32), 105]).round
    seen = write_view(view(state, 1))
    # Seat 0 trumps a spade, and then leads one.
    revoke = ["pass", "take", "declare D 9S JS", "play AS", "play 7C", "play 7D", "play 8S"]
    lines = ["nonsense", write_view(view(state, 0)), {**seen, "talon": ["TD", "AD"], "actions": revoke}, seen]
    text = "".join(json.dumps(line) + "\n" for line in lines)
    result = subprocess.run([*ISMCTS, "--simulations", "5"], input=text, capture_output=True, text=True)
    *errors, answer = result.stdout.splitlines()
    reasons = [json.loads(error)["error"]["reason"] for error in errors]
    assert reasons == ["not_a_record", "not_your_turn", "impossible_view"]
    assert (answer in ("take", "pass"), result.returncode, result.stderr) == (True, 1, "")
