"""A recorded round, step by step with open cards."""

from marias.records import Json, texts, write_view
from marias.rules import Action, Round, announced_points, card_points, history, trick_points, view


def total_so_far(state: Round) -> int | None:
    """The declarer's tricks, discard and marriages. It gives the discard away, so it is never shown live."""
    if state.declarer is None or state.trump is None:
        return None
    won = trick_points(state.board)[state.declarer] + announced_points(state.board)[state.declarer]
    return won + card_points(state.discard)


def write_steps(state: Round) -> list[Json]:
    """The round before each action, and after the last."""
    return [_step(*step) for step in [*history(state), (state, None)]]


def _step(state: Round, action: Action | None) -> Json:
    return {
        "index": len(state.actions),
        "action": None if action is None else str(action),
        "seat": None if action is None else state.turn,
        "hands": [texts(hand) for hand in state.hands],
        "talon": texts(state.deal.talon) if state.declarer is None else None,
        "discard": texts(state.discard) or None,
        "total": total_so_far(state),
        "view": write_view(view(state, None)),
    }
