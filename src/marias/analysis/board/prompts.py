"""What can be entered next in a position, also for a seat whose hand is unknown."""

from marias.analysis.board.positions import Position, shows_marriage
from marias.analysis.board.sources import Move, is_whole
from marias.rules import SPOUSE, Action, Card, Phase, Play, Prompt, Text, text
from marias.rules.prompts import Choice


def asked(position: Position) -> tuple[Prompt, list[Action]]:
    """The prompt of the seat on turn, and the actions that it may have made."""
    board, rules, seat, secrets = position.board, position.board.rules, position.board.turn, position.secrets
    assert seat is not None
    hand, possible = position.hand(seat), position.possible(seat)
    prompt, legal = rules.prompt(board, possible, secrets), list(rules.choices(board, possible, secrets))
    if hand == possible:
        return prompt, legal
    choices = [choice for choice in prompt.choices if not choice.card]
    if board.phase == Phase.PLAYING:
        plays = [Play(c) for c in possible if not rules.refusal(board, (*hand, c), secrets, Play(c))]
        choices += [Choice(play, card=play.card) for play in plays]
        return prompt._replace(choices=tuple(choices)), [choice.action for choice in choices]
    legal = list(dict.fromkeys(action.public() for action in legal))
    fields = tuple(field for field in prompt.fields if field.shows != "cards")
    unseen = [Choice(one, text(f"board.unseen.{one}")) for one in legal if not (fields or is_whole(one))]
    return prompt._replace(choices=(*unseen, *choices), fields=fields), legal


def moves_with(position: Position, card: Card) -> dict[Move, Text]:
    """What touching a card may mean, with a label for each. They are not checked."""
    board, seat = position.board, position.board.turn
    moves = {Move(Play(card)): text("table.just_play")}
    if seat is None:
        return moves
    spouse = [one for one in position.possible(seat) if one == SPOUSE.get(card)]
    for action, label, touched, note in board.rules.prompt(board, (card, *spouse), position.secrets).choices:
        if touched == card and action != Play(card):
            moves[Move(action)] = label or board.rules.describe(action)
        elif (
            touched == card and note and spouse[0] not in position.hand(seat) and shows_marriage(board, card)
        ):
            moves[Move(action, tuple(spouse))] = note
    return moves
