from boggle_lsp.analysis.diagnostics.collect import diagnose
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.search.one_word import WordFinder
from tests.boards import SMALL
from tests.marked import analyse, services


def test_an_edit_searches_only_what_it_changed(monkeypatch):
    before = analyse(SMALL + "\ncat\ndog\n---\nA B\nC D\n\ncab\n")
    diagnose(before, Cancel())
    searched = []
    find_paths = WordFinder.paths

    def recording(finder, word, *rest):
        searched.append(word)
        return find_paths(finder, word, *rest)

    monkeypatch.setattr(WordFinder, "paths", recording)
    monkeypatch.setattr(services().solver, "backend", None)  # no board may be searched again
    diagnose(analyse(before.text.replace("dog", "dot"), previous=before), Cancel())
    assert searched == ["DOT"]
