"""The Czech games' part of the evaluator."""

import math
from collections.abc import Sequence

import numpy as np

from marias.rules import HAND_SIZE, Action, Phase, Play, Rank, married
from marias.rules.cards import SEVENS
from marias.rules.games.czech import Choose, is_sharp
from marias.search import evaluator
from marias.search.compiler import Ints, States
from marias.search.games import ZERO_SUM_EDGE
from marias.search.outcomes import Outcomes

from .knowledge import Knowledge
from .solver import solve_states

# Real players err more than the rollouts do, and that hurts a defence most. Both figures are in log-odds
# before the first trick, from a logistic regression on rounds among the bots.
_SHRINKAGE = 0.15
_DEFENCE_PENALTY = 0.33


class Evaluator(evaluator.Evaluator):
    knowledge = Knowledge

    def _stakes(self, payments: Ints) -> Ints:
        return payments * (2 if self.seen.seat == self.seen.declarer else -1)

    def measures(self, states: States, actions: Sequence[Action]) -> list[Ints]:
        return [self._stakes(solve_states(states, actions))]

    def canonical(self, action: Action) -> Action:
        """Of neighbouring cards of one worth, the lowest. A low card chooses the trump, but not a seven."""
        seen, contract = self.seen, self.seen.contract
        if isinstance(action, Choose) and action.card:
            suit = [card for card in seen.hand if card.suit == action.card.suit]
            return Choose(min(suit, key=lambda card: (card.rank == Rank.SEVEN, card.rank)))
        if not isinstance(action, Play) or contract is None:
            return action
        card, trump, legal = action.card, contract.trump, seen.legal
        special = [] if trump is None else [SEVENS[trump], *seen.board.bidding.promised, *married(seen.hand)]
        live = contract.arranged(c for c in (*seen.hand, *seen.unseen, *seen.trick) if c.suit == card.suit)
        for lower in reversed(live[: live.index(card)]):
            same_worth = trump is None or is_sharp(lower) == is_sharp(card)
            if not same_worth or card in special or lower in special or Play(lower) not in legal:
                break
            action = Play(lower)
        return action

    def solved(self, states: States, rolled: Outcomes) -> Outcomes:
        payments = solve_states(states, rolled.actions)
        totals, stakes = payments.astype(np.float64), self._stakes(payments).astype(np.float64)
        return rolled._replace(
            edges=ZERO_SUM_EDGE * stakes,
            points=stakes,
            totals=totals,
            wins=(stakes > 0).astype(float),
        )

    def loss(self, outcomes: Outcomes, best: Action, action: Action) -> tuple[float, float]:
        loss, error = outcomes.gain(best, action)
        return loss / ZERO_SUM_EDGE, error / ZERO_SUM_EDGE

    def calibrated(self, share: float) -> float:
        to_come = 1 - len(self.seen.tricks) / HAND_SIZE
        slope = 1 - _SHRINKAGE * to_come
        penalty = 0 if self.seen.seat == self.seen.declarer else _DEFENCE_PENALTY * to_come
        won, lost = math.pow(share, slope), math.pow(1 - share, slope)
        return won / (won + lost * math.exp(penalty))

    def decided(self, action: Action) -> bool:
        """Only an action that ends the round counts, since the last trick can still turn a payment."""
        return self.seen.contract is not None and self.seen.after(action).phase == Phase.FINISHED
