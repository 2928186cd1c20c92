"""Finds the word lists that a puzzle's settings name: files, or lists that are built in."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.wordlists.built_in import BUILT_IN
from boggle_lsp.wordlists.source import files_behind

Folders = tuple[Path, ...]  # where a relative path is tried, before the working folder

# The settings that keep a review of the words in a file, by the list that each acts as.
REVIEW_FILES = {"allow": "allowFile", "bonus": "bonusFile"}
# Each setting that may name a file, with its values that name none.
LIST_NAMES: dict[str, tuple[str, ...]] = {
    "dictionary": (*BUILT_IN, "none"),
    "required": (*BUILT_IN, "all"),
    "avoidFile": (),
    **dict.fromkeys(REVIEW_FILES.values(), ()),
}
FILE_SETTINGS = tuple(LIST_NAMES)


def list_setting(puzzle: Puzzle, key: str) -> str | tuple[str, ...] | None:
    """Returns the value of one of the `FILE_SETTINGS`."""
    return cast("str | tuple[str, ...] | None", puzzle.settings.get(key))


def places_for(puzzle: Puzzle, key: str, folders: Folders) -> list[Path]:
    """Returns where the file that a setting names may be, in the order to try them."""
    name = list_setting(puzzle, key) if key in puzzle.given else None
    if not isinstance(name, str) or name in LIST_NAMES[key]:
        return []
    whole_paths = (Path(os.path.abspath(place)) for place in _places(name, folders))
    return puzzle.defaults.shared((name, folders), lambda: list(whole_paths))


def _places(name: str, folders: Folders) -> Iterator[Path]:
    """Yields the path from each folder, and then the path from the working folder."""
    for base in (*folders, Path()):
        yield Path(os.path.normpath(base / os.path.expanduser(name)))


def list_files(puzzle: Puzzle, folders: Folders) -> frozenset[Path]:
    """Returns every file that bears on a puzzle's word lists, whether or not it exists.

    A relative path stays so, which lets a watch on it notice a change of the working folder.
    """
    values = [list_setting(puzzle, key) for key in FILE_SETTINGS if key in puzzle.given]
    names = tuple([value for value in values if isinstance(value, str)])
    if not names:
        return frozenset()
    places = (place for name in names for place in _places(name, folders))
    files = (file for place in places for file in files_behind(place))
    return puzzle.defaults.shared((list_files, names, folders), lambda: frozenset(files))


def file_for(puzzle: Puzzle, key: str, folders: Folders) -> Path | None:
    """Returns the file that a setting names, or where it should be. It may name no file."""
    places = places_for(puzzle, key, folders)
    return next(filter(os.path.exists, places), places[0]) if places else None


def moved_paths(puzzle: Puzzle, folders: Folders, saved_as: Path | None) -> dict[str, str]:
    """Returns, by setting, the whole paths of the lists that a copy of a puzzle would miss.

    The copy is read from the folder of `saved_as`, or else from the working folder. Beside its
    source, it keeps every path that the source has.
    """
    home = Path(os.path.abspath(saved_as.parent if saved_as else os.curdir))
    is_beside_source = bool(saved_as and folders) and Path(os.path.abspath(folders[0])) == home
    keys = [key for key in FILE_SETTINGS if key in puzzle.overrides or not is_beside_source]
    files = {key: file_for(puzzle, key, folders) for key in keys}
    return {
        key: str(file)
        for key, file in files.items()
        if file and file != places_for(puzzle, key, (home,))[0]
    }


def namesake_warning(puzzle: Puzzle, key: str, folders: Folders) -> str | None:
    """Returns a warning if a setting names a built-in list, and a file has that name too."""
    name = list_setting(puzzle, key) if key in puzzle.given else None
    is_built_in = name in LIST_NAMES[key] and name in BUILT_IN
    if not is_built_in or not any(map(os.path.isfile, _places(str(name), folders))):
        return None
    return f"{name} is the built-in list. For the file of that name, write ./{name}."
