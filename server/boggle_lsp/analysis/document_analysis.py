"""The facts about one version of a document."""

from __future__ import annotations

from pathlib import Path

from boggle_lsp.analysis.list_files import FILE_SETTINGS, Folders, places_for
from boggle_lsp.analysis.memo import LazyFacts, Memo
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.analysis.services import Services
from boggle_lsp.base.files import FileSignature, file_signature
from boggle_lsp.document.editor import Editor
from boggle_lsp.document.editors import editor_for
from boggle_lsp.document.parse import parse
from boggle_lsp.document.positions import Positions
from boggle_lsp.document.puzzle import Overrides, PackDefaults, resolve
from boggle_lsp.document.syntax import Document
from boggle_lsp.wordlists.hunspell.files import files_behind


class DocumentAnalysis(LazyFacts):
    """One text and all that follows from it. It never changes, so any thread may use it.

    It takes over the search results of `previous`, which is the version before it.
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
        self.positions = Positions(text, encoding)
        self.memo: Memo = Memo(previous.memo if previous else None)
        self.list_signatures: dict[Path, FileSignature | None] = {}  # from before any reading
        self._overrides = overrides

    @property
    def document(self) -> Document:
        return self.once("document", lambda: parse(self.text))

    @property
    def defaults(self) -> PackDefaults:
        return self.once("defaults", lambda: PackDefaults(self.document))

    @property
    def editor(self) -> Editor:
        return self.once("editor", lambda: editor_for(self.document))

    @property
    def puzzles(self) -> list[PuzzleAnalysis]:
        return self.once("puzzles", self._analyse_puzzles)

    def _analyse_puzzles(self) -> list[PuzzleAnalysis]:
        document = self.document
        puzzles = [
            resolve(document, index, self._overrides, self.defaults)
            for index in range(len(document.puzzles))
        ]
        places = {
            file
            for puzzle in puzzles
            for key in FILE_SETTINGS
            for place in places_for(puzzle, key, self.folders)
            for file in files_behind(place)
        }
        self.list_signatures = {place: file_signature(place) for place in places}
        return [
            PuzzleAnalysis(puzzle, self.folders, self.services, self.memo) for puzzle in puzzles
        ]

    def puzzle_at(self, offset: int) -> PuzzleAnalysis:
        return self.puzzles[self.document.index_at(offset)]

    def lists_changed(self) -> bool:
        """Whether a word list has changed, come or gone since this analysis first looked."""
        return any(file_signature(path) != seen for path, seen in self.list_signatures.items())
