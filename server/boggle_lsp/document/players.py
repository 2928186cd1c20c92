"""Notices player names that are probably one person."""

import unicodedata
from collections.abc import Iterable, Iterator

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, Note, replacing
from boggle_lsp.document.syntax import Section


def similar_players(sections: Iterable[Section], *, can_merge: bool) -> Iterator[Diagnostic]:
    """Warns of a name that differs from an earlier one only in letter case or spacing.

    `can_merge` says whether one player may have two lists, which a JSON object does not allow.
    """
    first_with: dict[str, Section] = {}
    for section in sections:
        if section.player is None or section.header is None:
            continue
        first = first_with.setdefault(_likeness(section.player), section)
        if first.player != section.player and first.header:
            merge = replacing(section.header, f"{first.label}:", f"Change to {clip(first.label)}:")
            yield kinds.SIMILAR_PLAYER.at(
                section.header,
                fixes=[merge] if can_merge else [],
                related=[Note(first.header, "The other player")],
                name=clip(section.player),
                other=clip(first.player or ""),
            )


def _likeness(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
