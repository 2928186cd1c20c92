"""Why a word has no path."""

from collections.abc import Sequence
from typing import NamedTuple


class Remedy(NamedTuple):
    """A setting with which the word would be found."""

    key: str
    value: str | int


class Cause(NamedTuple):
    """An explanation that completes the words "it has no path:"."""

    message: str
    tiles: Sequence[tuple[int, str]] = ()  # the tiles to point at, each with a remark
    remedy: Remedy | None = None
