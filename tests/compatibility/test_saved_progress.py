"""A puzzle that is exported again keeps its id, under which a browser has saved the progress.

`pages.json` has a puzzle of each game, with the id that release 0.2.0 gave it.
`translated_pages.json` has puzzles that are now translated, or show accents, with that release's
id; of a pack, the last puzzle's.
`tests/browser/test_progress.py` checks that the page reads what that release saved.
"""

import pytest

import boggle_lsp
from tests.compatibility.recordings import FOLDER, read_recording

PAGES = read_recording(FOLDER / "pages.json") | read_recording(FOLDER / "translated_pages.json")


@pytest.mark.parametrize("game", PAGES)
def test_a_page_has_the_released_id(game):
    page = boggle_lsp.export(PAGES[game]["puzzle"], "page")["content"]
    has_id = PAGES[game]["id"] in page
    assert has_id, "Players would lose their progress: the page has another id than before."
