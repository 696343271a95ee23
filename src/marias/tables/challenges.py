"""A day's or an evening's deals, which everyone plays once from one chair against the same bots."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from marias.rules import Chair, Evening, Game, Round
from marias.tables.errors import TableError
from marias.tables.keys import Keys, fingerprint
from marias.tables.plans import arrange, new_deals
from marias.tables.table import Deals, Options, Plan, Sitter, Table, default_level

DAILY_ROUNDS = 3
"""Once as forehand, once in the middle, and once as the dealer."""
OWNER = "challenge/"


class Challenge(NamedTuple):
    id: str
    rules: Game
    bots: tuple[str | None, ...]
    """By chair: a level, and None for the person."""
    rounds: int
    first_dealer: Chair
    deals: Deals
    day: str | None = None
    source: str | None = None
    """The table whose evening it repeats. That id opens the evening's cards, so it is a secret."""

    @property
    def chair(self) -> Chair:
        return self.bots.index(None)

    @property
    def evening(self) -> Evening:
        """Before its first round."""
        return Evening(self.rounds, self.first_dealer, chairs=len(self.bots))

    def table_for(self, table_id: str, name: str, player: str, now: float) -> Table:
        person = Sitter(name, keys=Keys(player=player))
        sitters = [Sitter(bot=level) if level else person for level in self.bots]
        options = Options(self.rules, link=f"/#/challenge/{self.id}")
        return arrange(table_id, sitters, options, self.evening, Plan(OWNER + self.id, self.deals), now)


def daily_id(day: date, rules: Game) -> str:
    return f"{day}-{rules.game}"


def of_the_day(day: date, rules: Game) -> Challenge:
    """With fresh cards at each call: the one that is stored first counts."""
    level = default_level(rules)
    return Challenge(
        daily_id(day, rules), rules, (None, level, level), DAILY_ROUNDS, 2, new_deals(), str(day)
    )


def played_at(table: Table) -> str | None:
    """The id of the challenge that this table is a try at."""
    owner = table.plan.owner if table.plan else ""
    return owner.removeprefix(OWNER) if owner.startswith(OWNER) else None


def of_evening(table: Table, chair: Chair, rounds: Sequence[Round]) -> Challenge:
    """`rounds` are those of the evening that lie open. Bots take the other people's chairs."""
    if not table.finished:
        raise TableError("not_finished")
    if table.options.practice or not rounds or len(rounds) < len(table.evening.sheet):
        raise TableError("no_challenge")
    rules, deals = table.options.rules, new_deals([state.deal for state in rounds])
    bots = tuple(None if at == chair else s.bot or default_level(rules) for at, s in enumerate(table.sitters))
    # Asking twice gives one link, and the link does not lead back to the table.
    key = fingerprint(f"challenge {table.id} {chair}")[:22]
    return Challenge(key, rules, bots, len(rounds), table.evening.first_dealer, deals, source=table.id)


def streak(days: Collection[str], today: date) -> int:
    """The days in a row up to today, or up to yesterday while today is still to be played."""
    last = today - timedelta(str(today) not in days)
    return next(back for back in count() if str(last - timedelta(back)) not in days)
