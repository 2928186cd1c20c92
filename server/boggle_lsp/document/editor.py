"""What can be read from and done to a document, whichever form it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from boggle_lsp.base.json import JsonValue
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import Edit, Span, line_ending
from boggle_lsp.document.syntax import Document, PuzzleSyntax, Section, SectionKind
from boggle_lsp.engine.model.board import Board


@dataclass(slots=True)
class ListItem:
    """A listed word as it is written, with what a user has put beside it."""

    word: str
    span: Span | None = field(default=None, compare=False)
    marks: tuple[str, ...] = ()  # checkboxes, and numbers such as points
    comment: str = ""
    clue: str = ""  # in text


Lists = dict[str, list[ListItem]]  # by label, such as `words` or `player Ann`


def by_label(sections: Iterable[tuple[str, list[ListItem]]]) -> Lists:
    """Joins the lists that have one label. An empty one is dropped, unless it names a player."""
    lists: Lists = {}
    for label, entries in sections:
        if entries or label.startswith("player "):
            lists.setdefault(label, []).extend(entries)
    return lists


class Editor(ABC):
    """Knows how one form is written. Its edits leave the rest of the file as it is.

    They are not checked, so whatever reaches a user's file goes through `CheckedEdits`.
    """

    def __init__(self, document: Document) -> None:
        self.document = document
        self.text = document.text
        self.newline = line_ending(self.text)

    def entries(self, section: Section) -> list[ListItem]:
        """Returns a list's words, each with what stands beside it."""
        return [ListItem(word.text, word.span) for word in section.words]

    def lists(self, syntax: PuzzleSyntax) -> Lists:
        return by_label((section.label, self.entries(section)) for section in syntax.sections)

    @abstractmethod
    def replace_board(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        """Puts the tiles of `board` in the place of the puzzle's own, or gives it its first."""

    @abstractmethod
    def replace_premiums(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        """Rewrites each grid of values or multipliers that the puzzle has, to those of `board`."""

    @abstractmethod
    def set_setting(self, puzzle: Puzzle, key: str, value: JsonValue) -> list[Edit]:
        """Changes one of the puzzle's settings, or adds it."""

    @abstractmethod
    def start_list(self, puzzle: Puzzle, kind: SectionKind, words: Sequence[str]) -> list[Edit]:
        """Adds a new list at the puzzle's end."""

    @abstractmethod
    def append_words(self, section: Section, words: Sequence[str]) -> list[Edit]:
        """Adds words at a list's end."""

    @abstractmethod
    def remove_words(self, section: Section, spans: Collection[Span]) -> list[Edit]:
        """Removes those of a list's words that stand at `spans`."""

    @abstractmethod
    def set_clues(self, puzzle: Puzzle, clues: Mapping[str, str]) -> list[Edit]:
        """Gives clues to listed words, which are named as the tiles spell them."""

    @abstractmethod
    def remove_last_list(self, puzzle: Puzzle) -> list[Edit]:
        """Removes the puzzle's last list whole, which undoes `start_list`."""

    @abstractmethod
    def note(self, syntax: PuzzleSyntax, start: str) -> str:
        """Finds a puzzle's comment line that begins with `start`, and returns the rest of it."""

    @abstractmethod
    def set_note(self, puzzle: Puzzle, start: str, rest: str) -> list[Edit]:
        """Writes that line, at the puzzle's end if it is new. With no `rest`, it is removed."""

    @abstractmethod
    def frame(self, puzzle: Span) -> tuple[str, str]:
        """Returns text to put before and after a lone puzzle, so that it reads as in its pack."""

    def sort_words(self, section: Section, key: Callable[[str], str]) -> list[Edit]:
        """Sorts a list. The words swap places, so its layout stays."""
        order = sorted(range(len(section.words)), key=lambda at: key(section.words[at].text))
        slots = self._movable_spans(section)
        return [
            Edit(target, source.of(self.text))
            for at, moved_from in enumerate(order)
            for target, source in zip(slots[at], slots[moved_from], strict=True)
            if target.of(self.text) != source.of(self.text)
        ]

    def add_missing_headers(self, syntax: PuzzleSyntax) -> list[Edit]:
        """Gives a header to each list that has none, so that no edit can make it look like rows."""
        return []

    def keep_entries(self, puzzle: Puzzle, board: Board) -> list[Edit]:
        """Marks where the entries end, if they would be read otherwise beside another board."""
        return []

    @abstractmethod
    def formattings(self, indent: str) -> Iterator[str]:
        """Yields the document in canonical notation, with LF line ends, the best attempt first."""

    @abstractmethod
    def notes(self) -> list[str]:
        """Returns the document's comments, without their markers."""

    @abstractmethod
    def leftovers(self, syntax: PuzzleSyntax) -> JsonValue:
        """Returns what the document holds besides its settings, its board and its entries."""

    def _movable_spans(self, section: Section) -> Sequence[Sequence[Span]]:
        """Returns, for each word, the stretches of text that move with it."""
        return [[word.span] for word in section.words]


def item_removals(items: Sequence[Span], is_removed: Sequence[bool]) -> list[Edit]:
    """Removes some of a run of items with their separators. At least one item must stay.

    Those ahead of the first that stays go with the separator after them, and the others with the
    one before.
    """
    first_kept = is_removed.index(False)
    spans = [Span(items[0].start, items[first_kept].start)] if first_kept else []
    spans += [
        Span(items[at - 1].end, items[at].end)
        for at in range(first_kept + 1, len(items))
        if is_removed[at]
    ]
    return [Edit(span, "") for span in spans]
