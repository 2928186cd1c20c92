"""Diagnostics in the form that LSP gives them.

JOINED: Keeps diagnostics as JSON from one version to the next, since an edit changes few of them.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from lsprotocol import types

from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Severity
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import Batch, Placed, diagnose_in_batches
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.lsp.client import Client, Preferences
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.features.movable_json import MovableJson, json_array
from boggle_lsp.requests.jsonrpc import Encoded, Payload

Convert = Callable[[Diagnostic, int], Payload]  # it is also given how far the puzzle has moved


_MOST_SHOWN = 1000
_SEVERITIES: dict[Severity, int] = {"error": 1, "warning": 2, "information": 3, "hint": 4}
_TAGS = {"struck out": types.DiagnosticTag.Deprecated, "faded": types.DiagnosticTag.Unnecessary}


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


def lsp_diagnostics(
    snapshot: Snapshot, client: Client, preferences: Preferences, cancel: Cancel
) -> Encoded:
    """Returns the diagnostics to show. Of too many, it gives the most serious and a count."""
    analysis = snapshot.analysis
    batches = diagnose_in_batches(analysis, cancel)
    last_sent = analysis.memo.recall(
        (LastSent, snapshot.uri, client, preferences.hide_spoilers),
        partial(LastSent, hide_spoilers=preferences.hide_spoilers),
    )
    groups = last_sent.groups_for(batches)
    hidden = sum([len(group.placed) for group, _ in groups]) - _MOST_SHOWN
    shown = _most_serious(groups, hidden) if hidden > 0 else groups

    def convert(found: Diagnostic, distance: int) -> Payload:
        return to_lsp_diagnostic(found, snapshot, client, distance)

    return json_array(group.encode(batch, analysis, convert) for group, batch in shown)


def _most_serious(groups: list[tuple[Group, Batch]], hidden: int) -> Iterator[tuple[Group, Batch]]:
    """Yields as many diagnostics as are shown, and then one that counts the `hidden` ones."""
    room = _MOST_SHOWN
    for severity in _SEVERITIES:
        for whole, batch in groups:
            group = whole.by_severity.get(severity)
            if group is None:
                continue
            if len(group.placed) > room:
                first_hidden, distance = group.placed[room]
                count = counted(hidden, "more diagnostic")
                more = kinds.MORE_DIAGNOSTICS.at(first_hidden.span, count=count)
                yield Group([*group.placed[:room], (more, distance)]), batch
                return
            room -= len(group.placed)
            yield group, batch


def to_lsp_diagnostic(
    diagnostic: Diagnostic, snapshot: Snapshot, client: Client, distance: int = 0
) -> Payload:
    """Converts a diagnostic whose puzzle has moved by `distance` since it was made."""
    kind = diagnostic.kind
    range_of = snapshot.analysis.range_of
    converted: Payload = {
        "range": range_of(diagnostic.span, distance),
        "severity": _SEVERITIES[kind.severity],
        "code": kind.code,
        "source": "boggle",
        "message": diagnostic.message,
    }
    if diagnostic.related and client.related_information:
        uri = snapshot.uri
        converted["relatedInformation"] = [
            {"location": {"uri": uri, "range": range_of(span, distance)}, "message": message}
            for span, message in diagnostic.related
        ]
    if kind.look and _TAGS[kind.look] in client.tags:
        converted["tags"] = [_TAGS[kind.look]]
    return converted
