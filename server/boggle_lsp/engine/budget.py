"""How a search is bounded and stopped.

Budgets count steps of work, never time. A step is about one look at one tile.
"""

from __future__ import annotations

import weakref
from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

T = TypeVar("T")

AUDIT_CALLS = 200_000  # calls of the textbook search, for an audit record
QUICK_SEARCH_STEPS = 300_000  # what each word of a list gets at first
WORD = 200_000_000  # for one word
WORD_LIST = 400_000_000  # shared by the words of a list that a quick search does not settle
SOLVE = 4_000_000_000  # for all the words of a board
WHILE_TYPING = 150_000_000  # for a whole board in the editor, plus TYPING_TILE for each tile
TYPING_TILE = 8_000
MOST_POINTS = 2**53 - 1  # the largest whole number that every reader of JSON keeps exactly


class Progress(Protocol):
    """Hears the share of some work that is done, from 0 to 1, and any words on it."""

    def __call__(self, share: float, message: str = "") -> None: ...


def no_progress(share: float, message: str = "") -> None:
    """Discards a report, for callers that do not show progress."""


class SearchExhausted(Exception):
    """A search ran out of budget, so its answer is unknown."""

    consequence = "the answer is unknown"


class TooManyPoints(SearchExhausted):
    """A score went past `MOST_POINTS`, so it is unknown."""


class Cancelled(Exception):
    """The caller no longer wants the answer."""


class Cancel:
    """A flag that any thread may set, and that the kernel polls without the GIL.

    Setting a parent sets its children too, but not the other way round.
    """

    def __init__(self, parent: Cancel | None = None) -> None:
        self.flag = bytearray(1)
        self._children: list[weakref.ref[Cancel]] = []
        if parent is not None:
            parent._children.append(weakref.ref(self, parent._children.remove))
            if parent.is_set():
                self.set()

    def set(self) -> None:
        self.flag[0] = 1
        for reference in self._children.copy():
            if child := reference():
                child.set()

    def is_set(self) -> bool:
        return bool(self.flag[0])

    def check(self) -> None:
        """Raises `Cancelled` if the flag is set."""
        if self.flag[0]:
            raise Cancelled


def until_stopped(items: Iterable[T], stop: Cancel) -> Iterator[T]:
    """Yields the items, but raises `Cancelled` as soon as `stop` is set."""
    for item in items:
        stop.check()
        yield item
