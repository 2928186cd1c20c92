"""What the server sends to the client: messages, progress, edits and offers of edits."""

import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress

from lsprotocol import types

from boggle_lsp.base.json import JsonValue, dig
from boggle_lsp.engine.budget import Progress
from boggle_lsp.lsp.request import Request
from boggle_lsp.lsp.transport.protocol import Protocol
from boggle_lsp.requests.jsonrpc import Payload, notification

_WAIT_FOR_EDIT = 30  # seconds
_WAIT_FOR_TOKEN = 2
_CHANGED = "{label}: the document changed meanwhile, so it was left as it is."


def show_message(request: Request, message: str, kind: int = types.MessageType.Info) -> None:
    request.protocol.tell(types.WINDOW_SHOW_MESSAGE, _message_params(message, kind))


def post_warning(protocol: Protocol, message: str) -> None:
    """Shows a warning from the thread that reads messages, which must not wait for a write."""
    params = _message_params(message, types.MessageType.Warning)
    protocol.jobs.post(notification(types.WINDOW_SHOW_MESSAGE, params))


def _message_params(message: str, kind: int) -> Payload:
    """VS Code must not find a Markdown link in a message."""
    return {"type": kind, "message": message.replace("](", "] (")}


def begin_progress(request: Request, title: str) -> None:
    """Starts a progress bar, unless there is one or the client refuses the token."""
    if request.client.shows_progress and request.job.token is None:
        token = f"boggle-{request.job.id}"
        created = request.protocol.ask(types.WINDOW_WORK_DONE_PROGRESS_CREATE, {"token": token})
        with suppress(TimeoutError, CancelledError):
            created.result(_WAIT_FOR_TOKEN)
            request.job.begin(token, title)
        if request.job.token is None:
            _end_unused_progress(request.protocol, created, token, title)


def _end_unused_progress(
    protocol: Protocol, created: Future[JsonValue], token: str, title: str
) -> None:
    """Begins and ends a progress bar once the client accepts its token.

    Helix turns a spinner from the moment that a token is created until its progress ends.
    """

    def on_answer(answer: Future[JsonValue]) -> None:
        if not answer.cancelled():
            for value in ({"kind": "begin", "title": title}, {"kind": "end"}):
                protocol.jobs.post(notification(types.PROGRESS, {"token": token, "value": value}))

    created.add_done_callback(on_answer)


def apply_edit(request: Request, label: str, edit: object, version: object) -> Payload:
    """Has the client apply an edit that was made for `version`, and never over newer typing."""
    request.cancel.check()
    if version != request.document.version or request.document.outdated.is_set():
        show_message(request, _CHANGED.format(label=label), types.MessageType.Warning)
        return {"applied": False}
    if not request.client.applies_edits:
        return {"applied": False, "edit": edit}
    answer = request.protocol.ask(types.WORKSPACE_APPLY_EDIT, {"label": label, "edit": edit})
    with suppress(TimeoutError, CancelledError):
        return {"applied": dig(answer.result(_WAIT_FOR_EDIT), "applied") is True}
    return {"applied": False}


def offer_edit(request: Request, message: str, label: str, edit: Payload) -> None:
    """Shows a message with a button, and applies the edit if that is pressed before any typing.

    It does not wait, since a user may never answer. The answer is handled on the thread that reads
    messages, so nothing there may block.
    """
    protocol = request.protocol

    def on_answer(answer: Future[JsonValue]) -> None:
        if answer.cancelled():  # the client cannot ask, so the user has not seen the message
            post_warning(protocol, message)
        elif dig(answer.result(), "title") != label:
            return
        elif request.document.outdated.is_set():
            post_warning(protocol, _CHANGED.format(label=label))
        else:
            protocol.ask(types.WORKSPACE_APPLY_EDIT, {"label": label, "edit": edit})

    request.cancel.check()
    params = _message_params(message, types.MessageType.Warning) | {"actions": [{"title": label}]}
    protocol.ask(types.WINDOW_SHOW_MESSAGE_REQUEST, params).add_done_callback(on_answer)


@contextmanager
def compile_progress(protocol: Protocol, title: str) -> Iterator[Progress]:
    """Shows progress while a word list is compiled.

    It has a token of its own, since one compile may serve many requests, or none.
    It never waits for the client: reports are dropped until the token is accepted.
    """
    token = f"boggle-{uuid.uuid4()}"
    answer = protocol.ask(types.WINDOW_WORK_DONE_PROGRESS_CREATE, {"token": token})
    has_begun = False

    def tell(value: Payload) -> None:
        protocol.tell(types.PROGRESS, {"token": token, "value": value})

    def report(share: float, message: str = "") -> None:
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
            _end_unused_progress(protocol, answer, token, title)
