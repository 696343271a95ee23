"""Entering cards and moves, whether they were touched or typed."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby, pairwise
from random import Random
from typing import NamedTuple

from marias.analysis.board import endings
from marias.analysis.board.places import PLACES, TALON
from marias.analysis.board.positions import Position, main_line, position_at
from marias.analysis.board.prompts import moves_with
from marias.analysis.board.rounds import some_round
from marias.analysis.board.sources import Line, Move, Source, read_move
from marias.records import RecordError
from marias.records.errors import quoted
from marias.records.letters import read_written
from marias.rules import HAND_SIZE, PACK, Card, Text, text


@dataclass(frozen=True)
class Draft:
    position: Position
    pile: int | None = None
    """The hand, or the talon, that takes the next card. None once the cards are dealt."""
    every_pile: bool = False
    """If not, only the cards that the source's seat has seen are asked for."""

    @property
    def source(self) -> Source:
        return self.position.source

    def with_move(self, move: Move) -> "Draft":
        """At the end of what was played, the move was played too. Elsewhere it is a variation."""
        line, played = self.position.line, self.source.moves
        if line == played[: len(line)] != played and played[len(line)].action == move.action:
            return self._at(self.source, played[: len(line) + 1])
        after = self.position.after(move)
        if after.unproven:
            some_round(after, Random(0))  # raises if there is none
        return Draft(
            replace(after, source=self.source._replace(moves=after.line)) if line == played else after
        )

    def with_shown(self, card: Card) -> "Draft":
        """With one more card that the last move brought to light."""
        *before, (action, shown) = line = self.position.line
        if card in shown:
            raise RecordError("card_entered", card=str(card))
        changed, played = (*before, Move(action, (*shown, card))), self.source.moves
        moves = changed + played[len(line) :] if line == played[: len(line)] else played
        return self._at(self.source._replace(moves=moves), changed)

    def with_dealt(self, card: Card, pile: int) -> "Draft":
        source = self.source
        if any(card in cards for cards in source.piles):
            raise RecordError("card_entered", card=str(card))
        most = endings.SIZES[-1] * (pile != TALON) if source.ending else source.sizes[pile]
        if len(source.piles[pile]) >= most:
            raise RecordError("pile_full", count=most)
        piles = tuple((*cards, card) if place == pile else cards for place, cards in enumerate(source.piles))
        draft = replace(self, position=main_line(source._replace(piles=piles))[-1])
        return draft.with_next_pile() if draft._is_full(pile) else draft

    def with_next_pile(self) -> "Draft":
        assert self.pile is not None
        others = [(self.pile + step) % len(PLACES) for step in PLACES[1:]]
        wanted = sorted((p for p in others if not self._is_full(p)), key=lambda place: place == TALON)
        if self.source.ending:  # its leader and points are still to be entered
            return replace(self, pile=next((place for place in wanted if place != TALON), self.pile))
        seat = self.source.seat
        if not self.every_pile and seat is not None:
            wanted = [] if self.position.knows(seat) else [p for p in (seat, TALON) if p in wanted]
        return replace(self, pile=next(iter(wanted), None))

    def meanings(self, card: Card) -> dict[str, tuple[Text, Callable[[], "Draft"]]]:
        """What a card may mean here, by the answer that picks each meaning."""
        name = text("board.card", card=card)
        if self.pile is not None:
            return {str(card): (name, partial(self.with_dealt, card, self.pile))}
        if self.position.lacks_talon or self.position.lacks_chosen:
            return {str(card): (name, partial(self.with_shown, card))}
        return {
            str(move): (text("board.card_as", card=card, how=label), partial(self.with_move, move))
            for move, label in moves_with(self.position, card).items()
        }

    def _is_full(self, pile: int) -> bool:
        sizes = [len(cards) for cards in self.source.piles]
        if self.source.ending:
            return 0 < max(size for place, size in enumerate(sizes) if place != pile) <= sizes[pile]
        # Cards that only follow from the tricks do not count, or none of them could be corrected.
        return sizes[pile] == self.source.sizes[pile] or sum(sizes) - sizes[pile] + self.source.sizes[
            pile
        ] == len(PACK)

    def _at(self, source: Source, line: Line) -> "Draft":
        return Draft(position_at(source, line))


class Answer(NamedTuple):
    answer: str
    label: Text


class Entered(NamedTuple):
    draft: Draft
    problem: RecordError | None = None
    """Why the entry stopped. What came before is kept."""
    question: tuple[Answer, ...] = ()
    """Nothing was entered, since a card has these meanings. Repeat the entry with one more answer."""


class _AmbiguousError(Exception):
    pass


def enter(start: Draft, typed: str, language: str, answers: list[str]) -> Entered:
    """`typed` holds cards and actions. Commas or lines part actions, and a slash parts hands."""
    draft, unused = replace(start, every_pile=start.every_pile or "/" in typed), iter(answers)
    try:
        for before, piece in pairwise(chain([""], _pieces(typed, start.source))):
            if isinstance(piece, Move):
                draft = draft.with_move(piece)
            elif piece == "/":
                # A full hand has passed on to the next by itself.
                if draft.pile is not None and (before == "/" or draft.source.piles[draft.pile]):
                    draft = draft.with_next_pile()
            else:
                for draft in _cards(draft, piece, language, unused):  # noqa: B007, B020
                    pass
    except RecordError as error:
        return Entered(draft, error)
    except _AmbiguousError as error:
        return Entered(start, question=error.args)
    return Entered(draft)


def _pieces(typed: str, source: Source) -> Iterator[Move | str]:
    """Actions, slashes, and the runs of cards between them."""

    def read(part: str) -> Move | str:
        try:
            return read_move(part, source.rules)
        except RecordError:
            return part

    parts = [read(part) for part in re.split(r"[,;\n]|(/)", typed) if part and not part.isspace()]
    for cards, run in groupby(parts, lambda part: isinstance(part, str) and part != "/"):
        pieces = list(run)
        yield from [" ".join(map(str, pieces))] if cards else pieces


def _cards(draft: Draft, written: str, language: str, answers: Iterator[str]) -> Iterator[Draft]:
    """The draft after each card. Of a card's meanings, only those count that are possible there."""
    readings, rest = read_written(written, language)
    if len(readings[0]) > HAND_SIZE + 2:
        draft = replace(draft, every_pile=True)
    index = 0
    while cards := dict.fromkeys(card for one in readings if len(one) > index for card in one[index]):
        possible, errors = {}, []
        for card in cards:
            for answer, (label, make) in draft.meanings(card).items():
                try:
                    possible[answer] = card, label, make()
                except RecordError as error:
                    error.details.setdefault("entered", str(card))
                    errors.append(error)
        if not possible:
            raise errors[0]
        if (picked := next(answers if len(possible) > 1 else iter(possible), "")) not in possible:
            raise _AmbiguousError(*(Answer(answer, label) for answer, (_, label, _) in possible.items()))
        card, _, draft = possible[picked]
        readings = [one for one in readings if len(one) > index and card in one[index]]
        index += 1
        yield draft
    if rest:
        raise RecordError("unreadable_cards", text=quoted(rest))
