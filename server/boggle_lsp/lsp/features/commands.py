"""The commands behind lenses and actions. Each takes one object with the document's `uri`."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

from lsprotocol import types

from boggle_lsp.analysis.completion.offers import as_written
from boggle_lsp.analysis.describing import describe_board, describe_word, word_along
from boggle_lsp.analysis.study import Analysis, Study
from boggle_lsp.api.construction import fill_edits, roll_edits, study_to_roll
from boggle_lsp.api.context import Context, Params, Refusal, bad_param
from boggle_lsp.api.locate import wire_list
from boggle_lsp.document.editing import add_words
from boggle_lsp.document.problems import clip
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.spans import Edit
from boggle_lsp.engine.letters import letters_of
from boggle_lsp.lsp.client import dig
from boggle_lsp.lsp.request import Request, feature

SHOW_WORD, SHOW_BOARD, ADD_WORD = "boggle.showWord", "boggle.showBoard", "boggle.addWord"
FILL, ROLL, APPLY = "boggle.fill", "boggle.roll", "boggle.applyEdit"

_PATIENCE = 30  # seconds to wait for the client's answer


def _say(request: Request, message: str, kind: int = types.MessageType.Info) -> None:
    request.protocol.tell(types.WINDOW_SHOW_MESSAGE, {"type": kind, "message": message.replace("](", "] (")})


def _ask(request: Request, method: str, params: Json, seconds: float = _PATIENCE) -> Json:
    with suppress(TimeoutError, CancelledError):
        return request.protocol.ask(method, params).result(seconds)
    return None


def _apply(request: Request, label: str, edit: Json, version: object) -> Json:
    """Never over newer typing: checked here, and by the client if it takes versions."""
    request.cancel.check()
    if version != request.document.version or request.document.outdated.is_set():
        _say(request, f"{label}: the document changed meanwhile, so it was left as it is.", types.MessageType.Warning)
        return {"applied": False}
    if not request.client.applies_edits:
        return {"applied": False, "edit": edit}
    return {
        "applied": dig(_ask(request, types.WORKSPACE_APPLY_EDIT, {"label": label, "edit": edit}), "applied") is True
    }


def _show_word(request: Request, study: Study, argument: Params) -> None:
    _say(request, describe_word(study, str(argument.get("word", "")), request.cancel))


def _show_board(request: Request, study: Study, argument: Params) -> None:
    _say(request, describe_board(study, request.preferences.show_totals, request.cancel))


def _offset(request: Request, argument: Params) -> int | None:
    """Where the cursor is, if the client says."""
    if "position" not in argument:
        return None
    line, character = dig(argument, "position.line"), dig(argument, "position.character")
    if type(line) is not int or type(character) is not int or min(line, character) < 0:
        raise bad_param("/arguments/0/position", "position must have a line and a character, counted from 0.")
    return request.analysis.positions.offset(line, character)


def _add_word(request: Request, study: Study, argument: Params) -> Json:
    """Adds the word that `tiles` spell to the cursor's list, unless it is there already or is no word."""
    try:
        word = word_along(study, argument.get("tiles"))
    except ValueError as error:
        raise bad_param("/arguments/0/tiles", str(error)) from None
    puzzle, offset = study.puzzle, _offset(request, argument)
    section = None if offset is None else puzzle.draft.section_at(offset)
    kind, player = (section.kind, section.player) if section else ("words", None)
    result = {
        "word": word,
        "list": wire_list(section),
        "applied": False,
        "listed": False,
        "reason": None,
        "message": None,
    }
    entries = (entry for part in puzzle.sections(kind) if part.player == player for entry in part.words)
    if any(puzzle.language.spell(entry.text) == word for entry in entries):
        return result | {"listed": True}
    if len(letters_of(word)) < puzzle.rules.min_letters:
        message = f"{clip(word)} is too short: words need {puzzle.rules.min_letters} letters or more."
        return result | {"reason": "too-short", "message": message}
    if kind != "allow" and study.vocabulary.knows(word) is False:
        return result | {"reason": "not-in-dictionary", "message": f"{clip(word)} is not in the dictionary."}
    if not (changes := add_words(puzzle, kind, [as_written(puzzle, word)], section)):
        raise Refusal("invalid-puzzle", f"{word} cannot be added until the JSON's errors are mended.")
    return result | _apply(request, f"Add {word}", request.workspace_edit(changes), request.document.version)


def _generating(label: str, edits: Callable[[Analysis, Study, Params, Context], Sequence[Edit]]) -> Callable[..., Json]:
    def run(request: Request, study: Study, argument: Params) -> Json:
        if request.client.shows_progress and request.job.token is None:
            token = f"boggle-{request.job.id}"
            with suppress(TimeoutError, CancelledError):
                request.protocol.ask(types.WINDOW_WORK_DONE_PROGRESS_CREATE, {"token": token}).result(2)
                request.job.begin(token, label)
        options = {key: value for key, value in argument.items() if key not in ("uri", "index", "position")}
        try:
            changes = edits(
                request.analysis, study, options, Context(cancel=request.cancel, progress=request.job.progress)
            )
        except Refusal as refusal:
            _say(request, refusal.message, types.MessageType.Error)
            return {"applied": False, "message": refusal.message}
        return _apply(request, label, request.workspace_edit(changes), request.document.version)

    return run


COMMANDS: dict[str, Callable[[Request, Study, Params], Any]] = {
    SHOW_WORD: _show_word,
    SHOW_BOARD: _show_board,
    ADD_WORD: _add_word,
    FILL: _generating("Fill the ? tiles", fill_edits),
    ROLL: _generating("Roll a new board", roll_edits),
    APPLY: lambda request, study, argument: _apply(request, "Edit", argument.get("edit"), argument.get("version")),
}


@feature(types.WORKSPACE_EXECUTE_COMMAND)
def execute(request: Request, params: types.ExecuteCommandParams) -> Json:
    if params.command not in COMMANDS:
        raise bad_param("/command", f"There is no command {clip(params.command)}.")
    argument: Json = next(iter(params.arguments or ()))
    offset = _offset(request, argument)
    if params.command == ROLL and offset is not None and request.analysis.document.is_vacant_at(offset):
        return COMMANDS[ROLL](request, study_to_roll(request.analysis, offset), argument)
    index = argument.get("index", 0 if offset is None else request.analysis.document.index_at(offset))
    if type(index) is not int or not 0 <= index < len(request.analysis.studies):
        raise bad_param("/arguments/0/index", "The document has no puzzle with that index.")
    return COMMANDS[params.command](request, request.analysis.studies[index], argument)
