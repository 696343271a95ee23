"""Input that cannot be used, and where it went wrong."""

import json
from typing import Literal

from marias.rules import Board, CommonRefusal, Reason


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
        return "illegal" if isinstance(self.reason, Reason) else "malformed"

    def __str__(self) -> str:
        place = "" if self.action is None else f"action {self.action} ({self.action_text}): "
        return " ".join([place + self.reason, *(f"{key}={value}" for key, value in self.details.items())])


def refused(board: Board, reason: Reason) -> RecordError:
    return RecordError(reason, **refusal_details(board, reason))


def refusal_details(board: Board, reason: Reason) -> dict[str, str]:
    """The suit or card that a refusal's text names. All of it lies open on the table."""
    match reason:
        case CommonRefusal.MUST_FOLLOW_SUIT | CommonRefusal.MUST_TRUMP:
            trump = {} if board.trump is None else {"trump": str(board.trump)}
            return {"suit": str(board.trick[0].suit), **trump}
        case CommonRefusal.MUST_OVERTRUMP | CommonRefusal.MUST_BEAT if board.contract:
            return {"card": str(board.contract.best_card(board.trick))}
    return {}


def quoted(value: object) -> str:
    """Someone's input, made short and safe to print."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = repr(value) if isinstance(value, str) else json.dumps(value, default=repr)
    return text if len(text) <= 40 else text[:39] + "…"


def write_error(error: RecordError, message: str) -> dict[str, object]:
    return {"kind": error.kind, "reason": str(error.reason), "action": error.action, "message": message}
