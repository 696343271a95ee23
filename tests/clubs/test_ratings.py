from random import Random
from statistics import fmean

import pytest

from benchmarks import anchors
from benchmarks.ratings import against_bots, among_themselves, club
from marias.bots import FOR_PEOPLE, levels_for
from marias.clubs.ratings import ANCHORS, Duel, Finish, Rating, after, anchor, duels
from marias.rules import GAMES

BOT = Rating(1000, 0)
STRENGTHS = [700, 900, 1100, 1300]


@pytest.mark.parametrize("play", [against_bots, among_themselves])
def test_simulated_players_get_ratings_in_the_right_order_and_near_their_strength(play):
    ends = [club(STRENGTHS, play, 60, Random(seed))[-1] for seed in range(10)]
    assert all(end == sorted(end) for end in ends)
    pairs = [pair for end in ends for pair in zip(end, STRENGTHS, strict=True)]
    assert fmean(abs(rating.mu - truth) < 2 * rating.sigma < 110 for rating, truth in pairs) >= 0.9


def test_a_longer_evening_and_a_stronger_opponent_count_for_more():
    short, long = (after(Rating(), [Duel(BOT, True)], rounds) for rounds in (3, 12))
    assert Rating().mu < short.mu < long.mu
    assert Rating().sigma > short.sigma > long.sigma
    assert after(Rating(), [Duel(Rating(1200, 0), True)], 3).mu > short.mu


def test_not_even_the_longest_evening_makes_a_rating_certain():
    assert after(Rating(), [Duel(BOT, True), Duel(BOT, False), Duel(BOT, True)], 99).sigma > 40


def test_whoever_left_is_last_whatever_the_points_and_a_tie_counts_for_nothing():
    assert duels(Finish(Rating(), 90, left=True), [Finish(BOT, -90)]) == [Duel(BOT, False)]
    assert duels(Finish(Rating(), 5), [Finish(BOT, 5), Finish(BOT, 90, left=True)]) == [Duel(BOT, True)]


@pytest.mark.parametrize("game", GAMES)
def test_every_bot_that_people_can_choose_has_an_anchor(game):
    assert set(ANCHORS[game]) == set(FOR_PEOPLE) & set(levels_for(GAMES[game]))
    assert anchor(game, "beginner") == BOT
    assert anchor(game, "random") is None


def test_anchors_from_records_agree_with_those_from_edge_and_spread(monkeypatch):
    monkeypatch.setattr(anchors, "EVENINGS", 20_000)
    assert anchors.gap_of_leads([8 + 20 * step for step in range(-3, 4)]) == pytest.approx(
        anchors.gap_of_edge(8, 40), rel=0.1
    )
    matches = [("club", "beginner", 60), ("expert", "club", 60), ("expert", "beginner", 150)]
    assert anchors.fit(matches) == {"beginner": 1000, "club": 1070, "expert": 1140}
