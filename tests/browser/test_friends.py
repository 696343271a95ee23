import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import ASKED, PHONE, SIDEWAYS, Visitor
from tests.support.rounds import named
from tests.support.server import Server

HOSTILE = "<img src=x onerror=alert(1)>{name}"


def join(guest, link, name):
    guest.open(link).page.get_by_label("Your name").fill(name)
    guest.button("Sit down").click()
    guest.page.locator(".invite, .hand").wait_for()
    return guest


def play_until(people, enough):
    """Whoever is on turn moves, until the first person's snapshot is far enough."""
    watcher = next(iter(people.values()))
    while not enough(snapshot := watcher.snapshot()):
        if snapshot["round"]["turn"] in people:
            people[snapshot["round"]["turn"]].move()
        else:
            watcher.page.wait_for_timeout(50)


def test_three_friends_play_and_one_drops_out_is_stood_in_for_and_returns(visit, server):
    server.deal(named("61 wins"))
    anna = visit().open()
    anna.link("Play with friends").click()
    anna.page.get_by_label("Your name").fill("Anna")
    anna.button("Open the table").click()
    link = anna.page.get_by_label("The link to this table").input_value()
    ben, cyril = join(visit(PHONE), link, HOSTILE), join(visit(PHONE), link, "Cyril")
    expect(anna.page.locator(".seat.right bdi")).to_have_text(HOSTILE)
    expect(anna.button("Hint")).to_have_count(0)
    play_until({0: anna, 1: ben, 2: cyril}, lambda table: len(table["round"]["tricks"]) == 2)

    cyril.page.close()
    expect(anna.page.locator(".seat.left")).to_contain_text("not connected")
    play_until({0: anna, 1: ben}, lambda table: table["round"]["turn"] == 2)
    ben.button("Let a bot stand in").click()
    expect(anna.page.locator(".seat.left")).to_contain_text("a bot stands in")
    play_until({0: anna, 1: ben}, lambda table: len(table["round"]["tricks"]) == 5)

    cyril.page = cyril.new_tab()
    cyril.open(link)
    expect(anna.page.locator(".seat.left small")).to_have_text("")
    cyril.button("Show").click()
    cyril.sees("The last moves made for you")
    cyril.page.keyboard.press("Escape")
    play_until({0: anna, 1: ben, 2: cyril}, lambda table: table["finished"])

    for person in (anna, ben, cyril):
        person.button("Final standings").click()
    anna.button("Rematch").click()
    for guest in (ben, cyril):
        guest.button("Join the rematch").click()
    for person in (anna, ben, cyril):
        person.page.wait_for_url(lambda url: url != link)
        expect(person.page.locator(".hand .card")).to_have_count(10)
    assert anna.table == ben.table == cyril.table


def test_a_bot_fills_a_seat_a_spectator_sees_no_hand_and_a_phrase_is_translated(visit):
    anna = visit().sit(seats=["human"] * 3)
    ben = join(visit(), anna.page.url, "Ben")
    anna.page.locator(".seat-list li", has_text="Ben").wait_for()
    anna.button("Beginner").click()
    watcher = visit(locale="cs").open(anna.page.url)
    watcher.sees("Jen se díváš")
    expect(watcher.page.locator("svg.card")).to_have_count(0)
    ben.button("Say something").click()
    ben.button("Good luck!").click()
    watcher.sees("Ať jde karta!")


def test_a_seat_is_shared_by_two_tabs_and_moves_to_another_device(visit):
    laptop = visit().practise(named("a plain suit need not be beaten"), 0)
    tab = laptop.new_tab()
    tab.goto(laptop.page.url)
    tab.locator(ASKED).wait_for()
    laptop.do("play TD")
    tab.locator('.hand [data-card="TD"]').wait_for(state="detached")
    hand = laptop.await_turn().cards(".hand")
    laptop.button("Settings").click()
    laptop.button("Move my seat to another device").click()
    link = laptop.page.get_by_role("textbox", name="Move my seat").input_value()
    phone = visit(PHONE).open(link)
    assert (phone.await_turn().cards(".hand"), "#" in phone.page.url) == (hand, False)
    laptop.sees("You are watching")
    assert laptop.cards(".hand") == []
    laptop.sees("Your seat has moved to another device")
    laptop.page.reload()
    laptop.sees("Your seat has moved to another device")

    late = visit().open(link)
    late.sees("This link was already used")
    late.button("Settings").click()
    late.page.get_by_label("Deutsch").click()
    late.sees("Dieser Link wurde schon benutzt")
    assert phone.open(link).await_turn().cards(".hand") == hand
    for visitor in (late, phone):
        visitor.complaints[:] = [text for text in visitor.complaints if "403" not in text]


def test_a_phone_joins_and_plays_over_plain_http(browser, tmp_path):
    server = Server(tmp_path)
    address = server.settings["address"] = f"http://marias.test:{server.port}"
    with server:
        anna = Visitor(browser, server).sit(seats=["human", "human", "beginner"])
        link = anna.page.get_by_label("The link to this table").input_value()
        assert link == f"{address}/t/{anna.table}"
        anna.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
        anna.button("Copy").click()
        anna.sees("Copied")
        ben = join(Visitor(browser, server, PHONE, url=address), link, "Ben")
        assert not ben.page.evaluate("isSecureContext")
        anna.do("pass")
        ben.do("take")
        anna.sees("Ben is choosing the discard and the trump")
        for person in (anna, ben):
            assert person.complaints == []
            person.context.close()


def two(visit, size=PHONE, **table):
    anna = visit(size).sit(seats=["human", "human", "beginner"], **table)
    return anna, join(visit(size), anna.page.url, "Ben")


def on_top(locator):
    """Nothing is drawn over its middle."""
    locator.wait_for()
    return locator.evaluate("""one => {
        one.style.pointerEvents = "auto";
        const { x, y, width, height } = one.getBoundingClientRect();
        return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_on_a_phone_the_only_link_under_move_my_seat_is_the_one_that_moves_it(visit, size):
    anna = visit(size).sit(seats=["human", "beginner", "beginner"])
    anna.button("Settings").click()
    anna.button("Move my seat to another device").click()
    link = anna.page.get_by_role("textbox", name="Move my seat")
    expect(link).to_be_in_viewport(ratio=1)
    expect(anna.page.get_by_text("Open this on the other device")).to_be_in_viewport(ratio=1)
    expect(anna.page.locator(".copy")).to_have_count(1)
    assert "#move=" in link.input_value()


def test_seats_in_the_lobby_are_freed_and_a_watcher_can_sit_down_after_all(visit):
    anna = visit(PHONE).sit(seats=["human"] * 3)
    anna.button("Beginner").first.click()
    anna.button("Free the seat").click()
    expect(anna.page.locator(".seat-list .empty")).to_have_count(2)
    ben = visit(PHONE).open(anna.page.url)
    ben.button("Just watch").click()
    ben.button("Play after all").click()
    ben.page.get_by_label("Your name").fill("ANNA")
    ben.button("Sit down").click()
    ben.sees("The name ANNA is taken already")
    assert "409" in ben.complaints.pop()
    for person, label in ((anna, "Free the seat"), (ben, "Get up")):
        ben.page.get_by_label("Your name").fill("Ben")
        ben.button("Sit down").click()
        ben.page.locator(".invite").wait_for()
        person.button(label).click()
        ben.sees("Your seat was freed")
    expect(anna.page.locator(".seat-list .empty")).to_have_count(2)


def test_a_guest_without_their_cookie_is_let_back_in_after_the_round(visit):
    anna, ben = two(visit, rounds=2)
    ben.page.close()
    again = visit(PHONE).open(anna.page.url)
    again.button("That is my seat").click()
    anna.button("No").click()
    again.sees("turned down")
    again.button("That is my seat").click()
    anna.sees("Somebody says they are Ben")
    anna.button("Yes").click()
    again.sees("A bot finishes this deal")
    again.page.reload()
    again.sees("A bot finishes this deal")
    assert again.cards(".hand") == []
    anna.skip_to_result()
    again.sees("A bot made several moves for you")
    for person in (again, anna):
        person.button("Next round").click()
    expect(again.page.locator(".hand .card")).to_have_count(10)


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_the_result_shows_the_countdown_and_phrases_and_a_reader_of_the_review_is_called_back(visit, size):
    anna, ben = two(visit, size, rounds=2, clock=600)
    anna.skip_to_result(ben)
    assert on_top(anna.page.get_by_role("timer"))
    ben.button("Say something").click()
    ben.button("Well played!").click()
    assert on_top(anna.page.locator(".cover").get_by_text("Well played!"))
    link, between = ben.page.url, ben.snapshot()
    ben.link("Review").click()
    ben.sees("The table is waiting for you")
    anna.button("Next round").click()
    ben.act(between, "ready")  # as the clock would
    ben.page.wait_for_url(link)
    ben.await_turn()


def test_those_on_the_last_result_see_that_a_rematch_waits(visit):
    anna, ben = two(visit, rounds=1)
    anna.skip_to_result(ben)
    anna.button("Final standings").click()
    anna.button("Rematch").click()
    ben.sees("A rematch is waiting")
    ben.button("Join the rematch").click()
    ben.await_turn()
    assert ben.snapshot()["round"]["dealer"] == 0


def test_a_move_of_the_clock_is_still_told_after_a_reload(visit):
    anna = visit(PHONE).sit(seats=["human", "beginner", "beginner"], clock=5)
    told = anna.page.locator(".banner p", has_text="for you")
    told.wait_for()
    anna.page.reload()
    told.wait_for()
    assert anna.snapshot()["missed"][0]["action"] in ("take", "pass")


def test_a_move_that_the_page_sends_again_by_itself_asks_for_no_retry(visit):
    anna, _ = two(visit)
    anna.page.route("**/actions", lambda route: route.abort())
    anna.do("take")
    anna.sees("Trying again")
    expect(anna.page.get_by_text("Please try again")).to_have_count(0)
    anna.page.unroute("**/actions")
    expect(anna.page.locator(".hand .card")).to_have_count(12)
    expect(anna.page.locator(".banner")).to_be_empty()
    anna.forgive_the_network()


@pytest.mark.parametrize(
    ("bots", "text"), [("preparing", "The bots are getting ready"), ("failed", "The bots cannot be started")]
)
def test_the_table_says_when_the_bots_are_not_ready(visit, bots, text):
    anna = visit(PHONE).sit(seats=["human", "beginner", "beginner"])
    unready = json.dumps(anna.snapshot() | {"bots": bots, "revision": 99})
    anna.page.route_web_socket("**/live", lambda socket: socket.send(unready))
    anna.page.reload()
    anna.sees(text)
