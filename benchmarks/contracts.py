"""How often the expert announces and wins each Czech contract, and what it gains on the choice passed over.

Three experts bid each deal, and the network doubles and plays it. The choice passed over is the declarer's
best-rated way to another contract or to none, and the network plays that out on the same cards.
"""

import argparse
from collections import defaultdict
from random import Random

import numpy as np

from marias.arena.standing import interval
from marias.bots import expert
from marias.rules import Take, apply, new_round, view
from marias.rules.encoding import encoding_of
from marias.rules.games import GAMES
from marias.rules.games.czech import Announce, Ask, Bid, Hold
from marias.search.compiler import for_game
from marias.search.games.czech import model
from marias.search.games.czech.tables import PLAN
from marias.search.network import new_network
from marias.search.network.policy import best_move, fill_values
from marias.search.network.weights import shipped

NETWORK = new_network(shipped(model).weights)


def played_out(states, seat, *moves):
    state = states.copy()[0]
    for move in moves:
        model.step(state, move)
    while state.stage < model.FINISHED:
        model.step(state, for_game(best_move, model)(NETWORK, state))
    return model.sheet_points(state, seat) if state.stage == model.FINISHED else 0


def passed_over(turns, parts, has_trump, named):
    """Of the declarer's turns, the state and the move that the network rates least behind its best."""
    others = []
    last_bid = max(
        (i for i, (_, action) in enumerate(turns) if isinstance(action, Take | Bid | Hold)), default=0
    )
    for states, action in turns[last_bid:]:
        values = np.empty(PLAN)
        size = for_game(fill_values, model)(NETWORK, states.copy(), np.zeros(0, int), values)
        for move, value in zip(NETWORK.moves[:size].tolist(), values[:size], strict=True):
            other = named[move % PLAN]
            if isinstance(other, Announce | Ask):
                differs = parts != other.parts if other != Ask() else not has_trump
            else:
                differs = str(other) in ("pass", "fold") and other != action
            others += [(values[:size].max() - value, states, move)] * differs
    return min(others, key=lambda one: one[0])[1:]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["voleny", "licitovany"])
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--work", type=int, default=expert.WORK)
    options = parser.parse_args()
    rng, encoding, rules, found = (
        Random(2026),
        encoding_of(options.game),
        GAMES[options.game],
        defaultdict(list),
    )
    for _ in range(options.deals):
        state, states, turns = new_round(rng, rules, 2), model.blank(rules), defaultdict(list)
        model.begin(
            states[0], np.array([card.number for card in sum(state.deal.hands, ()) + state.deal.talon])
        )
        while state.turn is not None and state.contract is None:
            action = expert.choose(view(state, state.turn), rng, options.work)
            turns[state.turn].append((states.copy(), action))
            for move in encoding.split(action):
                model.step(states[0], encoding.numbers[move])
            state = apply(state, action)
        if state.contract is None:
            found["fold" if state.result else "all pass"].append((0, 0, 0))
            continue
        seat, parts = state.declarer, [a for a in state.actions if isinstance(a, Announce)][-1].parts
        before, move = passed_over(turns[seat], parts, state.trump is not None, encoding.moves)
        stakes = played_out(states, seat)
        found[" ".join(parts)].append((stakes > 0, stakes, stakes - played_out(before, seat, move)))
    print(f"{'':20} deals  share   won  stakes  gain on the other choice")
    for name, rows in sorted(found.items(), key=lambda item: -len(item[1])):
        won, stakes, gains = np.transpose(rows)
        margin = interval(gains.tolist()) if len(rows) > 1 else np.inf
        print(
            f"{name:20} {len(rows):5} {len(rows) / options.deals:6.1%} {won.mean():5.0%}"
            f" {stakes.mean():+7.1f} {gains.mean():+7.1f} ± {margin:.1f}"
        )


if __name__ == "__main__":
    main()
