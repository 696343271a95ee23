"""Sampled histories as rounds of the rules engine."""

from collections.abc import Iterator
from typing import cast

from marias.rules import PACK, SEATS, Action, Cards, Deal, Round, View, apply, start
from marias.rules.encoding import Step, Steps, encoding_of
from marias.search.beliefs.knowledge import Histories


def cards_in(cards: int) -> Cards:
    return tuple(card for card in PACK if cards >> card.number & 1)


def rounds_of(seen: View, histories: Histories) -> Iterator[Round]:
    encoding = encoding_of(seen.rules.game)
    for deal, numbers in zip(*histories, strict=True):
        hands = tuple(cards_in(deal["hands"][(seat - seen.board.forehand) % 3]) for seat in SEATS)
        top = deal["blind"] if "blind" in deal.dtype.names else -1
        talon = sorted(cards_in(deal["talon"]), key=lambda card: card.number != top)
        state = start(Deal(hands, tuple(talon)), seen.rules, seen.dealer)
        steps: Steps = ()
        for move in (encoding.moves[number] for number in numbers if number < len(encoding.moves)):
            steps = (*steps, move) if isinstance(move, Step) else ()
            if action := encoding.join(steps) if steps else cast(Action, move):
                state, steps = apply(state, action), ()
        yield state
