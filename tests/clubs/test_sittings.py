from dataclasses import replace
from itertools import count
from random import Random

import pytest

from marias.clubs import entrants, sittings
from marias.clubs.errors import ClubError
from marias.clubs.tournament import Result
from marias.clubs.views import merge_patch
from tests.clubs.night import entered, played


def started(tournament, number=1):
    drawn = sittings.draw(tournament, number, Random(0))
    return sittings.start(drawn, number, 0, map(str, count()).__next__, "deals")


def sheet(*lines):
    return Result((2.0 * sum(lines), -sum(lines), -sum(lines)), len(lines), sheet={"lines": list(lines)})


def write(tournament, player, result, version=None):
    version = tournament.table(1, 1).version if version is None else version
    return sittings.enter(tournament, (1, 1), player, result, version, "why", 7)


def test_the_last_sitting_seats_by_rank_and_a_latecomer_last():
    night = played(dict(zip("abcdef", (1, 6, 2, 5, 3, 4), strict=True)), sittings=2, last_by_rank=True)
    tables = started(entrants.add(night, ["late"]), 2).sittings[2].tables
    assert [sorted(table.entrants) for table in tables.values()] == [[2, 4, 6], [1, 3, 5, 7]]


def test_a_draw_that_seats_a_drop_out_does_not_start_and_five_cannot_be_drawn():
    drawn = entrants.change(sittings.draw(entered("abcdef"), 1, Random(0)), 2, present=False)
    with pytest.raises(ClubError, match="draw_outdated"):
        sittings.start(drawn, 1, 0, str, "")
    with pytest.raises(ClubError, match="cannot_seat"):
        sittings.draw(drawn, 1, Random(0))


def test_an_online_table_does_not_start_with_a_name_that_anybody_could_still_take():
    with pytest.raises(ClubError, match="not_joined"):
        started(entrants.release(entered("abc", online=True), 3))


def test_a_sitting_is_duplicate_only_with_two_online_tables():
    nights = [started(entered(names, online=True, duplicate=True)) for names in ("abcd", "abcdef")]
    assert [night.sittings[1].deals for night in nights] == [None, "deals"]


def test_removing_a_drawn_player_voids_the_draw_and_one_who_has_played_stays():
    assert entrants.remove(sittings.draw(entered("abcd"), 1, Random(0)), 4).sittings == {}
    with pytest.raises(ClubError, match="has_played"):
        entrants.remove(started(entered("abc")), 1)


def test_two_phones_cannot_overwrite_each_other_but_one_may_send_its_sheet_again():
    night = write(started(entered("abc")), "a", sheet(1))
    assert write(night, "a", sheet(1), version=0) == night
    with pytest.raises(ClubError, match="stale_sheet"):
        write(night, "b", sheet(2), version=0)


def test_the_organiser_may_keep_a_sheet_and_only_a_change_to_what_stands_is_a_correction():
    night = write(write(started(entered("abc")), "organiser", sheet(1)), "organiser", sheet(1, 2))
    assert write(night, "a", sheet(1, 3)).corrections == ()
    (correction,) = write(night, "organiser", sheet(1, 3)).corrections
    assert (correction.before, correction.after, correction.note) == ((6, -3, -3), (8, -4, -4), "why")


def test_closing_needs_every_result_and_takes_the_sheets_out_of_the_players_hands():
    night = started(entered("abc"))
    with pytest.raises(ClubError, match="results_missing"):
        sittings.close(night, 1)
    closed = sittings.close(write(night, "a", sheet(1)), 1)
    for night in (closed, write(closed, "organiser", sheet(2))):
        with pytest.raises(ClubError, match="handed_in"):
            write(night, "a", sheet(3))


def test_the_game_is_fixed_once_it_has_started_but_the_evening_can_be_cut_short():
    night = sittings.draw(played({"a": 2, "b": -1, "c": -1}), 2, Random(0))
    with pytest.raises(ClubError, match="rules_fixed"):
        sittings.set_terms(night, replace(night.terms, stake=2))
    short = sittings.set_terms(night, replace(night.terms, sittings=1))
    assert (short.finished, list(short.sittings)) == (True, [1])


def test_a_patch_holds_only_what_changed():
    old, new = {"a": {"x": 1, "y": [1], "z": 3}, "b": 2}, {"a": {"x": 1, "y": [1, 2]}, "b": 2, "c": {"d": 4}}
    assert merge_patch(old, new) == {"a": {"y": [1, 2], "z": None}, "c": {"d": 4}}
