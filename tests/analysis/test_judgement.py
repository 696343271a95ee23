from random import Random

import pytest

from marias.analysis.judgement import grade_of, hint, judge
from marias.analysis.lessons import lessons
from marias.analysis.verdicts import Grade
from marias.records import parse_action, read_record, write_record
from marias.rules import Phase, legal_actions, view
from marias.search.evaluator import evaluator
from tests.support.rounds import random_states, redraw

WORK = 60


def positions(seeds, step):
    return [state for seed in seeds for state in random_states(seed)[seed % step : -1 : step]]


def lesson(name, **rules):
    record = write_record(lessons()[name].start)
    return view(read_record(record | {"rules": record["rules"] | rules}), 0)


def test_hints_and_grades_do_not_change_when_the_unseen_cards_are_redrawn():
    changed, phases = 0, set()
    for number, state in enumerate(positions(range(12), 6)):
        rng = Random(number)
        other, action = redraw(state, state.turn, rng), rng.choice(legal_actions(state))
        seen, same = view(state, state.turn), view(other, state.turn)
        assert hint(seen, WORK) == hint(same, WORK)
        assert judge(seen, action, WORK) == judge(same, action, WORK)
        changed, phases = changed + (other.deal != state.deal), phases | {state.phase}
    assert changed > 30
    assert phases == {Phase.BIDDING, Phase.DECLARING, Phase.PLAYING}


def test_whoever_follows_the_hint_plays_best_and_is_told_the_same_chance():
    for state in positions(range(12, 20), 5):
        seen = view(state, state.turn)
        advice = hint(seen, WORK)
        assert {advice.action, *(other.action for other in advice.others)} <= set(seen.legal)
        verdict = judge(seen, advice.action, WORK)
        assert (verdict.grade, verdict.best, verdict.expected_loss) == (Grade.BEST, advice.action, 0)
        assert verdict.chance == advice.chance


@pytest.mark.parametrize(
    ("name", "action", "why"),
    [
        ("talon", "take", "why.take_long"),
        ("pass", "pass", "why.pass_weak"),
        ("order", "play 8D", "why.trick_lost"),
        ("defend", "play TS", "why.feed_partner"),
        ("declare", "declare H TC TD", "why.declare_long"),
        ("sedma", "swap AH", "why.swap"),
    ],
)
def test_the_hint_agrees_with_the_lessons(name, action, why):
    advice = hint(lesson(name), 300)
    assert (str(advice.action), advice.why.key) == (action, why)


def test_a_missed_marriage_costs_its_points():
    verdict = judge(lesson("marriage"), parse_action("play KH"), 300)
    assert (verdict.grade, verdict.why.key) == (Grade.BLUNDER, "why.marriage")
    assert 37 < verdict.expected_loss < 50


def test_a_bad_bid_and_a_bad_trump_are_faults():
    assert judge(lesson("talon"), parse_action("pass"), 300).grade == Grade.BLUNDER
    assert judge(lesson("declare"), parse_action("declare C AH TH"), 300).grade == Grade.BLUNDER


def test_one_point_is_nothing_when_points_count_and_everything_when_wins_do():
    short = parse_action("play JC")
    assert judge(lesson("line"), short, 300).grade.sound
    assert judge(lesson("line", scoring="wins"), short, 300).grade == Grade.BLUNDER


def test_a_gap_within_the_noise_is_no_fault():
    decision = evaluator(lesson("line"))
    assert grade_of(7, 7.5, decision) == Grade.GOOD
    grades = [grade_of(loss, 1, decision) for loss in (1.9, 2, 5, 12)]
    assert grades == [Grade.GOOD, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER]
