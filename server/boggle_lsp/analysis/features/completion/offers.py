"""The suggestions that both forms share, and what a completion request allows."""

from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple

from boggle_lsp.analysis.features.flags import worth_text
from boggle_lsp.analysis.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.base.json_types import as_list
from boggle_lsp.base.schemas import load_schema
from boggle_lsp.document.setting_text import setting_to_text
from boggle_lsp.document.settings import PUZZLE_SCHEMA, SETTING_SCHEMAS
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel

MOST_WORDS = 2000


class Offer(NamedTuple):
    """One suggestion. Accepting it replaces `span` with `text`."""

    kind: Literal["key", "value", "word", "snippet"]
    label: str
    text: str
    span: Span
    detail: str


class Occasion(NamedTuple):
    """Where and why completion runs."""

    offset: int
    asked: bool = True  # False where a typed character, such as a colon, set it off
    answers: bool = True  # whether the user's settings let the board's words be shown

    @property
    def wants_words(self) -> bool:
        return self.asked and self.answers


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


def word_offers(
    analysis: PuzzleAnalysis, player: str | None, span: Span, typed: str, cancel: Cancel
) -> list[Offer]:
    """Offers the words on the board that start with `typed` and that the list still lacks."""
    puzzle = analysis.puzzle
    solution = analysis.solution(cancel)
    if solution is None:
        return []
    listed = {
        word
        for word, place, owner in puzzle.candidates
        if owner == player and not place.touches(span)
    }
    prefix = puzzle.language.spell(typed)
    words = (word for word in solution if word.startswith(prefix) and word not in listed)
    in_capitals = len(typed) > 1 and typed.isupper()
    rule = analysis.vocabulary.bonus_rule
    if player is None:  # a word that goes under `words:` becomes required
        rule = replace(rule, required=None)
    offers = []
    for word in islice(words, MOST_WORDS):
        label = word if in_capitals else puzzle.in_users_case(word)
        worth = worth_text(solution[word].points, rule.is_bonus(word))
        offers.append(Offer("word", label, label, span, worth))
    return offers
