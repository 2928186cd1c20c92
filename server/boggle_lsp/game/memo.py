"""Avoids computing a result twice, within one version of a document and across versions."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from typing import TypeVar, TypeVarTuple, cast

from boggle_lsp.engine.budget import SearchExhausted

T = TypeVar("T")
Args = TypeVarTuple("Args")

_UNKNOWN = object()
_VERSIONS_KEPT = 3


class LazyFacts:
    """Computes each named fact once. A thread waits only for the fact that it asks for."""

    def __init__(self) -> None:
        self._facts: dict[Hashable, object] = {}
        self._locks: dict[Hashable, threading.Lock] = {}

    def once(self, name: Hashable, compute: Callable[[*Args], T], *arguments: *Args) -> T:
        if name not in self._facts:
            with self._locks.setdefault(name, threading.Lock()):
                if name not in self._facts:
                    self._facts[name] = compute(*arguments)
        return cast(T, self._facts[name])


class Memo:
    """Search results, shared by the puzzles of a document and passed on to its next version.

    It keeps what the last few versions used, so memory does not grow. Those may have read only one
    puzzle of a pack, so it also keeps the results of the version that used the most.
    """

    def __init__(self, previous: Memo | None = None) -> None:
        self._versions: list[dict[Hashable, object]] = [{}]  # the newest first
        if previous:
            earlier = list(filter(None, previous._versions))
            self._versions += earlier[:_VERSIONS_KEPT]
            if older := earlier[_VERSIONS_KEPT:]:
                self._versions.append(max(older, key=len))

    def recall(self, key: Hashable, compute: Callable[[*Args], T], *arguments: *Args) -> T:
        """Returns the result for `key`, computing it if need be.

        The key must hold all that the result depends on. Running out of budget is remembered too,
        so one key must always mean one budget.
        """
        for results in self._versions:
            if (value := results.get(key, _UNKNOWN)) is not _UNKNOWN:
                break
        else:
            try:
                value = compute(*arguments)
            except SearchExhausted as error:
                value = type(error)()  # without its traceback, which holds the whole analysis
        self._versions[0][key] = value
        if isinstance(value, SearchExhausted):
            raise type(value)
        return cast(T, value)
