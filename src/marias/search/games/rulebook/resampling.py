"""Whole rounds that a seat cannot tell from the real one, for OpenSpiel."""

from collections.abc import Iterator

import numpy as np

from marias.rules import SEATS, View, seat_after
from marias.rules.encoding import Steps
from marias.rules.games.rulebook.encoding import ENCODING

from .knowledge import Knowledge
from .moves import DISCARD, MARRIAGE


def histories(seen: View, steps: Steps, rng: np.random.Generator, batch: int) -> Iterator[list[int]]:
    """Without end: 32 cards in the order of dealing, then the moves. `steps` are this seat's own."""
    known, own = Knowledge(seen), [ENCODING.numbers[step] for step in steps]
    while True:
        for deal, moves in zip(*known.uniform(batch, rng), strict=True):
            piles = [deal["hands"][seat_after(seat, -seen.board.forehand)] for seat in SEATS] + [
                deal["talon"]
            ]
            discard = (moves >= DISCARD) & (moves < MARRIAGE)
            moves[discard] = own[1:] if own and seen.contract else rng.permutation(moves[discard])
            cards = [number for pile in piles for number in range(32) if pile >> number & 1]
            yield cards + moves.tolist() + ([] if seen.contract else own)
