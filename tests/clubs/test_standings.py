from marias.clubs.duplicate import Progress, duplicate_scores
from marias.clubs.standings import season, standings
from marias.clubs.tournament import Sitting, SittingTable
from marias.rules import Evening
from marias.rules.games.rulebook import Result
from tests.clubs.night import played


def table(tournament):
    return [(row.place, tournament.entrants[row.entrant].name, row.total) for row in standings(tournament)]


def test_a_tie_goes_by_the_best_sitting_and_equals_share_the_place():
    night = played({"a": 5, "b": 9, "c": 1, "d": 0.1}, {"a": 5, "b": 1, "c": 9, "d": 0.2})
    assert table(night) == [(1, "b", 10), (1, "c", 10), (3, "a", 10), (4, "d", 0.3)]


def test_the_best_and_the_worst_are_dropped_from_the_third_sitting_on_and_then_break_ties():
    first, second, third = {"a": 50, "b": 4, "c": 7}, {"a": -9, "b": 3, "c": 8}, {"a": 3, "b": 2}
    assert table(played(first, second, drop_extremes=True))[0] == (1, "a", 41)
    night = played(first, second, third, drop_extremes=True)
    assert table(night) == [(1, "c", 7), (2, "a", 3), (3, "b", 3)]
    assert [row.dropped for row in standings(night)] == [(3, 2), (2, 1), (3, 1)]


def test_a_result_that_is_still_to_come_is_not_dropped_as_a_missed_sitting():
    night = played({"a": 5}, {"a": 7}, drop_extremes=True)
    night.sittings[3] = Sitting({1: SittingTable((1,), False)}, ends=0)
    assert table(night) == [(1, "a", 12)]


def test_a_season_gives_a_point_for_each_place_from_the_bottom_and_knows_a_name_in_any_case():
    nights = [
        played({"Anna": 9, "Bert": 0, "Cyril": -9}),
        played({"BERT": 1, "Dana": 0, "anna": 0, "Emil": -1}),
    ]
    assert [tuple(row) for row in season(nights, str.casefold)] == [
        ("BERT", 1, 6, [2, 4]),
        ("anna", 2, 6, [3, 3]),
        ("Dana", 3, 3, [None, 3]),
        ("Cyril", 4, 1, [1, None]),
        ("Emil", 4, 1, [None, 1]),
    ]


def progress(*rounds, passed_out=(), finished=True):
    """Each round's points by chair. Its declarer is the first chair, and the last deals first."""
    chairs = len(rounds[0]) if rounds else 3
    sheet = tuple(Result(0, 0, True, points) for points in rounds)
    return Progress(Evening(9, chairs - 1, sheet, chairs), passed_out, finished)


def test_a_duplicate_hand_scores_against_the_mean_of_that_hand_at_the_other_tables():
    tables = [progress((8, -4, -4)), progress((2, -1, -1)), progress((-4, 2, 2))]
    assert duplicate_scores(tables) == (1, [[9, -4.5, -4.5], [0, 0, 0], [-9, 4.5, 4.5]])


def test_at_a_table_of_four_the_hands_go_round_and_the_dealer_neither_pays_nor_scores():
    three, four = progress((2, -1, -1), (-1, 2, -1)), progress((6, -2, -2, -2), (0, 0, 0, 0))
    assert duplicate_scores([three, four])[1] == [[-2 - 1, 1 + 2, 1 - 1], [2, -1 - 2, -1 + 1, 1]]


def test_a_round_counts_only_when_no_table_is_still_to_play_it():
    ahead = [progress((8, -4, -4), (2, -1, -1)), progress((2, -1, -1), (4, -2, -2))]
    assert duplicate_scores([*ahead, progress(finished=False)]) == (0, [[0, 0, 0]] * 3)
    assert duplicate_scores([*ahead, progress()]) == (2, [[4, -2, -2], [-4, 2, 2], [0, 0, 0]])


def test_a_spare_deal_is_not_compared_with_the_deal_that_was_passed_out():
    tables = [progress((8, -4, -4)), progress((2, -1, -1)), progress((60, -30, -30), passed_out=(0,))]
    assert duplicate_scores(tables)[1] == [[6, -3, -3], [-6, 3, 3], [0, 0, 0]]


def test_where_points_do_not_cancel_out_duplicate_tables_stay_level_with_paper_ones():
    scores = duplicate_scores([progress((80, 40, 40)), progress((60, 70, 70))])[1]
    assert scores == [[80, 30, 30], [40, 90, 90]]
