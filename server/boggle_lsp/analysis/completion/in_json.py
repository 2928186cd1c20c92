"""Completion in the JSON form."""

import json

from boggle_lsp.analysis.completion.offers import Occasion, Offer, puzzle_keys, word_offers
from boggle_lsp.analysis.study import Study
from boggle_lsp.document import schemas, settings
from boggle_lsp.document.json_syntax import place_in_json
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel


def complete_json(study: Study, occasion: Occasion, cancel: Cancel) -> list[Offer]:
    """A puzzle's keys, a setting's values, or the words for a list of candidates."""
    document, offset = study.puzzle.document, occasion.offset
    keys, wants_key, in_list, span = place_in_json(document.text, offset)
    typed = document.text[span.start : offset]
    if not occasion.asked and typed not in ("", '"'):  # a closing quote, or a colon in a string
        return []
    in_pack = keys[:1] == ["puzzles"]
    keys = keys[1:] if in_pack else keys
    if wants_key:
        in_puzzle = in_pack or study.puzzle.draft.span.holds(offset)
        taken = (study.puzzle.draft if in_puzzle else document.defaults).settings
        return [] if keys else [offer for offer in _key_offers(document.text, span) if offer.label not in taken]
    if len(keys) == 1 and keys[0] in settings.SCHEMAS and not in_list:
        return _value_offers(keys[0], span)
    in_players_list = len(keys) == 2 and keys[0] == "players"
    if occasion.wants_words and in_list and (keys == ["words"] or in_players_list):
        offers = word_offers(study, keys[1] if in_players_list else None, span, typed.strip('"'), cancel)
        return [offer._replace(text=f'"{offer.text}"') for offer in offers]
    return []


def _key_offers(text: str, span: Span) -> list[Offer]:
    has_colon = text[span.end : span.end + 80].lstrip().startswith(":")
    colon = "" if has_colon else ": "
    return [Offer("key", key, f'"{key}"{colon}', span, about) for key, about in puzzle_keys().items()]


def _value_offers(key: str, span: Span) -> list[Offer]:
    return [
        Offer("value", value, json.dumps(settings.value_from_text(key, value)), span, about)
        for value, about in schemas.choices(settings.SCHEMAS[key]).items()
    ]
