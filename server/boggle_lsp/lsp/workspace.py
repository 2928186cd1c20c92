"""The client's folders, which hold puzzle files and word lists, and the URIs that name them."""

import os
import re
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote

from lsprotocol import types
from pygls.uris import to_fs_path

from boggle_lsp.base.files import puzzle_files
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.game import Services
from boggle_lsp.game.list_files import Folders

# Clients ask for the files every few seconds, so a slow walk is followed by a long rest.
_QUICK_WALK = 0.05  # seconds
_REST_AFTER_WALK = 20  # times the walk's own duration
_DRIVE = re.compile(r"^file:///[A-Za-z]:")


class Workspace:
    """The folders that the client has open, and the maker of analyses for files in them."""

    def __init__(self, folder_uris: Iterable[str], services: Services, encoding: str) -> None:
        self.folders = _paths_of(folder_uris)
        self.services = services
        self.encoding = encoding
        self._lock = threading.Lock()
        self._files: list[Path] = []
        self._next_walk = 0.0

    def change_folders(self, event: types.WorkspaceFoldersChangeEvent) -> None:
        gone = _paths_of(folder.uri for folder in event.removed)
        added = _paths_of(folder.uri for folder in event.added)
        kept = [folder for folder in self.folders if folder not in gone]
        self.folders = tuple(dict.fromkeys([*kept, *added]))
        self._next_walk = 0.0

    def analyse(
        self, text: str, file: Path | None, previous: DocumentAnalysis | None = None
    ) -> DocumentAnalysis:
        """Starts the analysis of a text. An untitled document has no `file`.

        Word lists are sought beside the file, then in the folders that hold it, or else in all.
        """
        folders = self.folders
        if file:
            holding = [folder for folder in folders if folder in file.parents]
            folders = (file.parent, *(sorted(holding, reverse=True) or folders))
        return DocumentAnalysis(text, self.services, folders, self.encoding, previous=previous)

    def files(self) -> list[Path]:
        """Returns the `.boggle` files below the folders."""
        with self._lock:
            began = time.monotonic()
            if began >= self._next_walk:
                names = (name for folder in self.folders for name in puzzle_files(str(folder)))
                self._files = [Path(name) for name in dict.fromkeys(names) if os.path.isfile(name)]
                took = time.monotonic() - began
                self._next_walk = began + _REST_AFTER_WALK * took if took > _QUICK_WALK else 0.0
            return self._files


def _paths_of(uris: Iterable[str]) -> Folders:
    return tuple(path for path in map(path_of, uris) if path)


def _without_host(uri: str) -> str:
    return re.sub(r"^file://localhost/|^file:/(?!/)", "file:///", uri, flags=re.IGNORECASE)


def uri_key(uri: str) -> str:
    """Returns one spelling for a file. Clients differ in escapes, host and a drive's case."""
    plain = unquote(_without_host(uri), errors="surrogateescape")
    return _DRIVE.sub(lambda drive: drive[0].lower(), plain)


def path_of(uri: str) -> Path | None:
    """Returns the file or folder that a URI names, or None where it is not on disk."""
    try:
        path = to_fs_path(_without_host(uri))
    except ValueError:
        return None
    return Path(path) if path else None
