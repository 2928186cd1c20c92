"""Edits a user's puzzle for generate: its tiles, and the words and settings that go with them.

A theme word that the dictionary lacks is added to `allow:`, and a comment in the puzzle names it.
The comment tells these words from those that the user allowed. So when such a word leaves the
theme, as a corrected typo does, the next fill can take it out of `allow:` again.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from propcache.api import cached_property

from boggle_lsp.base.wording import clip, either, first_few
from boggle_lsp.document import kinds
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import Entry, Overrides, Puzzle, resolve
from boggle_lsp.document.spans import Edit, apply_edits
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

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
        """Returns the text with other tiles, in the board's own notation where that can hold them.

        Rows that are aligned as the formatter does it are aligned again.
        """
        edits = None if self._is_formatted else self._edits.change_tiles(board)
        if edits is None:
            edits = self._edits.replace_board(board)
        marks = editor_for(self._puzzle.document).keep_entries(self._puzzle, board)
        return self._edited(None if edits is None else edits + marks)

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
        return edits is not None and self._edited(edits) == self._text

    def _apply(self, edits: list[Edit] | None) -> None:
        if edits != []:
            self._read(self._edited(edits))

    def _edited(self, edits: list[Edit] | None) -> str:
        if edits is None:
            raise UnsafeEdit
        before, after = self._frame
        framed = apply_edits(self._puzzle.document.text, edits)
        return framed.removeprefix(before).removesuffix(after)

    def _read(self, text: str) -> None:
        self._text = text
        document = replace(parse(text.join(self._frame)), defaults=self._defaults.syntax)
        self._puzzle = resolve(document, defaults=self._defaults)
        self._edits = CheckedEdits(self._puzzle)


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

    def with_guess(word: str) -> str:
        guesses = [clip(guess) for guess in _nearest_words(analysis, word)]
        return f"{clip(word)} (did you mean {either(guesses)}?)" if guesses else clip(word)

    if added:
        yield kinds.ADDED_TO_ALLOW.at(added[0].span, words=_names(added, with_guess))
    if lapsed:
        yield kinds.REMOVED_FROM_ALLOW.at(lapsed[0].span, words=_names(lapsed, clip))


def _names(listed: Iterable[Entry], name: Callable[[str], str]) -> str:
    words = list(dict.fromkeys(each.word for each in listed))
    return first_few(map(name, words), len(words), _MOST_NAMED)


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
