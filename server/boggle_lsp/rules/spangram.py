"""`spangram`: one theme word touches two opposite sides of the board."""

from collections.abc import Iterator
from dataclasses import replace

from boggle_lsp.base.wording import clip, counted, either
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.one_word import spanning_path
from boggle_lsp.engine.search.tiling_geometry import fewest_tiles_across, sides_touched
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import Impossible, Plan, Rule
from boggle_lsp.game.vocabulary import is_searchable

SHORT_SPANGRAM = DiagnosticKind(
    "short-spangram",
    "warning",
    "The spangram {word} must touch two opposite sides of {board}, but {cause}.",
    example="`spangram: cat\nC A X\nT X X\nX X X`",
    fix="Lay it from side to side or from top to bottom, or pick a longer word.",
    subject="words",
    affects="spangram",
    discreet="The spangram must touch two opposite sides of {board}.",
)


class Spangram(Rule):
    key = "spangram"
    question = "the spangram touches two opposite sides of {board}"

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        """Reports a spangram that falls short. On a board to be filled, only its length counts."""
        spangram = analysis.puzzle.spangram
        if spangram is None or not is_searchable(spangram.word):
            return
        length = len(letters_of(spangram.word))
        fewest = fewest_tiles_across(board.topology)
        path: TilePath = ()
        if length < fewest:
            cause = f"it has {counted(length, 'letter')}, and the shortest way takes {fewest} tiles"
        elif path := _path_that_falls_short(analysis, board, spangram.word, cancel):
            cause = f"it touches {_sides(board, path)}"
        else:
            return
        word = clip(spangram.word)
        yield SHORT_SPANGRAM.at(
            spangram.span,
            related=analysis.path_notes(path, word),
            word=word,
            board=analysis.board_name,
            cause=cause,
        )

    def plan(self, plan: Plan) -> Plan:
        spangram = plan.analysis.puzzle.spangram
        return replace(super().plan(plan), spangram=spangram.word if spangram else None)

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        from boggle_lsp.generating.placing import FAR, Sides

        needed = Sides(plan.board).shortest_span
        if needed > FAR:
            raise Impossible(
                "blocks keep the spangram from touching two opposite sides. "
                "Put ? in the place of some"
            )
        splits = next(each for each in premises.theme if each.word == plan.spangram)
        if (tiles := splits.tile_counts[-1]) < needed:
            raise Impossible(
                f"the spangram {plan.name_of(splits.word)} has {counted(tiles, 'tile')}, "
                f"and it takes {needed} to touch two opposite sides. "
                "Use a longer spangram, or a narrower board"
            )

    def instruction(self, analysis: PuzzleAnalysis, board: Board) -> str | None:
        is_sought = analysis.game.goal.seeks_theme
        tr = analysis.game.translator
        return tr("One word, the spangram, touches two opposite sides.") if is_sought else None

    def remark(self, analysis: PuzzleAnalysis, word: str, path: TilePath) -> str | None:
        puzzle = analysis.puzzle
        if not (puzzle.board and puzzle.spangram and puzzle.spangram.word == word):
            return None
        touches = "" if analysis.awaits_layout else f", and touches {_sides(puzzle.board, path)}"
        return f"It is the spangram{touches}."


def _sides(board: Board, path: TilePath) -> str:
    """Names the sides that a path touches, as in "the top and the left"."""
    sides = [f"the {side}" for side in sides_touched(board.topology, path)]
    return either(sides, "and") if sides else "no side"


def _path_that_falls_short(
    analysis: PuzzleAnalysis, board: Board, word: str, cancel: Cancel
) -> TilePath:
    """Returns a path of the spangram if it has any, but none that will do."""
    if analysis.awaits_layout:
        return ()
    try:
        tiling = analysis.tiling(cancel)
    except SearchExhausted:  # that is reported on the board, and the word's own paths may tell
        tiling = None
    if tiling and tiling.holds:
        if tiling.spangram_spans is None:
            raise SearchExhausted
        return () if tiling.spangram_spans else tiling.paths[word]
    finder = analysis.finder(board)
    spanning = analysis.memo.recall(
        (spanning_path, board, word), lambda: spanning_path(word, board, finder, cancel)
    )
    return () if spanning else finder.witness(word, cancel)
