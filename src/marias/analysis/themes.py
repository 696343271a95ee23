"""What a puzzle is about, judged by how the round goes on with open cards."""

from collections.abc import Iterator

from marias.rules import Action, Card, Phase, Play, Rank, Round, apply, legal_actions, married, seat_after
from marias.search.games import game_module, has_module


def themes(state: Round, best: Action, end: Round, other_end: Round) -> list[str]:
    """The most telling first. The round has that `end` after `best`, and the other after a wrong answer."""
    found: list[str] = []
    if has_module("analysis", state.rules, "themes"):
        found += game_module("analysis", state.rules, "themes").themes(state, end, other_end)
    if state.phase != Phase.PLAYING:
        return found or ["bidding"]
    if len(apply(state, best).marriages) > len(state.marriages):
        found.append("marriage")
    if state.trump is not None and isinstance(best, Play):
        found += _in_the_trick(state, best.card, end)
    return list(dict.fromkeys(found or ["look_ahead"]))


def _in_the_trick(state: Round, card: Card, end: Round) -> Iterator[str]:
    seat, trump, contract, trick = state.turn, state.trump, state.contract, end.tricks[len(state.tricks)]
    assert seat is not None
    assert contract is not None
    rivals = [other for other in range(3) if (other == state.declarer) != (seat == state.declarer)]
    played = {seat_after(trick.leader, place): one for place, one in enumerate(trick.cards)}
    others = [one.card for one in legal_actions(state) if isinstance(one, Play) and one.card != card]
    ours, counts, pairs = trick.winner not in rivals, card.rank >= Rank.TEN, married(state.hands[seat])
    if not state.trick:
        if card.suit == trump and any(one.suit == trump for rival in rivals for one in state.hands[rival]):
            yield "draw_trumps"
        elif trick.winner != seat and played[trick.winner].suit != card.suit:
            yield "partner_trumps" if ours else "force_trumps"
    if ours and any(played[rival].rank == Rank.TEN for rival in rivals):
        yield "catch_ten"
    if ours and counts:
        yield "bring_home" if trick.winner == seat else "feed_partner"
    if state.trick:
        top = contract.best_card(state.trick)
        if not ours and not contract.beats(card, top) and any(contract.beats(one, top) for one in others):
            yield "duck"
        if card not in pairs and any(one in pairs for one in others):
            yield "marriage"
        if card.suit not in (state.trick[0].suit, trump):
            yield "throw_off"
    elif trick.winner != seat:
        yield "give_lead"
    if not counts and any(one.rank >= Rank.TEN for one in others):
        yield "keep_tens"
