"""Finds the `.boggle` files below a folder."""

import os


def puzzle_files(folder: str) -> list[str]:
    """Returns the `.boggle` files below `folder`, sorted, without hidden files and folders.

    That leaves out Emacs's lock files and a Mac's `._` files. `node_modules` is left out too.
    A folder that cannot be listed is kept, so that reading it reports the cause.
    """
    found: list[str] = []
    unlisted: list[OSError] = []
    for parent, inner, names in os.walk(folder, onerror=unlisted.append):
        inner[:] = [name for name in inner if not name.startswith(".") and name != "node_modules"]
        files = [
            os.path.normpath(os.path.join(parent, name))
            for name in names
            if name.lower().endswith(".boggle") and not name.startswith(".")
        ]
        found += [file for file in files if os.path.isfile(file) or not os.path.exists(file)]
    return sorted([*found, *(error.filename for error in unlisted)])
