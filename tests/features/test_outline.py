import pytest

from boggle_lsp.features.outline import folds, symbols, typed_tokens
from tests.marked import marked

PACK = "# one\n# two\nq: q\n---\ntitle: First\nA B\nC .\nwords:\ncab\nbac\n---\nE F\n"


def test_symbols_and_folds():
    def names(level):
        return [
            (symbol.name, *names(symbol.children)) if symbol.children else symbol.name
            for symbol in level
        ]

    analysis = marked(PACK).analysis
    assert names(symbols(analysis)) == [
        "q",
        ("First", "title", "board", ("words", "cab", "bac")),
        ("Puzzle 2", "board"),
    ]
    assert sorted(folds(analysis)) == [(0, 1, True), (4, 9, False), (5, 6, False), (7, 9, False)]


def test_a_grid_of_multipliers_is_a_symbol_and_folds():
    analysis = marked("A B\nC D\n\nmultipliers:\nDL .\n. .\n").analysis
    named = [(symbol.name, symbol.detail) for symbol in symbols(analysis)]
    assert named == [("board", "2×2"), ("multipliers", "2×2")]
    assert list(folds(analysis)) == [(0, 1, False), (3, 5, False)]


@pytest.mark.parametrize(
    "source",
    [
        "«property:neighbors»: «number:4»\n«type:Qu» «operator:.» "
        "«comment:# a note»\n«keyword:words:» «variable:qu»",
        "«property:rules»: «string:wordament»\n«type:A/E» «type:-ED»\n"
        "«keyword:multipliers:» «number:DL» «operator:.»\n«keyword:values:»\n«number:0» x",
        '{"«property:q»": «string:"q"», "«keyword:board»": ["«type:A»"], '
        '"«keyword:words»": ["«variable:a»"]}',
    ],
)
def test_token_types(source):
    document = marked(source)
    parsed = document.analysis.document
    found = list(typed_tokens(parsed.puzzles[0], parsed.text))
    assert found == list(zip(document.spans, document.codes, strict=True))
