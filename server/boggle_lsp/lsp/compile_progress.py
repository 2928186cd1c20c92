"""The progress that an editor shows while a word list is compiled."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from lsprotocol import types

from boggle_lsp.api.jsonrpc import Payload
from boggle_lsp.lsp.to_client import end_unused_progress
from boggle_lsp.lsp.transport.protocol import Protocol
from boggle_lsp.wordlists.progress import Report


@contextmanager
def compile_progress(protocol: Protocol, title: str) -> Iterator[Report]:
    """Reports under a token of its own, since one compile may serve many requests, or none.

    It never waits for the client: reports are dropped until the token is accepted.
    """
    token = f"boggle-{uuid.uuid4()}"
    answer = protocol.ask(types.WINDOW_WORK_DONE_PROGRESS_CREATE, {"token": token})
    has_begun = False

    def tell(value: Payload) -> None:
        protocol.tell(types.PROGRESS, {"token": token, "value": value})

    def report(share: float) -> None:
        nonlocal has_begun
        if has_begun:
            tell({"kind": "report", "percentage": int(100 * share)})
        elif answer.done() and not answer.cancelled():
            has_begun = True
            tell({"kind": "begin", "title": title, "percentage": int(100 * share)})

    try:
        yield report
    finally:
        if has_begun:
            tell({"kind": "end"})
        else:
            end_unused_progress(protocol, answer, token, title)
