"""How long the analysis board takes to show its first values, in Chromium. Pin it to a core with taskset."""

import shutil
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from marias import bots
from marias.records import write_record
from marias.rules import GAMES, Game, Round, apply, new_round, view
from tests.browser.visitor import PHONE, Visitor
from tests.server.guests import until
from tests.support.server import Server

STEPS = (0, 1, 2, 3, 8, 14)
"""The actions made: from the first bid to the middle of the tricks."""


def played(rules: Game, seed: int) -> Round:
    rng = Random(seed)
    state = new_round(rng, rules)
    while state.turn is not None:
        state = apply(state, bots.bot("beginner")(view(state, state.turn), rng))
    return state if len(state.tricks) == 10 else played(rules, seed + 2)


def seconds_to_open(visitor: Visitor, state: Round, step: int) -> tuple[float, float]:
    """From following a board's link until there are values, and until the hint comes with the full ones."""
    board = {"source": write_record(state) | {"seat": 0}}
    link = f"/#/board/{visitor.context.request.post('/api/boards', data=board).json()['id']}/0/{step}"
    page, start = visitor.open("/#/boards").page, time.perf_counter()
    page.goto(link)
    times = []
    for shown in (".values", ".advice"):
        page.wait_for_function(f"() => document.querySelector('{shown}')")
        times.append(time.perf_counter() - start)
    # The next board is to find the server idle.
    review = {"record": write_record(state), "seat": 0}
    until(lambda: visitor.context.request.post("/api/reviews", data=review).json()["done"])
    return times[0], times[1]


def main() -> None:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        visitor = Visitor(playwright.chromium.launch(executable_path=chromium), server, PHONE).open()
        print("| game | first values: median | slowest | hint: median | slowest |")
        for name, rules in GAMES.items():
            seconds_to_open(visitor, played(rules, 1), 24)  # loads the compiled code
            times = [seconds_to_open(visitor, played(rules, 100 * step), step) for step in STEPS]
            figures = (figure(column) for column in zip(*times, strict=True) for figure in (median, max))
            print(f"| {name} |", *(f"{figure:.2f} s |" for figure in figures), flush=True)


if __name__ == "__main__":
    main()
