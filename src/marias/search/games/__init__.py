"""Finds a game's own code, in `games/NAME` of `search`, `bots` and `analysis`. It does not load Numba."""

from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from typing import Any

from marias.rules import Game

ZERO_SUM_EDGE = 1.5
"""Where the sheet sums to zero, a seat's edge is this times its own points."""


@cache
def _find(package: str, game: str, name: str) -> ModuleSpec | None:
    folder = f"marias.{package}.games.{game}"
    return find_spec(folder) and find_spec(f"{folder}.{name}")


def has_module(package: str, rules: Game, name: str) -> bool:
    return _find(package, rules.game, name) is not None


def game_module(package: str, rules: Game, name: str) -> Any:
    if not (found := _find(package, rules.game, name)):
        raise ValueError(f"the game {rules.game!r} has no {name}")
    return import_module(found.name)


def has_evaluator(rules: Game) -> bool:
    """Hints, reviews, `club` and `expert` need one."""
    return has_module("search", rules, "evaluator")


def winning_value(rules: Game) -> int:
    """The least value of the solver with which the declarer wins."""
    return int(game_module("search", rules, "objective").WINNING_VALUE)
