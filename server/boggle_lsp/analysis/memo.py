"""Remembers results: within one version of a document, and from one version to the next."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from boggle_lsp.engine.budget import SearchExhausted

T = TypeVar("T")

_RAN_OUT = object()
_VERSIONS_KEPT = 3


class LazyFacts:
    """Works each fact out once, whichever thread asks first. Others stay available meanwhile."""

    def __init__(self) -> None:
        self._facts: dict[str, object] = {}
        self._locks: dict[str, threading.Lock] = {}

    def once(self, name: str, compute: Callable[[], T]) -> T:
        if name not in self._facts:
            with self._locks.setdefault(name, threading.Lock()):
                if name not in self._facts:
                    self._facts[name] = compute()
        return cast(T, self._facts[name])


class Memo:
    """Keeps the search results that the last few versions used, so its size follows the file's."""

    def __init__(self, previous: Memo | None = None) -> None:
        self._own: dict[Hashable, object] = {}
        earlier = [previous._own, *previous._earlier] if previous else []
        self._earlier: list[dict[Hashable, object]] = [used for used in earlier if used][
            :_VERSIONS_KEPT
        ]

    def recall(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Returns the result for `key`, computing it if need be.

        Running out of budget is remembered too, so one key must always mean one budget.
        """
        holder = next((used for used in (self._own, *self._earlier) if key in used), None)
        try:
            value = compute() if holder is None else holder[key]
        except SearchExhausted:
            value = _RAN_OUT
        self._own[key] = value
        if value is _RAN_OUT:
            raise SearchExhausted
        return cast(T, value)
