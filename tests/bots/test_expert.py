"""What the searching levels do in positions with one sensible answer."""

import statistics
from random import Random

import pytest

from marias.arena import Match, play_deal, standing
from marias.bots import FOR_PEOPLE, SEARCHING, bot, expert
from marias.records import parse_action
from marias.rules import Suit, apply, new_round, view
from marias.rules.games.rulebook import Rules
from marias.search.evaluator import SOLVED_FROM, evaluator
from marias.search.games.rulebook.evaluator import Evaluator
from tests.support.sampled import GAMES, prepared

STRONG = "AH TH KH QH 9H 8H AC TC AS 7D", "7H JH KC 9C 8S KS TS 9D 8D JD", "TD 7S"
WEAK = "7C 8C JC 7S 9S JS 8H 9H 7D 9D", "AC TC KC AS 8S AH 7H 8D JD TD", "9C JH"


def answer(level, state):
    return str(bot(level)(view(state, state.turn), Random(0)))


@pytest.mark.parametrize("level", SEARCHING)
@pytest.mark.parametrize("scoring", ["points", "wins"])
def test_a_strong_hand_is_taken_with_its_long_suit_and_a_weak_one_passed(level, scoring):
    assert answer(level, prepared(*STRONG, scoring=scoring)) == "take"
    assert answer(level, prepared(*WEAK, scoring=scoring)) == "pass"
    if scoring == "points":
        assert answer(level, prepared(*STRONG, "take")).startswith("declare H")


@pytest.mark.parametrize("level", FOR_PEOPLE)
def test_a_defender_gives_the_ten_to_a_partners_trick_and_keeps_it_from_the_declarers(level):
    hands = "AH TH KH 9H 8H AC KC 8C 7S 9S", "7H JH TC 9C 8S KS AS 7D 8D JD", "TD QD"
    assert answer(level, prepared(*hands, "take, declare H TD QD, play AC")) == "play 9C"
    # The partner has taken the trick with the ace. The dealer has five clubs, so the next would be trumped.
    hands = "AH TH KH QH 9H 8H 8C AD 7S 9S", "7H JH AC JC KS AS 7D 8D JD 9D", "TD QD"
    assert answer(level, prepared(*hands, "take, declare H TD QD, play 8C, play AC")) == "play TC"


@pytest.mark.parametrize("level", SEARCHING)
def test_the_trump_seven_is_swapped_for_the_ace(level):
    assert answer(level, prepared(*STRONG, "take, declare H 7D TD, play AH", sedma=True)) == "swap AH"


def test_of_cards_that_do_the_same_the_lowest_is_played():
    seen = view(prepared(*WEAK, "take, declare C 7D 9D"), 0)
    usual = {
        text: str(evaluator(seen).canonical(parse_action(text))) for text in ("play 9C", "play JC", "play 9S")
    }
    assert usual == {"play 9C": "play 7C", "play JC": "play JC", "play 9S": "play 9S"}
    seen = view(prepared(*WEAK, "take, declare C 7D 9D", sedma=True), 0)
    assert str(evaluator(seen).canonical(parse_action("play 9C"))) == "play 8C"


def test_past_its_deadline_the_expert_rolls_nothing_out_and_still_answers_well(monkeypatch):
    monkeypatch.setattr(Evaluator, "roll_out", None)
    assert expert.choose(view(prepared(*STRONG, "take"), 0), Random(0), deadline=0).trump == Suit.HEARTS


@pytest.mark.parametrize("rules", [*GAMES.values(), Rules(sedma=True, scoring="wins")])
def test_club_beats_beginner(rules):
    result = standing(play_deal(Match("club", "beginner", rules=rules), number) for number in range(250))
    assert result.edge > result.interval


def test_the_search_overrules_a_policy_that_rates_the_actions_backwards(monkeypatch):
    def backwards(decision):
        return {action: 0.1 * place for place, action in enumerate(reversed(honest(decision)))}

    honest = Evaluator.policy
    monkeypatch.setattr(Evaluator, "policy", backwards)
    hands = "AH TH KH QH 9H 8H 8C AD 7S 9S", "7H JH AC JC KS AS 7D 8D JD 9D", "TD QD"
    for state, right in [
        (prepared(*STRONG), "take"),
        (prepared(*WEAK), "pass"),
        (prepared(*hands, "take, declare H TD QD, play 8C, play AC"), "play TC"),
    ]:
        assert str(expert.choose(view(state, state.turn), Random(0), work=0)) != right
        assert answer("expert", state) == right


@pytest.mark.parametrize("rules", GAMES.values())
def test_the_expert_values_a_late_card_between_the_rollouts_and_the_solver(rules):
    compared = 0
    for seed in range(6):
        state = new_round(rng := Random(seed), rules)
        while state.turn is not None:
            if len((seen := view(state, state.turn)).legal) > 1 and len(seen.tricks) == SOLVED_FROM:
                decision = evaluator(seen)
                belief = decision.belief(rng, 40)
                rolled = decision.roll_out(belief, seen.legal)
                solved = decision.solve(belief.states, rolled)
                same_deals = rolled.first(len(solved.weights))
                gaps = [solved.value(action) - same_deals.value(action) for action in seen.legal]
                share = 1 / 3 if rules.game == "rulebook" else 1 / 2
                blend = [rolled.value(a) + share * gap for a, gap in zip(seen.legal, gaps, strict=True)]
                assert decision.edges(belief, seen.legal) @ belief.weights == pytest.approx(blend)
                compared += any(gaps)
            state = apply(state, bot("beginner")(seen, rng))
    assert compared


def test_where_the_search_departs_from_the_policy_it_gains_on_fresh_deals():
    gains = []
    for seed in range(12):
        state = new_round(rng := Random(seed))
        while state.turn is not None:
            seen = view(state, state.turn)
            decision, searched = evaluator(seen), expert.choose(seen, rng, work=300)
            first = next(iter(decision.policy()))
            if searched != first:
                gains.append(
                    decision.roll_out(decision.belief(rng, 1000), [searched, first]).gain(searched, first)[0]
                )
            state = apply(state, searched)
    assert len(gains) >= 15
    assert statistics.mean(gains) > 2 * statistics.stdev(gains) / len(gains) ** 0.5
