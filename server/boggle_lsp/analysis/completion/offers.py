"""The suggestions that both forms share, and what a completion request allows."""

from typing import Literal, NamedTuple

from boggle_lsp.analysis.lenses import points_text
from boggle_lsp.analysis.study import Study
from boggle_lsp.document import schemas, settings
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.spans import Span
from boggle_lsp.engine import search
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.letters import letters_of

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


def as_written(puzzle: Puzzle, word: str) -> str:
    """A word in capitals where the puzzle's words are, else in lower case."""
    written = [token.text for section in puzzle.sections("words", "player") for token in section.words[:5]]
    lower = puzzle.language.lower(word)
    return word if (written and all(map(str.isupper, written))) or puzzle.language.spell(lower) != word else lower


def puzzle_keys() -> dict[str, str]:
    """Each key of a puzzle's JSON model, with its description."""
    properties = schemas.resolved(settings.PUZZLE)["properties"]
    return {key: schema["description"] for key, schema in properties.items() if not key.startswith("$")}


def word_offers(study: Study, player: str | None, span: Span, typed: str, cancel: Cancel) -> list[Offer]:
    """The words on the board that start with `typed` and that the list still lacks."""
    puzzle = study.puzzle
    listed = {word for word, where, owner in puzzle.candidates if owner == player and not where.touches(span)}
    prefix = puzzle.language.spell(typed)
    found = study.survey(search.solve, cancel) or ()
    words = [word for word in found if word.startswith(prefix) and word not in listed]
    in_capitals = len(typed) > 1 and typed.isupper()
    offers = []
    for word in words[:MOST_WORDS]:
        label = word if in_capitals else as_written(puzzle, word)
        points = points_text(puzzle.rules.points(len(letters_of(word))))
        offers.append(Offer("word", label, label, span, points))
    return offers
