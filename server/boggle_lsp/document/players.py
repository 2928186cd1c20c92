"""Notices player names that are probably one person."""

import unicodedata
from collections.abc import Iterable, Iterator

from boggle_lsp.document.draft import Section
from boggle_lsp.document.problems import Note, Problem, clip, replacing


def similar_players(sections: Iterable[Section], *, in_text: bool) -> Iterator[Problem]:
    """Warns of a name that differs from an earlier one only in letter case or spacing."""
    first_with: dict[str, Section] = {}
    for section in sections:
        if section.player is None or section.header is None:
            continue
        first = first_with.setdefault(_likeness(section.player), section)
        if first.player != section.player and first.header:
            name, other = clip(section.player), clip(first.player or "")
            message = (
                f"“{name}” and “{other}” count as two players, so a word that both have scores for neither. "
                "Spell them alike if they are one, or tell them apart."
            )
            # JSON cannot hold one key twice.
            fixes = (
                replacing(section.header, f"player {first.player}:", f"Change to player {other}:") if in_text else ()
            )
            yield Problem(
                "similar-player", message, section.header, "players", fixes, (Note(first.header, "The other player"),)
            )


def _likeness(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
