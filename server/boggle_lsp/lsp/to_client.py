"""What a command sends to the client: messages, progress and edits."""

from concurrent.futures import CancelledError
from contextlib import suppress

from lsprotocol import types

from boggle_lsp.api.jsonrpc import Payload
from boggle_lsp.base.json_types import dig
from boggle_lsp.lsp.request import Request

_WAIT_FOR_EDIT = 30  # seconds
_WAIT_FOR_TOKEN = 2


def show_message(request: Request, message: str, kind: int = types.MessageType.Info) -> None:
    """Shows a message, in which VS Code must not find a Markdown link."""
    request.protocol.tell(
        types.WINDOW_SHOW_MESSAGE, {"type": kind, "message": message.replace("](", "] (")}
    )


def begin_progress(request: Request, title: str) -> None:
    """Starts a progress bar, unless there is one or the client refuses the token."""
    if request.client.shows_progress and request.job.token is None:
        token = f"boggle-{request.job.id}"
        with suppress(TimeoutError, CancelledError):
            request.protocol.ask(types.WINDOW_WORK_DONE_PROGRESS_CREATE, {"token": token}).result(
                _WAIT_FOR_TOKEN
            )
            request.job.begin(token, title)


def apply_edit(request: Request, label: str, edit: object, version: object) -> Payload:
    """Has the client apply an edit that was made for `version`, and never over newer typing."""
    request.cancel.check()
    if version != request.document.version or request.document.outdated.is_set():
        message = f"{label}: the document changed meanwhile, so it was left as it is."
        show_message(request, message, types.MessageType.Warning)
        return {"applied": False}
    if not request.client.applies_edits:
        return {"applied": False, "edit": edit}
    answer = request.protocol.ask(types.WORKSPACE_APPLY_EDIT, {"label": label, "edit": edit})
    with suppress(TimeoutError, CancelledError):
        return {"applied": dig(answer.result(_WAIT_FOR_EDIT), "applied") is True}
    return {"applied": False}
