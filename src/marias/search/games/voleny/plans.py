"""What the seat that holds twelve cards may lay two away for, in volený."""

from marias.rules.games.czech import Ask
from marias.rules.games.voleny import game
from marias.rules.games.voleny.encoding import ENCODING
from marias.search.batch import Bits
from marias.search.compiler import jit_inline

from ..czech.state import BETL, State

_ASK, _BETL, _DURCH = (ENCODING.numbers[move] for move in (Ask(), game.BETL, game.DURCH))


@jit_inline
def mark_plans(state: State, mask: Bits) -> None:
    mask[_DURCH], mask[_BETL] = 1, state.factors[BETL] == 0
    mask[_ASK] = state.factors[BETL] == 0 and state.seat == 0
