"""Does a cheap trick pay? The expert with one habit plays against two unchanged experts.

A deal is played again for each seat in which the habit changes an action, and compared with the usual round.
The habit `search` shows what the search adds: give `--work 0`, and only that seat searches.
"""

import argparse
from functools import cache, lru_cache
from random import Random

import numpy as np

from marias.arena.standing import interval
from marias.bots import expert
from marias.rules import Pass, Phase, Take, apply, new_round, view
from marias.rules.games import GAMES
from marias.rules.games.czech import Announce, Bid, Call, Hold, Part

BETL = Announce((Part.BETL,))


def always_double(seen, usual):
    standing = dict(seen.board.bidding.doublings) if seen.phase == "doubling" else {}
    calls = [call for call in seen.legal if isinstance(call, Call) and set(call.parts) <= set(standing)]
    return max(calls, key=lambda call: len(call.parts), default=usual)


def never_double(seen, usual):
    return Pass() if seen.phase == "doubling" else usual


def always_betl(seen, usual):
    """It takes the talon, or bids for it, whenever it can then announce a betl."""
    if seen.phase == "answering" and seen.board.bidding != BETL:
        return Take()
    if seen.phase == Phase.BIDDING and seen.board.bidding.step <= 7 and usual == Pass():
        return next((action for action in (Hold(), Bid(7)) if action in seen.legal), usual)
    return usual


def one_step_more(seen, usual):
    """Where the expert first passes, it bids or holds once more. In volený it announces one contract more."""
    if seen.phase == "announcing" and not any(isinstance(action, Bid) for action in seen.actions):
        return seen.legal[min(seen.legal.index(usual) + 1, len(seen.legal) - 1)]
    if seen.phase == Phase.BIDDING and usual == Pass():
        return next((action for action in seen.legal if action != Pass()), usual)
    return usual


@lru_cache(maxsize=32)  # `gain` and `edges` ask about the same views
def search(seen, usual):
    return expert.choose(seen, Random(len(seen.actions)))


HABITS = {
    habit.__name__: habit for habit in (always_double, never_double, always_betl, one_step_more, search)
}


def edges(deal, choose, habit=None, seat=None):
    """By seat. A deal that all pass counts as nothing."""
    state = deal
    while state.turn is not None:
        seen = view(state, state.turn)
        action = usual = choose(seen)
        if habit and seen.seat == seat:
            action = habit(seen, usual)
            habit = None if habit is one_step_more and action != usual else habit
        state = apply(state, action)
    points = np.array(state.result.points if state.result else [0, 0, 0])
    return 1.5 * points - points.sum() / 2


def gain(deal, choose, habit, seat):
    """Only `search` changes a card, so most deals need not be played out."""
    state = deal
    while state.turn is not None and (habit is search or state.phase != Phase.PLAYING):
        seen = view(state, state.turn)
        if seen.seat == seat and habit(seen, choose(seen)) != choose(seen):
            return edges(deal, choose, habit, seat)[seat] - edges(deal, choose)[seat]
        state = apply(state, choose(seen))
    return 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("habits", nargs="+", choices=HABITS)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--work", type=int, default=expert.WORK)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    shuffle, gains = Random(options.seed), {name: [] for name in options.habits}
    for number in range(options.deals):
        deal = new_round(shuffle, GAMES[options.game])
        choose = cache(lambda seen, n=number: expert.choose(seen, Random(f"{n} {seen.seat}"), options.work))
        for name, found in gains.items():
            found.append(np.mean([gain(deal, choose, HABITS[name], seat) for seat in range(3)]))
    for name, found in gains.items():
        print(f"{name:14} {np.mean(found):+.2f} ± {interval(found):.2f}")


if __name__ == "__main__":
    main()
