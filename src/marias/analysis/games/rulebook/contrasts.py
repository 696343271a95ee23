"""What the rollouts show for one action against another."""

from collections.abc import Iterator
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from marias.analysis.comparison import Comparison, Event, card_events, points_lost
from marias.rules import SEATS, Phase, Seat, Take, Text, seat_after, text
from marias.rules.cards import RANK_POINTS

_MARRIAGE = 20


def contrasts(pair: Comparison) -> Iterator[Text]:
    """The weightiest first."""
    if pair.seen.phase == Phase.BIDDING:
        row = 0 if pair.best == Take() else 1
        total, share = round(pair.mean(pair.totals[row])), pair.percent(pair.wins[row])
        yield text("why.vs.pass" if row else "why.vs.take", total=total, share=share)
        return
    own, their = _marriage_points(pair)
    events = list(card_events(pair, RANK_POINTS, first_leader=cast(Seat, pair.seen.declarer)))
    for points in range(_MARRIAGE, int(max(own.max(), their.max())) + 1, _MARRIAGE):
        events.append(Event(text("why.vs.own_marriages", points=points), own >= points, _MARRIAGE, own))
        events.append(
            Event(text("why.vs.their_marriages", points=points), their >= points, -_MARRIAGE, -their)
        )
    yield from pair.told(events, least=pair.difference(own - their - points_lost(pair, RANK_POINTS)) / 4)
    yield from pair.told([Event(text("why.vs.wins"), pair.wins, 1)])


def _marriage_points(pair: Comparison) -> tuple[NDArray[Any], NDArray[Any]]:
    """Of the seat's side, and of the other."""
    announced = pair.ends["announced"]
    ours = np.stack([pair.ours(np.array(seat_after(pair.seen.board.forehand, n))) for n in SEATS], -1)
    return (announced * ours).sum(-1), (announced * ~ours).sum(-1)
