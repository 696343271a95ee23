from random import Random

from marias.analysis import opinions
from marias.analysis.lessons import lessons
from marias.analysis.opinions import Opinions
from marias.bots.outlook import Outlook
from marias.records import parse_action
from marias.rules import view
from marias.search.game import DISCARD, HAND
from marias.search.solver import Solver, card_set
from tests.support.rounds import random_states


def endgames(seeds):
    return [s for seed in seeds for s in random_states(seed)[:-1] if len(s.tricks) >= opinions.SOLVED_FROM]


def test_on_the_real_deal_the_solved_totals_are_the_solvers_for_every_kind_of_action():
    solver, kinds = Solver(), set()
    for state in endgames(range(40)):
        seen = view(state, state.turn)
        (game, *_) = Outlook(seen, Random(0), 1).games.tolist()
        game[HAND : HAND + 3] = [card_set(state.hands[(state.board.forehand + n) % 3]) for n in range(3)]
        game[DISCARD] = card_set(state.discard)
        totals = opinions._totals(seen, seen.legal, [game])
        assert dict(zip(seen.legal, totals[:, 0], strict=True)) == solver.moves(state)
        kinds |= {(type(action).__name__, state.turn == state.declarer) for action in seen.legal}
    assert len(kinds) == 6


def test_a_slip_in_the_playouts_alone_puts_no_blame_on_a_card(monkeypatch):
    def slipping(outlook, actions):
        found = honest(outlook, actions)
        found.edges[0] -= 60
        found.totals[0] -= 30
        return found

    honest = Outlook.estimates
    monkeypatch.setattr(Outlook, "estimates", slipping)
    queen, jack = parse_action("play QC"), parse_action("play JC")
    found = Opinions(view(lessons()["line"].start, 0), [queen, jack], Random(0), 100)
    assert found.best == jack
    assert found.gap(jack, queen)[0] == 0
