"""A draft with its defaults, its preset and any overrides applied."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from boggle_lsp.document.draft import Document, Draft, Section, Setting
from boggle_lsp.document.problems import Problem
from boggle_lsp.document.settings import PRESETS, Settings
from boggle_lsp.document.spans import Span
from boggle_lsp.document.tiles import read_tiles
from boggle_lsp.engine.board import Board
from boggle_lsp.engine.rules import SCORINGS, Rules
from boggle_lsp.wordlists.language import Language, languages


class Listed(NamedTuple):
    """A word in one of the puzzle's lists."""

    word: str  # as the tiles spell it
    span: Span
    player: str | None = None


@dataclass(frozen=True, eq=False)
class Puzzle:
    document: Document
    draft: Draft
    given: dict[str, Setting]  # the valid settings that were written, inherited or passed
    settings: Settings  # every setting's value
    board: Board | None  # None while it is malformed
    problems: tuple[Problem, ...]

    @property
    def language(self) -> Language:
        return languages()[self.settings["language"]]

    @property
    def title(self) -> str | None:
        return self.settings.get("title") or None

    @property
    def audit(self) -> bool:
        return self.document.form == "audit"

    @cached_property
    def rules(self) -> Rules:
        scoring = self.settings["scoring"]
        table = SCORINGS[scoring] if isinstance(scoring, str) else tuple(map(int, scoring))
        return Rules(int(self.settings["minLetters"]), table)

    @cached_property
    def tile_spans(self) -> list[Span]:
        return [tile.span for row in self.draft.grid.rows for tile in row.tiles]

    @property
    def anchor(self) -> Span:
        """Where to say something about the board as a whole."""
        grid = self.draft.grid
        start = self.draft.span._replace(end=self.draft.span.start)
        return grid.header or (grid.rows[0].span if grid.rows else start)

    def place_of(self, key: str) -> Span:
        return self.given[key].span if key in self.given else self.anchor

    def sections(self, *kinds: str) -> list[Section]:
        return [
            section for section in (*self.document.defaults.sections, *self.draft.sections) if section.kind in kinds
        ]

    def _listed(self, *kinds: str) -> list[Listed]:
        spell = self.language.spell
        return [Listed(spell(text), span, part.player) for part in self.sections(*kinds) for text, span in part.words]

    @cached_property
    def candidates(self) -> list[Listed]:
        return self._listed("words", "player")

    @cached_property
    def allowed(self) -> list[Listed]:
        return self._listed("allow")

    @cached_property
    def avoided(self) -> list[Listed]:
        return self._listed("avoid")

    @property
    def players(self) -> list[str]:
        return list(dict.fromkeys(part.player for part in self.sections("player") if part.player is not None))


def resolve(document: Document, index: int = 0, overrides: Settings | None = None) -> Puzzle:
    """`overrides` have passed the settings schema."""
    draft, overrides = document.drafts[index], overrides or {}
    given = {key: setting for key, setting in (document.defaults.settings | draft.settings).items() if setting.valid}
    for key, value in overrides.items():
        place = Span(0, 0, f"/settings/{key}")
        given[key] = Setting(value, place, place)
    values = {key: setting.value for key, setting in given.items()}
    settings = PRESETS[values.get("rules", "classic")] | values
    problems = [
        problem
        for source, replaced in ((document.defaults, overrides | draft.settings), (draft, overrides))
        for problem in source.problems
        if not (problem.code == "invalid-setting" and problem.topic in replaced)
    ]
    language = languages()[settings["language"]]
    if language.code != "en" and "dictionary" not in values and settings["dictionary"] != "none":
        message = f"There is no built-in {language.name} word list; name one with dictionary, or set that to none."
        problems.append(Problem("invalid-setting", message, given["language"].span, "dictionary"))
    rows, remarks = read_tiles(draft.grid.rows, document.text, language, settings["q"])
    sound = rows and rows[0] and not any(problem.severity == "error" for problem in remarks)
    board = Board.from_rows(rows, int(settings["neighbors"]), settings["wrap"]) if sound else None
    return Puzzle(document, draft, given, settings, board, (*problems, *remarks))


def resolve_all(document: Document, overrides: Settings | None = None) -> list[Puzzle]:
    return [resolve(document, index, overrides) for index in range(len(document.drafts))]
