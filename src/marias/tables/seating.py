"""Opening a table, sitting down, getting up, moving a seat, and staying on for a rematch."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from marias.bots import LEVELS
from marias.rules import Chair, Evening, Game, Round
from marias.tables import dealing
from marias.tables.errors import TableError
from marias.tables.keys import Keys, new_table_id
from marias.tables.play import deal_if_all_set, next_version, with_round
from marias.tables.table import Options, Sitter, Step, Table, TransferCode, default_level, levels_of

HUMAN = "human"
MAX_NAME = 40
TRANSFER_SECONDS = 600

Seats: TypeAlias = Sequence[str | None]
"""By chair: `HUMAN`, a bot's level, or None for the game's default level."""

# These would turn the text around a name backwards.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def tidy_name(text: str) -> str:
    name = " ".join(text.split())
    # Normalising a long run of accents takes quadratic time.
    name = unicodedata.normalize("NFC", name) if len(name) <= 4 * MAX_NAME else name
    kinds = {unicodedata.category(sign) for sign in name}
    visible = any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds)
    if not visible or len(name) > MAX_NAME or kinds & {"Cc", "Cs"} or _DIRECTION_OVERRIDES & set(name):
        raise TableError("bad_name", limit=MAX_NAME)
    return name


def name_key(name: str) -> str:
    """The same for tidy names that differ only in case, Unicode form or invisible signs."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return "".join(sign for sign in folded if unicodedata.category(sign) != "Cf").strip()


def refuse_same_names(names: Iterable[str]) -> None:
    taken = set()
    for name in names:
        if (key := name_key(name)) in taken:
            raise TableError("same_name", name=name)
        taken.add(key)


def bot_sitter(level: str | None, rules: Game) -> Sitter:
    if level is None:
        return Sitter(bot=default_level(rules))
    if level not in LEVELS:
        raise TableError("unknown_level", levels=", ".join(LEVELS))
    if level not in (levels := levels_of(rules.game)):
        raise TableError("level_lacks_game", level=level, game=rules.game, levels=", ".join(levels))
    return Sitter(bot=level)


def _new_table(seats: Seats, name: str, keys: Keys, options: Options, evening: Evening, now: float) -> Table:
    sitters = [Sitter() if kind == HUMAN else bot_sitter(kind, options.rules) for kind in seats]
    if HUMAN not in seats:
        raise TableError("no_person")
    host = seats.index(HUMAN)
    sitters[host] = Sitter(tidy_name(name), keys=keys)
    return Table(new_table_id(), options, tuple(sitters), host, evening, now, now, seed=dealing.new_seed())


def open_table(
    seats: Seats, name: str, keys: Keys, options: Options, rounds: int, now: float, deal: bool = True
) -> Table:
    """The last chair deals first. Without `deal`, even a full table waits for its host's cut."""
    if len(seats) == 4 and rounds % 4 and not options.rules.dealer_scores:
        raise TableError("rounds_with_four")
    evening = Evening(rounds, len(seats) - 1, chairs=len(seats))
    table = _new_table(seats, name, keys, options, evening, now)
    return deal_if_all_set(table, now) if deal else table


def open_practice(seats: Seats, name: str, keys: Keys, options: Options, state: Round, now: float) -> Table:
    """One round that plays on from `state`. Only alone, since whoever brings a record knows all its cards."""
    if seats.count(HUMAN) > 1 or len(seats) > 3:
        raise TableError("practice_alone")
    options = replace(options, rules=state.rules, practice=True)
    table = _new_table(seats, name, keys, options, Evening(1, state.dealer), now)
    return with_round(replace(table, deal_number=1), state, table.version, now)


def refuse_second_seat(table: Table, keys: Keys, but: Chair | None = None) -> None:
    player = Keys(player=keys.player)
    for chair in {table.find(player), table.asked_for(player)} - {None, but}:
        raise TableError("already_seated", seat=chair)


def sit_down(
    table: Table, name: str, keys: Keys, now: float, program: bool = False, cut: str | None = None
) -> Table:
    name = tidy_name(name)
    refuse_second_seat(table, keys)
    for chair, sitter in enumerate(table.sitters):
        if sitter.empty:
            refuse_same_names([*(other.name for other in table.sitters if other.name), name])
            return next_version(table.with_sitter(chair, name=name, keys=keys, program=program, cut=cut), now)
    raise TableError("table_full")


def seat_bot(table: Table, by: Chair, chair: Chair, level: str | None, now: float) -> Table:
    if by != table.host:
        raise TableError("host_only")
    if table.sitters[chair] == (bot := bot_sitter(level, table.options.rules)):
        return table
    if not table.sitters[chair].empty:
        raise TableError("seat_taken")
    return next_version(table.with_chair(chair, bot), now)


def free_seat(table: Table, by: Chair, chair: Chair, now: float) -> Table:
    """Before the first deal, a guest may get up, and the host may free any other seat."""
    if by not in (chair, table.host):
        raise TableError("host_only")
    if chair == table.host or table.round is not None:
        raise TableError("seat_stays")
    freed = table.with_chair(chair, Sitter())
    return table if table.sitters[chair].empty else next_version(freed, now)


def offer_transfer(table: Table, chair: Chair, code_fingerprint: str, now: float) -> Table:
    table.refuse_if_planned()
    return table.with_sitter(chair, transfer=TransferCode(code_fingerprint, now + TRANSFER_SECONDS))


def claim_transfer(table: Table, code_fingerprint: str, keys: Keys, now: float) -> Table:
    for chair, sitter in enumerate(table.sitters):
        if (offer := sitter.transfer) and offer.fingerprint == code_fingerprint and now <= offer.until:
            return _move(table, chair, keys)
    raise TableError("bad_code")


def _move(table: Table, chair: Chair, keys: Keys) -> Table:
    refuse_second_seat(table, keys, but=chair)
    return table.with_chair(chair, table.sitters[chair].handed_to(keys))


def follow_moves(before: Table, after: Table, rematch: Table) -> Table:
    """A seat that has moved at a table moves at its rematch too, unless it has another holder there."""
    for chair, (old, new) in enumerate(zip(before.sitters, after.sitters, strict=True)):
        if new.keys != old.keys == rematch.sitters[chair].keys:
            rematch = _move(rematch, chair, new.keys)
    return rematch


def ask_rematch(table: Table, by: Chair, now: float, gone: str | None = None) -> Step:
    """`gone` is the id of a rematch that the database no longer has. A new one replaces it."""
    table.refuse_if_planned()
    if not table.finished:
        raise TableError("not_finished")
    if table.rematch not in (None, gone):
        return Step(table)
    sitters = tuple(
        Sitter(s.name, s.bot, s.keys, arrived=chair == by, former=s.former, program=s.program, cut=s.cut)
        for chair, s in enumerate(table.sitters)
    )
    evening = Evening(table.evening.rounds, table.evening.dealer_of(1), chairs=len(sitters))
    options = replace(table.options, practice=False, link=None)
    # The first deal there is the one that was committed to and cut here.
    opened = Table(
        new_table_id(), options, sitters, table.host, evening, now, now, is_rematch=True, seed=table.seed
    )
    # Drop open requests: a chair granted here would move at the rematch too, and show a hand in play.
    settled = tuple(sitter._replace(request=None, cut=None) for sitter in table.sitters)
    return Step(
        replace(table, sitters=settled, rematch=opened.id, seed=None), opened=deal_if_all_set(opened, now)
    )
