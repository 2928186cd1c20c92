import json

import pytest

from boggle_lsp.analysis.completion import complete
from boggle_lsp.analysis.hover import hover
from boggle_lsp.analysis.lenses import lenses
from boggle_lsp.analysis.navigation import path_spans, references
from boggle_lsp.analysis.outline import folds, roles, symbols
from boggle_lsp.document.spans import Edit, apply_edits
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
            ["1×3 · 1 word · 1 pt", "Ann: 1 pt", f"ABC: {GOOD} | 1 pt", "CA: ✗ length · ✗ path · ✗ valid"],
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
    shown = [(lens.span, lens.title) for lens in lenses(document.analysis, True, Cancel())]
    assert shown == list(zip(document.spans, titles, strict=True))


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


@pytest.mark.parametrize(
    ("source", "label", "after"),
    [
        ("min-l‸\nC A T", "min-letters", "min-letters: \nC A T"),
        ("rul‸: big\nC A T", "rules", "rules: big\nC A T"),
        ("rules:‸\nC A T", "word-hunt", "rules: word-hunt\nC A T"),
        ("Wrap: t‸x\nC A T", "true", "Wrap: true\nC A T"),
        ("C A T\n\n‸", "cat", "C A T\n\ncat"),
        ("C A T\nwords: DOG, CA‸", "CAT", "C A T\nwords: DOG, CAT"),
        ("C A T\nplayer A: cat\nplayer B:\n- c‸", "cat", "C A T\nplayer A: cat\nplayer B:\n- cat"),
        ("C A T\nwords:\nav‸", "avoid", "C A T\nwords:\navoid:"),
        ("C A T\n\ncat\n---\n‸", "rules", "C A T\n\ncat\n---\nrules: "),
        ('{"board": ["CAT"], "words": ["c‸, "dog"]}', "cat", '{"board": ["CAT"], "words": ["cat", "dog"]}'),
        ('{"board": ["CAT"], "nei‸', "neighbors", '{"board": ["CAT"], "neighbors": '),
        ('{"neighbors": ‸, "board": ["CAT"]}', "4", '{"neighbors": 4, "board": ["CAT"]}'),
        ('{"board": ["CAT"], "words": ["c‸"]}', "cat", '{"board": ["CAT"], "words": ["cat"]}'),
        ('{"puzzles": [{"board": ["CAT"], "words": [‸', "cat", '{"puzzles": [{"board": ["CAT"], "words": ["cat"'),
    ],
)
def test_completion(source, label, after):
    document = marked(source)
    (offer,) = (offer for offer in complete(document.analysis, document.cursor, True, Cancel()) if offer.label == label)
    assert apply_edits(document.analysis.text, [Edit(offer.span, offer.text)]) == after
    assert offer.detail


@pytest.mark.parametrize(
    ("source", "spoilers"),
    [
        ("C A T\n\ncat\nc‸", True),
        ("C A T\n\nc‸", False),
        ("C A T\navoid: c‸", True),
        ("C A T\n\n# c‸", True),
        ("C A ‸T", True),
        ("C A T\n\nplayer c‸", True),
        ('{"board": ["CAT"], "dictionary": ["‸"]}', True),
    ],
)
def test_no_word_is_offered(source, spoilers):
    document = marked(source)
    assert complete(document.analysis, document.cursor, spoilers, Cancel()) == []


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
