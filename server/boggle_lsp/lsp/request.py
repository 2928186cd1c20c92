"""What a feature gets, and the table that features enter themselves in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from boggle_lsp.analysis.study import Analysis
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.spans import Edit
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.lsp.client import Client, Preferences
from boggle_lsp.lsp.documents import Snapshot
from boggle_lsp.lsp.jobs import Job
from boggle_lsp.lsp.protocol import Protocol


@dataclass(frozen=True)
class Request:
    """The state at the moment when the request was read."""

    document: Snapshot
    client: Client
    preferences: Preferences
    job: Job
    protocol: Protocol

    @property
    def analysis(self) -> Analysis:
        return self.document.analysis

    @property
    def cancel(self) -> Cancel:
        return self.job.cancel

    def text_edits(self, edits: Iterable[Edit]) -> list[Json]:
        return [{"range": self.document.range(span), "newText": text} for span, text in edits]

    def workspace_edit(self, edits: Iterable[Edit]) -> Json:
        """With the version where the client takes one, so that it refuses the edit after newer typing."""
        uri, changes = self.document.uri, self.text_edits(edits)
        if self.client.versioned_edits:
            return {
                "documentChanges": [{"textDocument": {"uri": uri, "version": self.document.version}, "edits": changes}]
            }
        return {"changes": {uri: changes}}


Handler = Callable[[Request, Any], Json]
H = TypeVar("H", bound=Handler)

FEATURES: dict[str, tuple[Handler, object]] = {}


def feature(method: str, options: object = None) -> Callable[[H], H]:
    """Handlers take lsprotocol types and return plain JSON, which is several times quicker to send."""

    def enter(handler: H) -> H:
        FEATURES[method] = handler, options
        return handler

    return enter
