"""The `boggle` section of the editor's settings. No rule of the game is among them."""

from dataclasses import dataclass

from boggle_lsp.base.json_types import JsonValue, as_object, dig


@dataclass(frozen=True)
class Preferences:
    """What the user wants to see."""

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
