"""Turns puzzles back into the JSON model, and writes a model in either form."""

from collections.abc import Iterable, Sequence
from typing import Any

from boggle_lsp.base.json import JsonObject, JsonValue, as_list, as_object, json_text
from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.document.board.tiles import board_value
from boggle_lsp.document.premiums import premium_lines
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.setting_text import setting_to_text
from boggle_lsp.document.syntax import GRID_KINDS, PLAIN_SECTIONS, PuzzleSyntax, Section
from boggle_lsp.document.text.lists import entry_text
from boggle_lsp.engine.model.language import Language


def own_model(syntax: PuzzleSyntax, puzzle: Puzzle | None = None) -> JsonObject:
    """Returns the model of what one part itself says. A pack's defaults have no `puzzle`."""
    model = syntax.setting_values
    if puzzle and puzzle.board:
        model["board"] = board_value(puzzle.board, puzzle.language)
        model |= premium_model(puzzle)
    return model | _lists(syntax.sections) | _clues(syntax)


def whole_model(puzzle: Puzzle) -> JsonObject:
    """Returns the model of a puzzle with its defaults, and with tiles as results spell them."""
    model = {key: setting.value for key, setting in puzzle.given.items()}
    if puzzle.board:
        model["board"] = puzzle.board.spellings()
        model |= premium_model(puzzle)
    else:  # with no board to lie on, the grids stay as they are written
        for kind, grid in puzzle.syntax.premium_grids.items():
            model[kind] = [" ".join(cell.text for cell in row.tiles) for row in grid.rows]
    return model | _lists(puzzle.sections("player", *PLAIN_SECTIONS)) | _clues(puzzle.syntax)


def premium_model(puzzle: Puzzle) -> JsonObject:
    """Returns the grids of values and multipliers that a puzzle has, but for any with an error."""
    board = puzzle.board
    faulty = {found.affects for found in puzzle.diagnostics if found.is_error}
    sound = [kind for kind in GRID_KINDS if kind in puzzle.syntax.premium_grids.keys() - faulty]
    return {kind: premium_lines(kind, board) for kind in sound} if board else {}


def _lists(sections: Iterable[Section]) -> JsonObject:
    model: dict[str, Any] = {}
    for section in sections:
        if section.player is None:
            words = model.setdefault(section.kind, [])
        else:
            words = model.setdefault("players", {}).setdefault(section.player, [])
        words += [word.text for word in section.words]
    return model


def _clues(syntax: PuzzleSyntax) -> JsonObject:
    return {"clues": dict(clues)} if (clues := syntax.all_clues) else {}


class PuzzleText:
    """Writes a model's settings, then the lines of any board, then its grids and lists."""

    def __init__(self, model: JsonObject, language: Language) -> None:
        headers = (*GRID_KINDS, *PLAIN_SECTIONS)
        lists = {str(kind): model[kind] for kind in headers if kind in model}
        if entries := _entry_lines(model, language):
            lists["words"] = entries
        players = as_object(model.get("players"))
        lists |= {f"player {name}": words for name, words in players.items()}
        keys = [key for key in model if key not in ("board", "players", "clues", *headers)]
        self._settings = "\n".join(
            f"{kebab_case(key)}: {setting_to_text(key, model[key])}".rstrip() for key in keys
        )
        self._lists = "\n\n".join(
            "\n".join([f"{header}:", *map(str, as_list(words))]) for header, words in lists.items()
        )

    def with_rows(self, rows: Sequence[str]) -> str:
        return "\n\n".join(filter(None, (self._settings, "\n".join(rows), self._lists))) + "\n"


def _entry_lines(model: JsonObject, language: Language) -> list[str]:
    """Writes the lines under `words:`. The spangram is among them only if it has a clue."""
    spell = language.spell_entry
    clues = {spell(entry): str(clue) for entry, clue in as_object(model.get("clues")).items()}
    entries = list(map(str, as_list(model.get("words"))))
    spangram = str(model.get("spangram", ""))
    if spell(spangram) in clues.keys() - map(spell, entries):
        entries.insert(0, spangram)
    return [entry_text(entry, clues.get(spell(entry), "") if clues else "") for entry in entries]


def pack_text(parts: Sequence[str]) -> str:
    """Joins the texts of puzzles into a pack."""
    return "\n---\n\n".join(parts)


def write_json(value: JsonValue, indent: str = "  ", margin: str = "") -> str:
    """Writes JSON with one row or word a line, so that each can have its lens.

    `margin` is the indentation of the line that the value starts on.
    """
    inner = margin + indent
    if isinstance(value, dict) and value:
        lines = [
            f"{json_text(key)}: {write_json(member, indent, inner)}"
            for key, member in value.items()
        ]
        opener, closer = "{}"
    elif isinstance(value, list) and not all(isinstance(item, int | float) for item in value):
        lines = [
            json_text(item) if isinstance(item, list) else write_json(item, indent, inner)
            for item in value
        ]
        opener, closer = "[]"
    else:
        return json_text(value)
    return f"{opener}\n" + ",\n".join(inner + line for line in lines) + f"\n{margin}{closer}"
