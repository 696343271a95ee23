"""A view as JSON, for bots and browsers."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from marias.records.errors import RecordError, refusal_details
from marias.records.events import EventLog
from marias.records.fields import (
    Json,
    read_cards,
    read_format,
    read_list,
    read_seat,
    require_distinct,
    texts,
    write,
    write_cards,
    write_result,
    write_rules,
)
from marias.records.notation import parse_action, parse_card, parse_suit
from marias.records.rounds import read_actions
from marias.records.shapes import OpenFields, ViewJson
from marias.rules import (
    HAND_SIZE,
    SPOUSE,
    Board,
    Card,
    Cards,
    Game,
    Rank,
    Seat,
    Suit,
    View,
    claim,
    follow,
    seat_after,
)
from marias.rules.actions import PLAYS
from marias.rules.refusals import MissingCardError
from marias.rules.secrets import Secrets
from marias.rules.views import Hindsight

VIEW_FORMAT = "marias-view"


def write_view(seen: View) -> ViewJson:
    return ViewWriter(seen.rules, seen.dealer).write(seen)


class ViewWriter:
    """Writes the views of one round as it goes on. What all seats see is written only once for each move."""

    def __init__(self, rules: Game, dealer: Seat, encode: Callable[[Any], Any] = lambda part: part) -> None:
        """`encode` is applied once to each event, for a caller that keeps them serialised."""
        self._log, self._rules = EventLog(rules, dealer, encode), write_rules(rules)
        self._actions: list[str] = []
        self._tricks: list[Json] = []
        self._board: Board | None = None
        self._open: OpenFields

    def write(self, seen: View) -> ViewJson:
        board, rules, secrets, on_turn = seen.board, seen.rules, seen.secrets, seen.on_turn
        if board is not self._board:
            self._board, self._open = board, self._open_fields(board)
        actions, legal = list(self._actions), sorted(texts(seen.legal)) if on_turn else []
        for index, action in secrets.actions:
            actions[index] = str(action)
        added: Any = rules.view_fields(board, seen.seat, seen.hand, secrets)
        return {
            "format": f"{VIEW_FORMAT}/{rules.format_version}",
            "rules": self._rules,
            "dealer": board.dealer,
            "seat": seen.seat,
            "hand": write_cards(seen.dealt),
            "talon": None if seen.talon is None else write_cards(seen.talon),
            "actions": actions,
            "legal": legal,
            # All that follows can be worked out from the above, and spares the reader the rules.
            **self._open,
            "holding": write_cards(seen.hand),
            "discard": write_cards(seen.discard) or None,
            "refused": _refused_cards(seen, legal) if on_turn else {},
            "tally": write(rules.tally(board, seen.seat, secrets)),
            "prompt": write(seen.prompt) if on_turn else None,
            "claim": write(claim(seen)) if on_turn else None,
            "events": self._log.up_to(seen),
            **added,
        }

    def _open_fields(self, board: Board) -> OpenFields:
        self._actions += texts(board.actions[len(self._actions) :])
        self._tricks = self._tricks + write(board.tricks[len(self._tricks) :])
        result = board.result
        return {
            "phase": str(board.phase),
            "turn": board.turn,
            "forehand": board.forehand,
            "declarer": board.declarer,
            "trump": write(board.trump),
            "leader": board.leader,
            "trick": write_cards(board.trick),
            "tricks": self._tricks,
            "marriages": write(board.marriages),
            "trick_points": board.trick_points(),
            "marriage_points": board.marriage_points(),
            "result": write_result(result),
            "settlement": write(board.rules.settlement(board)) if result else None,
        }


def _refused_cards(seen: View, legal: list[str]) -> Json:
    return {
        str(card): {"reason": reason.value, **refusal_details(seen.board, reason)}
        for card in seen.hand
        if str(play := PLAYS[card]) not in legal and (reason := seen.refusal(play))
    }


def read_view(data: object) -> View:
    """Rebuild a seat's view from its fixed fields; `legal` and the added ones are worked out anew."""
    fields, rules = read_format(data, VIEW_FORMAT, ("dealer", "seat", "hand", "actions"))
    board, seat = rules.opening(read_seat(fields, "dealer")), read_seat(fields, "seat")
    dealt = tuple(sorted(read_cards(fields["hand"], "hand", rules.hand_sizes(board.dealer)[seat])))
    opening = View(board, seat, dealt, dealt)
    return (_read_first if rules.format_version == 1 else _read_second)(fields, opening)


def _read_first(fields: Json, opening: View) -> View:
    """The first format has the `talon` as dealt, if this seat has seen it."""
    talon = None if fields.get("talon") is None else tuple(sorted(read_cards(fields["talon"], "talon", 2)))
    require_distinct(opening.dealt + (talon or ()))
    seen = _followed(replace(opening, secrets=Secrets(talon)), fields, Hindsight((talon or (),), None, ()))
    sees_it = seen.seat == seen.board.forehand and seen.rules.forehand_sees_talon
    if talon is None and (sees_it or seen.secrets.picked_up):
        raise RecordError("missing_field", field="talon")
    return seen


def _read_second(fields: Json, opening: View) -> View:
    """The second has each talon that was `picked_up`, and the `chosen` card."""
    listed = read_list(fields.get("picked_up") or [], "picked_up")
    talons = tuple(read_cards(cards, "picked_up", None) for cards in listed)
    chosen = None if fields.get("chosen") is None else parse_card(fields["chosen"])
    known = Hindsight(talons, chosen, ())
    try:
        seen = _followed(opening, fields, known)
    except MissingCardError:
        raise RecordError("missing_field", field="chosen") from None
    if len(seen.secrets.picked_up) != len(talons):
        raise RecordError(
            "wrong_count", field="picked_up", expected=len(seen.secrets.picked_up), found=len(talons)
        )
    if seen.chosen != chosen:
        raise RecordError("impossible_view") if chosen else RecordError("missing_field", field="chosen")
    kings = _shown_kings(fields, seen)
    seen = _followed(opening, fields, known._replace(shown=kings)) if kings else seen
    return replace(seen, knows_marriages="marriages" in fields)


def _shown_kings(fields: Json, seen: View) -> Cards:
    """`play QH` does not say whether the king was shown. `marriages` does, and so do later tricks."""
    listed = read_list(fields.get("marriages") or [], "marriages")
    suits = {parse_suit(one.get("suit")) for one in listed if isinstance(one, dict)}
    played: dict[Card, Seat] = {}
    for leader, cards in (*(trick[:2] for trick in seen.tricks), (seen.board.leader or 0, seen.trick)):
        played |= {card: seat_after(leader, place) for place, card in enumerate(cards)}
    kings = [Card(suit, Rank.KING) for suit in Suit]
    return tuple(
        king for king in kings if king.suit in suits or played.get(king, -1) == played.get(SPOUSE[king])
    )


def _followed(opening: View, fields: Json, known: Hindsight) -> View:
    def step(seen: View, text: object) -> View:
        after = follow(seen, [parse_action(text, as_seen=True, rules=seen.rules)], known)
        if (talons := after.secrets.picked_up) != seen.secrets.picked_up and known.talons != ((),):
            require_distinct(after.hand)
            if len(after.hand) != HAND_SIZE + 2:
                raise RecordError(
                    "wrong_count",
                    field="picked_up",
                    expected=HAND_SIZE + 2 - len(seen.hand),
                    found=len(talons[-1]),
                )
        return after

    seen = read_actions(opening, fields["actions"], step)
    require_distinct(seen.hand + seen.discard + seen.board.played)
    return seen
