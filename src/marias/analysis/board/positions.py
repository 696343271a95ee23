"""A round in which some cards are unknown. The rules say what each move shows about them."""

from dataclasses import dataclass, field, replace

from marias.analysis.board.endings import skip_to
from marias.analysis.board.places import PLACES, TALON, Places
from marias.analysis.board.sources import Line, Move, Source, is_whole
from marias.records import RecordError, refused
from marias.records.errors import quoted
from marias.rules import SEATS, SPOUSE, Action, Board, Card, Cards, CommonRefusal, Phase, Play, Seat, View
from marias.rules.refusals import MissingCardError
from marias.rules.secrets import Secrets


@dataclass(frozen=True)
class Position:
    source: Source
    board: Board
    places: Places
    line: Line = ()
    chosen: Card | None = None
    in_open: dict[Card, Seat | None] = field(default_factory=dict)
    """The cards that were played, and the seat that has taken one out of a trick."""
    ruled_out: dict[tuple[Seat, Card], Card] = field(default_factory=dict)
    """A seat cannot hold this card, since it played that one."""
    unproven: bool = False
    """An action needed one of several cards, such as any two sevens. `places` cannot hold that condition."""

    def hand(self, seat: Seat) -> Cards:
        """The cards that it is certain to hold."""
        return self._held(self.places.certain(seat), seat)

    def possible(self, seat: Seat) -> Cards:
        return self._held(self.places.possible[-1][seat], seat)

    @property
    def secrets(self) -> Secrets:
        """Of the declarer, as far as they are known."""
        laid = tuple(sorted(self.places.certain(TALON))) if len(self.places.sizes) > 1 else ()
        return Secrets(discard=laid, chosen=self.chosen)

    @property
    def all_known(self) -> bool:
        before_ending = self.source.ending and not self.board.tricks
        return not before_ending and all(map(self.places.known, PLACES))

    def knows(self, seat: Seat) -> bool:
        """Whether each card that this seat has held or seen is known."""
        sees_talon = self.board.rules.forehand_sees_talon and seat == self.board.forehand
        held = all(self.places.known(seat, stage) for stage in range(len(self.places.sizes)))
        return held and not self.source.ending and (not sees_talon or self.places.known(TALON, 0))

    @property
    def lacks_chosen(self) -> bool:
        """The last move showed the chosen card, and waits to be told which that was."""
        return len(self.line) > len(self.board.actions)

    @property
    def lacks_talon(self) -> bool:
        """The seat whose memory this is has picked up cards that are not all entered."""
        seat, places = self.source.seat, self.places
        if seat is None or seat != self.board.turn or places.sizes[-1][TALON]:
            return False
        return places.known(seat, -2) and not places.known(seat)

    def after(self, move: Move) -> "Position":
        """Raises `RecordError` if no deal allows the move."""
        (action, shown), board = move, self.board
        rules, seat = board.rules, board.turn
        if self.lacks_chosen:
            raise RecordError("chosen_needed")
        if seat is None:
            raise RecordError(CommonRefusal.ROUND_OVER)
        if reason := rules.public_refusal(board, action):
            raise refused(board, reason)
        dealt = self.source.piles[TALON]
        talon = dealt if len(dealt) == self.source.sizes[TALON] else shown
        transfer = View(board, None).transfer(action, talon)
        now = replace(self, line=(*self.line, move), chosen=self.chosen or transfer.chooses)
        now = now._holding(seat, transfer.plays + (() if transfer.picks_up else shown))
        if is_whole(action):
            now = now._after_duties(seat, action) if isinstance(action, Play) else now._allowing(seat, action)
        try:
            after = rules.after(board, action, now.hand(seat), now.chosen or next(iter(shown), None))
        except MissingCardError:
            return now
        if after.chosen and not board.chosen:
            now = replace(now._holding(seat, (after.chosen,)), chosen=after.chosen)._allowing(seat, action)
        places = now.places
        if transfer.lays_away is not None:
            places = places.laid_away(seat).having(transfer.lays_away, TALON)
        if transfer.picks_up and after.turn is not None:
            if stray := [card for card in shown if card not in places.possible[-1][TALON]]:
                raise RecordError("card_elsewhere", card=str(stray[0]))
            places = places.having(shown, TALON).picked_up(after.turn)
        moved = dict.fromkeys(transfer.plays) | dict.fromkeys(transfer.takes, seat)
        now = replace(now, board=after, places=places, in_open=self.in_open | moved)
        return now._at_ending() if after.phase == Phase.PLAYING != board.phase else now

    def _held(self, cards: frozenset[Card], seat: Seat) -> Cards:
        taken = [card for card, holder in self.in_open.items() if holder == seat]
        return tuple(sorted([*cards.difference(self.in_open), *taken]))

    def _holding(self, seat: Seat, cards: Cards) -> "Position":
        for card in set(cards).difference(self.possible(seat)):
            if card in self.board.played:
                raise RecordError("card_played", card=str(card))
            if played := self.ruled_out.get((seat, card)):
                raise RecordError("card_ruled_out", card=str(card), cards=[str(played)])
            raise RecordError("card_elsewhere", card=str(card))
        return replace(self, places=self.places.having(set(cards).difference(self.in_open), seat))

    def _after_duties(self, seat: Seat, play: Play) -> "Position":
        """The seat holds no card beside which this one were illegal, or would have shown a marriage."""
        board, rules, hand, card = self.board, self.board.rules, self.hand(seat), play.card
        if reason := rules.refusal(board, hand, Secrets(), play):
            raise refused(board, reason)
        lacks = [
            other
            for other in set(self.possible(seat)).difference(hand)
            if rules.refusal(board, (card, other), Secrets(), play)
            or (other == SPOUSE.get(card) and self.source.knows_marriages and shows_marriage(board, card))
        ]
        ruled_out = self.ruled_out | {(seat, other): card for other in lacks}
        return replace(self, places=self.places.lacking(lacks, seat), ruled_out=ruled_out)

    def _allowing(self, seat: Seat, action: Action) -> "Position":
        """The seat holds each card that the action needs, and has laid away none that forbids it."""
        board, refusal, hand, secrets = (
            self.board,
            self.board.rules.refusal,
            self.possible(seat),
            self.secrets,
        )
        if reason := refusal(board, hand, secrets, action):
            raise refused(board, reason)
        needed = [c for n, c in enumerate(hand) if refusal(board, hand[:n] + hand[n + 1 :], secrets, action)]
        kept = [card for card in hand if refusal(board, hand, secrets._replace(discard=(card,)), action)]
        now = replace(self, places=self.places.lacking(kept, TALON))._holding(seat, tuple(needed))
        return replace(now, unproven=True) if refusal(board, now.hand(seat), secrets, action) else now

    def _at_ending(self) -> "Position":
        if not (ending := self.source.ending):
            return self
        hands = self.source.piles[:TALON]
        board = skip_to(ending, hands, self.board)
        return replace(self, board=board, places=Places.dealt(map(len, hands), hands))


def shows_marriage(board: Board, card: Card) -> bool:
    """Whether just playing this card from beside its spouse counts as a marriage."""
    return board.rules.after(board, Play(card), (card, SPOUSE[card]), None).marriages != board.marriages


def main_line(source: Source) -> list[Position]:
    """Before each move and after the last, with all that the later moves show. Raises `RecordError`."""
    places = Places.dealt(source.sizes[: len(SEATS)], () if source.ending else source.piles)
    positions = [Position(source, source.rules.opening(source.dealer), places)]
    for index, move in enumerate(source.moves):
        try:
            positions.append(positions[-1].after(move))
        except RecordError as error:
            error.action, error.action_text = index, quoted(str(move))
            raise
    last = positions[-1]
    if source.ending:
        return positions
    stages = {stages: last.places.until(stages + 1) for stages in range(len(last.places.sizes))}
    later = (replace(p, places=stages[len(p.places.sizes) - 1], chosen=last.chosen) for p in positions[1:])
    return [replace(positions[0], places=stages[0]), *later]


def position_at(source: Source, line: Line) -> Position:
    """A variation keeps what the main line shows about the cards."""
    position = next(one for one in reversed(main_line(source)) if one.line == line[: len(one.line)])
    for move in line[len(position.line) :]:
        position = position.after(move)
    return position
