"""The themes of puzzles that only the Czech games have."""

from collections.abc import Iterator

from marias.rules import Phase, Round
from marias.rules.cards import SEVENS
from marias.rules.games.czech import CzechPhase, Part, Payment


def themes(state: Round, end: Round, other_end: Round) -> Iterator[str]:
    if state.phase == CzechPhase.DOUBLING:
        yield "doubling"
    if state.phase != Phase.PLAYING:
        return
    assert state.declarer is not None
    declares, parts, other_parts = state.turn == state.declarer, _won(end), _won(other_end)
    if state.trump is None:
        yield "durch" if Part.DURCH in parts else "make_betl" if declares else "break_betl"
        return
    at_stake = " ".join(part for part in parts | other_parts if parts.get(part) != other_parts.get(part))
    if Part.SEVEN in at_stake:
        ours = (SEVENS[state.trump] in state.hands[state.declarer]) == declares
        yield "guard_seven" if ours else "kill_seven"
    if Part.HUNDRED in at_stake:
        yield "hundred"


def _won(end: Round) -> dict[str, bool]:
    """Whether the declarer won each part."""
    assert isinstance(end.result, Payment)
    return {part: amount > 0 for part, amount in end.result.parts.items()}
