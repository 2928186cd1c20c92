"""Completion in the JSON form, which may be half typed."""

import re
from typing import NamedTuple

from boggle_lsp.base.json import json_text
from boggle_lsp.document.json.parser import TOKEN
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.setting_text import value_from_text
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import GRID_KINDS
from boggle_lsp.features.completion.offers import (
    Offer,
    blank_grid,
    cell_offers,
    puzzle_keys,
    setting_values,
    word_offers,
)
from boggle_lsp.features.cursor import Cursor


class JsonCursor(NamedTuple):
    """A cursor's place in the structure."""

    keys: list[str]  # those that lead there
    wants_key: bool
    in_list: bool
    token: Span  # the one being written


def complete_json(cursor: Cursor) -> list[Offer]:
    """Offers a puzzle's keys, a setting's values, a grid's cells, or the words for a list."""
    puzzle = cursor.analysis.puzzle
    text, offset = puzzle.document.text, cursor.offset
    keys, wants_key, in_list, span = cursor_in_json(text, offset)
    typed = text[span.start : offset]
    if not cursor.asked and typed not in ("", '"'):  # a closing quote, or a colon in a string
        return []
    in_pack = keys[:1] == ["puzzles"]
    keys = keys[1:] if in_pack else keys
    if wants_key:
        return [] if keys else _key_offers(puzzle, span, offset, in_pack)
    match keys:
        case [key] if key in SETTING_SCHEMAS and not in_list:
            return [
                Offer("value", value, json_text(value_from_text(key, value)), span, about)
                for value, about in setting_values(key).items()
            ]
        case [key] if key in GRID_KINDS and cursor.asked:
            if puzzle.board and not in_list and not typed:
                return [blank_grid("value", puzzle.board, span, json_text)]
            is_in_string = typed.count('"') == 1
            return cell_offers(key, text, offset) if is_in_string else []
        case ["words"] | ["players", _] if in_list:
            player = keys[1] if keys[0] == "players" else None
            offers = word_offers(cursor, player, span, typed.strip('"'))
            return [offer._replace(text=f'"{offer.text}"') for offer in offers]
    return []


def _key_offers(puzzle: Puzzle, span: Span, offset: int, in_pack: bool) -> list[Offer]:
    """Offers the keys that the puzzle lacks or, outside it, that the defaults lack."""
    in_puzzle = in_pack or puzzle.syntax.span.holds(offset)
    part = puzzle.syntax if in_puzzle else puzzle.document.defaults
    taken = {*part.settings, *(part.premium_grids if in_puzzle else GRID_KINDS)}
    has_colon = puzzle.document.text[span.end : span.end + 80].lstrip().startswith(":")
    colon = "" if has_colon else ": "
    return [
        Offer("key", key, f'"{key}"{colon}', span, about)
        for key, about in puzzle_keys().items()
        if key not in taken
    ]


def cursor_in_json(text: str, offset: int) -> JsonCursor:
    """Follows the tokens up to `offset`. What comes after it may be broken."""
    keys: list[str] = []  # one for each open bracket, empty for a list
    openers: list[str] = []
    wants_key = False
    token_span = Span(offset, offset)
    for match in TOKEN.finditer(text):
        token = match[0]
        if match.start() >= offset:
            break
        if token in ("{", "["):
            openers.append(token)
            keys.append("")
            wants_key = token == "{"
        elif token in ("}", "]"):
            del openers[-1:], keys[-1:]
            wants_key = False
        elif token in (",", ":"):
            wants_key = token == "," and openers[-1:] == ["{"]
        elif match.end() >= offset:
            # In `"c, "dog"` the quote that seems to close the string opens the next one.
            ends_in_quote = len(token) > 1 and token.endswith('"')
            is_closed = ends_in_quote and not re.search(r"[,:]\s*.$", text[offset : match.end()])
            token_span = Span(match.start(), match.end() if is_closed else offset)
        elif wants_key:
            keys[-1] = token.strip('"')
    leading = keys[:-1] if wants_key else keys
    return JsonCursor([key for key in leading if key], wants_key, openers[-1:] == ["["], token_span)
