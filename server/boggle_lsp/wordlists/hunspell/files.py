"""Finds the two files of a Hunspell dictionary."""

from pathlib import Path
from typing import NamedTuple


class HunspellFiles(NamedTuple):
    """Where a dictionary's stems and its affix rules would be. Either may be missing."""

    dic: Path
    aff: Path


def hunspell_files(path: Path) -> HunspellFiles | None:
    """Returns the pair that a .dic or an .aff file belongs to, and None for any other name."""
    if path.suffix.lower() not in (".dic", ".aff"):
        return None
    dic, aff = (".DIC", ".AFF") if path.suffix.isupper() else (".dic", ".aff")
    if path.suffix.lower() == ".dic":
        return HunspellFiles(path, path.with_suffix(aff))
    return HunspellFiles(path.with_suffix(dic), path)


def files_behind(path: Path) -> tuple[Path, ...]:
    """Returns each file that the list at `path` depends on, whether or not it exists."""
    return hunspell_files(path) or (path,)
