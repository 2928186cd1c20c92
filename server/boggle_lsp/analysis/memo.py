"""Search results that carry over from one version of a document to the next."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from boggle_lsp.engine.budget import SearchExhausted

T = TypeVar("T")

_RAN_OUT = object()
_GENERATIONS = 3


class Memo:
    """Keeps what the last few versions used, so its size follows the document's."""

    def __init__(self, previous: Memo | None = None) -> None:
        self._own: dict[Hashable, Any] = {}
        earlier = [previous._own, *previous._earlier] if previous else []
        self._earlier: list[dict[Hashable, Any]] = [used for used in earlier if used][:_GENERATIONS]

    def recall(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Running out of budget is remembered too, so `key` must cover the budget."""
        holder = next((used for used in (self._own, *self._earlier) if key in used), None)
        try:
            value = compute() if holder is None else holder[key]
        except SearchExhausted:
            value = _RAN_OUT
        self._own[key] = value
        if value is _RAN_OUT:
            raise SearchExhausted
        return value
