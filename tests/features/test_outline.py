from boggle_lsp.features.outline import folds, symbols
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
