"""Writes docs/diagnostics.md from the declarations in `boggle_lsp/document/kinds/`."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import DiagnosticKind
from boggle_lsp.rules.registry import RULES

PAGE = Path(__file__).resolve().parent.parent / "docs/diagnostics.md"

_INTRODUCTION = """<!-- `make docs` writes this page from server/boggle_lsp/document/kinds/. -->

# Diagnostics

Each diagnostic has the source `boggle` and a stable code. In the examples, `⏎` is a line end. ★
marks a quick fix.
"""


class _Group(NamedTuple):
    heading: str
    remark: str
    holds: Callable[[DiagnosticKind], bool]


def _warns_about(subject: str) -> Callable[[DiagnosticKind], bool]:
    return lambda kind: kind.severity == "warning" and kind.subject == subject


_GROUPS = (
    _Group(
        "Errors",
        "A request is refused when an error is in the board, or in a setting that it uses.",
        lambda kind: kind.severity == "error",
    ),
    _Group("Warnings about words", "", _warns_about("words")),
    _Group(
        "Warnings about how the file was read",
        "Requests are answered, with these in `problems`. The formatter leaves the file alone.",
        _warns_about("reading"),
    ),
    _Group("Warnings about the word list", "", _warns_about("word list")),
    _Group(
        "Remarks and hints",
        "These never fail `boggle-lsp check`.",
        lambda kind: kind.severity in ("information", "hint"),
    ),
)


def declared_kinds() -> list[DiagnosticKind]:
    """Returns the first declaration of each code."""
    modules = [kinds, *(inspect.getmodule(rule) for rule in RULES)]
    values = (value for module in modules for value in vars(module).values())
    declarations = (value for value in values if isinstance(value, DiagnosticKind))
    return list(dict.fromkeys(declarations))


def page_text() -> str:
    blocks = [_INTRODUCTION.rstrip()]
    for heading, remark, holds in _GROUPS:
        rows = [_row(kind) for kind in declared_kinds() if holds(kind)]
        blocks += [
            f"## {heading}",
            remark,
            "\n".join(["| code | example | fix |", "|---|---|---|", *rows]),
        ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _row(kind: DiagnosticKind) -> str:
    example = kind.example.replace("\n", "⏎")
    return f"| `{kind.code}` | {example} | {kind.fix} |"


if __name__ == "__main__":
    PAGE.write_text(page_text(), encoding="utf-8")
