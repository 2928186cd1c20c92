"""Edits to a puzzle in either form. They leave the rest of the file as it is written."""

import json
import re
from collections.abc import Collection, Sequence

from boggle_lsp.document.draft import Section, SectionKind
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.settings import kebab, value_to_text
from boggle_lsp.document.spans import LINE_END, Edit, Span, Token, insertion, line_around, line_ending, lines_around
from boggle_lsp.document.writing import board_lines, board_value, to_json
from boggle_lsp.engine.board import Board

_NO_WORDS = re.compile(r"[\s,;\-*+•◦‣·–—\"'0-9.)]*(\[[ xX]\]\s*)?")


def _indent(text: str, offset: int) -> str:
    line = line_around(text, offset).of(text)
    return line[: len(line) - len(line.lstrip())]


def _half_typed(puzzle: Puzzle) -> bool:
    """Where a value of broken JSON ends is a guess, so none is rewritten or added."""
    return any(problem.code == "invalid-json" for problem in puzzle.problems)


def _json_edit(puzzle: Puzzle, span: Span, value: object) -> list[Edit]:
    """A value on one line stays on one line."""
    text = puzzle.document.text
    if _half_typed(puzzle):
        return []
    if LINE_END.search(span.of(text)):
        indented = re.search(r"[\r\n]([ \t]+)\S", text)
        written = to_json(value, _indent(text, span.start), indented[1] if indented else "  ")
        return [Edit(span, written.replace("\n", line_ending(text)))]
    return [Edit(span, json.dumps(value, ensure_ascii=False))]


def _add_member(puzzle: Puzzle, key: str, value: object) -> list[Edit]:
    if _half_typed(puzzle):
        return []
    text, span = puzzle.document.text, puzzle.draft.span
    member = f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
    if text[span.start] == "[":
        return [insertion(span.start, '{"board": '), insertion(span.end, f", {member}}}")]
    end = span.start + len(span.of(text).removesuffix("}").rstrip().removesuffix(","))
    gap = line_ending(text) + _indent(text, puzzle.anchor.start) if LINE_END.search(span.of(text)) else " "
    return [insertion(end, member if end == span.start + 1 else f",{gap}{member}")]


def _whole_line(text: str, offset: int) -> Span:
    line = line_around(text, offset)
    ending = LINE_END.match(text, line.end)
    return Span(line.start, ending.end() if ending else line.end)


def replace_board(puzzle: Puzzle, board: Board) -> list[Edit]:
    """In text, rows take the places of the old ones, so that comments stay where they are."""
    text, grid = puzzle.document.text, puzzle.draft.grid
    if grid.span is None and puzzle.document.form != "text":
        return _add_member(puzzle, "board", board_value(board, puzzle.language))
    if grid.span is None:
        return [_first_board(puzzle, board_lines(board, puzzle.language))]
    if puzzle.document.form != "text":
        return _json_edit(puzzle, grid.span, board_value(board, puzzle.language))
    newline, lines = line_ending(text), board_lines(board, puzzle.language)
    starts = {line_around(text, row.span.start).end for row in grid.rows}
    holders = [span for span in grid.lines if line_around(text, span.start).end in starts][: board.shape.height]
    holders = holders or grid.lines[:1]  # only brackets or box lines so far
    extra = len(lines) - len(holders)
    contents = dict(zip(holders, [newline.join(lines[: extra + 1]), *lines[extra + 1 :]], strict=True))
    edits, previous = _mark_title(puzzle), None
    for span in grid.lines:
        line = _whole_line(text, span.start)
        if previous is not None and not text[previous : line.start].strip(" \t\r\n,;"):
            edits.append(Edit(Span(previous, line.start), ""))
        previous = line.end
        commented, inline = text.startswith("#", span.end), span.start > line.start
        if span in contents:
            edits.append(Edit(span, newline * inline + contents[span] + "  " * commented))
        else:
            edits.append(Edit(span, " " * (inline and commented)) if commented or inline else Edit(line, ""))
    return [edit for edit in edits if edit.span.of(text) != edit.text]


def _mark_title(puzzle: Puzzle) -> list[Edit]:
    """Above another board, a bare title might be read as a row. A comment after it moves to the next line."""
    text, title = puzzle.document.text, puzzle.draft.settings.get("title")
    if title is None or not title.bare:
        return []
    line = line_around(text, title.span.start)
    comment = text.find("#", line.start, line.end)
    span = line if comment < 0 else Span(line.start, comment)
    return [Edit(span, f"title: {title.value}" + line_ending(text) * (comment >= 0))]


def _first_board(puzzle: Puzzle, lines: Sequence[str]) -> Edit:
    text, draft, newline = puzzle.document.text, puzzle.draft, line_ending(puzzle.document.text)
    if draft.grid.header:
        return insertion(line_around(text, draft.grid.header.end).end, newline.join(["", *lines]))
    at = line_around(text, draft.sections[0].span.start).start if draft.sections else draft.span.end
    before = [""] if text[:at].strip("\ufeff") else []
    return insertion(at, newline.join([*before, *lines, "", *[""] * bool(draft.sections)]))


def set_setting(puzzle: Puzzle, key: str, value: object) -> list[Edit]:
    text, setting = puzzle.document.text, puzzle.draft.settings.get(key)
    if puzzle.document.form != "text":
        return [Edit(setting.span, json.dumps(value))] if setting else _add_member(puzzle, key, value)
    if setting:
        return [Edit(setting.span, value_to_text(value))]
    first = (puzzle.draft.grid.header or puzzle.draft.grid.span or puzzle.anchor).start
    start = min([first, *(other.key_span.start for other in puzzle.draft.settings.values())])
    blank = line_ending(text) * (start == first)
    return [
        insertion(line_around(text, start).start, f"{kebab(key)}: {value_to_text(value)}{line_ending(text)}{blank}")
    ]


def add_words(puzzle: Puzzle, kind: SectionKind, words: Sequence[str], section: Section | None = None) -> list[Edit]:
    """Appends to `section`, or else to the puzzle's last list of that kind, which is started if need be."""
    text, newline = puzzle.document.text, line_ending(puzzle.document.text)
    section = section or next((part for part in reversed(puzzle.draft.sections) if part.kind == kind), None)
    if puzzle.document.form != "text":
        if section is None:
            return _add_member(puzzle, kind, list(words))
        return _json_edit(puzzle, section.span, [*(word.text for word in section.words), *words])
    if section is not None:
        return [insertion(line_around(text, section.span.end).end, newline.join(["", *words]))]
    last = puzzle.draft.span.start + len(puzzle.draft.span.of(text).rstrip())
    return [insertion(line_around(text, last).end, newline.join(["", "", f"{kind}:", *words]))]


def remove_words(puzzle: Puzzle, spans: Collection[Span]) -> list[Edit]:
    text, edits = puzzle.document.text, []
    for section in puzzle.draft.sections:
        if not any(word.span in spans for word in section.words):
            continue
        if puzzle.document.form != "text":
            edits += _json_edit(puzzle, section.span, [w.text for w in section.words if w.span not in spans])
            continue
        by_line: dict[Span, list[Token]] = {}
        for word, line in zip(section.words, lines_around(text, (word.span for word in section.words)), strict=True):
            by_line.setdefault(line, []).append(word)
        edits += [edit for line, words in by_line.items() for edit in _remove_from_line(text, line, words, spans)]
    return edits


def _remove_from_line(text: str, line: Span, words: Sequence[Token], spans: Collection[Span]) -> list[Edit]:
    kept = [at for at, word in enumerate(words) if word.span not in spans]
    if not kept:
        stretch = words[0].span.to(words[-1].span)
        alone = _NO_WORDS.fullmatch(text[line.start : stretch.start] + text[stretch.end : line.end])
        return [Edit(_whole_line(text, line.start) if alone else stretch, "")]
    # A word goes with the separator before it; those ahead of the first kept word go with the one after.
    edits = [Edit(Span(words[0].span.start, words[kept[0]].span.start), "")] if kept[0] else []
    later = [at for at in range(kept[0], len(words)) if words[at].span in spans]
    return edits + [Edit(Span(words[at - 1].span.end, words[at].span.end), "") for at in later]


def sort_words(puzzle: Puzzle, section: Section) -> list[Edit]:
    """Words swap places, so the layout stays. A word alone on its line takes its comment along."""
    text = puzzle.document.text
    spans = [word.span for word in section.words]
    lines = list(lines_around(text, spans))
    if puzzle.document.form == "text" and len(set(lines)) == len(lines):
        spans = [Span(span.start, line.end) for span, line in zip(spans, lines, strict=True)]
    order = sorted(range(len(spans)), key=lambda at: puzzle.language.spell(section.words[at].text))
    return [Edit(spans[at], spans[source].of(text)) for at, source in enumerate(order) if at != source]
