"""Diagnostics for misspelt keys, values and player names, each with the likeliest correction."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping

from boggle_lsp.base.json import JsonValue
from boggle_lsp.base.schema_faults import SchemaFault, shown
from boggle_lsp.base.wording import clip, closest
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Fix, Note, replacing
from boggle_lsp.document.settings import SETTING_SCHEMAS, keys_with
from boggle_lsp.document.spans import Span, insertion
from boggle_lsp.document.syntax import Section

_NO_EFFECT_ON_PATHS = keys_with("points", "avoiding", "nothing")
# Arthur, Claude and Alice are players, though each is close to one of these.
_LIKE_NAMES = frozenset({"author", "clue", "dice", "seed", "once", "tiling"})
_BOARD_SYNONYMS = frozenset(
    {"grid", "rows", "tiles", "letters", "cells", "matrix", "cubes", "layout", "squares"}
)


def is_board_synonym(written: str) -> bool:
    """Whether a key is what other programs call the board, such as `grid` or `letterGrid`."""
    name = written.lower()
    return name in _BOARD_SYNONYMS or "grid" in name or "board" in name


def misnamed_board(written: str, span: Span) -> Diagnostic:
    """Reports a key that seems to hold the rows, under another name than `board`."""
    return kinds.MISNAMED_BOARD.at(span, fixes=[replacing(span, "board")], written=clip(written))


def unknown_setting(
    written: str,
    span: Span,
    known: Mapping[str, str],
    *,
    affects: str = "board",
    may_be_player: bool = False,
) -> Diagnostic:
    """Reports a key that does not exist.

    `known` maps each name that may be written here to its JSON key. `affects` holds where none of
    them is close.
    """
    guess = closest(written, [key for key in known if not (may_be_player and key in _LIKE_NAMES)])
    name = clip(written)
    advice = f"; did you mean {guess}?" if guess else "."
    fixes = [replacing(span, guess, sure=not may_be_player)] if guess and guess != written else []
    if may_be_player:
        advice += f" For a player's words, write “player {name}:”."
        fixes.append(
            Fix(f"Change to player {name}:", (insertion(span.start, "player "),), sure=not fixes)
        )
    if guess:
        affects = known[guess] if known[guess] in _NO_EFFECT_ON_PATHS else "board"
    return kinds.UNKNOWN_SETTING.at(span, affects=affects, fixes=fixes, written=name, advice=advice)


def invalid_setting(
    fault: SchemaFault, name: str, value: JsonValue, span: Span, write: Callable[[str], str]
) -> Diagnostic:
    """Reports a value that the schema refuses. `write` turns a listed value into source text."""
    text = value if isinstance(value, str) else ""
    guess = _likeliest_value(fault, text) if text else None
    kind = kinds.COMMENT_IN_SETTING if "#" in text else kinds.INVALID_SETTING
    return kind.at(
        span,
        affects=str(fault.keys[0]),
        fixes=[replacing(span, write(guess), sure=True)] if guess else [],
        name=name,
        expected=fault.expected,
        value=shown(value),
    )


def _likeliest_value(fault: SchemaFault, written: str) -> str | None:
    if fault.keys == ("language",):
        codes = {name.lower(): code for code, name in SETTING_SCHEMAS["language"].choices.items()}
        if name := closest(written, codes):
            return codes[name]
    return closest(written.split("#")[0].strip(), fault.choices)


def similar_players(sections: Iterable[Section], *, can_merge: bool) -> Iterator[Diagnostic]:
    """Warns of a name that differs from an earlier one only in letter case or spacing.

    `can_merge` says whether one player may have two lists, which a JSON object does not allow.
    """
    first_with: dict[str, Section] = {}
    for section in sections:
        if section.player is None or section.header is None:
            continue
        plain_name = " ".join(unicodedata.normalize("NFKC", section.player).casefold().split())
        first = first_with.setdefault(plain_name, section)
        if first.player != section.player and first.header:
            merge = replacing(section.header, f"{first.label}:", f"Change to {clip(first.label)}:")
            yield kinds.SIMILAR_PLAYER.at(
                section.header,
                fixes=[merge] if can_merge else [],
                related=[Note(first.header, "The other player")],
                name=clip(section.player),
                other=clip(first.player or ""),
            )
