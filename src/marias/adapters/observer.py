"""A sight as a tensor of zeros and ones, and as a string. The game adds pieces of its own."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marias.adapters.moves import DEFAULT_GAME, Sight, options_of
from marias.rules import GAMES, SEATS, Board, Card, Seat, View, seat_after
from marias.rules.encoding import Marks, discarded, encoding_of

_TABLE = {"dealer": (3,), "turn": (3,), "declarer": (3,), "trump": (4,)}
_TRICKS = {"trick": (3, 32), "won": (3, 32), "marriages": (3, 4)}
# A search asks for several strings in each simulation. Typed, since a suit equals a number.
_text = lru_cache(maxsize=None, typed=True)(str)


class Observer(NamedTuple):
    """The default is a seat's information state: all that it knows, and how it came about."""

    private: bool = True
    public: bool = True
    recall: bool = True
    game: str = DEFAULT_GAME

    @property
    def size(self) -> int:
        return _layout(self)[0]

    def split(self, tensor: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """The pieces of a flat tensor by name. They share its memory."""
        if tensor.shape != (self.size,):
            raise ValueError(f"the tensor of {self.game} has shape ({self.size},), not {tensor.shape}")
        return {name: tensor[place].reshape(shape) for name, place, shape in _layout(self)[1]}

    def tensor(self, sight: Sight) -> NDArray[np.int8]:
        """Seats count from the one that looks, or from seat 0 where nothing private is shown."""
        seen, steps, draft = sight = sight if self.private else Sight(View(sight.view.board, None))
        origin, encoding, tensor = seen.seat or 0, encoding_of(self.game), np.zeros(self.size, np.int8)
        marks = {**_board_marks(seen.board, origin), **encoding.marks(seen, steps), "seat": [origin]}
        marks |= {"hand": sight.hand, "talon": seen.talon or (), "discard": seen.discard + discarded(draft)}
        marks |= {"dealt": seen.dealt, **encoding.past_marks(seen, steps, origin)}
        for name, piece in self.split(tensor).items():
            for place in marks.get(name, ()):
                piece[place.number if isinstance(place, Card) else place] = 1
        return tensor

    def string(self, sight: Sight) -> str:
        """It tells two sights apart exactly where the tensor does."""
        (seen, steps, draft), encoding = sight, encoding_of(self.game)
        marks, options, lines = encoding.marks(seen, steps), options_of(seen.rules), []
        if self.private:
            discard = discarded(steps) if self.recall else sorted(seen.discard + discarded(draft))
            lines += _lines(seat=[seen.seat], dealt=seen.dealt if self.recall else (), talon=seen.talon or ())
            own = {name: marks[name] for name in encoding.private}
            lines += _lines(**own, discard=discard, hand=sight.hand)
        if self.public:
            words = [value for value in options.values() if isinstance(value, str)]
            words += [name for name in options if options[name] is True]
            lines += _lines(rules=words, dealer=[seen.dealer])
            if self.recall:
                lines.append(f"actions: {', '.join(map(_text, seen.board.actions))}".rstrip())
            else:
                lines += _board_lines(seen.board)
            lines += _lines(**{name: marks[name] for name in encoding.public})
        return "\n".join(lines)


@cache
def _layout(observer: Observer) -> tuple[int, list[tuple[str, slice, tuple[int, ...]]]]:
    (private, public, recall, game), own = observer, encoding_of(observer.game)
    rules = {"rules": (len(options_of(GAMES[game])),), "phase": (len(own.phases),)}
    groups = (
        (private, {"seat": (3,), "hand": (32,), "talon": (32,), "discard": (32,), **own.private}),
        (public, {**rules, **_TABLE, **_TRICKS, **own.public}),
        (private and recall, {"dealt": (32,), **own.private_past}),
        (public and recall, {"played": (10, 3, 32), "leaders": (10, 3), **own.public_past}),
    )
    size, places = 0, []
    for name, shape in (piece for wanted, group in groups if wanted for piece in group.items()):
        places.append((name, slice(size, size := size + prod(shape)), shape))
    return size, places


def _board_marks(board: Board, origin: Seat) -> Marks:
    encoding, defaults = encoding_of(board.rules.game), options_of(GAMES[board.rules.game])
    seats = {"dealer": board.dealer, "turn": board.turn, "declarer": board.declarer}
    leaders = [*(trick.leader - origin for trick in board.tricks), (board.leader or 0) - origin]
    cards = [action.card for action in board.actions if isinstance(action, encoding.plays)]
    played = [(n // 3, seat_after(leaders[n // 3], n), card.number) for n, card in enumerate(cards)]
    return {
        "rules": [n for n, name in enumerate(defaults) if getattr(board.rules, name) != defaults[name]],
        "phase": [encoding.phases.index(board.phase)],
        **{name: [seat_after(seat, -origin)] for name, seat in seats.items() if seat is not None},
        "trump": () if board.trump is None else [board.trump],
        "trick": [(seat_after(leaders[-1], n), card.number) for n, card in enumerate(board.trick)],
        "won": [(seat_after(t.winner, -origin), card.number) for t in board.tricks for card in t.cards],
        "marriages": [(seat_after(m.seat, -origin), m.suit) for m in board.marriages],
        "played": played,
        "leaders": [(trick, seat) for trick, seat, _ in played[::3]],
    }


def _board_lines(board: Board) -> list[str]:
    facts = {"phase": board.phase, "turn": board.turn, "declarer": board.declarer, "trump": board.trump}
    won = {f"won by {s}": sorted(c for t in board.tricks if t.winner == s for c in t.cards) for s in SEATS}
    marriages = sorted(f"{marriage.seat}{marriage.suit!s}" for marriage in board.marriages)
    lines = [f"{name}: {fact!s}" for name, fact in facts.items() if fact is not None]
    return lines + _lines(**won, marriages=marriages, trick=board.trick)


def _lines(**fields: Iterable[object]) -> list[str]:
    return [f"{name}: {text}" for name, things in fields.items() if (text := " ".join(map(_text, things)))]
