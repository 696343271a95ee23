"""Where one seat's play of a deal left another's play of it."""

from typing import Literal, NamedTuple, TypeAlias

from marias.rules import Cards, Phase, Round, Seat, Text, history

Course: TypeAlias = Literal["same", "departed", "others_departed", "redealt"]
"""`redealt`: one of the two passed the deal out, and played the next one."""


class Departure(NamedTuple):
    """The first action that differs, and what its seat had before it."""

    at: int
    """Its index in the record's actions."""
    trick: int | None
    """From 1. None before the cards are played."""
    on_table: Cards
    hand: Cards
    own: Text
    other: Text


def compare(own: Round, other: Round, seat: Seat | None) -> tuple[Course, Departure | None]:
    if own.deal != other.deal:
        return "redealt", None
    for at, ((before, action), instead) in enumerate(zip(history(own), other.actions, strict=False)):
        if action == instead:
            continue
        if seat is None or before.turn != seat:
            return "others_departed", None
        trick = len(before.tricks) + 1 if before.phase == Phase.PLAYING else None
        hand = before.contract.arranged(before.hands[seat]) if before.contract else before.hands[seat]
        words = map(own.rules.describe, (action, instead))
        return "departed", Departure(at, trick, before.trick, hand, *words)
    return "same", None
