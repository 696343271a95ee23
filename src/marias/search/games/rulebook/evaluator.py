"""The rulebook's part of the evaluator."""

from collections.abc import Sequence

import numpy as np

from marias.rules import Action, Card, Play, Rank
from marias.rules.games.rulebook import Scoring, rules_of, trump_seven
from marias.search import evaluator
from marias.search.compiler import Ints, States
from marias.search.games import ZERO_SUM_EDGE
from marias.search.outcomes import Outcomes

from .certainty import decided
from .endings import final_totals
from .knowledge import Knowledge
from .objective import WINNING_VALUE
from .solver import solve_states


class Evaluator(evaluator.Evaluator):
    knowledge = Knowledge
    temperature = 0.7
    solved_share = 1 / 3

    @property
    def _counts_wins(self) -> bool:
        return rules_of(self.seen).scoring == Scoring.WINS

    @property
    def _declares(self) -> bool:
        return self.seen.seat == self.seen.declarer

    def measures(self, states: States, actions: Sequence[Action]) -> list[Ints]:
        totals, sign = final_totals(states, actions), 1 if self._declares else -1
        if self._counts_wins:
            return [sign * totals, sign * (totals >= WINNING_VALUE)]
        # A defender's marriages leave the total as it is, but go on the sheet.
        return [
            totals if self._declares else -np.hstack([totals, final_totals(states, actions, self.known.seat)])
        ]

    def canonical(self, action: Action) -> Action:
        """Of neighbouring cards without points, the lowest. A trump seven that can be swapped is special."""
        if not isinstance(action, Play) or action.card.points:
            return action
        seen, card = self.seen, action.card
        barriers = {*seen.unseen, *seen.trick, *([trump_seven(seen.board)] if rules_of(seen).sedma else [])}
        for lower in (Card(card.suit, Rank(rank)) for rank in reversed(range(card.rank))):
            if lower in barriers:
                break
            if lower in seen.hand:
                action = Play(lower)
        return action

    def solved(self, states: States, rolled: Outcomes) -> Outcomes:
        totals = solve_states(states, rolled.actions).astype(np.float64)
        wins, gained = (
            ((totals >= WINNING_VALUE) == self._declares).astype(np.float64),
            totals - rolled.totals,
        )
        if self._counts_wins:
            points = (2 * wins - 1) * (2 if self._declares else 1)
            edges = ZERO_SUM_EDGE * points
        elif self._declares:
            points, edges = totals, 2 * totals  # less a constant
        else:
            # The solver ignores the defenders' marriages, so they count as they did in the rollouts.
            points, edges = rolled.points - gained, rolled.edges - gained
        return rolled._replace(edges=edges, points=points, totals=totals, wins=wins)

    def loss(self, outcomes: Outcomes, best: Action, action: Action) -> tuple[float, float]:
        loss, error = outcomes.gain(best, action)
        if self._counts_wins:
            return loss / ZERO_SUM_EDGE, error / ZERO_SUM_EDGE
        if self._declares:
            # A lost ten moves the declarer's edge by 20. People count 10, and so does the solver.
            return min((loss, error), outcomes._replace(edges=outcomes.totals).gain(best, action))
        return loss, error

    def decided(self, action: Action) -> bool:
        return decided(self.seen.after(action))
