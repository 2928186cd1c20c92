"""What to say about the word, tile or setting under the cursor."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse
from typing import NamedTuple

from boggle_lsp.analysis.definitions import definitions_of, wiktionary_address
from boggle_lsp.analysis.diagnostics.why_not import why_not
from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.analysis.drawing import draw_path
from boggle_lsp.analysis.features.flags import verdict_text
from boggle_lsp.analysis.list_files import FILE_SETTINGS
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.analysis.vocabulary import is_searchable
from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document.puzzle import ListedWord
from boggle_lsp.document.setting_text import value_to_text
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD, Tile

_MARKER = Tile("#")  # a letter that no other tile has
_TILE_NAMES = {BLOCK: "Block", WILDCARD: "Any letter"}


class Card(NamedTuple):
    """The contents of a hover, all as plain text. The front end escapes it."""

    span: Span
    heading: str
    paragraphs: Sequence[str]
    drawing: Sequence[str] = ()
    look_up_at: str | None = None  # the address of a dictionary's page, which holds no markup


def hover(
    analysis: DocumentAnalysis, offset: int, cancel: Cancel, *, show_totals: bool = True
) -> Card | None:
    """Returns the card for what is at `offset`, if anything is."""
    subject = analysis.puzzle_at(offset)
    puzzle = subject.puzzle
    if listed := subject.listed_at(offset):
        return _word_card(subject, listed, cancel)
    if puzzle.board and (index := subject.tile_at(offset)) is not None:
        return _tile_card(subject, puzzle.board, index, show_totals, cancel)
    if puzzle.is_audit:
        return None
    for key, setting in (
        *analysis.document.defaults.settings.items(),
        *puzzle.syntax.settings.items(),
    ):
        if (span := setting.key_span.to(setting.span)).holds(offset):
            return Card(
                span, analysis.editor.key_name(key), _about_setting(subject, key, setting.value)
            )
    return None


def _word_card(analysis: PuzzleAnalysis, listed: ListedWord, cancel: Cancel) -> Card:
    board = analysis.puzzle.board
    verdict = next((each for each in analysis.verdicts(cancel) if each.listed == listed), None)
    paragraphs = [verdict_text(analysis, verdict)] if verdict else []
    path = verdict.path if verdict else analysis.witness(listed.word, cancel)
    if path == () and board and is_searchable(listed.word):
        cause = why_not(analysis, listed.word, cancel).message.replace("`", "")
        paragraphs.append(f"No path: {cause}.")
    paragraphs += _standing(analysis, listed.word)
    address = None
    if is_searchable(listed.word):
        if definition := definitions_of(analysis, [listed.word]).get(listed.word):
            paragraphs.append(clip(definition, 1000))
        else:
            address = wiktionary_address(analysis, listed.word)
    drawing = draw_path(board, path) if board and path else ()
    return Card(listed.span, clip(listed.word), paragraphs, drawing, address)


def _standing(analysis: PuzzleAnalysis, word: str) -> Iterator[str]:
    """Says whether a word is a bonus word, and whether it is rude."""
    if analysis.vocabulary.is_bonus(word):
        yield "It is a bonus word: not required, and worth no points."
    if (rude := analysis.lists.rude()) and word in rude.words:
        yield "It is a rude word."


def _tile_card(
    analysis: PuzzleAnalysis, board: Board, index: int, show_totals: bool, cancel: Cancel
) -> Card:
    tile = board.tiles[index]
    row, column = board.topology.position(index)
    paragraphs = [f"Tile {index}: row {row + 1}, column {column + 1}."]
    can_be_solved = analysis.vocabulary.lexicon and not analysis.is_unfinished
    if show_totals and can_be_solved and not tile.is_block:
        use = analysis.tile_use(cancel)
        starts = _words_starting_at(analysis, board, index, cancel)
        if use is None or starts is None:
            paragraphs.append("The search limit was reached, so its words were not counted.")
        else:
            noun = "required word" if analysis.vocabulary.bonus_rule.applies else "word"
            paragraphs.append(
                f"It starts {counted(starts, noun)} and is used by {counted(use[index], noun)}."
            )
    return Card(analysis.puzzle.tile_spans[index], _TILE_NAMES.get(tile, str(tile)), paragraphs)


def _words_starting_at(
    analysis: PuzzleAnalysis, board: Board, index: int, cancel: Cancel
) -> int | None:
    """Counts the required words with any path from a tile, or returns None if that is unknown.

    The tile is replaced by a marker, and so is the start of each word that it fits.
    """
    solution = analysis.solution(cancel)
    if solution is None:
        return None
    tile = board.tiles[index]
    required = filterfalse(analysis.vocabulary.is_bonus, solution)
    fitting = (letters for letters in map(letters_of, required) if tile.fits(letters, 0))
    marked_words = [f"{_MARKER}{''.join(letters[tile.length :])}" for letters in fitting]
    marked_board = board.with_tiles(
        _MARKER if at == index else other for at, other in enumerate(board.tiles)
    )
    witnesses = analysis.solver.finder(marked_board).witnesses(marked_words, cancel)
    if not witnesses.keys() >= set(marked_words):
        return None
    return sum(1 for word in marked_words if witnesses[word])


def _about_setting(analysis: PuzzleAnalysis, key: str, value: JsonValue) -> list[str]:
    schema = SETTING_SCHEMAS[key]
    paragraphs = [schema.description]
    if about_value := schema.choices.get(value_to_text(value)):
        paragraphs.append(about_value)
    in_force = analysis.puzzle.given.get(key)
    names_no_list = (key, value) in (("dictionary", "none"), ("required", "all"))
    if key in FILE_SETTINGS and not names_no_list and in_force and in_force.value == value:
        wordlist, diagnostics = analysis.lists.load(key)
        if wordlist:
            paragraphs.append(f"{wordlist.summary()}.")
        paragraphs += [diagnostic.message for diagnostic in diagnostics if diagnostic.is_serious]
    return paragraphs
