import shutil

import pytest

from marias.analysis.open_cards import open_values
from marias.analysis.review import decisions_of, given_away, mattered, method, with_open_cards, write_review
from marias.analysis.steps import write_steps
from marias.analysis.verdicts import Grade, Verdict
from marias.records import texts
from marias.rules import Take, legal_actions
from marias.search import fingerprint
from marias.search.solver import Solver
from tests.support.rounds import random_states


def verdict(grade=Grade.BEST, loss=0.0):
    return Verdict(Take(), loss, 0.0, grade, 0.5, 0.5, None)


def test_the_open_loss_is_the_solvers_difference_for_every_decision():
    solver, losses = Solver(), []
    for states in map(random_states, range(25)):
        values = open_values(states[-1])
        decisions = decisions_of(states[-1])
        choosing = [state for state in states if len(legal_actions(state)) > 1]
        for state, decision in zip(choosing, decisions, strict=True):
            found = with_open_cards(decision, verdict(), values).open_loss
            if state.trump is None:
                assert found is None
                continue
            moves = solver.moves(state)
            best = (max if state.turn == state.declarer else min)(moves.values())
            assert found == abs(best - moves[decision.action])
            losses.append(found)
        assert values[-1] == (states[-1].result and states[-1].result.declarer_total)
    assert sum(map(bool, losses)) > 100


def test_the_costliest_faults_come_first_and_bad_luck_is_not_among_them():
    state = random_states(1)[-1]
    decisions = [one for one in decisions_of(state) if one.seen.trump is not None][:5]
    grades = [
        (Grade.GOOD, 30),
        (Grade.INACCURACY, 2),
        (Grade.BLUNDER, 20),
        (Grade.MISTAKE, 5),
        (Grade.MISTAKE, 6),
    ]
    values = [0] * (len(state.actions) + 1)
    judged = [
        with_open_cards(one, verdict(*grade), values) for one, grade in zip(decisions, grades, strict=True)
    ]
    judged = [one._replace(open_loss=21) for one in judged]
    assert [one.verdict.expected_loss for one in mattered(judged)] == [20, 6, 5]
    assert given_away(judged) == 33
    assert [one.unlucky for one in judged] == [True, False, False, False, False]
    assert write_review(state.rules, judged[:2], values, 5, done=False)["given_away"] is None


def test_the_steps_tell_the_hand_before_the_talon_from_the_hand_after_it():
    states = next(states for states in map(random_states, range(9)) if states[-1].result)
    steps, last = write_steps(states[-1]), states[-1]
    assert [step["action"] for step in steps] == [*texts(last.actions), None]
    assert [step["seat"] for step in steps] == [state.turn for state in states]
    taken = last.actions.index(Take())
    before, holding, after = steps[taken : taken + 3]
    assert [len(step["hands"][last.declarer]) for step in (before, holding, after)] == [10, 12, 10]
    assert (before["talon"], holding["talon"]) == (texts(last.deal.talon), None)
    assert (holding["discard"], after["discard"]) == (None, texts(last.discard))
    assert (holding["total"], steps[-1]["total"]) == (None, last.result.declarer_total)
    assert (holding["tally"], steps[-1]["tally"]["details"]["total"]) == (None, last.result.declarer_total)


@pytest.mark.parametrize("name", ["search/games/rulebook/weights.npz", "analysis/verdicts.py"])
def test_the_method_changes_with_the_weights_and_with_the_code(name, tmp_path, monkeypatch):
    copy = shutil.copytree(fingerprint.ROOT, tmp_path / "marias", ignore=shutil.ignore_patterns("server"))
    before = method()
    monkeypatch.setattr(fingerprint, "ROOT", copy)
    assert method.__wrapped__() == before
    with (copy / name).open("ab") as file:
        file.write(b"\n")
    assert method.__wrapped__() != before
