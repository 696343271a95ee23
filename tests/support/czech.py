"""Czech rounds for tests: prepared ones, random ones, and redrawn ones."""

from dataclasses import replace
from random import Random

from marias import Licitovany, Voleny, parse_action, parse_card
from marias.rules import PACK, SEATS, Deal, Pass, Play, apply, history, legal_actions, new_round, start
from marias.rules.games.czech import Bid, Discard
from tests.support.rounds import exchange_unseen

CZECH = (Voleny(), Licitovany())


def prepared(rules, first, second, talon, actions=""):
    """Seat 2 deals. Forehand (seat 0) and seat 1 hold these cards, and the dealer the rest."""
    first, second, talon = (tuple(map(parse_card, cards.split())) for cards in (first, second, talon))
    rest = tuple(card for card in PACK if card not in first + second + talon)
    state = start(Deal((first, second, rest), talon), rules)
    for action in filter(None, actions.split(",")):
        state = apply(state, parse_action(action))
    return state


def random_states(seed, rules):
    """Every state of a round of random actions. Even chances would end nearly every round in durch."""
    rng = Random(seed)
    rules = replace(
        rules, rates=rng.choice(["association", "pub"]), hundreds=rng.choice(["adding", "doubling"])
    )
    states = [new_round(rng, rules, rng.choice(SEATS))]
    while legal := legal_actions(states[-1]):
        calm = [action for action in legal if _calm(action)]
        states.append(apply(states[-1], rng.choice(calm if calm and rng.random() < 0.7 else legal)))
    return states


def _calm(action):
    if isinstance(action, Discard):
        return not any(card.points >= 10 for card in action.cards)
    if isinstance(action, Bid):
        return action.step <= 2
    return action == Pass() or str(action) in ("ask", "announce seven") or "sevens" in str(action)


def redraw(state, seat, rng, tries=30):
    """The same open actions on a deal in which the cards that `seat` has not seen lie elsewhere.

    It knows nothing of `view`. With `seat` None, only what was shown to all counts as seen.
    """
    seen = {action.card for action in state.actions if isinstance(action, Play)} | {state.board.chosen}
    if seat is not None:
        seen.update(*(past.hands[seat] for past, _ in history(state)), state.hands[seat])
    return exchange_unseen(state, seen, rng, tries)
