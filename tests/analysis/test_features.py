import json

import pytest

from boggle_lsp.analysis.hover import hover
from boggle_lsp.analysis.lenses import lenses
from boggle_lsp.analysis.navigation import path_spans, references
from boggle_lsp.analysis.outline import folds, roles, symbols
from boggle_lsp.engine.budget import Cancel
from tests.boards import AUDIT, HARD_ROWS, HARD_WORD, SMALL
from tests.marked import marked

GOOD = "✓ length · ✓ path · ✓ valid"


def inline(rows, words, **more):
    return json.dumps({"board": rows, "dictionary": words, **more}, ensure_ascii=False)


@pytest.mark.parametrize(
    ("source", "titles"),
    [
        ("«C A T»\n\n«cat»", ["1×3 · 1 word (1 common, 0 rare) · 1 pt", f"{GOOD} | ✓ dictionary | 1 pt"]),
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
        ("dictionary: absent\n«C A T»\n\n«cat»", ["1×3 · ? words · no word list", f"{GOOD} | ? dictionary"]),
        (json.dumps(AUDIT).replace("boardRows", "«boardRows»").replace(': "CAT"', ': "«CAT»"'), ["1×3", GOOD]),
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
    shown = list(lenses(document.analysis, True, Cancel()))
    assert [lens.title for lens in shown] == titles
    assert sorted(lens.span for lens in shown) == document.spans


@pytest.mark.parametrize(
    "source",
    [
        "«Qu» «I» «T»\nA B C\n\nqu‸it",
        "X«Qu»«I»«T»\n\navoid: quit‸",
        '{"board": ["x«c»«a»", ["x", "y", "«\\u0074»"]], "words": ["‸cat"]}',
        "C A T\n---\n«C» «A» «T» S\nwords: c‸at",
        "C A T\n\nd‸og",
    ],
)
def test_a_word_leads_to_its_tiles(source):
    document = marked(source)
    assert path_spans(document.analysis, document.cursor, Cancel()) == document.spans


def test_a_tile_leads_to_the_words_with_any_path_through_it():
    document = marked("C A T\nD ‸A G\n\n«cat» «dag» «tad» cot gt")
    assert references(document.analysis, document.cursor, Cancel()) == document.spans


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (SMALL + "\n«d‸og»", ["DOG", "D1  O2  G3", f"{GOOD} | ✓ dictionary | 1 pt"]),
        (SMALL + "\n«z‸oo»", ["No path: there is no Z on the board."]),
        (inline(["CAT", "C«‸A»X"], ["cat", "act", "tac", "ca"]), ["It starts 0 words and is used by 2 words."]),
        (inline(["CAT", "«‸C»AX"], ["cat", "tac"]), ["It starts 1 word and is used by 2 words."]),
        ("«ru‸les: big»\nA B", ["four letters or more"]),
        ("«dictionary: ‸words.txt»\nC A T", ["1 word read, 1 skipped (1 with hyphens"]),
        ("dictionary: words.txt\nC A T\n\n«cat‸»", ["a small pet"]),
    ],
)
def test_hover(tmp_path, source, says):
    (tmp_path / "words.txt").write_text("cat\ta small pet\ncan't\n")
    document = marked(source, tmp_path)
    card = hover(document.analysis, document.cursor, True, Cancel())
    assert [card.span] == document.spans
    assert all(part in "\n".join([card.heading, *card.drawing, *card.paragraphs]) for part in says)


PACK = "# one\n# two\nq: q\n---\ntitle: First\nA B\nC .\nwords:\ncab\nbac\n---\nE F\n"


def test_symbols_and_folds():
    def names(level):
        return [(symbol.name, *names(symbol.children)) if symbol.children else symbol.name for symbol in level]

    analysis = marked(PACK).analysis
    assert names(symbols(analysis)) == [
        "q",
        ("First", "title", "board", ("words", "cab", "bac")),
        ("Puzzle 2", "board"),
    ]
    assert sorted(folds(analysis)) == [(0, 1, True), (4, 9, False), (5, 6, False), (7, 9, False)]


@pytest.mark.parametrize(
    "source",
    [
        "«property:neighbors»: «number:4»\n«type:Qu» «operator:.» «comment:# a note»\n«keyword:words:» «variable:qu»",
        '{"«property:q»": «string:"q"», "«keyword:board»": ["«type:A»"], "«keyword:words»": ["«variable:a»"]}',
    ],
)
def test_token_roles(source):
    document = marked(source)
    assert roles(document.analysis) == list(zip(document.spans, document.codes, strict=True))
