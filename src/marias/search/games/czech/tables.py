"""Both Czech games' moves in one table, so that one compiled model plays both."""

import numpy as np

from marias.rules import PACK, Pass, Take
from marias.rules.encoding import Move
from marias.rules.games.czech import Announce, Ask, Bid, Call, Choose, Fold, Hold, Part
from marias.rules.games.czech.parts import ORDER
from marias.rules.games.licitovany.encoding import ENCODING as LICITOVANY
from marias.rules.games.licitovany.game import highest_step
from marias.rules.games.voleny.encoding import ENCODING as VOLENY
from marias.search.network import MOST_MOVES

from .moves import table_of
from .tricks import NO_SUIT

PLAN = MOST_MOVES
"""PLAN + an offer or announcement: resolve on it before the discard. Only the network has this move."""
OUTPUT, SUIT, SECOND_SUIT, CLAIM = range(5, 9)
"""The columns after those in `moves`. A move's output is OUTPUT, plus its SUIT's place in the order of suits,
plus four times that of its SECOND_SUIT. CLAIM is what it makes the seat's `claimed`."""
BLIND = 4
"""The output for choosing blind."""

_CONTRACT_OUTPUTS = {
    (Part.BETL,): 21,
    (Part.DURCH,): 22,
    (Part.GAME,): 23,
    (Part.SEVEN,): 24,
    (Part.HUNDRED,): 28,
    (Part.HUNDRED, Part.SEVEN): 32,
    (Part.TWO_SEVENS,): 36,
    (Part.HUNDRED, Part.TWO_SEVENS): 52,
}
_WORD_OUTPUTS: dict[Move, int] = {
    Choose(blind=True): BLIND,
    Pass(): 5,
    Take(): 6,
    Hold(): 6,
    Fold(): 7,
    Ask(): 20,
}


def _columns(move: Move) -> tuple[int, int, int, int]:
    match move:
        case Choose(card) if card:
            return 0, card.suit, NO_SUIT, 0
        case Bid(step):
            return 7 + step, NO_SUIT, NO_SUIT, step
        case Call(parts):  # doublings have weights of their own, so they can use the same outputs
            return 6 + min(sum(1 << ORDER[part] for part in parts), 64), NO_SUIT, NO_SUIT, 0
        case Announce(parts, trump, helper):
            first, second = (NO_SUIT if suit is None else suit for suit in (trump, helper))
            return _CONTRACT_OUTPUTS[parts], first, second, 7 * (Part.BETL in parts)
    return _WORD_OUTPUTS.get(move, 0), NO_SUIT, NO_SUIT, int(move == Ask())


MOVES = np.zeros((2, MOST_MOVES, 9), np.int64)
"""By a state's `auction`, move and column."""
for _table, _encoding in zip(MOVES, (VOLENY, LICITOVANY), strict=True):
    _table[: len(_encoding.moves)] = np.hstack([table_of(_encoding), list(map(_columns, _encoding.moves))])
FREE_STEPS = highest_step(())
"""Up to this step of the auction, any hand may bid."""
CHOOSE = VOLENY.numbers[Choose(PACK[0])]
"""CHOOSE + a card chooses it."""
HOLD, FOLD = LICITOVANY.numbers[Hold()], LICITOVANY.numbers[Fold()]
