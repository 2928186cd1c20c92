"""The suggestions that both forms share."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple

from boggle_lsp.base.json import as_list
from boggle_lsp.base.schemas import load_schema
from boggle_lsp.document.premiums import EMPTY_CELL
from boggle_lsp.document.setting_text import setting_to_text
from boggle_lsp.document.settings import PUZZLE_SCHEMA, SETTING_SCHEMAS
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import GridKind
from boggle_lsp.engine.model.board import Board
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.features.explanations import worth_text
from boggle_lsp.game.answer_key import AnswerKey, while_typing

OfferKind = Literal["key", "value", "word", "snippet"]

MOST_WORDS = 2000

_MULTIPLIERS = {
    "DL": "Double letter",
    "TL": "Triple letter",
    "DW": "Double word",
    "TW": "Triple word",
}


class Offer(NamedTuple):
    """One suggestion. Accepting it replaces `span` with `text`."""

    kind: OfferKind
    label: str
    text: str
    span: Span
    detail: str


def puzzle_keys() -> dict[str, str]:
    """Returns each key of a puzzle's JSON model, with its description."""
    properties = load_schema(PUZZLE_SCHEMA).properties
    return {
        key: schema.description for key, schema in properties.items() if not key.startswith("$")
    }


def setting_values(key: str) -> dict[str, str]:
    """Returns a setting's named values and its examples as text, each with a description."""
    schema = SETTING_SCHEMAS[key]
    examples = as_list(schema.keywords.get("examples"))
    return schema.choices | {setting_to_text(key, value): "An example." for value in examples}


def word_offers(cursor: Cursor, player: str | None, span: Span, typed: str) -> list[Offer]:
    """Offers the words on the board that start with `typed` and that the list still lacks."""
    if not (cursor.asked and cursor.preferences.complete_words):
        return []
    analysis = cursor.analysis
    puzzle = analysis.puzzle
    solution = while_typing(analysis, cursor.cancel, AnswerKey.solution)
    if solution is None:
        return []
    listed = {
        word
        for word, _, place, owner, _ in puzzle.candidates
        if owner == player and not place.touches(span)
    }
    prefix = puzzle.language.spell(typed)
    fitting = (word for word in solution if word.startswith(prefix) and word not in listed)
    words = list(islice(fitting, MOST_WORDS))
    in_capitals = len(typed) > 1 and typed.isupper()
    rule = analysis.vocabulary.bonus
    if player is None:  # a word that goes under `words:` becomes required
        rule = replace(rule, required=None)
    bonus = rule.among(words, analysis.solver.backend)
    offers = []
    for word in words:
        label = word if in_capitals else puzzle.in_users_case(word)
        worth = worth_text(None if analysis.doubts_points else solution[word].points, word in bonus)
        offers.append(Offer("word", label, label, span, worth))
    return offers


def cell_offers(kind: GridKind, text: str, offset: int) -> list[Offer]:
    """Offers the multipliers. A whole one gets none, so that Enter after it starts a new row."""
    before = text[max(offset - 2, 0) : offset].rjust(2)
    typed = before[1] if before[1].isalnum() else ""
    is_whole = (typed and before[0].isalnum()) or text[offset : offset + 1].isalnum()
    if kind != "multipliers" or is_whole or before[1] == EMPTY_CELL:
        return []
    span = Span(offset - len(typed), offset)
    gap = " " if before[1] == ":" else ""
    return [
        Offer("value", label, gap + label, span, about)
        for label, about in _MULTIPLIERS.items()
        if label.startswith(typed.upper())
    ]


def blank_grid(
    kind: OfferKind, board: Board, span: Span, write: Callable[[list[str]], str]
) -> Offer:
    """Offers a grid of the board's shape that changes no tile, with room for two characters."""
    rows = ["  ".join(EMPTY_CELL * board.topology.width)] * board.topology.height
    return Offer(kind, "blank grid", write(rows), span, "A dot for each tile of the board")
