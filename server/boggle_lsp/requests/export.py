"""`boggle/export`: a sheet to print as HTML or PDF, a page to play, or a picture of the board."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from dataclasses import replace

from boggle_lsp.base.wording import clip, counted, first_few
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.settings import SCORING_KEYS, keys_with
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import language_for
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import WILDCARD
from boggle_lsp.engine.model.topology import TilePath, WordPaths
from boggle_lsp.exporting import sheet_layout
from boggle_lsp.exporting.board import render_picture
from boggle_lsp.exporting.page import render_page
from boggle_lsp.exporting.sheet import render_sheet
from boggle_lsp.features.diagnostics import diagnose_pack, diagnose_puzzle
from boggle_lsp.features.why_not import why_not
from boggle_lsp.game.answer_key import AnswerKey
from boggle_lsp.game.drawing import coordinates
from boggle_lsp.game.list_files import REVIEW_FILES
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal, bad_param, out_of_budget
from boggle_lsp.requests.source import Pack, Source, puzzle_name
from boggle_lsp.requests.wire_types import Exported, ExportParams, Problem
from boggle_lsp.rules import unwanted
from boggle_lsp.rules.message import MESSAGE_MISMATCH
from boggle_lsp.rules.tiling import NO_TILING

# A picture needs no word list. The other two show the title, the clue and the author too.
_WORD_KEYS = {"dictionary", "required", "allow", "bonus", *REVIEW_FILES.values()}
_PICTURE_KEYS = SCORING_KEYS - _WORD_KEYS
_GAME_KEYS = SCORING_KEYS | keys_with("nothing") | {"words"}

_MOST_RUDE_WORDS = 5  # that one remark places


def export(params: ExportParams, context: Context) -> Exported:
    """Returns one file that stands alone. A puzzle that cannot be played is refused."""
    form = params.get("format", "sheet")
    if "word" in params and form != "svg":
        raise bad_param("/word", f"word is drawn only in the format svg, not in {form}.")
    if "paper" in params and form != "pdf":
        raise bad_param("/paper", f"paper is chosen only in the format pdf, not in {form}.")
    puzzles, problems = _open_puzzles(params, "sheet" if form == "pdf" else form, context)
    if "word" in params and not any(puzzles.values()):
        raise bad_param("/word", f"{clip(params['word'])} has no path on any board of the pack.")
    if form == "svg":
        content = render_picture(puzzles, context.cancel)
        return {"mediaType": "image/svg+xml", "content": str(content), "problems": problems}
    if form == "page":
        content = render_page(list(puzzles), context.cancel)
    else:
        content = render_sheet(list(puzzles), context.cancel, with_key=params.get("answers", True))
    if form != "pdf":
        return {"mediaType": "text/html", "content": str(content), "problems": problems}
    from boggle_lsp.exporting.pdf import CannotPrint, print_to_pdf

    context.progress(1, "Printing")
    try:
        pdf = b64encode(print_to_pdf(str(content), params.get("paper"), context.cancel))
    except CannotPrint as error:
        raise Refusal("cannot-print", str(error)) from None
    return {"mediaType": "application/pdf", "content": pdf.decode(), "problems": problems}


def _open_puzzles(
    params: ExportParams, form: str, context: Context
) -> tuple[dict[AnswerKey, WordPaths], list[Problem]]:
    """Returns the puzzle at `index`, or else all of them, each with the path of `word` if any.

    One broken puzzle refuses the whole export, and the refusal tells of every broken one.
    """
    pack = Pack(params, context)
    count = pack.document.puzzle_count
    indices = [int(params["index"])] if "index" in params else range(count)
    pack.require(indices[0])
    puzzles = {}
    problems: list[Problem] = []
    refusals = []
    for done, index in enumerate(indices):
        context.cancel.check()
        context.progress(done / len(indices), f"Puzzle {done + 1} of {len(indices)}")
        prefix = f"{puzzle_name(pack.document, index)}: " if count > 1 else ""
        try:
            source = pack.open(index, _PICTURE_KEYS if form == "svg" else _GAME_KEYS)
            puzzles[source.key] = _word_path(source, params, context.cancel)
            remarks = _remarks(source, form, context.cancel)
        except SearchExhausted as error:
            refusals.append(_prefixed(out_of_budget(error), prefix))
        except Refusal as refusal:
            refusals.append(_prefixed(refusal, prefix))
        else:
            named = [replace(remark, message=prefix + remark.message) for remark in remarks]
            problems += source.problems([*source.diagnostics, *named])
    if refusals:
        causes = (problem for refusal in refusals for problem in refusal.data["problems"])
        raise Refusal(refusals[0].code, refusals[0].message, _distinct(causes))
    if len(puzzles) > 1 and form != "svg":
        problems += source.problems(
            diagnose_pack(
                (key.game for key in puzzles),
                lambda _, compute: [(compute(key.analysis), None) for key in puzzles],
                context.cancel,
            )
        )
    return puzzles, _distinct(problems)


def _prefixed(refusal: Refusal, prefix: str) -> Refusal:
    """Returns a refusal whose message and first problem, now an error, name the puzzle."""
    first, *others = refusal.data["problems"]
    message = prefix + refusal.message
    cause: Problem = {**first, "severity": "error", "message": message}
    return Refusal(refusal.code, message, [cause, *others])


def _distinct(problems: Iterable[Problem]) -> list[Problem]:
    """Drops the repeats, as each puzzle reports the faults of its pack's defaults."""
    return list({repr(problem): problem for problem in problems}.values())


def _word_path(source: Source, params: ExportParams, cancel: Cancel) -> WordPaths:
    """Returns the path of `word`. Only in a whole pack may a board have none."""
    if "word" not in params:
        return {}
    word = source.word_param(params["word"])
    if path := source.key.path(word):
        return {word: path}
    if "index" not in params and source.puzzle.document.puzzle_count > 1:
        return {}
    cause = why_not(source.analysis, word, cancel).message
    raise bad_param("/word", kinds.NO_PATH.message.format(word=clip(word), cause=cause))


def _remarks(source: Source, form: str, cancel: Cancel) -> list[Diagnostic]:
    """Returns what the author should know. A sheet or a page that cannot be played is refused."""
    key = source.key
    seeks_theme = key.game.goal.seeks_theme
    remarks = _open_tiles(key)
    if form == "svg":
        if seeks_theme and not remarks:
            remarks = _warnings(source, cancel)
        return [*remarks, *_rude_words(source, cancel)]
    if seeks_theme or source.analysis.is_unfinished:  # where any word counts, a few may be meant
        source.refuse_for(remarks)
    has_answers = key.answers and key.sought  # any search runs out here, and not in a template
    warnings = _warnings(source, cancel)
    source.refuse_for(_unwinnable(key, warnings, cancel))
    if not has_answers:
        remarks.append(kinds.NO_ANSWERS.at(source.puzzle.anchor))
        if form == "page":  # players on paper may judge for themselves
            source.refuse_for(remarks[-1:])
    tile_size = sheet_layout.tile_size(source.board.topology)
    if form == "sheet" and tile_size < sheet_layout.SMALLEST_TILE:
        remarks.append(kinds.SMALL_PRINT.at(source.puzzle.anchor, size=f"{tile_size:.1f}"))
    return [*remarks, *warnings, *_rude_words(source, cancel)]


def _open_tiles(key: AnswerKey) -> list[Diagnostic]:
    """Reports a board's wildcards, at the first of them."""
    if not (count := key.board.wildcard_count):
        return []
    place = key.puzzle.tile_spans[key.board.tiles.index(WILDCARD)]
    return [kinds.UNFILLED_BOARD.at(place, tiles=counted(count, "tile"))]


def _warnings(source: Source, cancel: Cancel) -> list[Diagnostic]:
    """Returns what `check` would fail the puzzle for, other than what `source` already reports.

    The players' words are no part of an export, and `_rude_words` tells of those less bluntly.
    """
    said = set(source.diagnostics)
    players = {entry.span for entry in source.puzzle.candidates if entry.player is not None}
    return [
        found
        for found in diagnose_puzzle(source.analysis, cancel)
        if found.is_serious
        and found not in said
        and found.span not in players
        and found.kind != unwanted.RUDE_WORD
    ]


def _unwinnable(key: AnswerKey, warnings: list[Diagnostic], cancel: Cancel) -> list[Diagnostic]:
    """Returns those of a puzzle's warnings that keep a player from finishing it."""
    lacking = key.sought_theme - {answer.word for answer in key.theme}
    missing = {entry.span for entry in key.puzzle.theme_words if entry.word in lacking}
    causes = [
        found for found in warnings if found.span in missing or found.kind == MESSAGE_MISMATCH
    ]
    tiling = key.analysis.tiling(cancel)
    if not causes and tiling and not tiling.holds:
        return [found for found in warnings if found.kind == NO_TILING]
    return causes


def _rude_words(source: Source, cancel: Cancel) -> Iterator[Diagnostic]:
    """Tells where the board spells a rude word, without spelling it out."""
    key = source.key
    puzzle = source.puzzle
    if puzzle.allows_rude_words:
        return
    if key.game.rude_words is None:
        if all(found.kind != kinds.NO_RUDE_LIST for found in source.diagnostics):
            language = language_for(key.game.language_code)
            yield kinds.UNCHECKED_EXPORT.at(puzzle.anchor, language=language.name)
        return
    paths = unwanted.rude_words_on(key.analysis, key.board, cancel, key.hidden_words)
    found = [(word, path) for word, path in paths.items() if word in key.hidden_words]
    if not found:
        return
    places = (_masked(word, path, key.board) for word, path in found)
    _, first_path = found[0]
    kind = unwanted.RUDE_EXPORT_AVOIDED if puzzle.settings.rude == "avoid" else unwanted.RUDE_EXPORT
    yield kind.at(
        puzzle.tile_spans[first_path[0]],
        count=counted(len(found), "rude word"),
        words=first_few(places, len(found), _MOST_RUDE_WORDS),
    )


def _masked(word: str, path: TilePath, board: Board) -> str:
    """Writes a word such as `D*** from (2,1)`."""
    first, *others = letters_of(word)
    return f"{first}{'*' * len(others)} from {coordinates(board, path[0])}"
