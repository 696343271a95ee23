"""Between real rounds and the records in which the search samples them."""

import numpy as np

from marias import Licitovany, Rules, Voleny
from marias.rules import view
from marias.rules.encoding import encoding_of
from marias.search.beliefs.knowledge import Histories
from marias.search.beliefs.likelihood import replayed
from marias.search.games import game_module
from tests.support import czech, rounds

GAMES = {"rulebook": Rules(), "voleny": Voleny(), "licitovany": Licitovany()}


def states_of(game, seed):
    """Of a round of random actions, under random options."""
    return rounds.random_states(seed) if game == "rulebook" else czech.random_states(seed, GAMES[game])


def redrawn(state, seat, rng):
    return (rounds if state.rules.game == "rulebook" else czech).redraw(state, seat, rng, tries=6)


def knowledge_of(seen):
    return game_module("search", seen.rules, "evaluator").Evaluator.knowledge(seen)


def model_of(rules):
    return game_module("search", rules, "evaluator").Evaluator.knowledge.model


def true_history(state):
    model, encoding, forehand = model_of(state.rules), encoding_of(state.rules.game), state.board.forehand
    cards = [card for step in range(3) for card in state.deal.hands[(forehand + step) % 3]]
    deals = model.blank(state.rules)
    model.begin(deals[0], np.array([card.number for card in (*cards, *state.deal.talon)]))
    moves = [encoding.numbers[move] for action in state.actions for move in encoding.split(action)]
    return Histories(deals, np.array([moves], np.int64))


def true_states(state):
    """An array of one."""
    return replayed(game_module("search", state.rules, "evaluator").Evaluator.knowledge, true_history(state))


def known_to(state, seat=None):
    return knowledge_of(view(state, state.turn if seat is None else seat))


def prepared(first, second, talon, actions="", **rules):
    """A round of the rulebook's game, in which forehand (seat 0) and seat 1 hold these cards."""
    return czech.prepared(Rules(**rules), first, second, talon, actions)
