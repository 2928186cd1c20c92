from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.search.one_word import WordFinder
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.game.memo import Memo, PuzzleMemo
from tests.boards import SMALL
from tests.marked import analyse, forbid_searches


def test_an_edit_searches_only_what_it_changed(monkeypatch):
    before = analyse(SMALL + "\ncat\ndog\n---\nA B\nC D\n\ncab\n")
    diagnose(before, Cancel())
    searched = []
    remember = WordFinder._remember

    def recording(finder, word, path):
        searched.append(word)
        remember(finder, word, path)

    monkeypatch.setattr(WordFinder, "_remember", recording)
    forbid_searches(monkeypatch)
    diagnose(analyse(before.text.replace("dog", "dot"), previous=before), Cancel())
    assert searched == ["DOT"]


def test_a_puzzle_keeps_its_results_but_not_the_tools_behind_them():
    kept = Memo()
    memo = PuzzleMemo(Memo(), kept)
    assert memo.recall("result", lambda: memo.recall("tool", lambda: 1) + 1) == 2
    much_later = PuzzleMemo(Memo(), Memo(kept))
    assert [much_later.recall(key, lambda: "new") for key in ("result", "tool")] == [2, "new"]
