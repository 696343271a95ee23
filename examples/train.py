"""Learn to beat `random` through PettingZoo, with REINFORCE and a linear policy. Needs the pettingzoo extra.

python examples/train.py --save policy.npy
"""

from argparse import ArgumentParser

import numpy as np

from marias.adapters.moves import MOVES
from marias.adapters.pettingzoo import AGENTS, env, pieces

FEATURES = 1 + 32 + 4 + 32
LEARNING_RATE = 0.004


def features(observation):
    """A constant, the hand, trump and the cards in the trick. The tensor holds much more."""
    seen = pieces(observation)
    return np.concatenate([[1], seen["hand"] - 0.25, seen["trump"], seen["trick"].sum(0)])


def best_move(weights, observation):
    legal = np.flatnonzero(observation["action_mask"])
    return legal[np.argmax(weights[legal] @ features(observation))]


def play(table, learner, policy, rng):
    """One deal against two random seats. Returns the learner's edge."""
    table.reset()
    edges = {}
    for agent in table.agent_iter():
        observation, reward, over, _, _ = table.last()
        if over:
            edges[agent] = reward
            table.step(None)
        elif agent == learner:
            table.step(policy(observation))
        else:
            table.step(rng.choice(np.flatnonzero(observation["action_mask"])))
    return edges[learner]


def train(table, deals, rng):
    weights, gradient, baseline = np.zeros((len(MOVES), FEATURES)), np.zeros((len(MOVES), FEATURES)), 0.0

    def explore(observation):
        legal, given = np.flatnonzero(observation["action_mask"]), features(observation)
        scores = weights[legal] @ given
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        move = rng.choice(legal, p=chances)
        gradient[legal] += np.outer((legal == move) - chances, given)
        return move

    for deal in range(deals):
        gradient[:] = 0
        edge = play(table, AGENTS[deal % 3], explore, rng)
        weights += LEARNING_RATE * (edge - baseline) * gradient
        baseline += 0.02 * (edge - baseline)
    return weights


def measure(table, policy, deals, rng):
    edges = [play(table, AGENTS[deal % 3], policy, rng) for deal in range(deals)]
    return f"{np.mean(edges):+.1f} +- {1.96 * np.std(edges, ddof=1) / np.sqrt(deals):.1f}"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1500, help="to learn from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", metavar="FILE.npy", help="for examples/trained_bot.py")
    given = parser.parse_args()
    table, rng = env(reward="edge"), np.random.default_rng(given.seed)
    table.reset(seed=given.seed)
    weights = train(table, given.deals, rng)
    if given.save:
        np.save(given.save, weights)
    print(
        "edge over random on 450 new deals:", measure(table, lambda seen: best_move(weights, seen), 450, rng)
    )


if __name__ == "__main__":
    main()
