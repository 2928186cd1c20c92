"""Turns a puzzle's settings into the engine's rules."""

from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache

from boggle_lsp.document.settings import Settings
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letter_values import LetterValues, named_values
from boggle_lsp.engine.model.rules import Rules
from boggle_lsp.engine.model.scoring import SCORINGS, Scoring
from boggle_lsp.engine.model.topology import COMPASS, Direction


def rules_for(settings: Settings, language: Language) -> Rules:
    """Returns which words count, and how they score. The puzzles of a pack mostly share these."""
    values = _letter_values(settings, language)
    return _rules(settings.min_letters, settings.scoring, values, settings.length_factor)


@lru_cache(maxsize=16)
def _rules(
    min_letters: int,
    table: str | tuple[int, ...],
    letter_values: LetterValues | None,
    length_factors: tuple[float, ...],
) -> Rules:
    by_length = SCORINGS[table].by_length if isinstance(table, str) else table
    # The decimal that was written, and not the nearest float, so that 1.1 times 10 is 11.
    factors = tuple(Fraction(str(factor)) for factor in length_factors)
    return Rules(min_letters, Scoring(by_length, letter_values, factors))


def _letter_values(settings: Settings, language: Language) -> LetterValues | None:
    given = settings.letter_values
    if isinstance(given, str):
        return None if given == "none" else named_values(given, language.code)
    return tuple((language.spell(letter), value) for letter, value in given)


def straight_directions(settings: Settings) -> tuple[Direction, ...] | None:
    """Returns the directions that words run in, or None where paths may bend."""
    if settings.straight is False:
        return None
    names = COMPASS if settings.straight is True else settings.straight
    return tuple(direction for name, direction in COMPASS.items() if name in names)


def direction_names(directions: Collection[Direction]) -> list[str]:
    """Writes directions as the setting `straight` lists them."""
    return [name for name, direction in COMPASS.items() if direction in directions]
