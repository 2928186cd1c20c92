"""The facts about one version of a document."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from boggle_lsp.document.editor import Editor
from boggle_lsp.document.forms import editor_for
from boggle_lsp.document.parse import parse
from boggle_lsp.document.positions import Positions, Range
from boggle_lsp.document.puzzle import Overrides, PackDefaults
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import Document, LazyList
from boggle_lsp.game.list_files import Folders
from boggle_lsp.game.memo import LazyFacts, Memo
from boggle_lsp.game.pack_analysis import PackAnalysis, Signatures, Surroundings
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.services import Services


class DocumentAnalysis(LazyFacts):
    """One text and all that follows from it. It never changes, so any thread may use it.

    It takes over the results of `previous`, which is the version before it.
    """

    def __init__(
        self,
        text: str,
        services: Services,
        folders: Folders = (),
        encoding: str = "utf-16",
        *,
        previous: DocumentAnalysis | None = None,
        overrides: Overrides | None = None,
    ) -> None:
        super().__init__()
        self.text = text
        self.services = services
        self.folders = folders
        self.positions: Positions = Positions(
            text, encoding, previous.positions if previous else None
        )
        self.memo: Memo = Memo(previous.memo if previous else None)
        self._overrides = overrides
        # That of the latest version to have been parsed, until this one's takes its place.
        self._latest_pack: PackAnalysis | None = previous._latest_pack if previous else None

    @property
    def pack(self) -> PackAnalysis:
        return self.once("pack", self._parse)

    def _parse(self) -> PackAnalysis:
        earlier = self._latest_pack
        document = parse(self.text, earlier.document if earlier else None)
        surroundings = Surroundings(self.services, self.folders, self._overrides)
        self._latest_pack = PackAnalysis(document, surroundings, self.memo, earlier)
        return self._latest_pack

    @property
    def document(self) -> Document:
        return self.pack.document

    @property
    def defaults(self) -> PackDefaults:
        return self.pack.defaults

    @property
    def editor(self) -> Editor:
        return self.once("editor", lambda: editor_for(self.document))

    @property
    def puzzles(self) -> Sequence[PuzzleAnalysis]:
        return LazyList(len(self.document.puzzles), self.pack.puzzle)

    def puzzle_at(self, offset: int) -> PuzzleAnalysis:
        return self.pack.puzzle(self.document.index_at(offset))

    def moved(self, span: Span, distance: int) -> Span:
        """Returns where a span of a puzzle's result is now. One in the defaults has not moved."""
        if not distance or span.start < self._defaults_end:
            return span
        return Span(span.start + distance, span.end + distance)

    def range_of(self, span: Span, distance: int = 0) -> Range:
        """Returns the range of `moved(span, distance)`."""
        if distance and span.start < self._defaults_end:
            distance = 0
        return self.positions.range(span, distance)

    @cached_property
    def _defaults_end(self) -> int:
        return self.document.defaults.span.end

    @property
    def list_signatures(self) -> Signatures:
        """The files of the word lists, as they were before any reading."""
        return self.pack.list_signatures()

    def lists_changed(self) -> bool:
        """Whether a word list has changed, come or gone since this analysis first looked."""
        return "pack" in self._facts and self.pack.lists_changed()
