"""All that one part of a document says, apart from its layout. Edits are judged by this."""

from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.base.json_types import JsonObject, JsonValue
from boggle_lsp.document.syntax import Document, GridKind, PuzzleSyntax


class ListItem(NamedTuple):
    """A listed word as it is written, with what a user has put beside it."""

    word: str
    marks: tuple[str, ...] = ()  # checkboxes, and numbers such as points
    comment: str = ""


Lists = dict[str, list[ListItem]]  # by label, such as `words` or `player Ann`


@dataclass(frozen=True)
class Contents:
    """What a puzzle, or the defaults of a pack, says by itself."""

    settings: JsonObject
    rows: list[list[str]]
    premium_grids: dict[GridKind, list[list[str]]]
    lists: Lists
    leftovers: JsonValue  # what else the form holds, which no edit means to change


def written_settings(syntax: PuzzleSyntax) -> JsonObject:
    return {key: setting.value for key, setting in syntax.settings.items()}


def valid_settings(document: Document, index: int) -> JsonObject:
    """Returns the valid settings that a puzzle has or inherits."""
    written = document.defaults.settings | document.puzzles[index].settings
    return {key: setting.value for key, setting in written.items() if setting.valid}


def without_empty(lists: Lists) -> Lists:
    """Drops the lists with no words, but for a player's, since that still names a player."""
    return {label: words for label, words in lists.items() if words or label.startswith("player ")}
