"""The formatter, and conversion between the forms. A result is read back, and dropped if its meaning differs."""

import json
import re

from boggle_lsp.document.draft import Document, Draft
from boggle_lsp.document.editing import replace_board
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve_all
from boggle_lsp.document.settings import kebab, value_from_text, value_to_text
from boggle_lsp.document.spans import LINE_END, Edit, apply_edits, insertion, line_around, line_ending
from boggle_lsp.document.writing import board_lines, board_value, meaning, model_of, pack_text, puzzle_text, to_json


def format_document(document: Document, indent: str = "  ") -> str | None:
    """None where the document cannot be read with certainty. `indent` is one level of JSON."""
    if (wanted := meaning(document)) is None:
        return None
    if document.form != "text":
        return _checked(document, wanted, _format_json(document, indent))
    return _checked(document, wanted, _format_text(document)) or _checked(
        document, wanted, _format_text(document, True)
    )


def convert(document: Document) -> str | None:
    """The other form, or None where it cannot say the same. Comments travel in `$comment`."""
    if document.form == "audit" or (wanted := meaning(document)) is None:
        return None
    puzzles, defaults = resolve_all(document), model_of(document.defaults)
    models = [model_of(puzzle.draft, puzzle) for puzzle in puzzles]
    if document.form == "text":
        pack = defaults | {"puzzles": models} if defaults or len(models) > 1 else models[0]
        comment = "\n".join(span.of(document.text)[1:].strip() for span in document.comments)
        return _checked(document, wanted, to_json(({"$comment": comment} if comment else {}) | pack) + "\n")
    parts = [puzzle_text(m, board_lines(p.board, p.language)) for m, p in zip(models, puzzles, strict=True) if p.board]
    heading = "".join(f"# {line}\n" for note in _notes(document) for line in LINE_END.split(note))
    return _checked(document, wanted, heading + pack_text([puzzle_text(defaults, []), *parts] if defaults else parts))


def _notes(document: Document) -> list[str]:
    model = json.loads(document.text.removeprefix("\ufeff"))
    holders = [model, *model.get("puzzles", ())] if isinstance(model, dict) else []
    return [holder["$comment"] for holder in holders if "$comment" in holder]


def _checked(document: Document, wanted: list[object], text: str) -> str | None:
    mark = "\ufeff" if document.text.startswith("\ufeff") else ""
    text = mark + text.replace("\n", line_ending(document.text))
    return text if meaning(parse(text)) == wanted else None


def _format_json(document: Document, indent: str) -> str:
    model = json.loads(document.text.removeprefix("\ufeff"))
    boards = [board_value(p.board, p.language) for p in resolve_all(document) if p.board and not p.audit]
    if isinstance(model, list):
        return to_json(boards[0], step=indent) + "\n"
    for puzzle, board in zip(model.get("puzzles", [model]), boards, strict=False):
        puzzle["board"] = board
    return to_json(model, step=indent) + "\n"


def _format_text(document: Document, words_header: bool = False) -> str:
    edits = [
        edit for draft in (document.defaults, *document.drafts) for edit in _tidy(document.text, draft, words_header)
    ]
    for puzzle in resolve_all(document):
        edits += replace_board(puzzle, puzzle.board) if puzzle.board else []
    lines = [line.rstrip() for line in LINE_END.split(apply_edits(document.text, edits).removeprefix("\ufeff"))]
    return re.sub("\n{3,}", "\n\n", "\n".join(lines)).strip("\n") + "\n"


def _tidy(text: str, draft: Draft, words_header: bool) -> list[Edit]:
    edits = []
    for key, setting in draft.settings.items():
        line, value = line_around(text, setting.span.start), value_to_text(setting.value)
        if value_from_text(key, value) != setting.value or value != value.strip():
            value = setting.span.of(text)
        if not setting.bare:  # `replace_board` marks a bare title
            edits.append(Edit(line, f"{kebab(key)}: {value}"))
    for section in draft.sections:
        if section.header:
            name = section.kind if section.player is None else f"player {section.player}"
            edits.append(Edit(line_around(text, section.header.start).to(section.header), f"{name}:"))
        elif words_header:
            edits.append(insertion(section.span.start, "words:\n"))
    return edits
