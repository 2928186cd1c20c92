"""A puzzle that is exported again keeps its id, under which a browser has saved the progress.

`pages.json` has a puzzle of each game, with the id that release 0.2.0 gave it.
`translated_pages.json` has puzzles that are now translated, or show accents, with that release's
id; of a pack, the last puzzle's. `built_in_list_pages.json` has boards with words that have since
moved between the built-in lists.
`tests/browser/test_progress.py` checks that the page reads what that release saved.
"""

import pytest

import boggle_lsp
from tests.compatibility.recordings import FOLDER, read_recording

PAGES = {
    name: page
    for file in ("pages.json", "translated_pages.json", "built_in_list_pages.json")
    for name, page in read_recording(FOLDER / file).items()
}


@pytest.mark.parametrize("game", PAGES)
def test_a_page_has_the_released_id(game):
    page = boggle_lsp.export(PAGES[game]["puzzle"], "page")["content"]
    has_id = PAGES[game]["id"] in page
    assert has_id, "Players would lose their progress: the page has another id than before."


def test_a_review_in_files_keeps_the_id(tmp_path):
    (tmp_path / "review.txt").write_text("code\nhols\nlime\n")
    released = PAGES["squaredle-common"]
    for key in ("allowFile", "bonusFile"):
        reviewed = released["puzzle"] | {key: str(tmp_path / "review.txt")}
        assert boggle_lsp.solve(reviewed)["score"] != boggle_lsp.solve(released["puzzle"])["score"]
        has_id = released["id"] in boggle_lsp.export(reviewed, "page")["content"]
        assert has_id
