import json
from functools import partial
from random import Random

import pytest

from marias.analysis import judgement
from marias.analysis.judgement import appraise, hint, judge
from marias.analysis.reasons import worded
from marias.analysis.review import decisions_of
from marias.analysis.verdicts import Grade
from marias.i18n import Catalogue
from marias.records import parse_action, write_record
from marias.rules import view
from marias.search.evaluator import evaluator
from marias.terminal import evening
from tests.browser.czech import ASKED_AND_ALLOWED, CHOSEN, UNBEATABLE
from tests.support.command import json_lines, run
from tests.support.czech import CZECH, prepared, random_states, redraw

WORK = 40
SEVEN = f"{ASKED_AND_ALLOWED},announce seven"


def on_turn(deal, actions):
    state = prepared(*deal, actions)
    return view(state, state.turn)


@pytest.mark.parametrize("rules", CZECH, ids=lambda rules: rules.game)
def test_in_every_phase_a_hint_comes_from_the_view_alone_and_is_graded_best(rules):
    phases = set()
    for seed in range(5):
        states = random_states(seed, rules)[:-1]
        for state in {(state.phase, len(state.tricks) // 4): state for state in states}.values():
            seen, other = view(state, state.turn), redraw(state, state.turn, Random(seed), 8)
            advice = hint(seen, WORK)
            assert advice == hint(view(other, state.turn), WORK)
            verdict = judge(seen, advice.action, WORK)
            assert (verdict.grade, verdict.chance) == (Grade.BEST, advice.chance)
            phases.add(state.phase)
    assert len(phases) == (7 if rules.game == "voleny" else 5)


def test_every_action_is_appraised_in_stakes_and_the_hint_comes_first():
    seen = on_turn(UNBEATABLE, ASKED_AND_ALLOWED)
    best, *others = appraise(seen, WORK)
    assert {one.action for one in (best, *others)} == set(seen.legal)
    assert best.action == hint(seen, WORK).action
    assert "hundred" in best.action.parts
    assert best.expected > 40
    for other in others:
        assert other.loss == pytest.approx(best.expected - other.expected, abs=0.02)
        assert other.why


@pytest.mark.parametrize(
    ("deal", "actions", "action", "why"),
    [
        (CHOSEN, "choose 7H", "discard KH QH", "why.vs.discard.marriage"),
        (CHOSEN, "choose 7H,discard 7C 8C", "announce betl", "why.vs.part_fails"),
        (UNBEATABLE, ASKED_AND_ALLOWED, "announce game", "why.vs.part_holds"),
    ],
)
def test_a_bad_discard_or_contract_is_a_fault_with_a_reason(deal, actions, action, why):
    verdict = judge(on_turn(deal, actions), parse_action(action), 400)
    assert not verdict.grade.sound
    assert (verdict.contrast or verdict.why).key == why


def test_a_fault_must_cost_more_where_more_is_at_stake():
    plain, doubled = (
        evaluator(on_turn(CHOSEN, f"{SEVEN},{calls}"))
        for calls in ("pass,pass", "call game seven,pass,call game seven,pass,pass")
    )
    assert (judgement.grade_of(4, 0, plain), judgement.grade_of(4, 0, doubled)) == (Grade.MISTAKE, Grade.GOOD)


def test_a_pass_and_a_doubling_are_named_as_they_are_said():
    seen, words = on_turn(CHOSEN, SEVEN), Catalogue("en")
    said = [words.told(worded(seen, parse_action(action))) for action in ("pass", "call game seven")]
    assert said == ["Dobrá", "Flek: Game, Flek: Seven"]


def test_t_and_m_work_in_the_terminal(monkeypatch):
    monkeypatch.setattr(evening, "new_round", lambda *_: prepared(*UNBEATABLE, ASKED_AND_ALLOWED))
    shown = " ".join(run("play", "--game", "voleny", "--bot", "beginner", input="t\nm\n").stdout.split())
    for part in (
        "Hint: Announce: Hundred",
        "marriage of 40",
        "In stakes, on average: +",
        "Not seen",
    ):
        assert part in shown


@pytest.mark.parametrize("rules", CZECH, ids=lambda rules: rules.game)
def test_a_review_grades_the_bidding_and_the_cards_in_stakes(rules, monkeypatch):
    monkeypatch.setattr(judgement, "judge", partial(judge, work=WORK))
    state = next(end for seed in range(9) if len((end := random_states(seed, rules)[-1]).tricks) == 10)
    review = partial(run, "review", "-", "--seat", state.declarer, input=json.dumps(write_record(state)))
    (answer,) = json_lines(review("--json").stdout)
    made = [(one.seen.phase, str(one.action)) for one in decisions_of(state, state.declarer)]
    assert [(one["phase"], one["action"]) for one in answer["decisions"]] == made
    assert (answer["unit"], 2 * answer["values"][-1]) == ("stakes", state.result.points[state.declarer])
    shown = review().stdout
    assert "Stakes given away" in shown
    assert max(map(len, shown.splitlines())) <= 80


def test_a_stated_chance_allows_for_errors_to_come_and_most_in_a_defence():
    declarer, defender = (evaluator(on_turn(CHOSEN, actions)) for actions in (ASKED_AND_ALLOWED, SEVEN))
    assert [declarer.calibrated(share) for share in (0, 0.5, 1)] == [0, 0.5, 1]
    assert [defender.calibrated(share) for share in (0, 1)] == [0, 1]
    assert 0.8 < defender.calibrated(0.9) < declarer.calibrated(0.9) < 0.9
    assert defender.calibrated(0.5) == pytest.approx(0.42, abs=0.01)
