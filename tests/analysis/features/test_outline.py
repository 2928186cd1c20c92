from boggle_lsp.analysis.features.outline import folds, symbols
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
