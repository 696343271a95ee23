import json
from dataclasses import replace
from random import Random

import pytest

from marias.rules import GAMES, Deal, Evening, view
from marias.tables import dealing
from marias.tables.absence import Patience, come_back, due, overdue, time_out
from marias.tables.errors import TableError
from marias.tables.lost_seats import ask_for_seat
from marias.tables.plans import abandon, new_deals, read_deals, release, set_last_deal
from marias.tables.play import make_move
from marias.tables.seating import ask_rematch, offer_transfer
from marias.tables.snapshots import common_part, own_part
from tests.support import czech, rounds
from tests.tables.company import DEALS, KEYS, SEDMA, planned, step, steps, until


def shown(table, chair=0):
    return common_part(table, 0, Patience()) | own_part(table, chair)


def round_over(table):
    return table.round.result is not None


def passed_out(table):
    for _ in range(3):
        table = step(table, table.on_turn, "pass").table
    return table


def dealt_again(table):
    for chair in table.awaited:
        table = step(table, chair, "ready").table
    return table


def test_a_passed_out_deal_has_a_spare_and_leaves_the_next_round_as_it_is_elsewhere():
    given = [Deal.shuffled(Random(seed)) for seed in (1, 2)]
    table = planned(deals=read_deals(json.dumps(new_deals(given))))
    assert table.round.deal == given[0]
    spare = dealt_again(passed_out(table))
    assert spare.round.deal == dealt_again(passed_out(table)).round.deal not in given
    assert dealt_again(passed_out(spare)).round.deal not in (*given, spare.round.deal)
    second = dealt_again(until(spare, round_over))
    assert (second.round.deal, second.round.dealer, second.passed_out[0]) == (given[1], 0, 0)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_tables_of_three_and_of_four_hold_the_same_cards_in_the_same_position(rules):
    def from_forehand(dealer, chairs):
        state = planned(evening=Evening(2, dealer, chairs=chairs), rules=rules).round
        return tuple(state.deal.hands[(state.dealer + 1 + place) % 3] for place in range(3)), state.deal.talon

    assert len({from_forehand(dealer, chairs) for chairs in (3, 4) for dealer in range(chairs)}) == 1


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_neither_a_snapshot_nor_a_bots_randomness_depends_on_unseen_cards_or_the_deals_seed(rules):
    redraw = czech.redraw if rules in czech.CZECH else rounds.redraw
    other, differing = DEALS._replace(seed="another"), 0
    for table, _ in steps(planned(rules=rules, evening=Evening(1))):
        redrawn = replace(
            table, round=redraw(table.round, 1, Random(1)), plan=table.plan._replace(deals=other)
        )
        assert shown(redrawn, 1) == shown(table, 1)
        first, second = (dealing.bot_rng(t.deals, view(t.round, 1)).random() for t in (table, redrawn))
        assert first == second
        differing += redrawn.round.deal != table.round.deal
    assert differing


def test_a_sealed_round_shows_its_points_and_its_cards_only_once_released():
    table = until(planned(sealed=True), round_over)
    assert (shown(table)["summary"], len(shown(table)["sheet"])) == (None, 1)
    released = release(table, 0)
    assert len(shown(released)["summary"]["hands"]) == 3
    assert release(released, 0) is released


def test_a_planned_table_has_no_hints_watchers_rematch_take_backs_or_moving_seats():
    table = step(planned(), 0, "take").table
    refused = {
        "no_watchers": [table.admit_watchers, planned(deals=None, sealed=True).admit_watchers],
        "no_take_back": [lambda: step(table, 0, "undo")],
        "arranged_table": [
            lambda: ask_rematch(until(table, lambda t: t.finished), 0, 0),
            lambda: offer_transfer(table, 0, "code", 0),
            lambda: ask_for_seat(table, 0, KEYS[3]),
        ],
    }
    for reason, attempts in refused.items():
        for attempt in attempts:
            with pytest.raises(TableError, match=reason):
                attempt()
    assert not table.options.hints


def test_the_deal_in_play_when_time_runs_out_is_finished_and_is_the_last():
    table = set_last_deal(step(planned(), 0, "take").table, 0, 0)
    assert (table.finished, due(table)) == (False, None)
    table = until(table, round_over)
    assert (table.finished, shown(table)["finished"], shown(table)["legal"]) == (True, True, [])


def test_between_rounds_the_evening_ends_when_time_runs_out_also_with_an_empty_sheet():
    table = passed_out(planned(last_deal_at=60))
    assert (overdue(table, 59), due(table), shown(table)["seconds_left"]) == (False, 60, None)
    assert time_out(table, None, 60).table.finished
    late = step(table, 0, "ready", now=61).table
    assert (late.finished, late.deal_number) == (True, 1)
    assert dealt_again(set_last_deal(table, None, 61)).deal_number == 2


def test_bots_finish_the_deal_of_an_abandoned_table_and_it_counts():
    table = abandon(step(planned(), 0, "take").table, 5)
    assert abandon(table, 6) is come_back(table, 0, 6) is table
    with pytest.raises(TableError, match="evening_over"):
        step(table, 0, "claim")
    while table.bot_on_turn:
        table = make_move(table, view(table.round, table.round.turn).legal[0], 7).table
    assert (table.finished, len(table.evening.sheet)) == (True, 1)
    assert abandon(passed_out(planned(rules=SEDMA)), 5).finished
