"""The commands behind lenses, actions and New puzzle. Each takes one object."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from lsprotocol import types

from boggle_lsp.base.json import JsonObject, JsonValue, as_list, as_object, dig
from boggle_lsp.base.wording import clip
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.settings import keys_with
from boggle_lsp.document.spans import Edit, minimal_edits
from boggle_lsp.engine.model.language import languages
from boggle_lsp.features import word_edits
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.features.explanations import NO_BOARD, describe_word
from boggle_lsp.features.lenses import describe_board
from boggle_lsp.features.moves import judge_move
from boggle_lsp.features.source_actions import awaits_board, is_rewritable
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.lsp.request import Request
from boggle_lsp.lsp.to_client import apply_edit, begin_progress, offer_edit, show_message
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal, bad_param, unsafe_edit
from boggle_lsp.requests.jsonrpc import Payload
from boggle_lsp.requests.locate import list_name

if TYPE_CHECKING:
    from boggle_lsp.requests.fill_and_roll import Rewritten

SHOW_WORD = "boggle.showWord"
SHOW_BOARD = "boggle.showBoard"
APPLY_EDIT = "boggle.applyEdit"


class GeneratingAction(NamedTuple):
    """An action that writes a generated board into the document."""

    title: str
    kind: str
    command: str

    def run(
        self, request: Request, index: int, offset: int | None, options: JsonObject
    ) -> Rewritten:
        """Generates a board for one puzzle with `boggle/generate`'s params, or raises `Refusal`."""
        # The generator is imported here, so that the server starts without it.
        from boggle_lsp.requests import fill_and_roll

        analysis = request.analysis
        context = Context(analysis.services, cancel=request.cancel, progress=request.job.progress)
        if self == ROLL:
            subject = fill_and_roll.puzzle_to_roll(analysis, index, offset)
            return fill_and_roll.rolled_text(subject, options, context)
        refill: JsonObject = {"refill": True} if self == REFILL else {}
        return fill_and_roll.filled_text(analysis.puzzles[index], options | refill, context)


FILL = GeneratingAction("Fill the ? tiles", "source.fill", "boggle.fill")
REFILL = GeneratingAction("Fill again", "source.refill", "boggle.refill")
ROLL = GeneratingAction("Roll a new board", "source.roll", "boggle.roll")

MAKE = FILL._replace(title="Make a board for the words")
_RESIZE = f" For another size, delete the rows and use {MAKE.title}."


def actions_for(cursor: Cursor) -> Iterator[GeneratingAction]:
    """Yields the actions to offer for the puzzle at the cursor.

    Fill again needs a theme or a target to keep. A board that has been played is never replaced.
    """
    puzzle = cursor.analysis.puzzle
    if cursor.analysis.open_tiles and is_rewritable(puzzle, keeps_tiles=True):
        yield FILL
    if not is_rewritable(puzzle):
        return
    if awaits_board(puzzle):
        yield MAKE
    has_aim = puzzle.theme_words or keys_with("targets") & puzzle.given.keys()
    if puzzle.has_letters and has_aim and not puzzle.is_played:
        yield REFILL
    if not puzzle.is_played or puzzle.document.is_vacant_at(cursor.offset):
        yield ROLL


class _Argument(NamedTuple):
    """A command's argument: the puzzle that it picks, the cursor, and its other fields."""

    analysis: PuzzleAnalysis
    offset: int | None  # the cursor, if the client gave it
    fields: JsonObject


def execute(request: Request, params: types.ExecuteCommandParams) -> Payload | None:
    """Runs a command on the puzzle that its `index` or its `position` picks."""
    if params.command not in COMMANDS:
        raise bad_param("/command", f"There is no command {clip(params.command)}.")
    fields = dict(as_object(next(iter(params.arguments or ()), None)))
    fields.pop("uri", None)
    offset = _offset_of(request, fields.pop("position")) if "position" in fields else None
    analysis = request.analysis
    index = fields.pop("index", 0 if offset is None else analysis.document.index_at(offset))
    if type(index) is not int or not 0 <= index < len(analysis.puzzles):
        raise bad_param("/arguments/0/index", "The document has no puzzle with that index.")
    return COMMANDS[params.command](request, _Argument(analysis.puzzles[index], offset, fields))


def _offset_of(request: Request, position: JsonValue) -> int:
    line, character = dig(position, "line"), dig(position, "character")
    if type(line) is not int or type(character) is not int or min(line, character) < 0:
        raise bad_param(
            "/arguments/0/position", "position must have a line and a character, counted from 0."
        )
    return request.analysis.positions.offset(line, character)


def _show_word(request: Request, argument: _Argument) -> None:
    word = str(argument.fields.get("word", ""))
    show_message(request, describe_word(argument.analysis, word, request.cancel))


def _show_board(request: Request, argument: _Argument) -> None:
    show_totals = request.preferences.show_totals
    description = describe_board(argument.analysis, request.cancel, show_totals=show_totals)
    show_message(request, description)


def _add_word(request: Request, argument: _Argument) -> Payload:
    """Adds the word that `tiles` spell to the cursor's list, unless it is there or is no word."""
    analysis, offset, fields = argument
    puzzle = analysis.puzzle
    path = [index if type(index) is int else -1 for index in as_list(fields.get("tiles"))]
    meant = fields.get("word")
    if meant is not None and not isinstance(meant, str):
        raise bad_param("/arguments/0/word", "word must be a string.")
    if puzzle.board is None:
        raise bad_param("/arguments/0/tiles", NO_BOARD)
    if not path:
        raise bad_param("/arguments/0/tiles", "tiles must be a list of tiles of the board.")
    section = None if offset is None else puzzle.syntax.section_at(offset)
    is_players = section is not None and section.player is not None
    keeps_to_bank = is_players and bool(analysis.vocabulary.players_bank)
    meant = meant and puzzle.word_for(meant)
    move = judge_move(analysis, path, meant, request.cancel, keeps_to_bank=keeps_to_bank)
    if not move.is_path:
        raise bad_param("/arguments/0/tiles", str(move.explanation))
    word = move.word
    result: Payload = {"word": word, "list": list_name(section), "applied": False}
    result |= {"listed": False, "reason": None, "message": None}
    if move.reason != "wrong-word" and word_edits.is_listed(puzzle, word, section):
        return result | {"listed": True}
    if not word_edits.belongs_in(analysis, section, move):
        return result | {"reason": move.reason, "message": move.explanation}
    edits = CheckedEdits(puzzle).add_words("words", [puzzle.in_users_case(word)], section)
    if edits is None:
        raise unsafe_edit(f"{word} cannot be added")
    return result | _apply(request, f"Add {word}", edits)


def _set_bonus(request: Request, argument: _Argument) -> Payload:
    """Makes `word` a bonus word or, with `bonus: false`, a required one."""
    written, to_bonus = argument.fields.get("word"), argument.fields.get("bonus")
    if not isinstance(written, str) or not isinstance(to_bonus, bool):
        raise bad_param("/arguments/0", "word must be a string, and bonus true or false.")
    word = argument.analysis.puzzle.word_for(written)
    try:
        edits = word_edits.bonus_edits(argument.analysis, word, to_bonus=to_bonus)
    except word_edits.CannotChange as error:
        raise bad_param("/arguments/0/word", str(error)) from None
    if edits is None:
        raise unsafe_edit(f"{clip(word)} cannot be moved")
    title = word_edits.bonus_title(word, to_bonus=to_bonus)
    return {"word": word, "bonus": to_bonus, **_apply(request, title, edits)}


def _generate(action: GeneratingAction, request: Request, argument: _Argument) -> Payload:
    begin_progress(request, action.title)
    try:
        made = action.run(request, argument.analysis.index, argument.offset, argument.fields)
    except Refusal as refusal:
        may_be_small = action == REFILL and refusal.code == "impossible"
        return _refused(request, refusal.message + (_RESIZE if may_be_small else ""))
    edits = minimal_edits(request.analysis.text, made.text)
    if made.shortfall:
        if not request.client.applies_edits or request.document.outdated.is_set():
            return _refused(request, made.shortfall)
        offer_edit(request, made.shortfall, "Use the closest board", request.workspace_edit(edits))
        return {"applied": False, "message": made.shortfall, "offered": True}
    for remark in made.remarks:
        show_message(request, remark, types.MessageType.Warning)
    return _apply(request, action.title, edits)


def _apply(request: Request, label: str, edits: Sequence[Edit]) -> Payload:
    if not edits:
        return {"applied": False}
    return apply_edit(request, label, request.workspace_edit(edits), request.document.version)


def _refused(request: Request, message: str) -> Payload:
    show_message(request, message, types.MessageType.Error)
    return {"applied": False, "message": message}


def _apply_carried_edit(request: Request, argument: _Argument) -> Payload:
    return apply_edit(request, "Edit", argument.fields.get("edit"), argument.fields.get("version"))


COMMANDS: dict[str, Callable[[Request, _Argument], Payload | None]] = {
    SHOW_WORD: _show_word,
    SHOW_BOARD: _show_board,
    "boggle.addWord": _add_word,
    "boggle.setBonus": _set_bonus,
    FILL.command: partial(_generate, FILL),
    REFILL.command: partial(_generate, REFILL),
    ROLL.command: partial(_generate, ROLL),
    APPLY_EDIT: _apply_carried_edit,
}


def _games(fields: JsonObject, context: Context) -> list[Payload]:
    from boggle_lsp.requests.new_puzzle import GAMES

    return [
        {"rules": rules, "title": title, "description": description}
        | {"prompt": prompt, "needsWords": size is None}
        for rules, (title, description, size, prompt) in GAMES.items()
    ]


def _languages(fields: JsonObject, context: Context) -> list[Payload]:
    return [{"code": code, "name": language.name} for code, language in languages().items()]


def _new_puzzle(fields: JsonObject, context: Context) -> Payload:
    from boggle_lsp.requests.new_puzzle import GAMES, new_puzzle

    rules, words = fields.get("rules"), fields.get("words", "")
    if not isinstance(rules, str) or rules not in GAMES:
        raise bad_param("/arguments/0/rules", f"The game must be one of {', '.join(GAMES)}.")
    code, known = fields.get("language", "en"), languages()
    if not isinstance(code, str) or code not in known:
        raise bad_param("/arguments/0/language", f"The language must be one of {', '.join(known)}.")
    if not isinstance(words, str):
        raise bad_param("/arguments/0/words", "words must be a string: the list as it was pasted.")
    text, messages = new_puzzle(rules, known[code], words, context)
    return {"text": text, "messages": messages}


WITHOUT_DOCUMENT = {
    "boggle.games": _games,
    "boggle.languages": _languages,
    "boggle.newPuzzle": _new_puzzle,
}
