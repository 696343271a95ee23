"""A bot takes a view and a random source, and returns an action."""

from marias.bots.levels import DEFAULT_LEVEL, LEVELS, Bot, bot

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Bot", "bot"]
