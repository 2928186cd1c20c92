"""A pack with dates, as a site that a player comes back to. The player lives in New York."""

import pytest

from tests.browser.games import CLASSIC
from tests.browser.players import Mouse

CAT = [0, 1, 2]
HOUR = 3_600_000
COUNT_READS = """const { getItem } = Storage.prototype;
window.reads = 0;
Storage.prototype.getItem = function (key) { reads++; return getItem.call(this, key); };"""


def day(title, **settings):
    return CLASSIC | {"title": title, "clue": f"{title} clue", "dictionary": ["cat"]} | settings


# The clocks go forward on Sunday 14 March.
WEEK = {
    "date": "2027-03-12",
    "puzzles": [day(name) for name in ["Fri", "Sat", "Sun", "Mon", "Tue"]],
}


@pytest.fixture
def open_site(start_game):
    def open_at(now, pack=WEEK, **options):
        return start_game(pack, Mouse, now=now, timezone_id="America/New_York", **options)

    return open_at


def come_back(player, now):
    player.page.clock.set_system_time(now)
    player.visit()


def streak(player):
    return int(player.page.inner_text("#streak"))


@pytest.mark.parametrize(
    ("now", "title"),
    [
        ("2027-03-13T23:59-05:00", "Sat"),
        ("2027-03-14T00:00-05:00", "Sun"),
        ("2027-03-14T23:59-04:00", "Sun"),
        ("2027-03-15T00:00-04:00", "Mon"),
        ("2028-01-01T12:00-05:00", "Tue"),
    ],
)
def test_it_opens_on_the_puzzle_of_the_local_date_or_the_latest(open_site, now, title):
    assert open_site(now).page.title() == title


def test_later_days_are_shut(open_site):
    player = open_site("2027-03-13T12:00-05:00")
    page = player.page
    player.drag(CAT)
    assert player.menu == ["Mar 12 · Fri", "Mar 13 · Sat ✓", "Mar 14 · not open yet"]
    assert page.locator("#pack option").last.is_disabled() and page.is_hidden("#next")
    assert page.inner_text("#opens") == "The next puzzle opens on Sunday, March 14, 2027."
    player.visit("#4")
    assert (page.title(), "Mon" in page.text_content("main")) == ("Sat", False)
    page.evaluate("location.hash = 5")
    page.wait_for_url(lambda url: "#" not in url)
    assert page.title() == "Sat"


def test_a_series_that_has_not_begun_says_when_and_then_opens(open_site):
    player = open_site("2027-03-11T23:00-05:00")
    player.visit("#1")
    player.page.keyboard.type("cat\n")
    shown = " ".join(player.page.inner_text("body").split())
    assert shown == "Daily puzzle The first puzzle opens on Friday, March 12, 2027."
    player.page.clock.fast_forward(HOUR)
    player.drag(CAT)
    assert (player.page.title(), streak(player)) == ("Fri", 1)


def test_a_page_of_one_puzzle_is_never_shut(server, open_html):
    html = server.call("boggle/export", {"puzzle": WEEK, "format": "page", "index": 4})["content"]
    player = Mouse(open_html(html, now="2027-03-01T12:00Z"))
    assert player.page.inner_text("#title") == "Tue"


@pytest.mark.parametrize("way", ["menu", "link"])
def test_an_earlier_day_outlasts_a_reload_until_tomorrow(open_site, way):
    player = open_site("2027-03-13T12:00-05:00")
    if way == "menu":
        player.choose("#pack", 1)
    else:
        player.visit("#1")
    player.reload()
    assert (player.page.title(), "#" in player.page.url) == ("Fri", False)
    player.page.clock.set_system_time("2027-03-14T12:00-04:00")
    player.reload()
    assert player.page.title() == "Sun"


def test_midnight_moves_an_idle_page_on_but_not_a_busy_one(open_site):
    pack = WEEK | {"puzzles": [day(name, dictionary=["cat", "dog"]) for name in "ABC"]}
    player = open_site("2027-03-12T23:59-05:00", pack)
    page = player.page
    player.drag(CAT)
    page.clock.fast_forward(120_000)
    assert (page.title(), player.message) == ("A", "A new puzzle is out.")
    page.get_by_role("button", name="Today’s puzzle").click()
    player.drag(CAT)
    assert page.title() == "B"
    # A phone runs no timers for a page that is out of view.
    page.clock.set_system_time("2027-03-14T08:00-04:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.title() == "C"
    assert player.menu == ["Mar 12 · A (begun)", "Mar 13 · B (begun)", "Mar 14 · C"]


def test_a_streak_grows_daily_and_outlasts_playing_again(open_site):
    player = open_site("2027-03-13T23:30-05:00")
    player.drag(CAT)
    come_back(player, "2027-03-14T23:30-04:00")
    assert streak(player) == 1
    player.drag(CAT)
    player.play_again()
    come_back(player, "2027-03-15T00:10-04:00")
    assert streak(player) == 2
    player.choose("#pack", 3)
    player.drag(CAT)
    assert streak(player) == 2


def test_a_missed_day_ends_a_streak_even_if_it_is_solved_late(open_site):
    player = open_site("2027-03-12T12:00-05:00")
    player.drag(CAT)
    come_back(player, "2027-03-14T12:00-04:00")
    player.choose("#pack", 2)
    player.drag(CAT)
    assert streak(player) == 0
    player.page.get_by_role("button", name="Next puzzle").click()
    player.drag(CAT)
    assert streak(player) == 1


def test_a_gap_in_the_dates_breaks_no_streak(open_site):
    pack = {"puzzles": [day(f"No. {at}", date=f"2027-03-{at:02}") for at in (1, 8, 15)]}
    player = open_site("2027-03-03T12:00-05:00", pack)
    player.drag(CAT)
    come_back(player, "2027-03-14T12:00-04:00")
    assert (player.page.title(), streak(player)) == ("No. 8", 1)
    player.drag(CAT)
    assert streak(player) == 2


def test_a_puzzle_with_no_date_is_always_open_and_no_part_of_the_streak(open_site):
    days = [day("Practice"), day("Late", date="2027-03-20"), day("Soon", date="2027-03-13")]
    player = open_site("2027-03-12T12:00-05:00", {"puzzles": days})
    player.drag(CAT)
    assert (player.page.title(), streak(player)) == ("Practice", 0)
    come_back(player, "2027-03-13T12:00-05:00")
    assert player.page.title() == "Soon"
    player.choose("#pack", 1)
    player.page.get_by_role("button", name="Next puzzle").click()
    assert player.page.title() == "Soon"


def test_a_word_reads_no_other_days_progress(open_site):
    player = open_site("2027-03-16T12:00-04:00", before_scripts=COUNT_READS)
    player.page.evaluate("reads = 0")
    player.drag(CAT)
    assert (player.menu[-1], player.page.evaluate("reads")) == ("Mar 16 · Tue ✓", 0)
