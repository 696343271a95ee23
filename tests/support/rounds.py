"""Rounds for tests: the expected cases, random ones, and redrawn ones."""

import json
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from random import Random

from marias.rules import PACK, SEATS, Card, Deal, IllegalActionError, apply, legal_actions, new_round, start
from marias.rules.games.rulebook import Rules, Scoring

CASES = Path(__file__).parent.parent / "cases"


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def named(name):
    """The record of the named case."""
    return next(case["record"] for case in cases("named") if case["name"] == name)


def random_states(seed, sedma=None):
    """Every state of one round of random actions, from the deal to the end."""
    rng = Random(seed)
    rules = Rules(rng.random() < 0.5 if sedma is None else sedma, rng.choice(list(Scoring)))
    states = [new_round(rng, rules, rng.choice(SEATS))]
    while legal := legal_actions(states[-1]):
        states.append(apply(states[-1], rng.choice(legal)))
    return states


def redraw(state, seat, rng, tries=40):
    """The same open actions on a deal in which cards that `seat` has not seen lie elsewhere.

    It knows nothing of `view`. With `seat` None, only cards that were played count as seen.
    """
    seen = {action.card for action in state.actions if hasattr(action, "card")}
    if seat is not None:
        seen |= set(state.deal.hands[seat])
    if seat is not None and seat in ((state.dealer + 1) % 3, state.declarer):
        seen |= set(state.deal.talon)
    return exchange_unseen(state, seen, rng, tries)


def exchange_unseen(state, seen, rng, tries):
    """Swap random pairs of other cards, wherever the actions stay legal and show the same marriages."""
    hidden = [card for card in PACK if card not in seen]
    for _ in range(tries if len(hidden) > 1 else 0):
        one, other = rng.sample(hidden, 2)
        with suppress(IllegalActionError):
            changed = _exchanged(state, {one: other, other: one})
            state = changed if changed.marriages == state.marriages else state
    return state


def _exchanged(state, exchange):
    def moved(value):
        if isinstance(value, Card):
            return exchange.get(value, value)
        return tuple(map(moved, value)) if isinstance(value, tuple) else value

    after = start(Deal(moved(state.deal.hands), moved(state.deal.talon)), state.rules, state.dealer)
    for action in state.actions:
        after = apply(after, type(action)(*(moved(getattr(action, one.name)) for one in fields(action))))
    return after
