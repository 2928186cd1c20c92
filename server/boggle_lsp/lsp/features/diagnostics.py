"""Diagnostics in the form that LSP gives them."""

from collections.abc import Iterator
from functools import partial

from lsprotocol import types

from boggle_lsp.analysis.diagnostics.collect import Batch, diagnose_in_batches
from boggle_lsp.api.jsonrpc import Encoded, Payload
from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Severity
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.lsp.client import Client
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.features.diagnostic_groups import Group, LastSent
from boggle_lsp.lsp.features.movable_json import json_array
from boggle_lsp.lsp.preferences import Preferences

_MOST_SHOWN = 1000
_SEVERITIES: dict[Severity, int] = {"error": 1, "warning": 2, "information": 3, "hint": 4}
_TAGS = {"struck out": types.DiagnosticTag.Deprecated, "faded": types.DiagnosticTag.Unnecessary}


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
