"""What a view of a Czech game says about the hidden cards."""

from functools import cache
from typing import ClassVar, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from marias.rules import SPOUSE, Card, Phase, Play, Rank, View
from marias.rules.cards import HAND_SIZE
from marias.rules.encoding import encoding_of
from marias.rules.games.czech import Ask, Bid, Choose, CzechPhase, CzechRules, Discard, Hold
from marias.search.beliefs import knowledge
from marias.search.beliefs.knowledge import ASIDE, Histories, discard_moves, numbers_of_cards, some_of
from marias.search.beliefs.sampling import Condition, Layouts
from marias.search.cards import ALL_CARDS, SEVENS, card_set
from marias.search.compiler import Ints, States
from marias.search.errors import ImpossibleViewError
from marias.search.model import Model

from . import model
from .payment import HEARTS
from .play import BEATING
from .tables import CHOOSE, FREE_STEPS, PLAN
from .tricks import NO_SUIT, SHARPS, ruled_out


class _PickUp(NamedTuple):
    seat: int
    known: int
    """The cards, if the viewer picked them up. Else the viewer's last discard, which may be among them."""
    possible: int


class _LayAway(NamedTuple):
    seat: int
    at: int
    """The index of its first move."""


@cache
def _opening(rules: CzechRules) -> States:
    """One state at the first decision, with any cards."""
    states = model.blank(rules)
    model.begin(states[0], np.arange(32))
    return states


class Knowledge(knowledge.Knowledge):
    model: ClassVar[Model] = cast(Model, model)
    # The rows roughly fit `expert`, `club` and `beginner`.
    styles = np.array([[0.35, 0.005, 2, 1.5, 0.9, 0.8], [0.45, 0.01, 3, 2, 1.5, 2.2], [0.2, 0.1, 9, 5, 3, 4]])

    def __init__(self, seen: View) -> None:
        assert seen.seat is not None
        self._seen, self._forehand = seen, seen.board.forehand
        self.seat = (seen.seat - self._forehand) % 3
        self.placed, self.allowed = [0] * 4, [ALL_CARDS] * 4
        self.placed[self.seat], self.placed[ASIDE] = card_set(seen.hand), card_set(seen.discard)
        self.sizes = [seen.rules.hand_sizes(2)[0] if not seen.actions else HAND_SIZE, HAND_SIZE, HAND_SIZE]
        if seen.phase == CzechPhase.DISCARDING:
            self.sizes[self._from_forehand(seen.turn)] += 2
        self.sizes.append(32 - sum(self.sizes))
        self._moves: list[int] = []
        self._transfers: list[_PickUp | _LayAway] = []
        self._laid_away = 0
        self._needs_sevens: dict[int, int] = {}
        """By seat, the step above durch that it has bid or held."""
        self._follow_bidding()
        self._follow_tricks()

    def _from_forehand(self, seat: int | None) -> int:
        assert seat is not None
        return (seat - self._forehand) % 3

    def _follow_bidding(self) -> None:
        seen, numbers = self._seen, encoding_of(self._seen.rules.game).numbers
        spoken = [action for action in seen.actions if not isinstance(action, Play)]
        board, step = seen.rules.opening(seen.dealer), 0
        for action, following in zip(spoken, [*spoken[1:], None], strict=False):
            before, board = board, seen.rules.after(board, action, (), seen.chosen)
            actor = self._from_forehand(before.turn)
            if isinstance(action, Discard):
                self._lay_away(actor, action, numbers[following] if following else None)
            else:
                self._moves.append(numbers.get(action, CHOOSE))
            step = action.step if isinstance(action, Bid) else step
            if isinstance(action, Bid | Hold) and step > FREE_STEPS:
                self._needs_sevens[actor] = step
            if isinstance(action, Ask) or board.trump is not None or (self._transfers and step > FREE_STEPS):
                self.allowed[ASIDE] &= ~SHARPS
            if board.contract:
                earlier = card_set(before.bidding.promised) if before.contract else 0
                self.placed[actor] |= card_set(board.bidding.promised) ^ earlier
                self.placed[0] |= card_set(filter(None, [board.chosen]))
            if board.phase == CzechPhase.DISCARDING:
                self._pick_up(self._from_forehand(board.turn))

    def _lay_away(self, seat: int, discard: Discard, announcement: int | None) -> None:
        if announcement and seat != self.seat:
            self._moves.append(PLAN + announcement)
            self.discarder, self.discard_at = seat, len(self._moves)
        self._transfers.append(_LayAway(seat, len(self._moves)))
        self._moves += [0, 0]
        if seat == self.seat:
            self._laid_away = card_set(discard.cards)
            self.allowed[:ASIDE] = [allowed & ~self._laid_away for allowed in self.allowed[:ASIDE]]

    def _pick_up(self, seat: int) -> None:
        own = [one for one in self._transfers if isinstance(one, _PickUp) and one.seat == self.seat]
        known = card_set(self._seen.secrets.picked_up[len(own)]) if seat == self.seat else self._laid_away
        possible = self.allowed[ASIDE] & ~(SEVENS if seat in self._needs_sevens else 0)
        self._transfers.append(_PickUp(seat, known, possible | known))
        self.allowed[seat] = self.allowed[ASIDE] = ALL_CARDS
        self.discarder, self.discard_at = None, -1

    def condition(self) -> Condition | None:
        """Only a hand with two sevens may bid above durch."""

        def has_sevens(layouts: Layouts) -> NDArray[np.bool_]:
            hands = self.cards_of(layouts)[:, list(self._needs_sevens)]
            in_hearts = np.array(list(self._needs_sevens.values())) > FREE_STEPS + 2
            enough = (np.bitwise_count(hands & SEVENS) >= 2) & (hands >> 8 * HEARTS & 1 >= in_hearts)
            return np.array(enough.all(1))

        return has_sevens if self._needs_sevens else None

    def _follow_tricks(self) -> None:
        seen, contract = self._seen, self._seen.contract
        if contract is None or seen.phase != Phase.PLAYING:
            return
        trump, promised = (
            NO_SUIT if seen.trump is None else int(seen.trump),
            card_set(seen.board.bidding.promised),
        )
        for seat, suit, _ in seen.marriages:
            self.placed[self._from_forehand(seat)] |= 1 << Card(suit, Rank.KING).number
        for leader, cards in (*(trick[:2] for trick in seen.tricks), (seen.board.leader or 0, seen.trick)):
            for place, card in enumerate(cards):
                seat, lead = self._from_forehand(leader + place), cards[0].number if place else -1
                higher = int(BEATING[trump, contract.best_card(cards[:place]).number]) if place else 0
                if not self.allowed[seat] >> card.number & 1:
                    raise ImpossibleViewError
                self.placed[seat] |= 1 << card.number
                self.allowed[seat] &= ~ruled_out(card.number, lead, higher, trump, promised)
                if card.rank == Rank.QUEEN and trump != NO_SUIT and seen.knows_marriages:
                    self.allowed[seat] &= ~(1 << SPOUSE[card].number) | self.placed[seat]
                self._moves.append(card.number)

    def histories(self, cards: Ints, rng: np.random.Generator) -> Histories:
        """It goes back through the talon's changes of hands, from the last to the first."""
        seen = self._seen
        deals = np.repeat(_opening(cast(CzechRules, seen.rules)), len(cards))
        moves = np.tile(np.array(self._moves, np.int64), (len(cards), 1))
        hands, talon = cards[:, :ASIDE].copy(), cards[:, ASIDE]
        chosen = some_of(talon, 1, rng)  # if the choice is still to come, this is the blind card
        for transfer in reversed(self._transfers):
            hand = hands[:, transfer.seat]
            if isinstance(transfer, _LayAway):
                moves[:, transfer.at : transfer.at + 2] = discard_moves(talon)
                hand |= talon
                continue
            if transfer is self._transfers[0] and isinstance(choice := seen.actions[0], Choose):
                kept = hand & ~talon if Ask() in seen.actions else hand
                chosen = some_of(kept, 1, rng, card_set(filter(None, [seen.chosen])))
                talon = some_of(hand if choice.blind else hand ^ chosen, 5, rng, transfer.known | chosen)
                moves[:, 0] = moves[:, 0] if choice.blind else CHOOSE + numbers_of_cards(chosen)
            else:
                talon = some_of(hand & transfer.possible, 2, rng, transfer.known)
            hand ^= talon
        deals["hands"], deals["talon"], deals["blind"] = hands, talon, numbers_of_cards(chosen)
        return Histories(deals, moves)
