"""How many evenings it takes for ratings to put simulated players of known strength in the right order.

    python -m benchmarks.ratings

In each club, four players are `gap` points apart. Each plays the same number of usual evenings, either
against two anchors or among themselves. An evening's performance is the strength plus normal luck.
"""

import argparse
from itertools import pairwise
from random import Random
from statistics import fmean

from marias.clubs.ratings import LUCK, USUAL_ROUNDS, Finish, Rating, after, duels

BOTS = (1000, 1100)


def evening(strengths, ratings, rng):
    """Each chair's duels."""
    finishes = [
        Finish(rating, round(rng.gauss(one, LUCK))) for one, rating in zip(strengths, ratings, strict=True)
    ]
    return [duels(own, finishes[:chair] + finishes[chair + 1 :]) for chair, own in enumerate(finishes)]


def against_bots(strengths, ratings, rng):
    anchors = [Rating(bot, 0) for bot in BOTS]
    return [
        after(rating, evening([strength, *BOTS], [rating, *anchors], rng)[0], USUAL_ROUNDS)
        for strength, rating in zip(strengths, ratings, strict=True)
    ]


def among_themselves(strengths, ratings, rng):
    played = evening(strengths, ratings, rng)
    return [after(rating, own, USUAL_ROUNDS) for rating, own in zip(ratings, played, strict=True)]


def club(strengths, play, evenings, rng):
    """The players' ratings after each number of evenings."""
    history = [[Rating()] * len(strengths)]
    for _ in range(evenings):
        history.append(play(strengths, history[-1], rng))
    return history


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--clubs", type=int, default=100)
    clubs, rng = parser.parse_args().clubs, Random(0)
    print("against           gap  evenings  neighbours in order  all in order  ± shown  truth within it")
    for play, gap in ((against_bots, 50), (against_bots, 100), (against_bots, 200), (among_themselves, 100)):
        strengths = [1000 + gap * (place - 1.5) for place in range(4)]
        histories = [club(strengths, play, 100, rng) for _ in range(clubs)]
        for count in (10, 25, 50, 100):
            ends = [history[count] for history in histories]
            ordered = [[low.mu < high.mu for low, high in pairwise(end)] for end in ends]
            pairs = [pair for end in ends for pair in zip(end, strengths, strict=True)]
            print(
                f"{play.__name__:17} {gap:3} {count:9} {fmean(map(fmean, ordered)):20.0%}"
                f" {fmean(map(all, ordered)):13.0%} {fmean(2 * rating.sigma for rating, _ in pairs):8.0f}"
                f" {fmean(abs(rating.mu - truth) <= 2 * rating.sigma for rating, truth in pairs):16.0%}"
            )


if __name__ == "__main__":
    main()
