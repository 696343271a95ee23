"""What the rollouts show for one action against another."""

from collections.abc import Iterator
from typing import cast

import numpy as np

from marias.analysis.comparison import Comparison, Event, card_events, named, points_lost
from marias.analysis.games.czech.endings import Endings
from marias.rules import HAND_SIZE, Action, Card, Cards, Phase, Rank, Suit, Text, married, text
from marias.rules.cards import SEVENS
from marias.rules.games.czech import Announce, Bid, Call, CzechPhase, CzechRules, Discard, Part, is_sharp
from marias.rules.games.czech.parts import RATES, contract_for
from marias.rules.games.czech.wording import contract_name

_WITH_TRUMP = contract_for((), Suit.HEARTS)
_LAST = HAND_SIZE - 1
_OFTEN = 0.25
_CONTRACTS = [
    (Part.DURCH,),
    (Part.BETL,),
    (Part.HUNDRED, Part.TWO_SEVENS),
    (Part.TWO_SEVENS,),
    (Part.HUNDRED, Part.SEVEN),
    (Part.HUNDRED,),
    (Part.SEVEN,),
    (Part.GAME,),
    (Part.HUNDRED_AGAINST,),
]
"""A round is named after the first of these whose parts all stand. A fold has none."""


def contrasts(pair: Comparison) -> Iterator[Text]:
    """The weightiest first."""
    endings, phase = Endings(pair), pair.seen.phase
    if phase == CzechPhase.DOUBLING:
        yield from _unplayed(pair)
    yield from _named_parts(pair, endings)
    yield from _declaring(pair, endings)
    if phase == Phase.PLAYING or {type(pair.best), type(pair.other)} == {Discard}:
        with_trump = pair.mean(pair.ends["trump"] < len(Suit)) > 0.5
        if with_trump[0] and phase != Phase.PLAYING:
            yield from _discards(pair)
        yield from _cards(pair) if with_trump.all() else pair.told(_without_trump(pair, endings))
    yield from pair.told(_parts(pair, endings))


def _unplayed(pair: Comparison) -> Iterator[Text]:
    """A call can decide whether the round is played at all."""
    if abs(shift := pair.difference(pair.played)) >= _OFTEN and pair.accounts_for_gain(pair.played):
        row = 0 if shift > 0 else 1
        share = pair.percent((pair.losses if row else pair.wins)[row], ~pair.played[1 - row])
        unplayed = pair.percent(~pair.played[1 - row])
        key = "why.vs.unplayed" if row else "why.vs.played"
        yield text(key, share=share, unplayed=unplayed, other=named(pair.seen, pair.other))


def _named_parts(pair: Comparison, endings: Endings) -> Iterator[Text]:
    """How the parts fare that only one of the two actions announces or doubles."""

    def parts(action: Action) -> list[Part]:
        if isinstance(action, Announce):
            return [part for part in action.parts if part != Part.GAME]
        return list(action.parts) if isinstance(action, Call) else []

    def only(row: int, action: Action, other: Action) -> Iterator[tuple[Part, int]]:
        for part in parts(action):
            if part not in parts(other) and pair.mean(stands := endings.stands[part][row]) > 0.5:
                yield part, pair.percent(endings.won[part][row], stands)

    left_out = list(only(1, pair.other, pair.best))
    for part, share in left_out:
        if share < 50 and (isinstance(pair.other, Call) or share < pair.percent(pair.wins[0])):
            yield text("why.vs.part_fails", part=contract_name((part,)), share=share)
    for part, share in only(0, pair.best, pair.other):
        if share > 50:
            yield text("why.vs.part_holds", part=contract_name((part,)), share=share)
    for part, _ in left_out:
        level = dict(pair.seen.board.bidding.doublings).get(part, -1) + 1 if pair.seen.contract else 0
        if pair.mean(doubled := endings.factors[part][1] > 2**level) >= _OFTEN:
            share, won = pair.percent(doubled), pair.percent(endings.won[part][1], doubled)
            if won < 50:
                yield text("why.vs.doubled", part=contract_name((part,)), share=share, won=won)


def _declaring(pair: Comparison, endings: Endings) -> Iterator[Text]:
    """How the seat fares as the declarer: after a good bid, or the action that more often makes it one."""
    shift = pair.difference(pair.declares)
    if isinstance(pair.best, Bid) and pair.mean(pair.declares[0]) >= _OFTEN:
        row = 0
    elif abs(shift) >= 0.05 and pair.accounts_for_gain(pair.declares):
        row = 0 if shift > 0 else 1
    else:
        return
    declares = pair.declares[row]
    standing = [np.all([endings.stands[part][row] for part in parts], 0) for parts in _CONTRACTS]
    kinds = np.argmax([*standing, declares], 0)
    names = [*map(contract_name, _CONTRACTS[:-1]), text("part.game"), text("part.fold")]
    details = {
        "declares": pair.percent(declares),
        "contract": names[np.bincount(kinds, pair.weights * declares).argmax()],
        "share": pair.percent((pair.losses if row else pair.wins)[row], declares),
    }
    if row:
        yield text("why.vs.would_declare", other=named(pair.seen, pair.other), **details)
    else:
        yield text("why.vs.declares", **details)


def _discards(pair: Comparison) -> Iterator[Text]:
    """What the worse of two discards spoils, where the better one leads to a trump."""
    seen, other = pair.seen, named(pair.seen, pair.other)
    away = [cast(Discard, action).cards for action in (pair.best, pair.other)]
    kept, left = (tuple(card for card in seen.hand if card not in cards) for cards in away)
    trump = max(Suit, key=lambda suit: pair.mean(pair.ends["trump"][0] == suit))

    def of(suit: Suit, cards: Cards) -> list[Card]:
        return [card for card in cards if card.suit == suit]

    if any(map(is_sharp, away[1])):
        yield text("why.vs.discard.sharp", other=other)
    for suit in Suit:
        if of(suit, tuple(married(kept))) and not of(suit, tuple(married(left))):
            yield text("why.vs.discard.marriage", other=other, suit=suit)
    if len(of(trump, kept)) > len(of(trump, left)):
        yield text("why.vs.discard.trump", other=other, trump=trump)
    for suit in set(Suit) - {trump}:
        if of(suit, left) == [ten := Card(suit, Rank.TEN)] != of(suit, kept):
            yield text("why.vs.discard.ten", other=other, card=ten)
        if of(suit, left) and not of(suit, kept):
            yield text("why.vs.discard.void", other=other, suit=suit)


def _without_trump(pair: Comparison, endings: Endings) -> Iterator[Event]:
    """Where a betl or a durch breaks: at one of the seat's own cards, or else in a suit."""
    last = pair.tricks.max(-1, keepdims=True)
    breaker = np.take_along_axis(pair.winners, last, -1)[..., 0]
    for part in (Part.BETL, Part.DURCH):
        won = endings.won[part]
        broken, worth = endings.stands[part] & (won != pair.declares), -1 if pair.declares.any() else 1
        if not broken.any():
            continue
        if (part == Part.BETL) == pair.declares.any():
            for card in pair.seen.hand:
                yield Event(
                    text(f"why.vs.{part}.card", card=card), broken & (breaker == card.number), worth, won
                )
        for suit in Suit:
            yield Event(text(f"why.vs.{part}.suit", suit=suit), broken & (breaker // 8 == suit), worth, won)


def _cards(pair: Comparison) -> Iterator[Text]:
    """The trump seven, and then the aces, the tens and the last trick."""
    yield from pair.told(_seven(pair))
    last = np.take_along_axis(pair.takers, pair.winners[..., _LAST:], -1)[..., 0]
    worth = _WITH_TRUMP.last_trick_points
    balance = -points_lost(pair, _WITH_TRUMP.points) - worth * pair.theirs(last) * pair.played.all(0)
    events = [
        *card_events(pair, _WITH_TRUMP.points, pair.seen.board.forehand),
        Event(text("why.vs.last_trick"), pair.ours(last), worth, balance),
    ]
    yield from pair.told(events, least=pair.difference(balance) / 4)


def _seven(pair: Comparison) -> Iterator[Event]:
    if (trump := pair.seen.trump) is None:
        return
    seven, promised = SEVENS[trump], bool(pair.seen.board.bidding.promised)
    holder, trick = pair.players[..., seven.number], pair.tricks[..., seven.number]
    home = pair.winners[..., _LAST] == seven.number
    beaten = (trick == _LAST) & ~home
    # A silent seven costs only if it is beaten, and a promised one however it falls.
    fates = {"forced": (trick < _LAST, -1)} if promised else {}
    fates |= {"beaten": (beaten, -1), "home": (home, 1)}
    for side, holds, sign in (("own", pair.ours(holder), 1), ("their", pair.theirs(holder), -1)):
        balance = sign * holds * (home.astype(int) - (0 if promised else beaten))
        for fate, (happens, worth) in fates.items():
            yield Event(text(f"why.vs.seven.{side}.{fate}"), holds & happens, sign * worth, balance)


def _parts(pair: Comparison, endings: Endings) -> Iterator[Event]:
    for part, rate in RATES[cast(CzechRules, pair.seen.rules).rates].items():
        won, name = endings.won[part], contract_name((part,))
        yield Event(text("why.vs.part_won", part=name), won, rate)
        yield Event(text("why.vs.part_lost", part=name), endings.stands[part] & ~won, -rate)
