"""The redraw test for duplicate deals, and the clock of a sitting."""

import json
from itertools import count
from random import Random

import pytest

from marias.clubs import sittings
from marias.clubs.tournament import Result
from marias.clubs.views import public_view
from marias.hosting import online_sittings as online
from marias.rules import GAMES, Pass, legal_actions, start
from marias.tables.absence import Patience
from marias.tables.plans import new_deals
from marias.tables.play import make_move
from marias.tables.snapshots import common_part, own_part
from marias.tables.table import Deals
from tests.clubs.night import entered
from tests.support.rounds import redraw

DEALS = Deals("cards", "bots", ())


def opened(game, deals=DEALS, players="abcdef"):
    night = entered(players, rules={"game": game}, online=True, duplicate=True, minutes=1)
    night = sittings.draw(night, 1, Random(0))
    night = sittings.start(night, 1, 0, map(str, count()).__next__, json.dumps(deals))
    return night, [online.opened(night, place, 0, 0) for place in night.sittings[1].tables.values()]


def after_a_round(table, seed, now=0):
    rng = Random(seed)
    while table.round.turn is not None:
        actions = legal_actions(table.round)
        table = make_move(
            table, rng.choice([a for a in actions if a != Pass() and "call" not in str(a)] or actions), now
        ).table
    return table


def standings(night, tables):
    return public_view(online.with_results(night, {table.id: table for table in tables}), True, 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_is_still_to_play_a_deal_learns_nothing_from_one_that_has(game):
    first = opened(game)[1][0].round
    other = redraw(start(first.deal, first.rules, first.dealer), 1, Random(1))
    assert other.deal != first.deal
    seen, totals = [], set()
    for seed, state in enumerate((first, other)):
        night, (ahead, behind) = opened(game, new_deals([state.deal]))
        ahead = after_a_round(ahead, seed)
        totals.add(ahead.evening.totals)
        seen.append(
            [standings(night, [ahead, behind]), common_part(behind, 0, Patience()), own_part(behind, 1)]
        )
    assert len(totals) == 2
    assert seen[0] == seen[1]


@pytest.mark.parametrize("game", GAMES)
def test_tables_of_three_and_four_hold_the_same_hands_and_score_once_both_have_played(game):
    night, tables = opened(game, players="abcdefg")
    assert tables[0].round.deal == tables[1].round.deal
    view = standings(night, [after_a_round(table, seed) for seed, table in enumerate(tables)])
    assert [len(table["scores"]) for table in view["sittings"]["1"]["tables"].values()] == [3, 4]
    assert len({row["total"] for row in view["standings"].values()}) > 1


def test_the_deal_in_play_is_finished_when_the_time_runs_out():
    night, (table, _) = opened("voleny")
    late = online.steered(night, night.table(1, 1), table, 61)
    assert not late.finished
    assert after_a_round(late, 0, now=61).finished
    assert not after_a_round(table, 0, now=59).finished


def test_a_table_whose_result_the_organiser_enters_ends_and_holds_back_no_other():
    night, (*playing, stuck) = opened("voleny", players="abcdefghi")
    playing = [after_a_round(table, seed) for seed, table in enumerate(playing)]
    night = sittings.enter(night, (1, 3), "organiser", Result((1, 1, -2), final=True), 0, "", 0)
    assert online.steered(night, night.table(1, 3), stuck, 0).abandoned
    first, _, third = standings(night, [*playing, stuck])["sittings"]["1"]["tables"].values()
    assert first["scores"] == tuple(a - b for a, b in zip(*(t.evening.totals for t in playing), strict=True))
    assert third["scores"] == (1, 1, -2)
