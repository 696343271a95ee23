from collections import Counter
from itertools import combinations
from random import Random

import pytest

from marias.clubs.seating import by_rank, can_seat, draw


def drawn(size, sittings, seed=0):
    rng, played = Random(seed), []
    for done in range(sittings):
        played.append(draw(range(size), [table for one in played for table in one], sittings - done, rng))
    return played


def repeats(sittings):
    met = Counter(pair for tables in sittings for table in tables for pair in combinations(sorted(table), 2))
    return met.total() - len(met)


def test_only_one_two_and_five_players_cannot_be_seated():
    assert [size for size in range(1, 321) if not can_seat(size)] == [1, 2, 5]


@pytest.mark.parametrize("size", [*range(30, 45), 100, 319, 320])
def test_from_thirty_players_up_nobody_meets_twice_and_the_tables_of_four_go_round(size):
    sittings, fours = drawn(size, 6, size), Counter(dict.fromkeys(range(size), 0))
    assert repeats(sittings) == 0
    for tables in sittings:
        assert sorted(player for table in tables for player in table) == list(range(size))
        assert [len(table) for table in tables if len(table) != 3] == [4] * (size % 3)
        fours.update(player for table in tables if len(table) == 4 for player in table)
        assert max(fours.values()) - min(fours.values()) <= 1


def test_nine_players_all_meet_once_before_any_two_meet_again():
    assert repeats(drawn(9, 5)[:4]) == 0


def test_six_players_repeat_as_little_as_they_can():
    assert repeats(drawn(6, 2)) == 2


@pytest.mark.parametrize("seed", range(8))
def test_latecomers_and_drop_outs_bring_no_second_meeting(seed):
    rng, sittings = Random(seed), []
    for done in range(6):
        field = rng.sample(range(38), rng.randrange(30, 36))
        sittings.append(draw(field, [table for one in sittings for table in one], 6 - done, rng))
    assert repeats(sittings) == 0


def test_the_lot_decides():
    assert drawn(30, 1, seed=1) != drawn(30, 1, seed=2)


def test_by_rank_the_leaders_meet_and_the_tables_of_four_come_last():
    tables = by_rank(range(1, 12), Random(0))
    assert list(map(sorted, tables)) == [[1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]
