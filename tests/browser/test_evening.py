import json
import re
from itertools import count
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from marias.bots import bot
from marias.records import read_record, write_record
from marias.rules import Pass, apply, new_round, view
from tests.browser.visitor import ASKED, LAPTOP, PHONE
from tests.support.rounds import named

MARRIED = named("a marriage may open the first trick with either card")
MID_TRICK = named("a plain suit need not be beaten")


@pytest.mark.parametrize(("size", "rounds"), [(LAPTOP, 3), (PHONE, 1)], ids=["laptop", "phone"])
def test_one_click_starts_an_evening_that_ends_with_places_and_a_rematch(visit, server, size, rounds):
    server.deal(MARRIED, named("61 wins"), named("exactly 60 loses"))
    anna = visit(size, rounds=rounds, motion="no-preference", sound=True).open()
    anna.button("Play").click()
    for number in range(1, rounds + 1):
        anna.sees(f"Round {number} of {rounds}")
        (anna.finish_round if number == 1 else anna.skip_to_result)()
        summary = anna.snapshot()["summary"]
        expect(anna.page.locator(".outcome .card")).to_have_count(34)
        parts = [summary[part] for part in ("trick_points", "discard_points", "marriage_points", "total")]
        expect(anna.page.locator(".addition b")).to_have_text(list(map(str, parts)))
        if number < rounds:
            anna.next_round()
    anna.button("Final standings").click()
    table, totals = anna.table, anna.snapshot()["totals"]
    expect(anna.page.locator(".places b")).to_have_text(
        [str(total) for total in sorted(totals, reverse=True)]
    )
    expect(anna.page.locator(".chart polyline")).to_have_count(3)
    anna.button("Rematch").click()
    anna.page.locator(".hand").wait_for()
    anna.page.wait_for_url(lambda url: table not in url)

    anna.open(f"/#/evening/{table}")
    with anna.page.expect_download() as saved:
        anna.link("Download the records").click()
    results = [read_record(json.loads(line)).result for line in saved.value.path().read_text().splitlines()]
    assert [sum(result.points[seat] for result in results) for seat in range(3)] == totals


def test_an_evening_by_keyboard_alone_with_every_move_announced(visit, server):
    server.deal(MARRIED)
    anna = visit().open()
    page, press_on = anna.page, anna.press_on
    press_on(".hero .primary")
    press_on(f'{ASKED} [data-action="take"]')
    page.locator(f'{ASKED}[data-phase="declaring"] .hand :focus').wait_for()
    for key in ("Space", "End", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    press_on('[data-word="H"]')
    press_on(".answers .primary")
    while page.locator(f"{ASKED} .legal:focus, {ASKED} .answers :focus, .outcome").first.wait_for() is None:
        if page.locator(".outcome").count():
            break
        page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text(re.compile(r"Owl plays .* of .* the trick: \d+ points"))
    press_on(".outcome .primary")
    expect(page.locator("h2:focus")).to_contain_text(re.compile("the evening|shared"))


def test_leading_a_queen_offers_the_marriage_and_its_value(visit):
    anna = visit().practise(MARRIED, 0)
    expect(anna.button("queen of diamonds, Trump, marriage for 40")).to_be_visible()
    anna.touch("QD")
    expect(anna.button("Just play it")).to_be_visible()
    anna.await_turn().button("Announce +40").click()
    expect(anna.page.locator(".seat.near .chip.marriage")).to_contain_text("40")
    assert anna.snapshot()["round"]["actions"][len(MARRIED["actions"])] == "marriage QD"


def test_the_seven_is_swapped_into_the_trick(visit):
    anna = visit().practise(named("Sedma offers either lying trump"), 1)
    anna.button("Swap the seven for the queen of clubs").click()
    anna.card("QC").wait_for()
    assert (anna.cards(".trick"), "7C" in anna.cards(".hand")) == (["7C", "8C"], False)


@pytest.mark.parametrize(
    ("case", "why"),
    [
        ("a plain suit need not be beaten", "You still hold diamonds, so you must play one."),
        ("a void seat must trump", "You have no spades, so you must play a trump: clubs."),
        (
            "a void seat must overtrump",
            "You can beat the highest trump in the trick (ten of clubs), so you must.",
        ),
    ],
)
def test_touching_a_forbidden_card_names_the_duty(visit, case, why):
    record = named(f"refused: {case}")
    anna = visit(PHONE).practise(record, read_record(named(case)).turn, -1)
    before = anna.snapshot()
    anna.touch(record["actions"][-1].split()[1])
    expect(anna.page.get_by_role("alert")).to_have_text(why)
    assert anna.snapshot()["version"] == before["version"]
    assert anna.page.locator(".hand .legal").count() == sum(a.startswith("play") for a in before["legal"])


def test_the_discard_can_be_changed_until_it_is_confirmed(visit):
    anna = visit(PHONE).practise(MARRIED, 0, -1)
    expect(anna.button("Confirm")).to_be_disabled()
    for card in ("AC", "9S", "8C"):
        anna.touch(card)
    anna.button("Take back: nine of spades").click()
    anna.touch("8H")
    anna.button("spades").click()
    anna.button("Confirm").click()
    anna.page.locator(".trump").wait_for()
    assert anna.snapshot()["round"]["actions"][-1] == "declare S 8C 8H"


def test_a_passed_out_deal_is_dealt_again_and_does_not_count(visit, server):
    def both_bots_pass(state):
        second = apply(state, Pass())
        return all(
            bot("beginner")(view(s, s.turn), Random(0)) == Pass() for s in (second, apply(second, Pass()))
        )

    server.deal(write_record(next(filter(both_bots_pass, (new_round(Random(seed)) for seed in count())))))
    anna = visit(rounds=3).open()
    anna.button("Play").click()
    anna.do("pass")
    expect(anna.page.locator(".outcome h2")).to_contain_text("All three passed")
    anna.next_round()
    anna.await_turn().sees("Round 1 of 3")
    expect(anna.page.locator(".seat.left .chip")).to_have_text("dealer")


def test_a_double_tap_plays_one_card_even_when_the_first_wins_the_trick(visit):
    anna = visit(PHONE).practise(named("a void seat must overtrump"), 1)
    before = anna.snapshot()["round"]["actions"]
    place = anna.index_of("AC")
    # The second tap is timed inside the page, so that a busy machine cannot stretch the gap.
    anna.page.evaluate(
        """async ([x, y]) => {
            const under = () => document.elementFromPoint(x, y).closest("button");
            const tap = () => (under() ?? document.querySelector(".hand button")).click();
            const second = new Promise((resolve) => setTimeout(() => resolve(tap()), 300));
            tap(); tap();
            await second;
        }""",
        list(place),
    )
    anna.page.locator(f"{ASKED} .question", has_text="Your lead").wait_for()
    assert anna.snapshot()["round"]["actions"] == [*before, "play AC"]


def test_a_reload_and_a_killed_server_resume_in_mid_trick(visit, server):
    anna = visit().practise(MID_TRICK, 0)
    hand = anna.cards(".hand")
    anna.page.reload()
    assert (anna.await_turn().cards(".trick"), anna.cards(".hand")) == (["KD"], hand)
    server.kill()
    anna.sees("The connection is lost")
    assert (anna.cards(".trick"), anna.cards(".hand")) == (["KD"], hand)
    anna.touch("TD")
    server.start()
    anna.card("TD").wait_for(state="detached")
    expect(anna.page.locator(".banner")).to_be_empty()
    assert anna.snapshot()["round"]["actions"].count("play TD") == 1
    anna.forgive_the_network()


def test_a_whole_trick_stays_and_can_be_called_back(visit):
    anna = visit(slowness=3).practise(named("a void seat must overtrump"), 1)
    anna.touch("AC")
    expect(anna.page.locator(".trick .wins")).to_have_attribute("data-card", "AC")
    assert anna.cards(".trick") == ["KD", "TC", "AC"]
    anna.await_turn().button("Last trick").click()
    expect(anna.page.locator("dialog .trick-row .card")).to_have_count(3)


def test_only_the_declarer_sees_a_running_total(visit):
    expect(visit().practise(MID_TRICK, 2, 2).page.locator(".felt")).to_contain_text("13 of 61")
    expect(visit().practise(MID_TRICK, 0).page.locator(".felt")).not_to_contain_text("of 61")


def test_an_unfinished_evening_is_offered_and_settings_are_remembered(visit):
    anna = visit(locale="de-AT").practise(MID_TRICK, 0)
    anna.button("Einstellungen").click()
    anna.page.get_by_label("Čeština").check()
    anna.page.get_by_label("Tmavý").check()
    anna.open().page.get_by_role("link", name="Pokračovat").click()
    expect(anna.await_turn().button("kulová desítka")).to_be_visible()
    expect(anna.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_first_load_with_both_packs_is_under_300_kb(visit):
    anna = visit().open()
    anna.page.wait_for_load_state("networkidle")
    anna.page.evaluate(
        "Promise.all(['german', 'back'].map((n) => fetch(`/static/cards/${n}.svg`).then((r) => r.text())))"
    )
    anna.page.wait_for_function(
        "() => performance.getEntries().some((entry) => entry.name.endsWith('german.svg'))"
    )
    sizes = dict(
        anna.page.evaluate("performance.getEntries().map((entry) => [entry.name, entry.transferSize ?? 0])")
    )
    print(f"first load: {sum(sizes.values())} bytes")
    assert any("french.svg" in name and size for name, size in sizes.items())
    assert sum(sizes.values()) < 300_000


def test_settings_of_the_first_format_open_whole(visit):
    anna = visit(**json.loads(Path(__file__).with_name("settings-1.json").read_text("utf-8"))).open()
    anna.button("Einstellungen").click()
    chosen = anna.page.locator("[type=radio]:checked").evaluate_all("all => all.map(one => one.value)")
    assert chosen == ["de", "german", "dark", "1.7", "rulebook", "3", "9", "beginner", "expert", "wins"]
    switches = anna.page.get_by_role("switch", include_hidden=True).evaluate_all(
        "all => all.map(one => one.checked)"
    )
    assert switches == [True, False, True, False, False, True, False]
    anna.page.keyboard.press("Escape")
    expect(anna.open("/#/lessons").page.locator(".number.done")).to_have_count(1)
    expect(anna.open("/#/paper").page.locator("tfoot td")).to_have_text(["90", "70", "90", ""])
