import sys
import time
from random import Random, SystemRandom
from typing import Annotated

import typer

from marias import bots
from marias.cli.answers import fail
from marias.cli.app import app
from marias.records import Json, RecordError, read_rules
from marias.rules import Action, View


@app.command()
def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's invitation.")],
    bot: Annotated[str, typer.Option(metavar="BOT", help=f"{', '.join(bots.LEVELS)} or cmd:COMMAND.")],
    name: Annotated[str | None, typer.Option(help="Its name at the table. Default: Bot, Bot 2, …")] = None,
    timeout: Annotated[float, typer.Option(help="Seconds that a cmd: bot has for an answer.")] = 30,
    pace: Annotated[
        float,
        typer.Option(min=0, max=60, help="Least seconds for a move, so that a forced card does not show."),
    ] = 1,
    wait: Annotated[float, typer.Option(min=0, help="Seconds to wait for a server that has gone.")] = 600,
) -> None:
    """Seat a bot at a table on any server, and play until the evening ends.

    The bot runs on this computer. If it fails or is stopped, the same command takes its seat again.
    """
    from marias.arena import ArenaError
    from marias.arena.outside import check_bot, started
    from marias.arena.remote import RemoteTable
    from marias.arena.remote_seat import seat_at

    def choose(seen: View) -> Action:
        due, action = time.monotonic() + pace, player(seen, Random(SystemRandom().getrandbits(128)))
        time.sleep(max(0, due - time.monotonic()))
        return action

    try:
        table = RemoteTable(link)
        if (found := table.ask("GET", "/look"))["finished"]:
            raise ArenaError("The evening at this table is over.")
        rules = read_rules(found["options"]["rules"])
        check_bot(bot, rules, timeout)
        with started(bot, rules, timeout) as player, seat_at(table, name, _warn) as token:
            table.play(token, choose, _Sheet().show, _warn, wait)
    except ArenaError as error:
        fail(_printable(str(error)))
    except RecordError as error:
        fail(f"This version of marias cannot read the table's game ({error.reason}).")


class _Sheet:
    """Prints what is new in each snapshot."""

    def __init__(self) -> None:
        self._rounds: int | None = None

    def show(self, snapshot: Json) -> None:
        names, sheet = [seat["name"] or seat["bot"] for seat in snapshot["seats"]], snapshot["sheet"]
        lines = [(f"Round {number}", line["points"]) for number, line in enumerate(sheet, 1)]
        if self._rounds is None:
            waiting = "" if snapshot["round"] else " Play starts when no seat is empty."
            print(_printable(f"{names[snapshot['seat']]} has seat {snapshot['seat']}.{waiting}"), flush=True)
        for title, points in lines[self._rounds :] + [("Total", snapshot["totals"])] * snapshot["finished"]:
            by_name = " · ".join(f"{name}: {own}" for name, own in zip(names, points, strict=True))
            print(_printable(f"{title}  {by_name}"), flush=True)
        self._rounds = len(sheet)


def _warn(message: str) -> None:
    print(_printable(message), file=sys.stderr)


def _printable(text: str) -> str:
    """A stranger's server must not be able to steer the terminal."""
    return "".join(sign for sign in text if sign.isprintable() or sign == "\n")
