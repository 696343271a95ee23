"""A club night of 14, run from a laptop, with the standings worked out here."""

import csv
import re
from collections import defaultdict

from playwright.sync_api import expect

from tests.browser.test_screens import tour  # noqa: F401
from tests.browser.visitor import PHONE
from tests.server.guests import client, play
from tests.server.organising import Person

HOSTILE = "<img src=x onerror=alert(1)>"
ONLINE = ["Karel", "Lucie", "Milan"]
NAMES = [
    "Anna",
    "Bohuslav Procházka",
    "=Cyril()",
    HOSTILE,
    "Emil",
    "Filip",
    "Gita",
    "Hana",
    "Ivo",
    "Jiří",
    *ONLINE,
]
LIST = "Spring cup;;\r\n;;\r\nNO.;NAME;CLUB\r\n" + "".join(
    f"{n};{name};Brno\r\n" for n, name in enumerate(NAMES, 1)
)
TOTALS = {3: [12, -5, -7], 4: [20, -4, -6, -10]}


def test_a_night_of_fourteen_with_paper_and_online_tables_survives_a_kill(visit, server, tour):  # noqa: F811
    laptop, phone, scores = visit().open(), tour, defaultdict(dict)
    page, karel = laptop.page, visit(PHONE)

    def tab(name):
        page.locator(".tab-links").get_by_role("link", name=name).click()

    def switch(name, option):
        laptop.button(name).click()
        page.get_by_role("switch", name=option).click()
        expect(page.locator(".entrants > li", has_text=name).locator("> span")).to_contain_text(
            "online" if option == "Plays online" else "has left"
        )
        page.keyboard.press("Escape")

    def seating():
        cards = page.locator("[data-table]")
        expect(cards).to_have_count(4)
        return {n: cards.nth(n - 1).locator("bdi").all_inner_texts() for n in range(1, 5)}

    def fill(visitor, sitting, names, totals):
        for name, total in zip(names, totals, strict=True):
            visitor.page.get_by_role("textbox", name=name, exact=True).fill(str(total))
            scores[name][sitting] = total

    def enter(sitting, number, names, totals):
        page.locator(f'[data-table="{number}"] button').click()
        fill(laptop, sitting, names, totals)
        page.keyboard.press("Enter")
        page.locator("dialog").wait_for(state="detached")

    def play_online(sitting, names):
        table = organiser.view()["sittings"][str(sitting)]["tables"]["4"]["live"]
        totals = play([person.at(table) for person in online], seed=sitting)["totals"]
        for name, total in zip(names, totals, strict=True):
            scores[name][sitting] = total

    page.get_by_role("link", name="Tournaments").click()
    laptop.link("New tournament").click()
    page.get_by_label("Name of the tournament").fill("Spring cup")
    page.get_by_label("Volený").check()
    page.get_by_label("Number of sittings").fill("2")
    page.get_by_label("Most rounds in a sitting").fill("1")
    laptop.button("Create the tournament").click()
    page.locator("[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": LIST.encode()}
    )
    laptop.sees("Not taken for players: Spring cup")
    laptop.button("Add these players").click()
    for name in ONLINE:
        switch(name, "Plays online")
    link = page.get_by_label("The players' link").input_value()
    phone.open(link).page.get_by_label("Not on the list?").fill("Wolfgang")
    phone.check("tournament-join")
    phone.button("Join").click()
    laptop.sees("14 players")

    with client(server) as http:
        organiser = Person(http, link.split("/")[-3], laptop.context.cookies()[0]["value"])
        karel.open(link).button("Karel").click()
        karel.sees("You are Karel.")
        online = [
            Person(http, cookie=karel.context.cookies()[0]["value"]),
            organiser.invite(12),
            organiser.invite(13),
        ]
        tab("Tables")
        laptop.button("Draw sitting 1").click()
        tables = seating()
        laptop.button("Start the clock (50 min)").click()
        (own,) = (number for number, names in tables.items() if "Wolfgang" in names)
        phone.sees("Write down the results")
        phone.check("tournament-own-table", axe=False)

        # The first chair deals. A durch of the second costs each of the others 30.
        phone.link("Write down the results").click()
        phone.page.get_by_label("Durch").check()
        phone.page.get_by_role("group", name="how did it end").get_by_role("radio").first.check()
        phone.button("Write it down").click()
        expect(page.locator(f'[data-table="{own}"] b').first).to_have_text("−30")
        for chair, name in enumerate(tables[own]):
            scores[name][1] = 30 * (len(tables[own]) - 1) if chair == 1 else -30
        phone.check("tournament-sheet", axe=False)

        karel.page.locator(".hand .card").first.wait_for()
        play([person.at(karel.table) for person in online], lambda table: table["version"] > 3)
        server.restart()
        phone.button("Hand in").click()
        phone.sees("The result is in.")
        play_online(1, tables[4])
        karel.button("Final standings").click()
        karel.link("Continue").click()
        karel.sees("The result is in.")
        karel.page.close()
        wrong, other = {1, 2, 3} - {own}
        for number in (wrong, other):
            enter(1, number, tables[number], TOTALS[len(tables[number])])
        laptop.sees("Handed in: 4 of 4")
        laptop.button("Close the sitting").click()
        laptop.sees("Draw sitting 2")
        enter(1, wrong, tables[wrong], TOTALS[len(tables[wrong])][::-1])

        tab("Players")
        switch("Emil", "Is playing")
        tab("Tables")
        laptop.button("Draw sitting 2").click()
        laptop.button("Start the clock (50 min)").click()
        tables = seating()
        (own,) = (number for number, names in tables.items() if "Wolfgang" in names)
        phone.link("Write down the results").click()
        phone.button("Hand in only the totals").click()
        fill(phone, 2, tables[own], [1] * len(tables[own]))
        phone.page.locator("dialog").get_by_role("button", name="Hand in").click()
        phone.sees("and must add up to 0")
        fill(phone, 2, tables[own], [total / 2 for total in TOTALS[len(tables[own])]])
        phone.check("tournament-totals")
        phone.page.locator("dialog").get_by_role("button", name="Hand in").click()
        for number in {1, 2, 3} - {own}:
            enter(2, number, tables[number], TOTALS[len(tables[number])])
        play_online(2, tables[4])
    laptop.sees("Handed in: 4 of 4")
    laptop.button("Close the sitting").click()
    laptop.link("Final standings").click()

    merit = {name: (sum(own.values()), max(own[1], own.get(2, 0))) for name, own in scores.items()}
    expected = sorted(
        (1 + sum(other > m for other in merit.values()), name, m[0]) for name, m in merit.items()
    )
    assert (len(expected), list(scores["Emil"])) == (14, [1])
    expect(page.locator(".corrections p").first).to_have_text(re.compile(": (12 → −7|20 → −10)$"))
    with page.expect_download() as download:
        laptop.link("Export as CSV").click()
    _, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert {"'=Cyril()", f"'{HOSTILE}"} <= {row[1] for row in rows}
    assert sorted((int(row[0]), row[1].removeprefix("'"), float(row[2])) for row in rows) == expected
    phone.link("Standings").click()
    phone.check("tournament-standings")
    phone.link("Projector").click()
    phone.page.set_viewport_size({"width": 1366, "height": 768})
    phone.page.reload()
    expect(phone.page.locator(".projector li")).to_have_count(14)
    shown = [row.split("\n") for row in phone.page.locator(".projector li").all_inner_texts()]
    assert (
        sorted(
            (int(place), name, float(total.replace("−", "-").replace(",", "")))
            for place, name, total in shown
        )
        == expected
    )
    phone.check("tournament-projector")
    for visitor in (laptop, phone, karel):
        visitor.forgive_the_network()
    phone.complaints[:] = [text for text in phone.complaints if "422" not in text]
