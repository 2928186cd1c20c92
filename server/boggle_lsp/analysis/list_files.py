"""Finds the files that a puzzle's settings name."""

import os
from pathlib import Path

from boggle_lsp.document.settings import Settings
from boggle_lsp.wordlists import loader

Folders = tuple[Path, ...]  # where a relative path is tried, before the working folder

FILE_SETTINGS = ("dictionary", "avoidFile")
BUILT_IN_NAMES = (*loader.BUILT_IN, "none")


def list_setting(settings: Settings, key: str) -> str | tuple[str, ...] | None:
    """Returns the value of one of the `FILE_SETTINGS`."""
    return settings.dictionary if key == "dictionary" else settings.avoid_file


def places_for(settings: Settings, key: str, folders: Folders) -> list[Path]:
    """Returns where the file that a setting names may be, in the order to try them."""
    name = list_setting(settings, key)
    if not isinstance(name, str) or (key == "dictionary" and name in BUILT_IN_NAMES):
        return []
    return [Path(os.path.abspath(base / os.path.expanduser(name))) for base in (*folders, Path())]


def file_for(settings: Settings, key: str, folders: Folders) -> Path | None:
    """Returns the file that a setting names, or where it should be. It may name no file."""
    places = places_for(settings, key, folders)
    return next(filter(os.path.exists, places), places[0]) if places else None
