from dataclasses import replace

import pytest

from marias.clubs.ratings import Duel, Rating, after
from marias.rules import Evening
from marias.rules.games.rulebook import Rules
from marias.storage import Write, accounts
from marias.storage.ratings import FINISH_SECONDS, course, is_rated, note_evening, rate_due
from marias.tables.keys import Keys
from marias.tables.table import Move, Plan
from tests.tables.company import full_table, steps, until

ALONE = ("human", "beginner", "beginner")
BOT = Rating(1000, 0)
LAST, FIRST = (after(Rating(), [Duel(BOT, won)] * 2, 3) for won in (False, True))


@pytest.fixture(autouse=True)
def _rating(store):
    store.on_score.append(note_evening)


@pytest.fixture(scope="module")
def ended():
    """A finished round, to lie on a table whose sheet a test writes."""
    return until(full_table(rounds=1, rules=Rules()), lambda table: table.finished)


def opened(store, seats=ALONE, now=0):
    store.save([Write(None, table := full_table(seats, rounds=3, now=now, rules=Rules()))])
    return table


def change(store, table, move=None, **changes):
    changed = replace(table, revision=table.revision + 1, version=table.version + 1, **changes)
    store.save([Write(table, changed, move)])
    return changed


def move(store, table, *chairs, by_bot=False):
    for chair in chairs:
        table = change(store, table, Move(chair, "take", None if by_bot else f"c{table.version}"))
    return table


def finish(store, table, ended, points, rounds=3, now=1):
    sheet = (replace(ended.evening.sheet[0], points=points),) * rounds
    table = change(store, table, evening=Evening(3, sheet=sheet), round=ended.round, updated=now)
    rate_due(store.database, now)
    return table


def ratings(store, player="player 0"):
    return [Rating(row.mu, row.sigma) for row in course(store.database, player)[0] if row.due is None]


def test_only_whole_unaided_evenings_against_people_and_anchored_bots_are_rated():
    table = full_table(ALONE, rounds=3)
    unrated = [
        *(replace(table, options=replace(table.options, **{aid: True})) for aid in ("hints", "practice")),
        replace(table, plan=Plan("daily")),
        full_table(ALONE, rounds=2),
        full_table(rounds=3).with_sitter(1, program=True),
        full_table(("human", "random", "beginner"), rounds=3),
    ]
    assert is_rated(table)
    assert not any(map(is_rated, unrated))
    assert not table.allows_take_backs


def test_a_played_evening_is_rated_once_and_by_its_places(store):
    table = opened(store, ["human"] * 3)
    for before, made in steps(table):
        store.save([Write(before, table := made.table, made.move)])
    rate_due(store.database, table.updated)
    rate_due(store.database, 2 * FINISH_SECONDS)
    found = [rating for chair in range(3) for rating in ratings(store, f"player {chair}")]
    assert sorted(range(3), key=found.__getitem__) == sorted(range(3), key=table.evening.totals.__getitem__)
    assert len(set(found)) == len(found) == 3


def test_an_evening_that_is_left_counts_as_last_even_before_a_move_and_finishing_late_changes_nothing(
    store, ended
):
    table = opened(store)
    rate_due(store.database, FINISH_SECONDS - 1)
    assert ratings(store) == []
    rate_due(store.database, FINISH_SECONDS)
    finish(store, move(store, table, 0), ended, (9, 0, 1), now=FINISH_SECONDS + 1)
    assert ratings(store) == [LAST]


def test_giving_the_seat_away_or_taking_it_off_the_list_does_not_protect_a_rating(store, ended):
    table = move(store, opened(store), 0)
    store.unlist("player 0", table.id)
    table = change(store, table, sitters=table.with_sitter(0, keys=Keys("new", "stranger")).sitters)
    finish(store, table, ended, (0, 5, 9))
    assert (ratings(store), ratings(store, "stranger")) == ([LAST], [])


@pytest.mark.parametrize(("own_moves", "rating"), [(2, LAST), (3, FIRST)])
def test_a_win_counts_only_if_the_person_made_three_moves_in_four(store, ended, own_moves, rating):
    table = move(store, move(store, opened(store), *[0] * own_moves), 0, by_bot=True)
    finish(store, table, ended, (9, 0, 1))
    assert ratings(store) == [rating]


def test_among_friends_the_one_who_kept_the_table_waiting_is_last_and_who_never_came_is_not_rated(
    store, ended
):
    table = move(store, opened(store, ["human"] * 3), 0, 1)
    table = change(store, table, sitters=table.with_sitter(1, ready=True).sitters)
    finish(store, table, ended, (9, 0, 5), rounds=1)
    rate_due(store.database, FINISH_SECONDS)
    lost, won = (after(Rating(), [Duel(Rating(), won)], 3) for won in (False, True))
    assert [ratings(store, f"player {chair}") for chair in range(3)] == [[lost], [won], []]


def test_merged_players_get_the_rating_of_one_who_played_all_their_evenings(store, ended):
    for now, (seats, points) in enumerate([(ALONE, (9, 0, 1)), (ALONE[::-1], (5, 9, 0)), (ALONE, (9, 0, 1))]):
        finish(store, move(store, opened(store, seats), seats.index("human")), ended, points, now=now + 1)
    with store.database.writing() as connection:
        accounts.merge(connection, "player 2", "player 0")
    second = after(FIRST, [Duel(BOT, False)] * 2, 3)
    assert ratings(store) == [FIRST, second, after(second, [Duel(BOT, True)] * 2, 3)]
