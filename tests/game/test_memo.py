from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.game.memo import Memo
from tests.boards import SMALL
from tests.marked import analyse, forbid_searches


def test_an_edit_searches_only_what_it_changed(monkeypatch):
    before = analyse(SMALL + "\ncat\ndog\n---\nA B\nC D\n\ncab\n")
    diagnose(before, Cancel())
    searched = []

    def recording(words):
        searched.extend(words)
        return words

    monkeypatch.setattr("boggle_lsp.engine.search.one_word.letters_of_each", recording)
    forbid_searches(monkeypatch)
    diagnose(analyse(before.text.replace("dog", "dot"), previous=before), Cancel())
    assert searched == ["DOT"]


def test_a_memo_keeps_the_recent_results_and_those_of_its_busiest_version():
    memo = Memo()
    for key in "ab":
        memo.recall(key, lambda: "old")
    for key in range(10):
        memo = Memo(memo)
        memo.recall(key, lambda: "old")
    kept = [key for key in (*"ab", *range(10)) if memo.recall(key, lambda: "new") == "old"]
    assert kept == ["a", "b", 6, 7, 8, 9]
