"""The rules of the game: standard library only, no I/O, no randomness of its own and no prose."""

from marias.rules.actions import Action, Declare, Marriage, Pass, Play, Swap, Take
from marias.rules.board import Board, Phase
from marias.rules.cards import PACK, PACK_POINTS, Card, Cards, Rank, Suit, card_points
from marias.rules.deals import Deal
from marias.rules.evening import Evening
from marias.rules.marriages import SPOUSE, Announcement, marriage_points, married
from marias.rules.options import Rules, Scoring
from marias.rules.refusals import IllegalActionError, Refusal
from marias.rules.round import Round, apply, history, legal_actions, new_round, start
from marias.rules.scoring import WINNING_TOTAL, Result, announced_points, score, trick_points
from marias.rules.seats import SEATS, Seat, seat_after
from marias.rules.tricks import Trick, beats, best_card, playable
from marias.rules.views import View, follow, view

__all__ = [
    "PACK",
    "PACK_POINTS",
    "SEATS",
    "SPOUSE",
    "WINNING_TOTAL",
    "Action",
    "Announcement",
    "Board",
    "Card",
    "Cards",
    "Deal",
    "Declare",
    "Evening",
    "IllegalActionError",
    "Marriage",
    "Pass",
    "Phase",
    "Play",
    "Rank",
    "Refusal",
    "Result",
    "Round",
    "Rules",
    "Scoring",
    "Seat",
    "Suit",
    "Swap",
    "Take",
    "Trick",
    "View",
    "announced_points",
    "apply",
    "beats",
    "best_card",
    "card_points",
    "follow",
    "history",
    "legal_actions",
    "marriage_points",
    "married",
    "new_round",
    "playable",
    "score",
    "seat_after",
    "start",
    "trick_points",
    "view",
]
