"""Matches between bots on duplicate deals."""

from marias.arena.duplicate import Match, PlayedDeal, play_deal
from marias.arena.errors import ArenaError, BotError
from marias.arena.journal import Journal
from marias.arena.standing import Standing, standing
from marias.arena.workers import play_deals

__all__ = [
    "ArenaError",
    "BotError",
    "Journal",
    "Match",
    "PlayedDeal",
    "Standing",
    "play_deal",
    "play_deals",
    "standing",
]
