"""Hints and the memory aid."""

from babel.numbers import format_decimal
from rich.table import Table

from marias import bots
from marias.analysis.memory import gone, voids
from marias.analysis.texts import Text
from marias.records import parse_card
from marias.rules import SEATS, Action, Declare, Marriage, Pass, Play, Swap, Take, View
from marias.terminal.screen import Screen, coloured, face, faces


def worded(screen: Screen, text: Text) -> str:
    details = dict(text.details)
    for name in {"suit", "trump"} & set(details):
        details[name] = screen.words.suit(details[name])
    if "card" in details:
        details["card"] = face(parse_card(details["card"]))
    return screen.words(text.key, **details)


def named(screen: Screen, action: Action) -> str:
    match action:
        case Take() | Pass():
            return screen.words(f"game.{action}")
        case Declare(trump, discard):
            return screen.words("review_text.declare", suit=screen.suit(trump), cards=faces(discard))
        case Play(card):
            return face(card)
        case Marriage(card):
            return screen.words("review_text.marriage", card=face(card))
        case Swap(card):
            return screen.words("review_text.swap", card=face(card))


def figure(screen: Screen, points: float) -> str:
    return format_decimal(points, "0.0" if points >= 1 else "0.0#", locale=screen.words.language)


def percent(chance: float) -> int:
    """A small risk is not rounded away."""
    return min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)


def show_hint(screen: Screen, seen: View) -> None:
    words = screen.words
    if not bots.is_ready("expert"):
        screen.say(words("review_text.preparing"), "dim")
        bots.prepare("expert")
    from marias.analysis.judgement import hint

    advice = hint(seen)
    screen.say(words("review_text.hint", action=named(screen, advice.action)), "bold cyan")
    if advice.why:
        screen.say(worded(screen, advice.why))
    if advice.chance is not None:
        screen.say(words("review_text.chance", percent=percent(advice.chance)))
    for other in advice.others:
        line = words("review_text.other", action=named(screen, other.action), loss=figure(screen, other.loss))
        screen.say(f"  {line}", "dim")


def show_memory(screen: Screen, seen: View) -> None:
    words, grid = screen.words, Table.grid(padding=(0, 2))
    grid.add_row(words("review_text.gone"), coloured(faces(gone(seen.board)) or "–"))
    grid.add_row(words("review_text.unseen"), coloured(faces(seen.unseen)))
    screen.show(grid)
    for seat, suits in zip(SEATS, voids(seen.board), strict=True):
        if suits and seat != seen.seat:
            lacking = ", ".join(map(screen.suit, sorted(suits)))
            screen.say(words("review_text.lacks", name=screen.names[seat], suits=lacking))
