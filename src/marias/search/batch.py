"""Many rounds stepped at once. Seat 2 deals, and the observations are the tensors of `marias.adapters`.

A game's `batch` module supplies `blank`, `FINISHED`, and in compiled code `begin`, `advance`, `sheet_points`,
`mark_legal`, `mark_present` and `mark_past`. Its state has the fields of `State`, and keeps `first` and
`second` until the next lead.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeAlias

import numba
import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from marias.search.cards import ALL_CARDS
from marias.search.compiler import Floats, Ints, count, for_game, jit, jit_inline, lowest

game: Any = None
"""A game's `batch` module. `for_game` fills it in."""
DEALER = 2
Records: TypeAlias = NDArray[Any]
Bits: TypeAlias = NDArray[Any]
"""Zeros and ones, a byte each."""
Pieces: TypeAlias = Any
"""A record that says, under each piece's name, where it starts in the tensor."""


class State(Protocol):
    hands: list[int]
    talon: int
    stage: int
    seat: int
    lying: int
    first: int
    second: int


class Log:
    """The fields of the record in which a round's past is kept."""

    dealt: list[int]
    won: list[int]
    """By seat, the cards in its tricks."""
    length: int
    cards_played: int
    pack: list[int]
    """The cards in the order of dealing."""
    moves: list[int]
    seats: list[int]
    """Who made each move."""
    plays: list[int]
    """For each card played, its place in the piece `played` as seat 0 sees it."""
    players: list[int]


def new_logs(size: int, longest: int) -> Records:
    fields: list[Any] = [
        ("dealt", np.int64, 3),
        ("won", np.int64, 3),
        ("length", np.int64),
        ("cards_played", np.int64),
    ]
    lengths = {"pack": 32, "moves": longest, "seats": longest, "plays": 30, "players": 30}
    return np.zeros(size, np.dtype(fields + [(name, np.int16, n) for name, n in lengths.items()], align=True))


@jit_inline
def deal(state: State, pack: Ints, forehands: int) -> None:
    """So many cards to forehand, ten to each other seat, and the rest to the talon."""
    for place in range(forehands + 20):
        state.hands[(place + 10 - forehands) // 10] |= 1 << pack[place]
    state.talon = ALL_CARDS ^ state.hands[0] ^ state.hands[1] ^ state.hands[2]


def _spread(_context: Any, row: Any, start: Any, cards: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        bits, bytes_ = (ir.VectorType(ir.IntType(width), 32) for width in (1, 8))
        piece = builder.zext(builder.bitcast(builder.trunc(values[2], ir.IntType(32)), bits), bytes_)
        place = builder.gep(context.make_array(row)(context, builder, values[0]).data, [values[1]])
        builder.store(piece, builder.bitcast(place, bytes_.as_pointer()), align=1)

    return numba.void(row, numba.int64, numba.int64), build


mark_cards: Callable[[Bits, int, int], None] = numba.extending.intrinsic(_spread)
"""Fills the 32 places of a row from `start` on with a set of cards, in one store."""


@jit_inline
def counted_from(origin: int, seat: int) -> int:
    return seat - origin + (3 if seat < origin else 0)


@jit_inline
def _mark_table(state: State, log: Log, at: Pieces, row: Bits) -> None:
    seat = state.seat
    row[at.seat + seat] = row[at.dealer + counted_from(seat, DEALER)] = row[at.turn] = 1
    mark_cards(row, at.hand, state.hands[seat])
    for place in range(state.lying):
        row[at.trick + 32 * (3 - state.lying + place) + (state.second if place else state.first)] = 1
    for other in range(3):
        mark_cards(row, at.won + 32 * counted_from(seat, other), log.won[other])


@jit_inline
def _mark_tricks(seat: int, log: Log, at: Pieces, row: Bits) -> None:
    mark_cards(row, at.dealt, log.dealt[seat])
    for trick in range((log.cards_played + 2) // 3):
        row[at.leaders + 3 * trick + counted_from(seat, log.players[3 * trick])] = 1
    played, shift = row[at.played :], 32 * seat
    for index in range(log.cards_played):
        place = log.plays[index]
        played[place - shift + (96 if log.players[index] < seat else 0)] = 1


class Kernel(NamedTuple):
    begin: Callable[[Records, Records, Records, Ints, Ints], None]
    advance: Callable[[Records, Records, Ints, NDArray[np.float32], Bits], None]
    observe: Callable[[Records, Records, Pieces, bool, Bits, Bits], None]


def _begin(states: Records, logs: Records, blank: Records, chosen: Ints, packs: Ints) -> None:
    for number, index in enumerate(chosen):
        states[index] = blank[0]
        state, log = states[index], logs[index]
        game.begin(state, packs[number])
        log.length = log.cards_played = 0
        for seat in range(3):
            log.dealt[seat], log.won[seat] = state.hands[seat], 0
        for place in range(32):
            log.pack[place] = packs[number, place]


def _advance(states: Records, logs: Records, moves: Ints, points: NDArray[np.float32], over: Bits) -> None:
    for index, move in enumerate(moves):
        state, log = states[index], logs[index]
        seat, lying, hand = state.seat, state.lying, state.hands[state.seat]
        log.moves[log.length], log.seats[log.length], log.length = move, seat, log.length + 1
        game.advance(state, move)
        if state.lying != lying:
            card, number = lowest(hand ^ state.hands[seat]), log.cards_played
            log.plays[number], log.players[number] = number // 3 * 96 + 32 * seat + card, seat
            log.cards_played += 1
            if lying == 2:
                log.won[state.seat] |= 1 << state.first | 1 << state.second | 1 << card
        over[index] = state.stage >= game.FINISHED
        if state.stage == game.FINISHED:
            for seat in range(3):
                points[index, seat] = game.sheet_points(state, seat)


def _observe(states: Records, logs: Records, at: Pieces, recall: bool, tensors: Bits, masks: Bits) -> None:
    for index in range(len(states)):
        state, log, row = states[index], logs[index], tensors[index]
        for place in range(len(row)):  # cleared here, so that the row is in the processor's cache
            row[place] = 0
        game.mark_legal(state, masks[index])
        _mark_table(state, log, at, row)
        game.mark_present(state, log, at, row)
        if recall:
            _mark_tricks(state.seat, log, at, row)
            game.mark_past(state, log, at, row)


def kernel_for(game: Any) -> Kernel:
    """The loops over all rounds, compiled around a game's `batch` module."""
    return Kernel(for_game(_begin, game), for_game(_advance, game), for_game(_observe, game))


@jit
def pick_evenly(masks: Ints, draws: Floats, moves: Ints) -> None:
    """For each row, the legal move that a draw from 0 to 1 falls on. The masks are read by eight moves."""
    for index in range(len(masks)):
        legal = 0
        for word in masks[index]:
            legal += count(word)
        wanted, place, passed, seen = int(draws[index] * legal), 0, 0, 0
        for word in masks[index]:
            seen += count(word)
            place, passed = (place + 1, seen) if seen <= wanted else (place, passed)
        word = masks[index, place]
        for _ in range(wanted - passed):
            word &= word - 1
        moves[index] = 8 * place + lowest(word) // 8
