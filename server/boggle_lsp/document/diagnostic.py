"""What a diagnostic is. Each kind is declared once, in `kinds/`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from boggle_lsp.document.spans import Edit, Span

Severity = Literal["error", "warning", "information", "hint"]


class Fix(NamedTuple):
    """A quick fix: edits that mend a diagnostic, under a title."""

    title: str
    edits: tuple[Edit, ...]
    sure: bool = False  # whether an editor may apply it without showing the choices


def replacing(span: Span, text: str, title: str = "", *, sure: bool = False) -> Fix:
    """Makes the fix that writes `text` in the place of `span`."""
    return Fix(title or f"Change to {text}", (Edit(span, text),), sure)


class Note(NamedTuple):
    """A remark on another place that bears on a diagnostic."""

    span: Span
    message: str


@dataclass(frozen=True)
class DiagnosticKind:
    """All that is fixed about a diagnostic. Two kinds are equal when their codes are."""

    code: str
    severity: Severity = field(compare=False)
    message: str = field(compare=False)  # a template for `str.format`
    example: str = field(compare=False)  # for the manual: a document in backticks, or a phrase
    fix: str = field(compare=False)  # for the manual: what to do, with ★ before a quick fix
    subject: Literal["reading", "words", "word list"] = field(default="reading", compare=False)
    affects: str = field(default="board", compare=False)
    look: Literal["faded", "struck out"] | None = field(default=None, compare=False)
    spoiler: bool = field(default=False, compare=False)  # whether it gives an answer away
    # The template while spoilers are hidden, if `message` tells a total or a path.
    discreet: str | None = field(default=None, compare=False)

    def saying(self, message: str, affects: str | None = None) -> DiagnosticKind:
        """Declares another wording for the same code, which may affect another key."""
        return replace(self, message=message, affects=affects or self.affects)

    def at(
        self,
        span: Span,
        /,
        *,
        affects: str | None = None,
        fixes: Iterable[Fix] = (),
        related: Iterable[Note] = (),
        discreet_span: Span | None = None,
        about: Iterable[str] = (),
        **details: object,
    ) -> Diagnostic:
        """Reports this kind at `span`. The `details` fill in its message.

        `discreet_span` is its place while spoilers are hidden, where `span` is part of an answer.
        `about` has the words at fault, where `span` may be no listed word's.
        """
        message = self.message.format_map(details)
        affects = self.affects if affects is None else affects
        discreet = None
        if self.discreet:
            vague = self.discreet.format_map(details)
            discreet = Diagnostic(self, vague, discreet_span or span, affects)
        return Diagnostic(
            self, message, span, affects, tuple(fixes), tuple(related), discreet, tuple(about)
        )


@dataclass(slots=True, unsafe_hash=True)  # it is never changed, but a frozen one is slow to make
class Diagnostic:
    """Something to say about one place in a source.

    `affects` is a key of the JSON model. An error refuses only the requests that use that key.
    """

    kind: DiagnosticKind
    message: str
    span: Span
    affects: str
    fixes: tuple[Fix, ...] = ()
    related: tuple[Note, ...] = ()
    discreet: Diagnostic | None = None  # what takes its place while spoilers are hidden
    about: tuple[str, ...] = ()  # words, as the tiles spell them

    @property
    def code(self) -> str:
        return self.kind.code

    @property
    def is_error(self) -> bool:
        return self.kind.severity == "error"

    @property
    def is_serious(self) -> bool:
        """Whether it is an error or a warning, either of which fails `boggle-lsp check`."""
        return self.kind.severity in ("error", "warning")

    @property
    def casts_doubt(self) -> bool:
        """Whether the file may have been misread, so that it must not be rewritten."""
        return self.is_error or (self.is_serious and self.kind.subject == "reading")
