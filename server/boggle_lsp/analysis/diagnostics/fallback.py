"""Tells of the Python fallback where a search ran out of budget on it."""

from dataclasses import replace

from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.backends.interface import Backend
from boggle_lsp.engine.backends.selection import with_fallback_notice


def noting_fallback(found: Diagnostic, backend: Backend) -> Diagnostic:
    """Adds to the diagnostic of an exhausted search that it ran on the fallback, if it did."""
    if found.kind != kinds.SEARCH_EXHAUSTED:
        return found
    return replace(found, message=with_fallback_notice(found.message, backend))
