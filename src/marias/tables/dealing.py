"""Where a table's cards come from: a shuffle that the players can check, or the deals of its plan."""

import secrets
from random import Random

from marias.records import parse_card, texts
from marias.records.shuffles import Shuffle, sha256
from marias.rules import SEATS, Deal, Game, Seat, View
from marias.tables.table import Deals, Table


def new_seed() -> str:
    return secrets.token_hex(32)


def commitment(table: Table) -> str | None:
    """To the seed of the next deal."""
    return table.seed and sha256(table.seed)


def next_deal(table: Table) -> tuple[Deal, Shuffle | None]:
    """The cards, and the shuffle if the server had committed to it."""
    rules, dealer, index = table.options.rules, table.evening.dealing_seat, len(table.evening.sheet)
    if deals := table.deals:
        return planned_deal(deals, rules, dealer, index, table.passed_out.count(index)), None
    shuffle = Shuffle(table.seed or new_seed(), tuple(s.cut for s in table.sitters if s.cut))
    return shuffle.deal(rules.hand_sizes(dealer)), shuffle if table.seed else None


def planned_deal(deals: Deals, rules: Game, dealer: Seat, index: int, redeals: int = 0) -> Deal:
    """For the round with this index. Each round has its own spare deals, so a pass-out shifts no other."""
    if index < len(deals.packs) and not redeals:
        return Deal.from_pack(list(map(parse_card, deals.packs[index].split())), rules.hand_sizes(dealer))
    # Counted from forehand, so that tables of three and of four hold the same cards in the same position.
    deal = Shuffle(f"{deals.seed} {index} {redeals}").deal(rules.hand_sizes(2))
    return Deal(tuple(deal.hands[(seat - dealer - 1) % 3] for seat in SEATS), deal.talon)


def bot_rng(deals: Deals, seen: View) -> Random:
    """The same for the same view at every table that plays these deals."""
    return Random(str([deals.bot_seed, seen.seat, seen.dealer, *texts(seen.dealt + seen.actions)]))
