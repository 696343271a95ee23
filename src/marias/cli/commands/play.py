import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from marias import bots
from marias.cli.answers import fail
from marias.cli.app import app
from marias.cli.options import (
    GameName,
    Hundreds,
    Language,
    Rates,
    Scoring,
    Sedma,
    catalogue,
    chosen_rules,
)
from marias.i18n import Catalogue
from marias.rules import Evening, Game

_BOT_SECONDS = 0.7
_EXPERT_SECONDS = 1.3
"""Above its longest thinking, or a quick move would tell of a forced card."""


@app.command()
def play(
    game: GameName = None,
    rounds: Annotated[
        int | None, typer.Option(min=1, help="Rounds in the evening. Default: each deals twice.")
    ] = None,
    chairs: Annotated[
        int | None, typer.Option(min=3, max=4, help="People and bots together. Of four, the dealer sits out.")
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(min=1, max=4, help="People at this screen. Default: one for each --name, or one."),
    ] = None,
    name: Annotated[list[str] | None, typer.Option(help="A person's name; once for each person.")] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BOT",
            help=f"{', '.join(bots.LEVELS)} or cmd:COMMAND; for all bots, or once each. "
            f"Default: {bots.DEFAULT_LEVEL}, or the strongest that the game has.",
        ),
    ] = None,
    timeout: Annotated[float, typer.Option(help="Seconds that a cmd: bot has for an answer.")] = 30,
    sedma: Sedma = False,
    scoring: Scoring = None,
    rates: Rates = None,
    hundreds: Hundreds = None,
    hints: Annotated[
        bool | None,
        typer.Option(help="Allow hints and the memory aid. Default: only for one person alone."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat the same deals and bot moves.")] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Add each round to this file.")] = None,
    lang: Language = None,
) -> None:
    """Play an evening in the terminal."""
    from marias.arena import ArenaError
    from marias.arena.outside import PREFIX, started
    from marias.terminal.evening import Opponent, Sitting
    from marias.terminal.keeping import Keeper
    from marias.terminal.prompts import has_hints
    from marias.terminal.screen import Screen

    words, given = catalogue(lang), name or []
    rules = chosen_rules(game, sedma=sedma, scoring=scoring, rates=rates, hundreds=hundreds)
    people = players or min(chairs or 4, len(given)) or 1
    evening = _evening(rules, rounds, chairs or max(3, people), people)
    levels = _levels(rules, bot or [], evening.chairs - people, timeout)
    screen, names = Screen(words), _names(words, given, people, evening.chairs)
    try:
        keeper = Keeper(screen, record) if record else None
    except OSError as error:
        fail(words("error.cannot_write", file=record, cause=error.strerror))

    def source(purpose: str) -> Random:
        # Separate streams: a bot's random source says nothing about the shuffle.
        return SystemRandom() if seed is None else Random(f"{purpose} {seed}")

    watched = sys.stdin.isatty() and sys.stdout.isatty()
    hints = people == 1 if hints is None else hints
    if watched:
        for level in [*levels, "expert"] if hints and has_hints(rules) else levels:
            bots.prepare_in_background(level, rules)  # type: ignore[arg-type]
    keep = keeper.keep if keeper else lambda state: None

    def opponent(chair: int, level: str) -> Opponent:
        # Each seat has a process of its own, so that none sees two hands.
        choose = (
            programs.enter_context(started(level, rules, timeout))
            if level.startswith(PREFIX)
            else bots.bot(level)
        )
        return Opponent(level, choose, source(f"seat {chair}"), _pace(level) if watched else 0)

    try:
        with ExitStack() as programs:
            opponents = {chair: opponent(chair, level) for chair, level in enumerate(levels, people)}
            Sitting(screen, evening, rules, names, opponents, source("shuffle"), keep, hints).play()
    except ArenaError as error:
        fail(str(error))
    finally:
        if keeper and keeper.saved:
            screen.say(words("terminal.saved", count=keeper.saved, file=record))


def _pace(level: str) -> float:
    return _EXPERT_SECONDS if level == "expert" else _BOT_SECONDS


def _evening(rules: Game, rounds: int | None, chairs: int, people: int) -> Evening:
    if people > chairs:
        raise typer.BadParameter(f"{people} people do not fit on {chairs} chairs.", param_hint="--players")
    rounds = rounds or 2 * chairs
    if chairs == 4 and rounds % 4 and not rules.dealer_scores:
        message = "A dealer who sits out scores nothing in this game, so the rounds must be a multiple of 4."
        raise typer.BadParameter(message, param_hint="--rounds")
    return Evening(rounds, first_dealer=chairs - 1, chairs=chairs)


def _levels(rules: Game, asked: list[str], seats: int, timeout: float) -> list[str]:
    from marias.arena import ArenaError
    from marias.arena.outside import check_bot

    offered = bots.levels_for(rules)
    if len(asked) not in (0, 1, seats):
        raise typer.BadParameter(f"{len(asked)} levels were given for {seats} bot seats.", param_hint="--bot")
    for level in asked:
        try:
            check_bot(level, rules, timeout)
        except ArenaError as error:
            raise typer.BadParameter(str(error), param_hint="--bot") from None
    default = bots.DEFAULT_LEVEL if bots.DEFAULT_LEVEL in offered else offered[-1]
    return ((asked or [default]) * seats)[:seats]


def _names(words: Catalogue, given: list[str], people: int, chairs: int) -> list[str]:
    if len(given) > people:
        raise typer.BadParameter(f"{len(given)} names were given for {people} seats.", param_hint="--name")
    if not all(name.isprintable() and 0 < len(name.strip()) <= 20 for name in given):
        raise typer.BadParameter("A name is 1 to 20 printable characters.", param_hint="--name")
    unnamed = (
        [words("game.player", number=n + 1) for n in range(people)] if people > 1 else [words("game.you")]
    )
    robots = [words("game.bot", number=number) for number in range(1, chairs - people + 1)]
    return [*(name.strip() for name in given), *unnamed[len(given) :], *robots]
