from playwright.sync_api import expect

from tests.browser.visitor import ASKED, PHONE, Visitor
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
    phone = visit(PHONE).open(laptop.page.get_by_role("textbox", name="Move my seat").input_value())
    assert (phone.await_turn().cards(".hand"), "#" in phone.page.url) == (hand, False)
    laptop.sees("You are watching")
    assert laptop.cards(".hand") == []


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
