"""`plain`: the fixed baseline. It solves 20 uniform deals with open cards, and plays the best mean."""

from random import Random

import numpy as np

from marias.bots.levels import bot
from marias.rules import Action, Pass, Phase, Play, Round, Suit, View, apply, view
from marias.rules.games.czech import Announce, Bid, Choose, Discard
from marias.search.beliefs.likelihood import replayed
from marias.search.beliefs.rounds import rounds_of
from marias.search.games.czech.knowledge import Knowledge
from marias.search.games.czech.solver import Solver, solve_states

from .hands import of_suit, strength

SAMPLES = 20


def choose(seen: View, rng: Random) -> Action:
    actions = seen.legal if seen.phase == Phase.PLAYING else _plausible(seen)
    if len(actions) == 1:
        return actions[0]
    known = Knowledge(seen)
    histories = known.uniform(SAMPLES, np.random.default_rng(rng.getrandbits(128)))
    if seen.phase == Phase.PLAYING:
        payments = solve_states(replayed(known, histories), actions).sum(1)
        gains = dict(zip(actions, payments if seen.seat == seen.declarer else -payments, strict=True))
        return max((a for a in actions if isinstance(a, Play)), key=lambda a: (gains[a], -a.card.rank))
    rounds, solver = list(rounds_of(seen, histories)), Solver()
    return max(
        actions, key=lambda action: sum(_stakes(apply(state, action), seen, solver) for state in rounds)
    )


def _plausible(seen: View) -> tuple[Action, ...]:
    """What the beginner would do, and the other actions that are worth solving."""
    hand, legal = seen.hand, seen.legal
    best_suit = max(Suit, key=lambda suit: strength(hand, suit) + 10 * len(of_suit(hand, suit)))
    lowest_bid = next((action for action in legal if isinstance(action, Bid)), None)

    def worth_solving(action: Action) -> bool:
        match action:
            case Choose(card):
                return card is not None and card == of_suit(hand, card.suit)[0]
            case Announce(_, trump):
                return trump in (None, best_suit)
        return action == lowest_bid or not isinstance(action, Bid | Discard)

    return tuple(dict.fromkeys([bot("beginner")(seen, Random(0)), *filter(worth_solving, legal)]))


def _stakes(state: Round, seen: View, solver: Solver) -> int:
    """For the viewer, if from here everyone passes where that is allowed, and else bids as a beginner."""
    while state.turn is not None and state.phase != Phase.PLAYING:
        asked = view(state, state.turn)
        state = apply(state, bot("beginner")(asked, Random(0)) if asked.refusal(Pass()) else Pass())
    if state.phase == Phase.PASSED_OUT:
        return 0
    return solver.value(state) * (2 if seen.seat == state.declarer else -1)
