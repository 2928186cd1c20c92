"""The edits that an editor is offered: code actions and formatting."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from lsprotocol import types

from boggle_lsp.document.differences import minimal_edits
from boggle_lsp.document.forms import format_document
from boggle_lsp.document.spans import Edit
from boggle_lsp.features.quick_fixes import QuickFix, quick_fixes
from boggle_lsp.features.source_actions import is_rewritable, source_actions
from boggle_lsp.features.word_edits import bonus_fix
from boggle_lsp.lsp.features.commands import APPLY_EDIT, actions_for
from boggle_lsp.lsp.features.diagnostics import to_lsp_diagnostic
from boggle_lsp.lsp.request import Request
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.jsonrpc import Payload

OPTIONS = types.CodeActionOptions(code_action_kinds=["quickfix", "source"])

_AT_ONCE = 0.3  # seconds for a board that must be ready in the list of actions
_WIDEST_INDENT = 16


def code_actions(request: Request, params: types.CodeActionParams) -> list[Payload]:
    """Returns the actions of the kinds asked for, in a form that the client can take."""
    selection = request.document.span(params.range)
    only = params.context.only or ()
    preferences = request.preferences
    actions = []
    if _is_wanted("quickfix", only):
        fixes = quick_fixes(
            request.analysis, selection, request.cancel, suggest_words=preferences.complete_words
        )
        actions += [_quick_fix(request, fix) for fix in fixes]
        asked = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
        if move := bonus_fix(request.analysis, selection.start, request.cancel, asked=asked):
            actions.append(_editing_action(request, move.title, "quickfix", move.edits))
    if _wants_source_actions(params.context):
        offered = source_actions(
            request.analysis,
            selection.start,
            request.cancel,
            give_answers=not preferences.hide_spoilers,
        )
        actions += [
            _editing_action(request, title, kind, edits)
            for title, kind, edits in offered
            if _is_wanted(kind, only)
        ]
        actions += _generating_actions(request, selection.start, only)
    return actions


def _is_wanted(kind: str, only: Sequence[str]) -> bool:
    """Whether `only` covers a kind. The empty kind covers all, as does an empty list."""
    return not only or any(not prefix or f"{kind}.".startswith(f"{prefix}.") for prefix in only)


def _wants_source_actions(context: types.CodeActionContext) -> bool:
    """No light bulb shows these, so they are not worked out each time the cursor moves."""
    if context.only:
        return any(not kind or kind.startswith("source") for kind in context.only)
    return context.trigger_kind != types.CodeActionTriggerKind.Automatic


def _generating_actions(request: Request, offset: int, only: Sequence[str]) -> Iterator[Payload]:
    """Yields them as commands, or ready made where the client takes no edit later."""
    index = request.analysis.document.index_at(offset)
    subject = request.analysis.puzzles[index]
    if not is_rewritable(subject.puzzle):
        return
    for action in actions_for(subject, offset):
        if not _is_wanted(action.kind, only):
            continue
        if request.client.applies_edits:
            argument: Payload = {
                "index": index,
                "position": request.analysis.positions.position(offset),
            }
            yield _command_action(request, action.title, action.kind, action.command, argument)
        else:
            with suppress(Refusal):
                text, remarks, shortfall = action.run(
                    request, index, offset, {"timeLimit": _AT_ONCE}
                )
                edits = minimal_edits(request.analysis.text, text)
                if edits and not shortfall:
                    title = f"{action.title} ({' '.join(remarks)})" if remarks else action.title
                    yield _editing_action(request, title, action.kind, edits)


def _quick_fix(request: Request, offered: QuickFix) -> Payload:
    fix, diagnostic = offered
    extras: Payload = {
        "diagnostics": [to_lsp_diagnostic(diagnostic, request.document, request.client)]
    }
    if fix.sure and request.client.preferred_actions:
        extras["isPreferred"] = True
    return _editing_action(request, fix.title, "quickfix", fix.edits, extras)


def _editing_action(
    request: Request, title: str, kind: str, edits: Sequence[Edit], extras: Payload | None = None
) -> Payload:
    """Makes a literal, or a command that carries the edit for a client that takes only those.

    A client that takes neither gets a literal, which a script can apply.
    """
    edit = request.workspace_edit(edits)
    if request.client.applies_edits and not request.client.action_literals:
        return _command_action(
            request, title, kind, APPLY_EDIT, {"version": request.document.version, "edit": edit}
        )
    return {"title": title, "kind": kind, "edit": edit, **(extras or {})}


def _command_action(
    request: Request, title: str, kind: str, name: str, argument: Payload
) -> Payload:
    command: Payload = {
        "title": title,
        "command": name,
        "arguments": [{"uri": request.document.uri, **argument}],
    }
    return (
        {"title": title, "kind": kind, "command": command}
        if request.client.action_literals
        else command
    )


def formatting(request: Request, params: types.DocumentFormattingParams) -> list[Payload]:
    """Returns edits for only what changes. JSON gets the client's own indent."""
    options = params.options
    indent = " " * min(options.tab_size, _WIDEST_INDENT) if options.insert_spaces else "\t"
    formatted = format_document(request.analysis.document, indent)
    if formatted is None:
        return []
    return request.text_edits(minimal_edits(request.analysis.text, formatted))
