"""From a request's source to the puzzle that it means."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from boggle_lsp.analysis.diagnostics import unsearchable
from boggle_lsp.analysis.study import Analysis, Study
from boggle_lsp.api.context import Context, Params, Refusal, Result, bad_param, not_open, wire_problem
from boggle_lsp.document.parse import parse_model
from boggle_lsp.document.problems import Problem, counted
from boggle_lsp.document.puzzle import Listed, Puzzle, resolve
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.board import Board

SOURCES = ("textDocument", "text", "puzzle")

# The keys of the model that each kind of request depends on.
PATHS = frozenset({"board", "rules", "neighbors", "wrap", "q", "language"})
SCORING = PATHS | {"minLetters", "scoring", "dictionary", "allow"}


@dataclass(frozen=True)
class Source:
    study: Study
    board: Board
    analysis: Analysis
    problems: list[Problem]

    @property
    def puzzle(self) -> Puzzle:
        return self.study.puzzle

    def wire(self, problems: Iterable[Problem]) -> list[Result]:
        return [wire_problem(problem, self.analysis.positions) for problem in problems]

    def result(self, **fields: object) -> Result:
        return {**fields, "puzzleCount": len(self.puzzle.document.drafts), "problems": self.wire(self.problems)}

    def refuse_if(self, problems: Iterable[Problem | None]) -> None:
        _refuse([problem for problem in problems if problem], self.problems, self.analysis)

    def word(self, params: Params) -> str:
        """The `word` param, as the tiles spell it."""
        word = self.puzzle.language.spell(params["word"].strip())
        if problem := unsearchable(Listed(word, Span(0, 0))):
            raise bad_param("/word", problem.message, "too-large" if problem.code == "too-large" else "invalid-params")
        return word

    def listed(self, params: Params, key: str) -> list[Listed]:
        spell = self.puzzle.language.spell
        return [Listed(spell(word.strip()), Span(0, 0, f"/{key}/{at}")) for at, word in enumerate(params.get(key, ()))]


def analysis_of(params: Params, context: Context) -> Analysis:
    if "textDocument" not in params:
        return Analysis(params.get("text", ""), context.folders, context.encoding)
    uri = params["textDocument"]["uri"]
    if uri not in context.documents:
        raise not_open(uri)
    return context.documents[uri]


def offset_of(params: Params, analysis: Analysis) -> int:
    return analysis.positions.offset(int(params["position"]["line"]), int(params["position"]["character"]))


def open_source(params: Params, context: Context, uses: Collection[str]) -> Source:
    """Refuses a puzzle with an error in one of the keys that the request `uses`."""
    analysis = analysis_of(params, context)
    document = parse_model(params["puzzle"], "/puzzle") if "puzzle" in params else analysis.document
    if "position" in params and "puzzle" in params:
        raise bad_param("/position", "position needs a source with lines: textDocument or text.")
    at_position = document.index_at(offset_of(params, analysis)) if "position" in params else 0
    index = int(params.get("index", at_position))
    if index >= len(document.drafts):
        raise bad_param(
            "/index", f"index is {index}, but the source has {counted(len(document.drafts), 'puzzle')}, counted from 0."
        )
    study = Study(resolve(document, index, params.get("settings")), index, analysis.folders, analysis.memo)
    problems = list(study.puzzle.problems)
    if "dictionary" in uses:
        problems += study.vocabulary.problems
        uses = {*uses, "words", "players"} if study.puzzle.settings["dictionary"] == "none" else uses
    _refuse([p for p in problems if p.severity == "error" and p.topic in uses], problems, analysis)
    assert study.puzzle.board is not None, "a puzzle without a board has an error"
    return Source(study, study.puzzle.board, analysis, problems)


def _refuse(causes: list[Problem], others: list[Problem], analysis: Analysis) -> None:
    if causes:
        cause = next((problem for problem in causes if problem.code == "too-large"), causes[0])
        problems = [wire_problem(problem, analysis.positions) for problem in dict.fromkeys([cause, *causes, *others])]
        raise Refusal("too-large" if cause.code == "too-large" else "invalid-puzzle", cause.message, problems)
