"""What can be done to a document, whichever form it has."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.document.diagnostic import Fix
from boggle_lsp.document.puzzle import ListedWord, Puzzle
from boggle_lsp.document.spans import Edit, Span, line_ending
from boggle_lsp.document.syntax import Document, Section, SectionKind
from boggle_lsp.engine.model.board import Board


class Editor(ABC):
    """Makes edits to one document. They leave the rest of the file as it is written.

    A method returns no edits where it cannot be sure of them.
    """

    form_name: str  # as people call the form
    quote: str  # what stands on either side of a word or a path

    def __init__(self, document: Document) -> None:
        self.document = document
        self.text = document.text
        self.newline = line_ending(document.text)

    @abstractmethod
    def key_name(self, key: str) -> str:
        """Writes a setting's JSON key as this form spells it."""

    @abstractmethod
    def replace_board(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        """Puts `board` in the place of the puzzle's own, or gives the puzzle its first."""

    @abstractmethod
    def set_setting(self, puzzle: Puzzle, key: str, value: JsonValue) -> list[Edit]:
        """Changes one of the puzzle's settings, or adds it."""

    def add_words(
        self,
        puzzle: Puzzle,
        kind: SectionKind,
        words: Sequence[str],
        section: Section | None = None,
    ) -> list[Edit]:
        """Appends words to `section`, or else to the last list of that kind, or starts one."""
        of_kind = (part for part in reversed(puzzle.syntax.sections) if part.kind == kind)
        if section := section or next(of_kind, None):
            return self._append_words(puzzle, section, words)
        return self._start_list(puzzle, kind, words)

    def remove_words(self, puzzle: Puzzle, spans: Collection[Span]) -> list[Edit]:
        """Removes the words that stand at `spans`."""
        holding = (
            part
            for part in puzzle.syntax.sections
            if any(word.span in spans for word in part.words)
        )
        return [edit for section in holding for edit in self._remove_words(puzzle, section, spans)]

    def sort_words(self, puzzle: Puzzle, section: Section) -> list[Edit]:
        """Sorts a list. The words swap places, so its layout stays."""
        spans = self._movable_spans(section)
        order = sorted(
            range(len(spans)), key=lambda at: puzzle.language.spell(section.words[at].text)
        )
        return [
            Edit(spans[at], spans[source].of(self.text))
            for at, source in enumerate(order)
            if at != source
        ]

    @abstractmethod
    def make_player(self, listed: ListedWord) -> list[Fix]:
        """Offers to turn what was read as a word into a player's header."""

    @abstractmethod
    def formattings(self, indent: str) -> Iterator[str]:
        """Yields the document in canonical notation, with LF line ends, the best attempt first."""

    @abstractmethod
    def notes(self) -> list[str]:
        """Returns the document's comments, without their markers."""

    @abstractmethod
    def write(self, notes: Sequence[str]) -> str:
        """Writes the document anew in this form, whichever it has, with `notes` as comments."""

    @abstractmethod
    def _append_words(
        self, puzzle: Puzzle, section: Section, words: Sequence[str]
    ) -> list[Edit]: ...

    @abstractmethod
    def _start_list(
        self, puzzle: Puzzle, kind: SectionKind, words: Sequence[str]
    ) -> list[Edit]: ...

    @abstractmethod
    def _remove_words(
        self, puzzle: Puzzle, section: Section, spans: Collection[Span]
    ) -> list[Edit]: ...

    @abstractmethod
    def _movable_spans(self, section: Section) -> list[Span]:
        """Returns, for each word, the text that moves with it."""
