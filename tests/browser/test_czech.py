"""Whole rounds of volený and licitovaný on a phone."""

import pytest
from playwright.sync_api import expect

from marias.records import read_record
from tests.browser.czech import (
    ASKED_AND_ALLOWED,
    AUCTION,
    BOTH_HAVE_SEVENS,
    CHOSEN,
    UNBEATABLE,
    Table,
    record,
)
from tests.browser.visitor import ASKED, LAYOUT, PHONE
from tests.server.guests import client
from tests.support.server import Server


@pytest.fixture
def sit(server, visit):
    with client(server) as http:

        def sit(chair, deal, **options):
            server.deal(record(deal))
            visitor = visit(PHONE)
            return visitor, Table(http, visitor, chair, record(deal), **options)

        yield sit


def signed(amount):
    return f"{amount:+}".replace("-", "−") if amount else "0"


def terms(visitor):
    return expect(visitor.page.locator(".terms li"))


def paid(visitor):
    """What the engine pays for each part, which must be what the bill shows."""
    visitor.page.locator(".outcome").wait_for()
    parts = read_record(visitor.snapshot()["summary"]["record"]).result.parts
    expect(visitor.page.locator(".bill tbody td")).to_have_text(list(map(signed, parts.values())))
    return parts


def test_a_doubled_game_with_a_seven(sit):
    anna, table = sit(0, CHOSEN, stake=0.5)
    table.do("choose 7H")
    warning = anna.page.locator(".warning")
    for card, words in (("AC", "only betl or durch"), ("KH", "gives up a marriage"), ("7H", "chosen card")):
        anna.touch(card)
        expect(warning).to_contain_text(words)
        anna.touch(card)
        expect(warning).to_be_empty()
    table.do("discard 7C 8C,ask,pass,pass,announce seven,call game seven,pass")
    expect(anna.await_turn().page.locator(".list button")).to_have_text(
        ["Re: Game doubles 4 to 8", "Re: Seven doubles 8 to 16"]
    )
    table.do("call game,pass,pass")
    standing = ["Game (Re): 8", "Seven (Flek): 8", "Last trick: seven of hearts"]
    terms(anna).to_have_text(standing)
    anna.touch("KH")
    expect(warning).to_contain_text("before the king")
    table.do("play QH")
    expect(anna.page.locator(".near .chip.marriage")).to_contain_text("40")
    table.play_out()
    terms(anna).to_have_text(standing)
    parts = paid(anna)
    assert set(parts) == {"game", "seven"}
    expect(anna.page.locator(".bill tfoot td").last).to_have_text(
        f"{sum(parts.values()) / 2:.2f}".replace("-", "−")
    )

    anna.link("Review").click()
    anna.button("To the end").click()
    terms(anna).to_have_text(standing)
    expect(anna.page.locator(".bill tbody tr")).to_have_count(2)


def test_a_hundred_ends_with_the_rest_is_mine(sit):
    anna, table = sit(0, UNBEATABLE)
    table.do(f"{ASKED_AND_ALLOWED},announce hundred,pass,pass")
    anna.await_turn().button("The rest is mine").click()
    assert paid(anna) == {"hundred": 32, "silent-seven": 2}
    anna.sees("You win 34 from each defender.")
    anna.sees("You: The rest is mine")


def test_the_others_are_told_of_a_claim(sit):
    barbora, table = sit(1, UNBEATABLE)
    table.do(f"{ASKED_AND_ALLOWED},announce hundred,pass,pass,claim")
    barbora.sees("Anna wins 34 from each defender.")
    barbora.sees("Anna: The rest is mine")


def test_a_betl_is_taken_over_by_a_durch(sit):
    barbora, table = sit(1, CHOSEN)
    table.do("choose blind,discard AH TH,announce betl")
    terms(barbora).to_have_text(["Betl"])
    table.do("take,discard 7D 8D")
    assert barbora.cards(".hand")[:4] == ["9C", "JC", "KC", "TC"]
    table.do("announce durch,pass,pass")
    terms(barbora).to_have_text(["Durch: 30"])
    assert barbora.cards(".hand")[:4] == ["9C", "TC", "JC", "KC"]
    table.do("play AH,play JH,play 7H")
    expect(barbora.page.locator(".near .taken")).to_have_text("1 trick")
    table.do("play 9C,play QC,play AC")
    assert paid(barbora) == {"durch": -30}
    barbora.sees("You pay each defender 30.")


def test_an_auction_to_two_sevens(sit):
    cyril, table = sit(2, AUCTION)
    table.do("bid 3,hold")
    rungs = cyril.await_turn().page.locator(".ladder button")
    expect(rungs).to_have_count(12)
    expect(cyril.page.locator(".ladder :disabled")).to_have_text(
        ["1 Seven", "2 Seven ♥", "3 Hundred the last bid"]
    )
    assert rungs.nth(0).bounding_box()["y"] > rungs.nth(1).bounding_box()["y"]
    table.do("bid 9,(pass),(pass)")
    for card in ("7C", "AS"):
        cyril.touch(card)
    expect(cyril.page.locator(".warning")).to_contain_text("no ace or ten")
    expect(cyril.button("Confirm")).to_be_disabled()
    for card in ("7C", "AS"):
        cyril.touch(card)
    table.do("discard 7C JD")
    cyril.await_turn().page.click('[data-word="hundred two-sevens"]')
    cyril.button("Change: Hundred and two sevens").click()
    table.do("announce two-sevens H S,pass,pass")
    terms(cyril).to_have_text(
        ["Two sevens: 80", "Last trick: seven of hearts", "Ninth trick: seven of spades"]
    )
    table.play_out()
    assert abs(paid(cyril)["two-sevens"]) == 80


def test_a_seat_that_can_only_pass_is_not_made_to_tap(sit):
    anna, table = sit(0, AUCTION)
    table.do("bid 9,(pass)")
    expect(anna.page.get_by_role("log")).to_contain_text("You pass.")
    expect(anna.page.locator(ASKED)).to_have_count(0)


def test_a_fold_by_keyboard_alone(sit):
    cyril, table = sit(2, AUCTION)
    cyril.page.locator(f'{ASKED} [data-word="1"]:focus').wait_for()
    cyril.page.keyboard.press("Space")
    expect(cyril.page.locator(".question.mine")).to_contain_text("the last trick with the trump seven")
    cyril.press_on('[data-action="bid 1"]')
    table.await_action()
    table.do("pass,pass")
    cyril.press_on(f'{ASKED} [data-action="fold"]')
    assert paid(cyril) == {"fold": -6}
    expect(cyril.page.locator(".hands b")).to_have_text(["+6", "+6", "−12"])


def test_more_time_is_offered_whether_or_not_the_hand_could_speak(visit, tmp_path):
    with Server(tmp_path, pass_window=600) as server, client(server) as http:
        server.deal(record(BOTH_HAVE_SEVENS))
        anna = visit(PHONE, url=server.url)
        table = Table(http, anna, 0, record(BOTH_HAVE_SEVENS))
        table.do("bid 9")
        more_time = anna.await_turn().page.locator('[data-action="wait"]')
        expect(more_time).to_contain_text("or you pass in")
        assert anna.page.evaluate(LAYOUT) == []
        more_time.click()
        more_time.wait_for(state="detached")
        table.do("hold,bid 11")
        anna.sees("You can only pass, so the table does it for you.")
        expect(anna.page.locator(".prompt button")).to_have_count(1)
        more_time.click()
        expect(anna.page.locator(f'{ASKED} [data-action="pass"]')).to_be_visible()
        anna.page.close()


def test_an_evening_of_four_outlasts_a_restart(visit, server):
    names = ("Anna", "Barbora", "Cyril", "Dana")
    people = [visit(PHONE, name=name) for name in names]
    anna = people[0]
    deal = record(CHOSEN)
    for forehand in (0, 0, 1, 2):  # its seat in each round
        server.deal(deal | {"hands": [deal["hands"][seat - forehand] for seat in range(3)]})
    anna.sit(seats=["human"] * 4, rounds=4, rules=deal["rules"])
    for guest in people[1:]:
        guest.open(f"/t/{anna.table}").page.click("form .primary")
        guest.page.locator(".invite, .felt").wait_for()

    def on_turn():
        snapshot = anna.snapshot()
        return people[snapshot["seating"][snapshot["round"]["turn"]]]

    dealers = []
    for number in range(4):
        anna.sees(f"Round {number + 1} of 4")
        (dealer,) = set(range(4)) - set(anna.snapshot()["seating"])
        dealers.append(dealer)
        people[dealer].sees("You deal, and sit this round out.")
        expect(people[dealer].page.locator(".hand")).to_have_count(0)
        expect(people[dealer - 1].page.locator(".sitting-out")).to_contain_text(names[dealer])
        assert people[dealer].page.evaluate(LAYOUT) == []
        for action in f"{ASKED_AND_ALLOWED},announce game,pass,pass".split(","):
            if (number, action) == (1, "announce game"):
                server.restart()
            on_turn().do_and_wait(action)
        points = ["+6" if chair == (dealer + 1) % 4 else "−2" for chair in range(4)]
        for person in people:
            expect(person.page.locator(".hands b")).to_have_text(points)
        for person in people if number < 3 else ():
            person.page.click('[data-action="ready"]')
    assert sorted(dealers) == [0, 1, 2, 3]
    anna.button("Final standings").click()
    expect(anna.page.locator(".places b")).to_have_text(["0"] * 4)
    table = anna.table
    for person, words in ((anna, "Rematch"), (people[3], "Join the rematch")):
        person.button(words).click()
        person.page.wait_for_url(lambda url: table not in url)
    assert (people[3].table, len(people[3].snapshot()["seats"])) == (anna.table, 4)
    for person in people:
        person.forgive_the_network()
