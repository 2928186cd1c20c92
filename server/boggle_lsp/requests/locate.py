"""`boggle/locate`: what is at a position, so that editor clients need hold no game logic."""

from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.syntax import SHARED_SECTIONS, Section
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.features.diagnostics import diagnose, diagnose_puzzle
from boggle_lsp.features.explanations import unsearchable_words
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import to_problem
from boggle_lsp.requests.source import analysis_of, offset_of
from boggle_lsp.requests.wire_types import Fault, LaidTiling, Located, LocatedList, LocateParams


def locate(params: LocateParams, context: Context) -> Located:
    """Returns the puzzle at the position, and the word, the tile and the list there."""
    analysis = analysis_of(params, context)
    positions = analysis.positions
    offset = offset_of(params["position"], positions)
    subject = analysis.puzzle_at(offset)
    puzzle = subject.puzzle
    board = puzzle.board
    listed = subject.listed_at(offset)
    located: Located = {
        "index": subject.index,
        "title": puzzle.settings.title or None,
        "word": listed.word if listed else None,
        "spellings": subject.once("located spellings", lambda: _spellings(puzzle)),
        "list": list_name(puzzle.syntax.section_at(offset)),
        "tile": subject.tile_at(offset),
        "board": board.spellings() if board else [],
        "tileRanges": [positions.range(span) for span in puzzle.tile_spans],
        "adjacent": _neighbors(board) if board else [],
        "values": _values(board, subject.game.word_rules.scoring) if board else [],
        "multipliers": _multipliers(board) if board else [],
        "straight": bool(puzzle.settings.straight),
        "tiling": subject.once("located tiling", lambda: _tiling(subject, context.cancel)),
        "played": puzzle.is_played,
        "puzzleCount": len(analysis.puzzles),
        "problems": [to_problem(diagnostic, positions) for diagnostic in puzzle.diagnostics],
    }
    if wording := params.get("faults"):
        found = _diagnostics(analysis, subject, context.cancel)
        if wording == "discreet":
            found = [each.discreet or each for each in found if not each.kind.spoiler]
        located["faults"] = _faults(analysis, puzzle, found)
    return located


def _diagnostics(whole: DocumentAnalysis, one: PuzzleAnalysis, cancel: Cancel) -> list[Diagnostic]:
    """Returns one puzzle's diagnostics. Those in a pack's defaults may be another puzzle's."""
    if len(whole.puzzles) == 1:
        return diagnose(whole, cancel)
    in_shared_lists = unsearchable_words(one.puzzle.all_words(*SHARED_SECTIONS))
    in_its_text = diagnose(whole, cancel, within=one.puzzle.syntax.span)
    return [*diagnose_puzzle(one, cancel), *in_shared_lists, *in_its_text]


def _faults(whole: DocumentAnalysis, puzzle: Puzzle, found: list[Diagnostic]) -> list[Fault]:
    """Returns the errors and then the warnings, each once, with the words that they are about."""
    entries = (puzzle.spangram, *puzzle.candidates, *puzzle.all_words(*SHARED_SECTIONS))
    listed = {entry.span: [] if entry.player else [entry.word] for entry in entries if entry}
    distinct = {(each.span, each.message): each for each in found if each.is_serious}
    return [
        {
            "problem": to_problem(each, whole.positions),
            "words": listed.get(each.span, list(each.about)),
        }
        for each in sorted(distinct.values(), key=lambda each: (not each.is_error, each.span.start))
    ]


def _spellings(puzzle: Puzzle) -> dict[str, str]:
    entries, upper = puzzle.theme_entries.items(), puzzle.language.upper
    return {word: entry.spelling for word, entry in entries if upper(entry.spelling) != word}


def _neighbors(board: Board) -> list[list[int]]:
    return [list(board.topology.neighbors_of(index)) for index in range(len(board.tiles))]


def _values(board: Board, scoring: Scoring) -> list[str]:
    if not scoring.follows_path(board):
        return []
    shown = (scoring.shown_values(board, index) for index in range(len(board.tiles)))
    return ["/".join(map(str, values)) for values in shown]


def _multipliers(board: Board) -> list[str]:
    labels = [premium.label for premium in board.premiums]
    return labels if any(labels) else []


def _tiling(analysis: PuzzleAnalysis, cancel: Cancel) -> LaidTiling | None:
    """Returns the tiling or the best attempt at one. A board that waits to be filled has none."""
    try:
        tiling = None if analysis.is_unfinished else analysis.tiling(cancel)
    except SearchExhausted:
        return {"holds": None, "words": [], "leftOver": []}
    if tiling is None:
        return None
    spangram = analysis.puzzle.spangram.word if analysis.puzzle.spangram else None
    return {
        "holds": tiling.holds,
        "words": [
            {"word": word, "path": list(path), "spangram": word == spangram}
            for word, path in tiling.paths.items()
        ],
        "leftOver": tiling.left_over(),
    }


def list_name(section: Section | None) -> LocatedList:
    """Names the list that a dragged word goes to. Outside any list, that is `words`."""
    if section is None:
        return {"kind": "words", "player": None, "label": "words"}
    return {"kind": section.kind, "player": section.player, "label": section.label}
