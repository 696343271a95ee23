"""The bots by name."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import TypeAlias

from marias.rules import Action, View

Bot: TypeAlias = Callable[[View, Random], Action]

# A level is a module with `choose`. It is imported on first use, since some need the compiled kernel.
_MODULES = {"random": "chance", "beginner": "beginner", "plain": "plain", "club": "club", "expert": "expert"}

LEVELS = tuple(_MODULES)
FOR_PEOPLE = ("beginner", "club", "expert")
SEARCHING = ("plain", "club", "expert")
"""The levels that run compiled code. Their first move waits for the compiler, or for its cache."""
DEFAULT_LEVEL = "club"


def bot(level: str) -> Bot:
    if level not in _MODULES:
        raise ValueError(f"no bot level {level!r}; the levels are {', '.join(LEVELS)}")
    choose: Bot = import_module(f"marias.bots.{_MODULES[level]}").choose
    return choose
