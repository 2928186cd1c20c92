"""What a hover holds."""

from collections.abc import Sequence
from typing import NamedTuple

from boggle_lsp.document.spans import Span


class Card(NamedTuple):
    """The contents of a hover, all as plain text. The front end escapes it."""

    span: Span
    heading: str
    paragraphs: Sequence[str]
    drawing: Sequence[str] = ()
    look_up_at: str | None = None  # the address of a dictionary's page, which holds no markup
