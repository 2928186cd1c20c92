"""The edits that an editor is offered: code actions and formatting."""

from collections.abc import Sequence
from contextlib import suppress

from lsprotocol import types

from boggle_lsp.document.diagnostic import Diagnostic, Fix
from boggle_lsp.document.forms import format_document
from boggle_lsp.document.spans import Edit, minimal_edits
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.features.quick_fixes import quick_fixes
from boggle_lsp.features.source_actions import awaits_board, source_actions
from boggle_lsp.features.word_edits import bonus_fix
from boggle_lsp.lsp.diagnostics import to_lsp_diagnostic
from boggle_lsp.lsp.features.commands import APPLY_EDIT, MAKE, GeneratingAction, actions_for
from boggle_lsp.lsp.request import Request
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.jsonrpc import Payload

OPTIONS = types.CodeActionOptions(code_action_kinds=["quickfix", "source"])

_AT_ONCE = 0.3  # seconds for a board that must be ready in the list of actions
_WIDEST_INDENT = 16


def code_actions(request: Request, params: types.CodeActionParams) -> list[Payload]:
    """Returns the actions of the kinds asked for, in a form that the client can take."""
    only = params.context.only or ()
    asked = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
    cursor = request.cursor(params.range.start, asked=asked)
    actions = []
    if _is_wanted("quickfix", only):
        selection = request.document.span(params.range)
        suggest = request.preferences.complete_words
        fixes = quick_fixes(request.analysis, selection, request.cancel, suggest_words=suggest)
        actions += [_quick_fix(request, fix, diagnostic) for fix, diagnostic in fixes]
        if move := bonus_fix(cursor):
            actions.append(_editing_action(request, move.title, "quickfix", move.edits))
        # It mends the error of a missing board, wherever in the puzzle the cursor is.
        offers_make = awaits_board(cursor.analysis.puzzle) and (
            asked or request.client.applies_edits
        )
        if offers_make and (made := _generating(request, cursor, MAKE._replace(kind="quickfix"))):
            actions.append(made)
    # No light bulb shows source actions, so they are not worked out each time the cursor moves.
    if any(not kind or kind.startswith("source") for kind in only) or (asked and not only):
        for kind, fix in source_actions(cursor, lambda kind: _is_wanted(kind, only)):
            actions.append(_editing_action(request, fix.title, kind, fix.edits))
        for action in actions_for(cursor):
            if action == MAKE and not only:
                continue  # it is listed already, as a quick fix
            if _is_wanted(action.kind, only) and (made := _generating(request, cursor, action)):
                actions.append(made)
    return actions


def _is_wanted(kind: str, only: Sequence[str]) -> bool:
    """Whether `only` covers a kind. The empty kind covers all, as does an empty list."""
    return not only or any(not prefix or f"{kind}.".startswith(f"{prefix}.") for prefix in only)


def _generating(request: Request, cursor: Cursor, action: GeneratingAction) -> Payload | None:
    """Offers a new board as a command, or ready made where the client takes no edit later."""
    index, offset = cursor.analysis.index, cursor.offset
    if request.client.applies_edits:
        place: Payload = {"index": index, "position": request.analysis.positions.position(offset)}
        return _command_action(request, action.title, action.kind, action.command, place)
    with suppress(Refusal):
        text, remarks, shortfall = action.run(request, index, offset, {"timeLimit": _AT_ONCE})
        edits = minimal_edits(request.analysis.text, text)
        if edits and not shortfall:
            title = f"{action.title} ({' '.join(remarks)})" if remarks else action.title
            return _editing_action(request, title, action.kind, edits)
    return None


def _quick_fix(request: Request, fix: Fix, diagnostic: Diagnostic) -> Payload:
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
        carried = {"version": request.document.version, "edit": edit}
        return _command_action(request, title, kind, APPLY_EDIT, carried)
    return {"title": title, "kind": kind, "edit": edit, **(extras or {})}


def _command_action(
    request: Request, title: str, kind: str, name: str, argument: Payload
) -> Payload:
    arguments = [{"uri": request.document.uri, **argument}]
    command: Payload = {"title": title, "command": name, "arguments": arguments}
    if request.client.action_literals:
        return {"title": title, "kind": kind, "command": command}
    return command


def formatting(request: Request, params: types.DocumentFormattingParams) -> list[Payload]:
    """Returns edits for only what changes. JSON gets the client's own indent."""
    options = params.options
    indent = " " * min(options.tab_size, _WIDEST_INDENT) if options.insert_spaces else "\t"
    formatted = format_document(request.analysis.document, indent)
    if formatted is None:
        return []
    return request.text_edits(minimal_edits(request.analysis.text, formatted))
