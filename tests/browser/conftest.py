"""Chromium for the tests of the exports, which `make test-browser` runs."""

from datetime import datetime

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_html(browser, tmp_path):
    """Saves HTML as a file and opens it in a new profile, with Playwright's options for a context.

    With `now`, a time with its offset, the clock stands there until the test moves it.
    The test fails if a script throws, the console shows an error, or anything else is loaded.
    """
    contexts = []
    faults = []

    def note_request(request):
        if not request.url.startswith((tmp_path.as_uri(), "data:")):
            faults.append(f"it loads {request.url}")

    def note_message(message):
        if message.type == "error":
            faults.append(message.text)

    def open_it(html, before_scripts=None, now=None, **options):
        file = tmp_path / f"{len(contexts)}.html"
        file.write_text(html, encoding="utf-8")
        context = browser.new_context(offline=True, **options)
        contexts.append(context)
        context.on("weberror", lambda thrown: faults.append(thrown.error.stack))
        context.on("console", note_message)
        context.on("request", note_request)
        if before_scripts:
            context.add_init_script(before_scripts)
        if now:
            context.clock.install(time=0)
            context.clock.pause_at(datetime.fromisoformat(now))
        page = context.new_page()
        page.goto(file.as_uri())
        return page

    yield open_it
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def start_game(server, open_html):
    """Exports a puzzle or a pack as a page, and returns one of `players` who has it open."""

    def start(puzzle, player, **options):
        html = server.call("boggle/export", {"puzzle": puzzle, "format": "page"})["content"]
        return player(open_html(html, **player.device | options))

    return start
