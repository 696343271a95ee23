"""Why an action is good. Each game lists the facts that can be said of an action."""

from collections.abc import Callable, Iterator

from marias.rules import Action, Pass, Phase, Text, View
from marias.search.games import game_module

Facts = Callable[[View, Action], Iterator[Text]]


def reason(seen: View, action: Action, over: Action | None = None) -> Text | None:
    """The weightiest reason for a legal action that does not hold as well for the action `over`."""
    return _first(game_module("analysis", seen.rules, "reasons").reasons, seen, action, over)


def rule_of_thumb(seen: View, action: Action, over: Action | None = None) -> Text | None:
    """Likewise, but a fact too slight to explain a gain. It can settle a close choice."""
    return _first(game_module("analysis", seen.rules, "reasons").rules_of_thumb, seen, action, over)


def _first(facts: Facts, seen: View, action: Action, over: Action | None) -> Text | None:
    shared = [] if over is None else list(facts(seen, over))
    return next((found for found in facts(seen, action) if found not in shared), None)


def worded(seen: View, action: Action) -> Text:
    """A legal action as something to do. A pass or a doubling is in the words that are said at this point."""
    said = None
    if isinstance(action, Pass) and (prompt := seen.prompt):
        said = next(choice.label for choice in prompt.choices if choice.action == action)
    elif seen.contract and seen.phase != Phase.PLAYING:
        _, said = seen.rules.announce(seen.board, action, seen.board.after(action))
    return said or seen.rules.describe(action)
