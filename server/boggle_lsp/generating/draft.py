"""Edits a user's puzzle for generate: its tiles, and the words and settings that go with them.

A theme word that the dictionary lacks is added to `allow:`, and a comment in the puzzle names it.
The comment tells these words from those that the user allowed. So when such a word leaves the
theme, as a corrected typo does, the next fill can take it out of `allow:` again.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain

from propcache.api import cached_property

from boggle_lsp.base.wording import clip, either, first_few
from boggle_lsp.document import kinds
from boggle_lsp.document.board.tiles import write_tile
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import Entry, Overrides, Puzzle, resolve
from boggle_lsp.document.settings import word_rules_for
from boggle_lsp.document.spans import Edit, apply_edits
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import as_typed

NOTE_START = "added by generate for the theme: "

_MOST_NAMED = 50  # words in one remark
_MOST_GUESSES = 2
_TWO_TYPOS_FROM = 7  # letters; two typos would turn a shorter word into almost any other


class UnsafeEdit(Exception):
    """After the edit, the text would be read as something else than was meant."""


class Draft:
    """The text of one puzzle, into which a request is written. An edit may raise `UnsafeEdit`.

    It gains `settings` and the words of `request`, and `blank` if it has no board. With
    `replaces_words`, the words that `request` does not list are removed from `words:`.
    It is parsed without the rest of its pack, so that a change costs only this puzzle.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        request: Puzzle,
        blank: Board,
        settings: Overrides,
        *,
        replaces_words: bool,
    ) -> None:
        span = puzzle.syntax.span
        # With this text before and after it, it is still read as part of a pack.
        self._frame = editor_for(puzzle.document).frame(span)
        self._defaults = puzzle.defaults
        self._read(span.of(puzzle.document.text))
        if self._puzzle.syntax.grid.span is None:
            self._apply(self._edits.replace_board(blank))
        self.change_settings(settings)
        self._change_lists(request, replaces_words)

    def change_settings(self, settings: Overrides) -> None:
        for key, value in settings.items():
            if key not in self._puzzle.given or self._puzzle.given[key].value != value:
                self._apply(self._edits.set_setting(key, value))

    def text_with(self, board: Board) -> str:
        """Returns the text with other tiles, in the board's own case and notation if that can be.

        Rows that are aligned as the formatter does it are aligned again.
        """
        puzzle = self._puzzle
        others = editor_for(puzzle.document).keep_entries(puzzle, board) + self._new_values(board)
        ways = [] if self._is_formatted else [self._edits.change_tiles]
        for way in (*ways, self._edits.replace_board):
            if (edits := way(board)) is not None:
                text = self._edited(edits + others)
                if not self._is_typed_otherwise:
                    return text
                if respelled := self._spelled_as_typed(text):
                    return respelled
        return self._edited(None if edits is None else edits + others)

    def _new_values(self, board: Board) -> list[Edit]:
        """Writes the new letter's value wherever the grid of values repeated the old letter's."""
        puzzle = self._puzzle
        edits = []
        for index in dropped_values(puzzle, board):
            scoring = word_rules_for(puzzle.settings, puzzle.language).scoring
            row, column = board.topology.position(index)
            cell = puzzle.syntax.premium_grids["values"].rows[row].tiles[column]
            value = scoring.value_of(board, index, board.tiles[index].letters)
            edits.append(Edit(cell.span, str(value)))
        return edits

    @cached_property
    def _is_typed_otherwise(self) -> bool:
        """Whether any letter is typed otherwise than the formatter has it, as `a` and `QU` are."""
        puzzle = self._puzzle
        typed = zip(
            puzzle.board.tiles if puzzle.board else (),
            chain(*puzzle.syntax.grid.texts),
            strict=False,
        )
        return any(
            tile.letters and text != write_tile(tile, puzzle.language) for tile, text in typed
        )

    def _spelled_as_typed(self, text: str) -> str | None:
        """Respells the tiles of a filled text, or returns None if it would then be misread.

        A tile that stays is as it was typed. New ones are in lower case if most of the old were.
        """
        old, filled = self._puzzle, self._parsed(text)
        if old.board is None or filled.board is None:
            return None
        typed = [span.of(old.document.text) for span in old.tile_spans]
        is_lower = sum(map(str.islower, typed)) > sum(map(str.isupper, typed))
        is_same_size = old.board.topology == filled.board.topology
        edits = []
        for index, (tile, span) in enumerate(
            zip(filled.board.tiles, filled.tile_spans, strict=True)
        ):
            if is_same_size and tile.letters and tile == old.board.tiles[index]:
                edits.append(Edit(span, typed[index]))
            elif is_lower:
                edits.append(Edit(span, old.language.lower(span.of(filled.document.text))))
        respelled = self._unframed(apply_edits(filled.document.text, edits))
        again = self._parsed(respelled)
        known = {found.code for found in old.diagnostics}
        is_in_doubt = any(each.casts_doubt and each.code not in known for each in again.diagnostics)
        is_read_alike = again.board == filled.board and again.theme == filled.theme
        return respelled if is_read_alike and not is_in_doubt else None

    def _change_lists(self, request: Puzzle, replaces_words: bool) -> None:
        kept = {listed.word for listed in request.own_words("words")}
        dropped = {each.span for each in self._puzzle.own_words("words") if each.word not in kept}
        if replaces_words and dropped:
            self._apply(self._edits.remove_words(dropped))
        if lapsed := {listed.word for listed in lapsed_words(self._puzzle)}:
            with self._noting(added_note(self._puzzle, without=lapsed)):
                allowed = self._puzzle.own_words("allow")
                spans = {each.span for each in allowed if each.word in lapsed}
                self._apply(self._edits.take_back_words(spans))
        for kind in ("words", "bonus", "avoid"):
            if new := self._unlisted(request, kind):
                self._apply(self._edits.add_words(kind, new))
        own = self._puzzle
        changed = {
            word: entry.clue
            for word, entry in request.theme_entries.items()
            if word in own.theme and entry.clue not in ("", own.clues.get(word))
        }
        if changed:
            self._apply(self._edits.set_clues(changed))
        # A new `allow:` comes last, where a later fill can remove it again with its header.
        if new := self._unlisted(request, "allow"):
            with self._noting(added_note(self._puzzle, new)):
                self._apply(self._edits.add_words("allow", new))

    @contextmanager
    def _noting(self, note: str) -> Iterator[None]:
        """Takes the comment away while `allow:` changes, so that its new text stands below that."""
        self._apply(self._edits.set_note(NOTE_START, ""))
        yield
        self._apply(self._edits.set_note(NOTE_START, note))

    def _unlisted(self, request: Puzzle, kind: SectionKind) -> list[str]:
        """Returns the words that the request has in a list and the draft lacks, as typed."""
        puzzle = self._puzzle
        own = {each.word for each in puzzle.own_words(kind)}
        new: dict[str, str] = {}
        for entry in request.own_words(kind):
            word = puzzle.language.spell_entry(entry.spelling)
            if word not in own and word not in puzzle.inherited_set(kind):
                new.setdefault(word, entry.spelling if kind == "words" else entry.as_one_word)
        return list(new.values())

    @cached_property
    def _is_formatted(self) -> bool:
        board = self._puzzle.board
        edits = self._edits.replace_board(board) if board else None
        return edits is not None and self._edited(edits).lower() == self._text.lower()

    def _apply(self, edits: list[Edit] | None) -> None:
        if edits != []:
            self._read(self._edited(edits))

    def _edited(self, edits: list[Edit] | None) -> str:
        if edits is None:
            raise UnsafeEdit
        return self._unframed(apply_edits(self._puzzle.document.text, edits))

    def _unframed(self, framed: str) -> str:
        before, after = self._frame
        return framed.removeprefix(before).removesuffix(after)

    def _read(self, text: str) -> None:
        self._text = text
        self._puzzle = self._parsed(text)
        self._edits = CheckedEdits(self._puzzle)

    def _parsed(self, text: str) -> Puzzle:
        document = replace(parse(text.join(self._frame)), defaults=self._defaults.syntax)
        return resolve(document, defaults=self._defaults)


def dropped_values(puzzle: Puzzle, board: Board) -> list[int]:
    """Returns the squares whose written values a refill has dropped along with their tiles."""
    old = puzzle.board.premiums if puzzle.board else ()
    return [
        index
        for index, (before, after) in enumerate(zip(old, board.premiums, strict=False))
        if before.value is not None and after.value is None
    ]


def added_note(puzzle: Puzzle, new: Iterable[str] = (), without: Container[str] = ()) -> str:
    """Returns the comment's text after `NOTE_START`, with some words added or left out."""
    kept = [text for word, text in _added_words(puzzle).items() if word not in without]
    return ", ".join(dict.fromkeys([*kept, *new]))


def _added_words(puzzle: Puzzle) -> dict[str, str]:
    """Maps each word that the comment names, and `allow:` still has, to its form in the comment."""
    allowed = {listed.word for listed in puzzle.own_words("allow")}
    if not allowed:
        return {}
    note = editor_for(puzzle.document).note(puzzle.syntax, NOTE_START)
    named = {puzzle.language.spell(text): text for text in note.replace(",", " ").split()}
    return {word: text for word, text in named.items() if word in allowed}


def lapsed_words(puzzle: Puzzle) -> list[Entry]:
    """Returns the entries of `allow:` that were added for a word which is no longer listed."""
    lapsed = _added_words(puzzle).keys() - puzzle.theme
    lapsed -= {listed.word for listed in puzzle.all_words("bonus")}
    return [listed for listed in puzzle.own_words("allow") if listed.word in lapsed]


def allow_remarks(
    analysis: PuzzleAnalysis, added: Sequence[Entry], lapsed: Sequence[Entry]
) -> Iterator[Diagnostic]:
    """Says what `allow:` gains, each with the nearest real word, and what it loses."""

    def with_guess(entry: Entry) -> str:
        guesses = [clip(guess) for guess in _nearest_words(analysis, entry.word)]
        return as_typed(entry) + (f" (did you mean {either(guesses)}?)" if guesses else "")

    if added:
        yield kinds.ADDED_TO_ALLOW.at(added[0].span, words=_names(added, with_guess))
    if lapsed:
        yield kinds.REMOVED_FROM_ALLOW.at(lapsed[0].span, words=_names(lapsed, as_typed))


def _names(listed: Iterable[Entry], name: Callable[[Entry], str]) -> str:
    entries = {entry.word: entry for entry in listed}.values()
    return first_few(map(name, entries), len(entries), _MOST_NAMED)


def _nearest_words(analysis: PuzzleAnalysis, word: str) -> list[str]:
    """Returns the dictionary's words that `word` is most likely a typo for."""
    rude = analysis.game.rude_words
    common = analysis.game.common_words or ()
    letters = letters_of(word)

    def likelihood(other: str) -> tuple[bool, bool]:
        return set(other) == set(word), other in common  # most typos swap or double a letter

    for typos in (1, 2) if len(letters) >= _TWO_TYPOS_FROM else (1,):
        near = set(analysis.vocabulary.lexicon[0].near(letters, typos))
        if near := near - rude.words if rude else near:
            best = max(map(likelihood, near))
            return sorted(other for other in near if likelihood(other) == best)[:_MOST_GUESSES]
    return []
