"""A view as JSON, for bots and browsers."""

from marias.records.errors import RecordError, refusal_details
from marias.records.fields import (
    Json,
    read_cards,
    read_format,
    read_rules,
    read_seat,
    require_distinct,
    texts,
    write_result,
    write_rules,
)
from marias.records.notation import parse_action
from marias.records.rounds import read_actions
from marias.rules import (
    WINNING_TOTAL,
    Board,
    Marriage,
    Phase,
    Play,
    View,
    announced_points,
    follow,
    marriage_points,
    trick_points,
)

VIEW_FORMAT = "marias-view/1"


def write_view(seen: View) -> Json:
    board, legal = seen.board, seen.legal
    return {
        "format": VIEW_FORMAT,
        "rules": write_rules(board.rules),
        "dealer": board.dealer,
        "seat": seen.seat,
        "hand": texts(seen.dealt),
        "talon": None if seen.talon is None else texts(seen.talon),
        "actions": texts(seen.actions),
        "legal": sorted(texts(legal)),
        # All that follows can be worked out from the above, and spares the reader the rules.
        "phase": board.phase.value,
        "turn": board.turn,
        "forehand": board.forehand,
        "declarer": board.declarer,
        "trump": None if board.trump is None else str(board.trump),
        "holding": texts(seen.hand),
        "discard": texts(seen.discard) or None,
        "total": seen.total,
        "line": WINNING_TOTAL,
        "leader": board.leader,
        "trick": texts(board.trick),
        "tricks": [
            {"leader": t.leader, "cards": texts(t.cards), "winner": t.winner, "points": t.points}
            for t in board.tricks
        ],
        "marriages": [{"seat": m.seat, "suit": str(m.suit), "points": m.points} for m in board.marriages],
        "trick_points": trick_points(board),
        "marriage_points": announced_points(board),
        "offers": {
            str(a): marriage_points(a.card.suit, board.trump) for a in legal if isinstance(a, Marriage)
        },
        "refused": _refused_cards(seen),
        "result": write_result(seen.result),
    }


def _refused_cards(seen: View) -> Json:
    if not seen.on_turn or seen.phase != Phase.PLAYING:
        return {}
    return {
        str(card): {"reason": reason.value, **refusal_details(seen.board, reason)}
        for card in seen.hand
        if (reason := seen.refusal(Play(card)))
    }


def read_view(data: object) -> View:
    """Rebuild a seat's view from its fixed fields; `legal` and the added ones are worked out anew."""
    fields = read_format(data, VIEW_FORMAT, ("dealer", "seat", "hand", "actions"))
    board = Board.opening(read_rules(fields.get("rules")), read_seat(fields, "dealer"))
    seat, dealt = read_seat(fields, "seat"), read_cards(fields["hand"], "hand", 10)
    talon = None if fields.get("talon") is None else read_cards(fields["talon"], "talon", 2)
    require_distinct(dealt + (talon or ()))
    seen = read_actions(
        View(board, seat, dealt, dealt, talon),
        fields["actions"],
        lambda seen, text: follow(seen, [parse_action(text, as_seen=True)]),
    )
    if talon is None and seat in (board.forehand, seen.declarer):
        raise RecordError("missing_field", field="talon")
    require_distinct(sum((trick.cards for trick in seen.tricks), seen.hand + seen.discard + seen.trick))
    return seen
