"""Tells the author of words to find, such as AÑO, that the board spells them with other letters."""

from collections.abc import Iterator

from boggle_lsp.base.wording import clip, first_few
from boggle_lsp.document import kinds
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.diagnostic import Diagnostic, Fix
from boggle_lsp.document.puzzle import Entry, Puzzle
from boggle_lsp.document.spans import Edit
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.game.answer_key import shown_path
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

_MOST_NAMED = 8  # letters


def folded_letter_remarks(puzzle: Puzzle) -> Iterator[Diagnostic]:
    """Yields one remark for all such letters, on the first word that has one."""
    if folded := _folded_letters(puzzle):
        entry = next(iter(folded.values()))
        changes = (f"{letter} as {puzzle.language.spell(letter)}" for letter in folded)
        yield kinds.FOLDED_LETTER.at(
            entry.span,
            changes=first_few(changes, len(folded), _MOST_NAMED),
            spelling=clip(entry.spelling),
            word=clip(entry.word),
            letters="the letter" if len(folded) == 1 else "the letters",
            alphabet=clip(_keeping_alphabet(puzzle), 200),
        )


def keep_letters(analysis: PuzzleAnalysis, cancel: Cancel) -> Iterator[Fix]:
    """Offers to add the letters to `alphabet`, and to the words that are on the board already."""
    puzzle = analysis.puzzle
    alphabet = _keeping_alphabet(puzzle)
    edits = CheckedEdits(puzzle).set_setting("alphabet", alphabet)
    if not edits:
        return
    title = f"Keep {clip(' '.join(_folded_letters(puzzle)))}: add to alphabet"
    tile_edits = _respelled_tiles(analysis, analysis.with_settings({"alphabet": alphabet}), cancel)
    if tile_edits is None:
        title += " (then generate the board again)"
    elif tile_edits:
        title += ", and change the tiles"
    yield Fix(title, tuple(dict.fromkeys([*edits, *(tile_edits or ())])))


def _folded_letters(puzzle: Puzzle) -> dict[str, Entry]:
    """Returns each letter with the first word that has it, unless the setting `fold` names it."""
    language = puzzle.language
    asked_for = dict(language.own_folds)
    folded: dict[str, Entry] = {}
    for entry in puzzle.theme_entries.values() if puzzle.settings.seeks_theme else ():
        for letter in language.folded_letters(entry.spelling):
            if language.upper(letter) not in asked_for:
                folded.setdefault(letter, entry)
    return folded


def _keeping_alphabet(puzzle: Puzzle) -> str:
    return " ".join([*puzzle.settings.alphabet.split(), *_folded_letters(puzzle)])


def _respelled_tiles(
    before: PuzzleAnalysis, after: PuzzleAnalysis, cancel: Cancel
) -> list[Edit] | None:
    """Writes each word anew where it lies, or returns None if that would spoil the puzzle.

    A word that gets shorter, as BAER does, leaves its last tiles as filler.
    """
    board = after.puzzle.board
    if board is None or not board.letter_counts:
        return []
    tiles = list(board.tiles)
    laid = []
    for old in before.puzzle.theme_entries.values():
        word = after.puzzle.language.spell_entry(old.spelling)
        path = shown_path(before, old.word, cancel) or ()
        laid += [word] if path else []
        if word != old.word and len(path) == len(letters_of(old.word)):
            for index, letter in zip(path, letters_of(word), strict=False):
                tiles[index] = tiles[index] if tiles[index].is_wildcard else Tile(letter)
    board = board.with_tiles(tiles)
    respelled = after.with_board(board)
    breaks_rule = any(
        rule.first_fault(respelled, cancel) and not rule.first_fault(before, cancel)
        for rule in before.game.rules
    )
    if breaks_rule or not all(map(respelled.witnesses(laid, cancel).get, laid)):
        return None
    return CheckedEdits(after.puzzle).change_tiles(board)
