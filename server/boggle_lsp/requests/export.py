"""`boggle/export`: a sheet to print, a page to play, or a picture of the board."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.settings import keys_with
from boggle_lsp.document.syntax import Document
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.exporting import faults, sheet_layout
from boggle_lsp.exporting.board import DrawnPath
from boggle_lsp.exporting.page import render_page
from boggle_lsp.exporting.picture import Picture, render_picture
from boggle_lsp.exporting.sheet import render_sheet
from boggle_lsp.features.why_not import why_not
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal, bad_param, out_of_budget
from boggle_lsp.requests.source import SCORING_KEYS, Pack, Source, puzzle_name
from boggle_lsp.requests.wire_types import Exported, ExportParams, Problem

# A picture needs no word list. The other two show the title, the clue and the author too.
_WORD_KEYS = {"dictionary", "required", "allow", "bonus"}
_PICTURE_KEYS = SCORING_KEYS - _WORD_KEYS
_GAME_KEYS = SCORING_KEYS | keys_with("nothing") | {"words"}


T = TypeVar("T")

# Returns what the export shows of one puzzle, and its remarks on it. It may raise `Refusal`.
Prepare = Callable[[Source], tuple[T, Iterable[Diagnostic]]]


def export(params: ExportParams, context: Context) -> Exported:
    """Returns one file that stands alone. A puzzle that cannot be played is refused."""
    form = params.get("format", "sheet")
    if form == "svg":
        return _export_picture(params, context)
    if "word" in params:
        raise bad_param("/word", f"word is drawn only in the format svg, not in {form}.")
    prepare = partial(_playable, is_printed=form == "sheet", cancel=context.cancel)
    puzzles, problems = prepare_each(params, context, _GAME_KEYS, prepare)
    if form == "sheet":
        content = render_sheet(puzzles, context.cancel, with_key=params.get("answers", True))
    else:
        content = render_page(puzzles, context.cancel)
    return {"mediaType": "text/html", "content": str(content), "problems": problems}


def _playable(
    source: Source, *, is_printed: bool, cancel: Cancel
) -> tuple[AnswerKey, list[Diagnostic]]:
    key = source.key
    seeks_theme = key.game.goal.seeks_theme
    remarks = faults.open_tiles(key)
    if seeks_theme or source.analysis.is_unfinished:  # where any word counts, a few may be meant
        source.refuse_for(remarks)
    has_answers = bool(
        key.answers and key.sought
    )  # any search runs out here, and not in a template
    warnings = faults.warnings_of(key, source.diagnostics, cancel)
    if seeks_theme:
        source.refuse_for(faults.unwinnable(key, warnings, cancel))
    if not has_answers:
        remarks.append(kinds.NO_ANSWERS.at(source.puzzle.anchor))
        if not is_printed or seeks_theme:  # players on paper may judge for themselves
            source.refuse_for(remarks[-1:])
    tile_size = sheet_layout.tile_size(source.board.topology)
    if is_printed and tile_size < sheet_layout.SMALLEST_TILE:
        remarks.append(kinds.SMALL_PRINT.at(source.puzzle.anchor, size=f"{tile_size:.1f}"))
    return key, [*remarks, *warnings, *faults.rude_words(key, source.diagnostics, cancel)]


def _export_picture(params: ExportParams, context: Context) -> Exported:
    prepare = partial(_picture, params=params, cancel=context.cancel)
    pictures, problems = prepare_each(params, context, _PICTURE_KEYS, prepare)
    if "word" in params and not any(picture.paths for picture in pictures):
        raise bad_param("/word", f"{clip(params['word'])} has no path on any board of the pack.")
    content = render_picture(pictures, context.cancel)
    return {"mediaType": "image/svg+xml", "content": str(content), "problems": problems}


def _picture(
    source: Source, *, params: ExportParams, cancel: Cancel
) -> tuple[Picture, list[Diagnostic]]:
    puzzle = source.puzzle
    key = source.key
    paths = []
    if "word" in params:
        word = source.word_param(params["word"])
        if path := key.path(word):
            is_spangram = puzzle.spangram is not None and word == puzzle.spangram.word
            paths.append(DrawnPath(word, path, is_spangram))
        elif "index" in params or len(puzzle.document.puzzles) == 1:
            cause = why_not(source.analysis, word, cancel).message
            no_path = kinds.NO_PATH.at(puzzle.anchor, word=clip(word), cause=cause)
            raise bad_param("/word", no_path.message)
    remarks = faults.open_tiles(key)
    if key.game.goal.seeks_theme and not remarks:
        remarks = faults.warnings_of(key, source.diagnostics, cancel)
    return Picture(key, paths), [*remarks, *faults.rude_words(key, source.diagnostics, cancel)]


def prepare_each(
    params: ExportParams, context: Context, used_keys: frozenset[str], prepare: Prepare[T]
) -> tuple[list[T], list[Problem]]:
    """Prepares the puzzle at `index`, or else all of them.

    One broken puzzle refuses the whole export, and the refusal tells of every broken one.
    """
    pack = Pack(params, context)
    document = pack.document
    indices = [int(params["index"])] if "index" in params else range(len(document.puzzles))
    pack.require(indices[0])
    prepared = []
    problems: list[Problem] = []
    refusals = []
    for done, index in enumerate(indices):
        context.cancel.check()
        context.progress(done / len(indices), f"Puzzle {done + 1} of {len(indices)}")
        try:
            source = pack.open(index, used_keys)
            shown, remarks = prepare(source)
            named = [
                replace(each, message=_name(document, index) + each.message) for each in remarks
            ]
        except SearchExhausted:
            refusals.append(_named(out_of_budget(), document, index))
        except Refusal as refusal:
            refusals.append(_named(refusal, document, index))
        else:
            prepared.append(shown)
            problems += source.problems([*source.diagnostics, *named])
    if refusals:
        causes = (problem for refusal in refusals for problem in refusal.data["problems"])
        raise Refusal(refusals[0].code, refusals[0].message, _distinct(causes))
    return prepared, _distinct(problems)


def _name(document: Document, index: int) -> str:
    """Returns the start of a message about a puzzle. A lone puzzle needs none."""
    return f"{puzzle_name(document, index)}: " if len(document.puzzles) > 1 else ""


def _named(refusal: Refusal, document: Document, index: int) -> Refusal:
    """Returns a refusal whose message and first problem, now an error, name the puzzle."""
    first, *others = refusal.data["problems"]
    message = f"{_name(document, index)}{refusal.message}"
    cause: Problem = {**first, "severity": "error", "message": message}
    return Refusal(refusal.code, message, [cause, *others])


def _distinct(problems: Iterable[Problem]) -> list[Problem]:
    """Drops the repeats, as each puzzle reports the faults of its pack's defaults."""
    return list({repr(problem): problem for problem in problems}.values())
