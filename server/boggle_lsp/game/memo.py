"""Remembers results: within one version of a document, and from one version to the next."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from functools import partial
from itertools import islice
from typing import TypeVar, cast

from boggle_lsp.engine.budget import SearchExhausted

T = TypeVar("T")

_RAN_OUT = object()
_UNKNOWN = object()
_VERSIONS_KEPT = 3


class LazyFacts:
    """Works each fact out once, whichever thread asks first. Others stay available meanwhile."""

    def __init__(self) -> None:
        self._facts: dict[Hashable, object] = {}
        self._locks: dict[Hashable, threading.Lock] = {}

    def once(self, name: Hashable, compute: Callable[[], T]) -> T:
        if name not in self._facts:
            with self._locks.setdefault(name, threading.Lock()):
                if name not in self._facts:
                    self._facts[name] = compute()
        return cast(T, self._facts[name])


class _Key:
    """A key that is hashed once, since a board or a set of rules is slow to hash."""

    __slots__ = ("_hash", "_value")

    def __init__(self, value: Hashable) -> None:
        self._value = value
        self._hash = hash(value)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Key) and self._value == other._value


class Memo:
    """Keeps the search results that the last few versions used, so its size follows the file's."""

    def __init__(self, previous: Memo | None = None, versions_kept: int = _VERSIONS_KEPT) -> None:
        earlier = filter(None, previous._versions) if previous else ()
        self._versions: list[dict[_Key, object]] = [{}, *islice(earlier, versions_kept)]

    def recall(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Returns the result for `key`, computing it if need be.

        Running out of budget is remembered too, so one key must always mean one budget.
        """
        value = self._outcome(_Key(key), compute)
        if value is _RAN_OUT:
            raise SearchExhausted
        return cast(T, value)

    def _outcome(self, key: _Key, compute: Callable[[], object]) -> object:
        for used in self._versions:
            if (value := used.get(key, _UNKNOWN)) is not _UNKNOWN:
                break
        else:
            try:
                value = compute()
            except SearchExhausted:
                value = _RAN_OUT
        self._versions[0][key] = value
        return value


class PuzzleMemo(Memo):
    """Recalls from a document's memo and from one puzzle's, which outlasts edits to the others.

    What is recalled on the way to a result may be a large tool, so the puzzle keeps no copy of it.
    """

    def __init__(self, of_document: Memo, of_puzzle: Memo) -> None:
        self._versions = of_puzzle._versions
        self._of_document = of_document
        self._busy_threads: set[int] = set()

    def _outcome(self, key: _Key, compute: Callable[[], object]) -> object:
        thread = threading.get_ident()
        if thread in self._busy_threads:
            return self._of_document._outcome(key, compute)
        self._busy_threads.add(thread)
        try:
            value = self._of_document._outcome(key, partial(super()._outcome, key, compute))
        finally:
            self._busy_threads.remove(thread)
        self._versions[0][key] = value
        return value
