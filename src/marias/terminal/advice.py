"""Hints and the memory aid."""

from babel.numbers import format_decimal

from marias import bots
from marias.analysis.memory import memory_of
from marias.analysis.reasons import worded
from marias.analysis.review import unit_of
from marias.rules import SEATS, Action, Contract, Game, Text, View, text
from marias.terminal.screen import Screen, faces, grid


def named(screen: Screen, seen: View, action: Action) -> str:
    """An action in a few words."""
    key, details = worded(seen, action)
    short = key.replace("action.", "review_text.")
    return screen.label(Text(short if short in screen.words else key, details))


def figure(screen: Screen, points: float) -> str:
    return format_decimal(points, "0.0" if points >= 1 else "0.0#", locale=screen.words.language)


def percent(chance: float) -> int:
    """A small risk is not rounded away."""
    return min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)


def in_unit(screen: Screen, rules: Game, key: str, **values: object) -> str:
    """In the wording for what this game's sheet counts."""
    return screen.told(text(key), unit_of(rules), **values)


def show_hint(screen: Screen, seen: View) -> None:
    words = screen.words
    if not bots.is_ready("expert", seen.rules):
        screen.say(words("review_text.preparing"), "dim")
        bots.prepare("expert", seen.rules)
    from marias.analysis.judgement import hint

    advice = hint(seen)
    screen.say(words("review_text.hint", action=named(screen, seen, advice.action)), "bold cyan")
    for why in filter(None, (advice.why, advice.contrast)):
        screen.say(screen.told(why))
    if advice.chance is not None:
        screen.say(in_unit(screen, seen.rules, "review_text.chance", percent=percent(advice.chance)))
    if unit_of(seen.rules) == "stakes":
        stakes = format_decimal(advice.expected, "+0.0;−0.0", locale=words.language)
        screen.say(words("hint.expected", stakes=stakes))
    for other in advice.others:
        action, loss = named(screen, seen, other.action), figure(screen, other.loss)
        screen.say("  " + in_unit(screen, seen.rules, "review_text.other", action=action, loss=loss), "dim")


def show_memory(screen: Screen, seen: View) -> None:
    words, memory = screen.words, memory_of(seen)
    gone, unseen = map((seen.contract or Contract(None)).arranged, (memory.gone, memory.unseen))
    screen.show(
        grid([(words("review_text.gone"), faces(gone) or "–"), (words("review_text.unseen"), faces(unseen))])
    )
    for seat in (seat for seat in SEATS if seat != seen.seat):
        name = screen.names[seat]
        if suits := memory.voids[seat]:
            screen.say(words("review_text.lacks", name=name, suits=", ".join(map(screen.suit, suits))))
        for key, cards in (
            ("review_text.highest", memory.highest[seat]),
            ("review_text.holds", memory.held[seat]),
        ):
            if cards:
                screen.say(words(key, name=name, cards=faces(cards)))
