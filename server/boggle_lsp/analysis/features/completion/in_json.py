"""Completion in the JSON form."""

import json

from boggle_lsp.analysis.features.completion import in_grids
from boggle_lsp.analysis.features.completion.offers import (
    Occasion,
    Offer,
    puzzle_keys,
    setting_values,
    word_offers,
)
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.document.json.cursor import cursor_in_json
from boggle_lsp.document.setting_text import value_from_text
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import GRID_KINDS
from boggle_lsp.engine.budget import Cancel


def complete_json(analysis: PuzzleAnalysis, occasion: Occasion, cancel: Cancel) -> list[Offer]:
    """Offers a puzzle's keys, a setting's values, a grid's cells, or the words for a list."""
    document = analysis.puzzle.document
    offset = occasion.offset
    keys, wants_key, in_list, span = cursor_in_json(document.text, offset)
    typed = document.text[span.start : offset]
    if not occasion.asked and typed not in ("", '"'):  # a closing quote, or a colon in a string
        return []
    in_pack = keys[:1] == ["puzzles"]
    keys = keys[1:] if in_pack else keys
    if wants_key:
        in_puzzle = in_pack or analysis.puzzle.syntax.span.holds(offset)
        part = analysis.puzzle.syntax if in_puzzle else document.defaults
        taken = {*part.settings, *(part.premium_grids if in_puzzle else GRID_KINDS)}
        return (
            []
            if keys
            else [offer for offer in _key_offers(document.text, span) if offer.label not in taken]
        )
    if len(keys) == 1 and keys[0] in SETTING_SCHEMAS and not in_list:
        return _value_offers(keys[0], span)
    if occasion.asked and (kind := next((kind for kind in GRID_KINDS if keys == [kind]), None)):
        board = analysis.puzzle.board
        if board and not in_list and not typed:
            rows = json.dumps(in_grids.blank_rows(board))
            return [Offer("value", in_grids.BLANK_GRID, rows, span, in_grids.ABOUT_BLANK_GRID)]
        is_in_string = typed.count('"') == 1
        return in_grids.cell_offers(kind, document.text, offset) if is_in_string else []
    in_players_list = len(keys) == 2 and keys[0] == "players"
    if occasion.wants_words and in_list and (keys == ["words"] or in_players_list):
        offers = word_offers(
            analysis, keys[1] if in_players_list else None, span, typed.strip('"'), cancel
        )
        return [offer._replace(text=f'"{offer.text}"') for offer in offers]
    return []


def _key_offers(text: str, span: Span) -> list[Offer]:
    has_colon = text[span.end : span.end + 80].lstrip().startswith(":")
    colon = "" if has_colon else ": "
    return [
        Offer("key", key, f'"{key}"{colon}', span, about) for key, about in puzzle_keys().items()
    ]


def _value_offers(key: str, span: Span) -> list[Offer]:
    return [
        Offer("value", value, json.dumps(value_from_text(key, value)), span, about)
        for value, about in setting_values(key).items()
    ]
