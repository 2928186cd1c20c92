import json
import re

import pytest

from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.completion import complete
from boggle_lsp.features.hover import hover
from boggle_lsp.features.lenses import points_hints
from tests.boards import AUDIT, HARD_ROWS, HARD_WORD
from tests.marked import analyse, lenses, marked

GOOD = "✓ length · ✓ path · ✓ valid"


@pytest.mark.parametrize(
    ("source", "titles"),
    [
        (
            "«C A T»\n\n«cat»",
            ["1×3 · 1 word (1 common, 0 rare) · 1 pt", f"{GOOD} | ✓ dictionary | 1 pt"],
        ),
        (
            "dictionary: none\n«A B C»\n«player Ann:» «abc» «ca»",
            ["1×3 · 1 word · 1 pt", "Ann: 1 pt", "ABC ✓ 1 pt", "CA ✗ length"],
        ),
        (
            "«C A T»\n«player A:» «cat» «cat» «tac» «act»\n«player B:» «cat» «tac» «act»",
            [
                "1×3 · 1 word (1 common, 0 rare) · 1 pt",
                *["A: 0 pts", "B: 0 pts"],
                *["CAT shared", "CAT again", "TAC ✗", "ACT ✗"],
                *["CAT shared", "TAC ✗ dictionary", "ACT ✗ path"],
            ],
        ),
        ("«? ? ?»\nC ? ?", ["2×3 · 5 tiles left to fill"]),
        ("C A T\nD O\n\n«cat»", ["✓ length · ? path · ? valid | no board to search"]),
        (
            "dictionary: absent\n«C A T»\n\n«cat»",
            ["1×3 · ? words · no word list", f"{GOOD} | ? dictionary"],
        ),
        (
            json.dumps(AUDIT).replace("boardRows", "«boardRows»").replace(': "CAT"', ': "«CAT»"'),
            ["1×3 · 1 word · 1 pt", f"{GOOD} | 1 pt"],
        ),
        (
            f"dictionary: none\n«board:» {'/'.join(HARD_ROWS)}\nwords:\n«{HARD_WORD}»\n«aaa»",
            [
                "6×6 · ? words · search limit reached",
                "✓ length · ? path · ? valid | search limit reached",
                f"{GOOD} | 1 pt",
            ],
        ),
    ],
)
def test_lenses(source, titles):
    document = marked(source)
    shown = list(lenses(document.analysis, Cancel()))
    assert [lens.title for lens in shown] == titles
    assert sorted(lens.span for lens in shown) == document.spans


def test_the_lenses_of_five_long_words_fit_beside_the_panel():
    words = "congest quainter stonier tingles stinger"
    text = f"CATS/DOGE/QINL/ATER\nplayer Ann: {words}\nplayer Bo: stonier"
    total, _, *five, _ = list(lenses(analyse(text), Cancel()))[1:]
    assert [lens.title for lens in five] == [
        "CON… ✓5",
        "QUA… ✓11",
        "STO… shared",
        "TIN… ✓5",
        "STI… ✗",
    ]
    assert total.title == "Ann: 21 pts"
    assert five[2].tooltip == f"{GOOD} | ✓ dictionary | shared"


@pytest.mark.parametrize(
    ("source", "title"),
    [
        ("H A T S\nC O A T\n\nhats coat", "2×4 · ✓ tiled by 2 words · "),
        ("H A T S\nC O A T\n\nhats", "2×4 · ✗ no tiling: 4 letters too few"),
        ("A B\nC D\n\nad, bc", "2×2 · ✗ no tiling: AD and BC cross"),
        ("? ? ?\n? ? ?\n\nplanets", "2×3 · 6 tiles left to fill · 1 letter too many"),
    ],
)
def test_the_lens_of_a_strands_board_says_whether_it_tiles(source, title):
    assert next(lenses(analyse(f"rules: strands\n{source}"), Cancel())).title.startswith(title)


def test_a_lens_totals_the_rounds_of_a_pack():
    def first(text):
        return next(lenses(analyse(text), Cancel())).title

    one = "C A T\nplayer Ann: cat\nplayer Bo: act\n---\n"
    assert first(one + "S T O N E\nplayer Bo: stone") == "After 2 rounds: Bo 2 pts · Ann 1 pt"
    assert first(one + "S T O\nN E\nplayer Bo: stone") == "After 2 rounds: Ann 1 pt · Bo ? pts"
    assert first(one + "S T O N E").startswith("1×3")


def test_a_crowded_line_names_its_bonus_words():
    text = "CATS/DOGE/QINL/ATER\nbonus: stonier\nwords: congest quainter stonier tingles cats dog"
    assert "STO… bonus" in [lens.title for lens in lenses(analyse(text), Cancel())]


@pytest.mark.parametrize(
    ("setting", "grid", "is_in_doubt"),
    [
        ("", "multipliers:\nDL XX .", True),
        ("", "multipliers:\nDL .", True),
        ("", "values:\n1 x 3", True),
        ("scoring: nosuch", "", True),
        ("min-letters: few", "", True),
        ("letter-values: A=x", "", True),
        ("seed: x", "multipliers:\nDL . .", False),
    ],
)
def test_no_points_are_shown_that_an_error_puts_in_doubt(setting, grid, is_in_doubt):
    puzzle = f"C A T\n\n{grid}\n\nplayer Ann: cat at\nplayer Bo:\ncat\n"
    text = f"rules: ruzzle\n{setting}\n---\n{puzzle}---\n{puzzle}words: "
    analysis, cancel = analyse(text), Cancel()

    def cursor(offset):
        return marked(f"{text[:offset]}‸{text[offset:]}").at_cursor()

    shown = [
        *(f"{lens.title} {lens.tooltip}" for lens in lenses(analysis, cancel)),
        *(label for _, label in points_hints(analysis, Span(0, len(text)), cancel)),
        *hover(cursor(text.index("cat"))).paragraphs,
        *hover(cursor(text.index("C A T"))).paragraphs,
        *(offer.detail for offer in complete(cursor(len(text)))),
    ]
    with_points = [each for each in shown if re.search(r"\d (pt|point)|✓ ?\d|= \d", each)]
    assert bool(with_points) != is_in_doubt, with_points
