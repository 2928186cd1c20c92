"""Keeps diagnostics as JSON from one version to the next, since an edit changes few of them."""

from collections.abc import Callable
from functools import cached_property

from boggle_lsp.analysis.diagnostics.collect import Batch, Placed
from boggle_lsp.analysis.document_analysis import DocumentAnalysis
from boggle_lsp.api.jsonrpc import Payload
from boggle_lsp.document.diagnostic import Diagnostic, Severity
from boggle_lsp.lsp.features.movable_json import MovableJson

Convert = Callable[[Diagnostic, int], Payload]  # it is also given how far the puzzle has moved


class Group:
    """Some diagnostics of one chapter that are sent together."""

    def __init__(self, placed: list[Placed]) -> None:
        self.placed = placed
        self._json: MovableJson | None = None

    @cached_property
    def by_severity(self) -> dict[Severity, "Group"]:
        lists: dict[Severity, list[Placed]] = {}
        for each in self.placed:
            lists.setdefault(each[0].kind.severity, []).append(each)
        return {severity: Group(placed) for severity, placed in lists.items()}

    def encode(self, batch: Batch, analysis: DocumentAnalysis, convert: Convert) -> bytes:
        """Returns them as the items of an array, for where their batch is now."""
        if self._json is None:
            items = [convert(found, distance + batch.distance) for found, distance in self.placed]
            self._json = MovableJson(items, analysis, batch.start)
        return self._json.at(analysis, batch.start)


class LastSent:
    """The groups of the version whose diagnostics were last sent."""

    def __init__(self, *, hide_spoilers: bool) -> None:
        self._hide_spoilers = hide_spoilers
        self._known: dict[int, tuple[Group, Batch]] = {}  # the batch is held to keep its id taken

    def groups_for(self, batches: list[Batch]) -> list[tuple[Group, Batch]]:
        """Returns each batch with a group, which is new only if the batch's list is."""
        groups = [(self._group_for(batch.placed), batch) for batch in batches]
        self._known = {id(batch.placed): (group, batch) for group, batch in groups}
        return groups

    def _group_for(self, placed: list[Placed]) -> Group:
        if known := self._known.get(id(placed)):
            return known[0]
        if self._hide_spoilers:
            shown = (
                (found.discreet or found, distance)
                for found, distance in placed
                if not found.kind.spoiler
            )
            return Group(list(dict.fromkeys(shown)))  # repeats would tell how many there are
        return Group(placed)
