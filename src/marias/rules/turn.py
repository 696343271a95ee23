"""What the seat on turn may do. It follows from the board and that seat's own hand alone."""

from functools import cache
from itertools import chain, combinations

from marias.rules.actions import Action, Declare, Marriage, Pass, Play, Swap, Take
from marias.rules.board import Board, Phase
from marias.rules.cards import PACK, Cards, Suit
from marias.rules.marriages import married
from marias.rules.refusals import Refusal
from marias.rules.tricks import broken_duty, playable

# Actions are immutable, and making them anew is most of the cost of listing them.
_PLAY = {card: Play(card) for card in PACK}


@cache
def _declarations(discard: Cards) -> tuple[Declare, ...]:
    return tuple(Declare(trump, discard) for trump in Suit)


def choices(board: Board, hand: Cards) -> tuple[Action, ...]:
    match board.phase:
        case Phase.PLAYING:
            trick, trump = board.trick, board.trump
            actions: list[Action] = [_PLAY[card] for card in playable(hand, trick, trump)]
            if not trick:
                actions += map(Marriage, married(hand))
            elif board.rules.sedma and board.trump_seven in hand:
                actions += [Swap(card) for card in trick if card.suit == trump]
            return tuple(actions)
        case Phase.BIDDING:
            return (Take(), Pass())
        case Phase.DECLARING:
            return tuple(chain.from_iterable(map(_declarations, combinations(hand, 2))))
    return ()


def refusal(board: Board, hand: Cards, action: Action) -> Refusal | None:
    """Why the action is not among the `choices`, or None if it is."""
    match board.phase:
        case Phase.PLAYING:
            return _refusal_in_play(board, hand, action)
        case Phase.BIDDING:
            return None if isinstance(action, Take | Pass) else Refusal.MUST_BID
        case Phase.DECLARING:
            if not isinstance(action, Declare):
                return Refusal.MUST_DECLARE
            if len(action.discard) != 2 or len(set(action.discard)) != 2:
                return Refusal.MUST_DISCARD_TWO
            return None if set(action.discard) <= set(hand) else Refusal.NOT_IN_HAND
    return Refusal.ROUND_OVER


def _refusal_in_play(board: Board, hand: Cards, action: Action) -> Refusal | None:
    if isinstance(action, Play):
        held = action.card in hand
        return broken_duty(action.card, hand, board.trick, board.trump) if held else Refusal.NOT_IN_HAND
    match action:
        case Marriage(card):
            if card not in hand:
                return Refusal.NOT_IN_HAND
            if board.trick:
                return Refusal.MARRIAGE_NEEDS_LEAD
            return None if card in married(hand) else Refusal.MARRIAGE_NEEDS_PAIR
        case Swap(card):
            if not board.rules.sedma:
                return Refusal.SEDMA_OFF
            if board.trump_seven not in hand:
                return Refusal.SWAP_NEEDS_SEVEN
            return None if card in board.trick and card.suit == board.trump else Refusal.SWAP_NEEDS_TRUMP
    return Refusal.MUST_PLAY


def hand_after(board: Board, hand: Cards, action: Action, talon: Cards) -> Cards:
    """The hand of the seat on turn after its legal action."""
    if isinstance(action, (Play, Marriage)):
        place = hand.index(action.card)
        return hand[:place] + hand[place + 1 :]
    match action:
        case Swap(taken):
            return tuple(sorted(taken if card == board.trump_seven else card for card in hand))
        case Declare(discard=discard):
            return tuple(card for card in hand if card not in discard)
        case Take():
            return tuple(sorted(hand + talon))
        case Pass():
            return hand
