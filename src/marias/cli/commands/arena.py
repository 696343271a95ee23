import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from marias.bots import LEVELS
from marias.cli.answers import fail, print_json
from marias.cli.app import app
from marias.cli.options import GameName, Hundreds, Rates, Scoring, Sedma, chosen_rules

if TYPE_CHECKING:
    from marias.arena import Match, Standing

_MOST_DEALS = 100_000


@app.command()
def arena(
    bot: Annotated[str, typer.Argument(metavar="BOT", help=f"{', '.join(LEVELS)} or cmd:COMMAND.")],
    field: Annotated[str, typer.Argument(metavar="FIELD", help="The bot in the other two seats.")],
    deals: Annotated[int, typer.Option(min=1, max=_MOST_DEALS, help="Each is played three times.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same match.")] = 0,
    game: GameName = None,
    sedma: Sedma = False,
    scoring: Scoring = None,
    rates: Rates = None,
    hundreds: Hundreds = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the rounds to this file.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the match in the record file.")
    ] = False,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes. Default: one for each core.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    timeout: Annotated[float, typer.Option(help="Seconds that a cmd: bot has for an answer.")] = 30,
    as_json: Annotated[bool, typer.Option("--json", help="Write the result as one JSON line.")] = False,
) -> None:
    """Measure a bot: it plays each seat of each deal against two others."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from marias.arena import ArenaError, Journal, Match, PlayedDeal, play_deals, standing

    if resume and record is None:
        raise typer.BadParameter("It needs --record FILE.", param_hint="--resume")
    if workers and scheduler:
        raise typer.BadParameter("A cluster has its own workers.", param_hint="--workers")
    rules = chosen_rules(game, sedma=sedma, scoring=scoring, rates=rates, hundreds=hundreds)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    played: dict[int, PlayedDeal] = {}
    try:
        match = Match(bot, field, seed, rules, timeout)
        journal = Journal(record, match, resume) if record else None
        if journal:
            played = {number: deal for number, deal in journal.deals.items() if number in range(deals)}
        task = progress.add_task("Deals", total=deals, completed=len(played))

        def keep(deal: PlayedDeal) -> None:
            if journal:
                journal.add(deal)
            played[deal.number] = deal
            progress.advance(task)

        with progress:
            play_deals(match, (n for n in range(deals) if n not in played), keep, workers, scheduler)
    except ArenaError as error:
        fail(str(error))
    except KeyboardInterrupt:
        advice = " Add --resume to go on." if record else ""
        print(f"Stopped after {len(played)} of {deals} deals.{advice}", file=sys.stderr)
        if played:
            print(_in_words(match, standing(played.values())), file=sys.stderr)
        raise typer.Exit(130) from None

    result = standing(played.values())
    if as_json:
        # Without the thinking times, so that the same match always gives the same line.
        print_json({name: getattr(result, name) for name in ("edge", "interval", "rounds_won", "deals")})
    else:
        print(_in_words(match, result))


def _in_words(match: "Match", result: "Standing") -> str:
    interval = "" if result.interval is None else f" ± {result.interval:.2f} (95% interval)"
    return (
        f"{match.bot} against two of {match.field}\n"
        f"  Deals        {result.deals}, three rounds each\n"
        f"  Edge         {result.edge:+.2f}{interval} sheet points a round\n"
        f"  Rounds won   {result.rounds_won:.1%}\n"
        f"  Declarer in  {result.declared:.1%}\n"
        f"  A move       {result.mean_seconds:.3f} s on average, 99% within {result.slow_seconds:.3f} s"
    )
