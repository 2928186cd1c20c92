"""The place that an editor asks about, and what its user wants to see."""

from dataclasses import dataclass
from typing import NamedTuple

from boggle_lsp.base.json import JsonValue, as_object, dig
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis


@dataclass(frozen=True)
class Preferences:
    """The `boggle` section of the editor's settings. No rule of the game is among them."""

    complete_words: bool = True
    show_totals: bool = True
    points_hints: bool = False
    hide_spoilers: bool = False  # it turns the first two off, and hides what they leave

    @classmethod
    def read(cls, section: JsonValue) -> "Preferences":
        """Reads the section, or an object that holds it. Keys may be nested or dotted."""
        section = dig(section, "boggle") or section

        def flag(path: str, default: bool) -> bool:
            value = as_object(section).get(path, dig(section, path))
            return value if isinstance(value, bool) else default

        hide_spoilers = flag("hideSpoilers", False)
        return cls(
            complete_words=flag("completion.words", True) and not hide_spoilers,
            show_totals=flag("lens.totals", True) and not hide_spoilers,
            points_hints=flag("inlayHints.points", False),
            hide_spoilers=hide_spoilers,
        )


class Cursor(NamedTuple):
    """One request about one place in a document."""

    analysis: PuzzleAnalysis  # of the puzzle that the cursor is in, or else is after
    offset: int
    cancel: Cancel
    preferences: Preferences = Preferences()
    asked: bool = True  # False where moving the cursor or typing, such as a colon, set it off
