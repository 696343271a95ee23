"""Why an action is against the rules. The codes are stable; the words are in `marias.i18n`."""

from enum import StrEnum

from marias.rules.actions import Action


class Refusal(StrEnum):
    ROUND_OVER = "round_over"
    NOT_YOUR_TURN = "not_your_turn"
    MUST_BID = "must_bid"
    MUST_DECLARE = "must_declare"
    MUST_PLAY = "must_play"
    MUST_DISCARD_TWO = "must_discard_two"
    NOT_IN_HAND = "not_in_hand"
    MUST_FOLLOW_SUIT = "must_follow_suit"
    MUST_TRUMP = "must_trump"
    MUST_OVERTRUMP = "must_overtrump"
    MARRIAGE_NEEDS_LEAD = "marriage_needs_lead"
    MARRIAGE_NEEDS_PAIR = "marriage_needs_pair"
    SEDMA_OFF = "sedma_off"
    SWAP_NEEDS_SEVEN = "swap_needs_seven"
    SWAP_NEEDS_TRUMP = "swap_needs_trump"


class IllegalActionError(ValueError):
    def __init__(self, action: Action, reason: Refusal) -> None:
        super().__init__(action, reason)
        self.action = action
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.action}: {self.reason}"
