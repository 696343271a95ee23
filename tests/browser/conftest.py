import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from marias import bots
from marias.rules import GAMES
from tests.browser.visitor import Visitor
from tests.support.server import Server

expect.set_options(timeout=60_000)
# Browsers trust 127.0.0.1 as they trust HTTPS. Under another name it is like an address on a home network.
FLAGS = ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP marias.test 127.0.0.1"]


@pytest.fixture(scope="module")
def browser():
    # With none of these, Playwright uses the one that `playwright install chromium` fetched.
    found = filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "google-chrome")))
    chromium = os.environ.get("CHROMIUM") or next(found, None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all files, since starting it and its worker takes longer than most tests."""
    for rules in GAMES.values():
        bots.prepare("expert", rules)  # on a busy machine, compiling would outlast a test's wait for a hint
    with Server(tmp_path_factory.mktemp("server"), patience={"absent": 1}, pass_window=0.2) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Make visitors. None of them may meet a console error."""
    visitors = []

    def visit(*args, **settings):
        visitors.append(Visitor(browser, server, *args, **settings))
        return visitors[-1]

    server.forget_deals()
    yield visit
    complaints = [text for visitor in visitors for text in visitor.complaints]
    for visitor in visitors:
        visitor.context.close()
    assert complaints == []
