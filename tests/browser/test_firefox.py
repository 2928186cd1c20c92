"""One game in the machine's own Firefox, which Playwright cannot drive."""

import os
import shutil
import subprocess
import time

import pytest
from marionette_driver import Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.browser.games import CLASSIC, SQUAREDLE

PREFERENCES = """
user_pref("marionette.port", 0); // any free one, which Firefox then writes in the profile
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
"""
# With this, Firefox stops rather than connect to another machine.
OFFLINE = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which(os.environ.get("FIREFOX", "firefox-esr"))
    assert program, "Firefox is missing. Install firefox-esr, or set FIREFOX to its path."
    profile = tmp_path / "profile"
    profile.mkdir()
    (profile / "user.js").write_text(PREFERENCES)
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, env=os.environ | OFFLINE | {"HOME": str(tmp_path)}) as process:
        try:
            port = profile / "MarionetteActivePort"
            deadline = time.monotonic() + 60
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline, (
                    "Firefox did not start."
                )
                time.sleep(0.1)
            driver = Marionette(port=int(port.read_text()))
            driver.start_session()
            driver.timeout.implicit = 10
            yield driver
            driver.delete_session()
        finally:
            process.terminate()


def test_a_timed_daily_game_is_played_to_its_end(server, firefox, tmp_path):
    def find(selector):
        return firefox.find_element("css selector", selector)

    def text(selector):
        return find(selector).get_property("textContent")

    def type_word(word):
        firefox.actions.sequence("key", "keyboard").send_keys(word + Keys.ENTER).perform()

    def drag(first, *others):
        mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(0, 0, origin=find(f"[data-index='{first}'] .face")).pointer_down()
        for index in others:
            mouse.pointer_move(0, 0, origin=find(f"[data-index='{index}'] .face"))
        mouse.pointer_up().perform()

    # Firefox has the real clock, and on any day this pack's current puzzle is the second.
    dates = {"2001-01-01": CLASSIC, "2001-01-02": SQUAREDLE, "2999-01-01": CLASSIC}
    pack = {"puzzles": [puzzle | {"date": date} for date, puzzle in dates.items()]}
    file = tmp_path / "play.html"
    exported = server.call("boggle/export", {"puzzle": pack, "format": "page"})
    file.write_text(exported["content"], encoding="utf-8")
    firefox.navigate(file.as_uri())
    assert find("[data-index='2']").get_attribute("aria-label") == "Y, in 2 words, starts 1"

    find("#timer [value='600']").click()
    assert not find(".tile").is_displayed()
    find("#start").click()
    firefox.execute_script("document.getElementById('timer').focus()")
    type_word("nitrogen")
    find("#turn").click()
    drag(2, 6, 5, 0)
    firefox.refresh()
    find("#cover:not([hidden]) #start").click()
    drag(7, 11, 6, 9, 8)
    type_word("oxygen")
    assert text("#headline") == "You found them all!"
    assert text("#summary").endswith("to spare.")
    assert text("#streak") == "1"

    find("#share").click()
    Wait(firefox).until(lambda _: text("#share") == "Copied ✓")
    find("#pack [value='1']").click()
    assert firefox.title == "Pets"
    firefox.go_back()
    Wait(firefox).until(lambda _: firefox.title == "Puzzle 2")
