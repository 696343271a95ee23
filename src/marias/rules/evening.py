"""An agreed number of rounds, and the sheet."""

from dataclasses import dataclass, replace

from marias.rules.scoring import Result
from marias.rules.seats import SEATS, Seat, seat_after


@dataclass(frozen=True, slots=True)
class Evening:
    rounds: int
    first_dealer: Seat = 2
    sheet: tuple[Result, ...] = ()

    def __post_init__(self) -> None:
        if self.rounds < max(1, len(self.sheet)):
            raise ValueError("an evening has at least one round, and no more than were agreed")

    @property
    def dealer(self) -> Seat:
        """Who deals the next round."""
        return seat_after(self.first_dealer, len(self.sheet))

    @property
    def finished(self) -> bool:
        return len(self.sheet) == self.rounds

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(result.points[seat] for result in self.sheet) for seat in SEATS)

    @property
    def places(self) -> tuple[int, ...]:
        """By seat. Equal points share the place: 1, 1, 3."""
        totals = self.totals
        return tuple(1 + sum(other > total for other in totals) for total in totals)

    def after(self, result: Result | None) -> "Evening":
        """A passed-out deal has no result: it does not count, and the same seat deals again."""
        return self if result is None else replace(self, sheet=(*self.sheet, result))
