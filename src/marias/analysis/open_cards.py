"""How a round stood at each step, had all cards been open."""

from marias.rules import Phase, Round, history
from marias.search.solver import Solver


def open_values(state: Round) -> list[int | None]:
    """The solved total before each action and after the last; None before the tricks."""
    solver = Solver()
    steps = [*(before for before, _ in history(state)), state]
    return [solver.value(step) if step.phase == Phase.PLAYING or step.tricks else None for step in steps]
