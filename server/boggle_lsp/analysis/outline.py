"""The structure of a document: symbols, folds and the role of each token."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from boggle_lsp.analysis.study import Analysis
from boggle_lsp.document.draft import Draft
from boggle_lsp.document.notations import BLOCKS, WILDCARDS
from boggle_lsp.document.problems import clip, counted
from boggle_lsp.document.settings import kebab, value_to_text
from boggle_lsp.document.spans import LINE_END, Span

Role = Literal["property", "keyword", "string", "number", "type", "operator", "variable", "comment"]


class Symbol(NamedTuple):
    kind: Literal["puzzle", "setting", "board", "list", "word"]
    name: str
    detail: str
    span: Span
    name_span: Span
    children: Sequence["Symbol"] = ()


def symbols(analysis: Analysis) -> list[Symbol]:
    """A pack, or a puzzle with a title, has a symbol for each puzzle; else its parts stand at the top."""
    document = analysis.document
    found = _parts(document.defaults, document.form == "text")
    for study in analysis.studies:
        draft, parts = study.puzzle.draft, _parts(study.puzzle.draft, document.form == "text")
        if parts and (len(document.drafts) > 1 or study.puzzle.title):
            title = draft.settings["title"].value if "title" in draft.settings else study.puzzle.title
            span = Span(parts[0].span.start, max(part.span.end for part in parts))
            name = clip(str(title or ""), 80).strip() or f"Puzzle {study.index + 1}"
            parts = [Symbol("puzzle", name, "", span, parts[0].name_span, parts)]
        found += parts
    return found


def _parts(draft: Draft, is_text: bool) -> list[Symbol]:
    parts = [
        Symbol("setting", kebab(key) if is_text else key, clip(value_to_text(value)), name.to(span), name)
        for key, (value, name, span, _) in draft.settings.items()
    ]
    if (grid := draft.grid).span and grid.rows:
        size = f"{len(grid.rows)}×{len(grid.rows[0].tiles)}"
        span = Span(
            min(grid.span.start, (grid.header or grid.span).start), max(grid.span.end, (grid.header or grid.span).end)
        )
        parts.append(Symbol("board", "board", size, span, grid.header or grid.rows[0].span))
    for section in draft.sections:
        name = section.kind if section.player is None else f"player {clip(section.player)}"
        words = [Symbol("word", clip(text), "", span, span) for text, span in section.words if text.strip()]
        span = (section.header or section.span).to(section.span)
        parts.append(Symbol("list", name, counted(len(words), "word"), span, section.header or span, words))
    return sorted(parts, key=lambda part: part.span.start)


def folds(analysis: Analysis) -> Iterator[tuple[int, int, bool]]:
    """The first line, the last line, and whether it is a comment."""
    line = analysis.positions.line
    pending, seen = symbols(analysis), set()
    for symbol in pending:
        pending += symbol.children if symbol.kind == "puzzle" else ()
        first, last = line(symbol.span.start), line(symbol.span.end)
        if first < last and first not in seen:
            seen.add(first)
            yield first, last, False
    text = analysis.text
    lines = {line(start) for start, _, _ in analysis.document.comments if text[start - 1 : start] in ("", "\n", "\r")}
    for first in sorted(lines):
        if first - 1 not in lines and first + 1 in lines:
            yield first, next(last for last in range(first, first + len(lines)) if last + 1 not in lines), True


def roles(analysis: Analysis) -> list[tuple[Span, Role]]:
    """In order, none overlapping and none over a line end."""
    document = analysis.document
    found: list[tuple[Span, Role]] = [(span, "comment") for span in document.comments]
    for draft in (document.defaults, *document.drafts):
        for value, name, span, _ in draft.settings.values() if document.form != "audit" else ():
            found += [(name, "property"), (span, "number" if isinstance(value, int) else "string")]
        headers = [draft.grid.header, *(section.header for section in draft.sections)]
        found += [(header, "keyword") for header in headers if header]
        for row in draft.grid.rows:
            found += [(span, "operator" if text in BLOCKS + WILDCARDS else "type") for text, span in row.tiles]
        found += [(word.span, "variable") for section in draft.sections for word in section.words]
    kept, done = [], 0
    for span, role in sorted(found, key=lambda item: item[0][:2]):
        if done <= span.start < span.end and not LINE_END.search(document.text, span.start, span.end):
            kept.append((span, role))
            done = span.end
    return kept
