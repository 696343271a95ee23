"""Input that cannot be used, and where it went wrong."""

import json
from typing import Literal

from marias.rules import Board, Refusal, best_card


class RecordError(ValueError):
    """`reason` is a stable code, and `details` fill the placeholders of its text in `marias.i18n`."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
        self.action: int | None = None
        """The index of the action at fault."""
        self.action_text: str | None = None

    @property
    def kind(self) -> Literal["malformed", "illegal"]:
        return "illegal" if isinstance(self.reason, Refusal) else "malformed"

    def __str__(self) -> str:
        place = "" if self.action is None else f"action {self.action} ({self.action_text}): "
        return " ".join([place + self.reason, *(f"{key}={value}" for key, value in self.details.items())])


def refused(board: Board, reason: Refusal) -> RecordError:
    return RecordError(reason, **refusal_details(board, reason))


def refusal_details(board: Board, reason: Refusal) -> dict[str, str]:
    """The suit or card that a refusal's text names. All of it lies open on the table."""
    match reason:
        case Refusal.MUST_FOLLOW_SUIT | Refusal.MUST_TRUMP:
            return {"suit": str(board.trick[0].suit), "trump": str(board.trump)}
        case Refusal.MUST_OVERTRUMP:
            return {"card": str(best_card(board.trick, board.trump))}
    return {}


def quoted(value: object) -> str:
    """Someone's input, made short and safe to print."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = repr(value) if isinstance(value, str) else json.dumps(value, default=repr)
    return text if len(text) <= 40 else text[:39] + "…"


def write_error(error: RecordError, message: str) -> dict[str, object]:
    return {"kind": error.kind, "reason": str(error.reason), "action": error.action, "message": message}
