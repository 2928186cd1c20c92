from contextlib import suppress

from lsprotocol import types

from boggle_lsp.analysis.actions import Action, quick_fixes, source_actions
from boggle_lsp.api.construction import can_fill, can_roll, fill_edits, roll_edits, study_to_roll
from boggle_lsp.api.context import Context, Refusal
from boggle_lsp.document.schemas import Json
from boggle_lsp.lsp.features.commands import APPLY, FILL, ROLL
from boggle_lsp.lsp.features.diagnostics import to_diagnostic
from boggle_lsp.lsp.request import Request, feature

_GENERATING = (
    ("Fill the ? tiles", "source.fill", FILL, can_fill, fill_edits),
    ("Roll a new board", "source.roll", ROLL, can_roll, roll_edits),
)
_AT_ONCE = 0.3  # seconds for a board that must be ready in the list of actions


@feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions(code_action_kinds=["quickfix", "source"]))
def code_actions(request: Request, params: types.CodeActionParams) -> Json:
    selection, only = request.document.span(params.range), params.context.only
    automatic = params.context.trigger_kind == types.CodeActionTriggerKind.Automatic

    def wanted(kind: str) -> bool:
        return not only or any(f"{kind}.".startswith(f"{prefix}.") or not prefix for prefix in only)

    actions: list[Action] = []
    commands: list[Json] = []
    if wanted("quickfix"):
        actions += quick_fixes(request.analysis, selection, request.preferences.complete_words, request.cancel)
    if (
        any(kind.startswith("source") or not kind for kind in only) if only else not automatic
    ):  # no light bulb shows these
        actions += source_actions(
            request.analysis, selection.start, not request.preferences.hide_spoilers, request.cancel
        )
        here = {"position": request.analysis.positions.position(selection.start)}
        for title, kind, command, applies, edits in _GENERATING:
            study = (
                study_to_roll(request.analysis, selection.start)
                if command == ROLL
                else request.analysis.study_at(selection.start)
            )
            if wanted(kind) and applies(study) and request.client.applies_edits:
                commands.append(
                    _command(
                        request,
                        title,
                        kind,
                        command,
                        {"index": request.analysis.document.index_at(selection.start), **here},
                    )
                )
            elif wanted(kind) and applies(study):
                with suppress(Refusal):
                    actions.append(
                        Action(
                            title,
                            kind,
                            edits(request.analysis, study, {"timeLimit": _AT_ONCE}, Context(cancel=request.cancel)),
                        )
                    )
    return [_action(request, action) for action in actions if action.edits and wanted(action.kind)] + commands


def _command(request: Request, title: str, kind: str, name: str, argument: Json) -> Json:
    command = {"title": title, "command": name, "arguments": [{"uri": request.document.uri, **argument}]}
    return {"title": title, "kind": kind, "command": command} if request.client.action_literals else command


def _action(request: Request, action: Action) -> Json:
    """A client that takes neither literals nor edits from commands gets literals, which a script can apply."""
    edit = request.workspace_edit(action.edits)
    if request.client.applies_edits and not request.client.action_literals:
        return _command(request, action.title, action.kind, APPLY, {"version": request.document.version, "edit": edit})
    fixed = {"diagnostics": [to_diagnostic(action.problem, request.document, request.client)]} if action.problem else {}
    preferred = {"isPreferred": True} if action.sure and request.client.preferred_actions else {}
    return {"title": action.title, "kind": action.kind, "edit": edit, **fixed, **preferred}
