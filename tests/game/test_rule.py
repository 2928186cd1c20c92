"""A rule that has only a check and an instruction is honoured everywhere."""

from dataclasses import replace

import pytest

from boggle_lsp.document.diagnostic import DiagnosticKind
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.rule import Rule
from boggle_lsp.requests.dispatch import Context, call
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.rules.registry import RULES
from tests.marked import services

NO_VOWEL = DiagnosticKind("no-vowel", "warning", "No vowel starts {board}.", "", "", "words")


class VowelFirst(Rule):
    key = "vowelFirst"

    @classmethod
    def set_by(cls, settings):
        return [cls()]

    def check(self, analysis, board, cancel):
        if str(board.tiles[0]) not in "AEIOU?":
            yield NO_VOWEL.at(analysis.puzzle.tile_spans[0], board=analysis.board_name)

    def instruction(self, analysis, board):
        return "The first tile is a vowel."


@pytest.fixture
def context():
    return Context(replace(services(), rule_types=(*RULES, VowelFirst)))


def codes(text, context):
    return [found.code for found in diagnose(DocumentAnalysis(text, context.services), Cancel())]


def test_the_editor_reports_it(context):
    assert (codes("C A T", context), codes("A C T", context)) == (["no-vowel"], [])


@pytest.mark.parametrize(
    "params",
    [
        {"dice": "new"},
        {"size": "4x4", "minWords": 30},
        {"size": "6x6", "words": ["planet", "moon"], "settings": {"rules": "word-find"}},
        {"size": "5x2", "words": ["orbit", "earth"], "settings": {"rules": "strands"}},
    ],
)
def test_generate_keeps_to_it(context, params):
    made = call("boggle/generate", params | {"seed": 1, "count": 5}, context)["puzzles"]
    assert len(made) == 5
    assert all(each["board"][0][0] in "AEIOU" for each in made)


def test_a_search_that_fails_names_it(context):
    params = {"puzzle": ["B???", "????"], "timeLimit": 0.2}
    with pytest.raises(Refusal, match="No vowel starts the best board") as refusal:
        call("boggle/generate", params, context)
    assert refusal.value.data["unmet"] == ["vowelFirst"]


@pytest.mark.parametrize("form", ["sheet", "page"])
def test_an_export_tells_the_player(context, form):
    exported = call("boggle/export", {"text": "A C T", "format": form}, context)
    assert "The first tile is a vowel." in exported["content"]


def test_a_check_that_runs_out_of_budget_is_an_error(context, monkeypatch):
    def run_out(*_):
        raise SearchExhausted

    monkeypatch.setattr(VowelFirst, "check", run_out)
    assert codes("A C T", context) == ["search-exhausted"]
    with pytest.raises(Refusal) as refusal:
        call("boggle/generate", {"puzzle": ["A?"]} | {"timeLimit": 0.2}, context)
    assert refusal.value.code == "search-exhausted"


def test_a_hint_breaks_no_rule(context, monkeypatch):
    hint = replace(NO_VOWEL, severity="hint")
    monkeypatch.setattr(VowelFirst, "check", lambda *_: [hint.at(Span(0, 0), board="it")])
    assert call("boggle/generate", {"puzzle": ["BA?"]}, context)["puzzles"]
