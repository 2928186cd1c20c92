"""Puts the boards of `boggle-lsp generate` together into the one file that it prints."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from boggle_lsp.base.json_types import JsonObject
from boggle_lsp.document.json.editor import write_json
from boggle_lsp.document.parse import parse
from boggle_lsp.document.spans import LINE_END, Edit, apply_edits, line_ending
from boggle_lsp.document.syntax import Document
from boggle_lsp.document.text.writer import pack_text
from boggle_lsp.requests.generating.texts import around_puzzles
from boggle_lsp.requests.wire_types import GeneratedPuzzle

_LINE_ENDS = "\r\n"


class Made(NamedTuple):
    """A generated puzzle, with the seed that gave it."""

    puzzle: GeneratedPuzzle
    seed: int

    @property
    def note(self) -> str:
        """Its totals and its seed, in a line."""
        puzzle = self.puzzle
        bonus = f" + {puzzle['bonusCount']} bonus" if puzzle["bonusCount"] else ""
        return f"{puzzle['wordCount']} words{bonus}, {puzzle['score']} points (seed {self.seed})"


def new_file(boards: Sequence[Made]) -> str:
    """Joins puzzles that have no defaults, each under its note, in the form that they have."""
    if not boards or parse(boards[0].puzzle["text"]).form == "text":
        return pack_text([f"# {made.note}\n{made.puzzle['text']}" for made in boards])
    models = list(map(_noted_model, boards))
    return write_json(models[0] if len(models) == 1 else {"puzzles": models}) + "\n"


def one_puzzle(boards: Sequence[Made]) -> str:
    """Returns the file of one puzzle, or a pack of its several boards under any defaults."""
    if len(boards) < 2:
        return "".join(made.puzzle["text"] for made in boards)
    document = parse(boards[0].puzzle["text"])
    is_a_pack = document.defaults.span.end > 0
    if document.form == "json" and not is_a_pack:
        return new_file(boards)
    return filled_pack(document, {0: boards})


def filled_pack(document: Document, boards: Mapping[int, Sequence[Made]]) -> str:
    """Returns the document with its boards, by index, in the place of each puzzle that has any."""
    edits = [
        Edit(document.puzzles[index].span, _in_the_place_of(document, index, made))
        for index, made in boards.items()
        if made
    ]
    return apply_edits(document.text, edits)


def _in_the_place_of(document: Document, index: int, boards: Sequence[Made]) -> str:
    """Returns one puzzle's boards without their defaults. Where it has several, each has a note."""
    parts = [_own_part(made.puzzle["text"], document) for made in boards]
    newline = line_ending(document.text)
    if document.form == "json":
        return f",{newline}".join(parts)
    if len(parts) > 1:
        noted = (
            f"# {made.note}{newline}{part.strip(_LINE_ENDS)}{newline}"
            for made, part in zip(boards, parts, strict=True)
        )
        parts = [f"{newline}---{newline}{newline}".join(noted)]
    start = document.puzzles[index].span.start
    separators_end = LINE_END.match(document.text, start) if start else None
    return (separators_end[0] if separators_end else "") + parts[0]


def _own_part(text: str, pack: Document) -> str:
    """Returns a file of one puzzle without the pack's defaults and the line of their `---`."""
    head, tail = around_puzzles(pack)
    if not (text.startswith(head) and text.endswith(tail)):  # it was written anew, with no defaults
        return text.strip() if pack.form == "json" else text
    own = text[len(head) : len(text) - len(tail)]
    return LINE_END.sub("", own, count=1) if pack.form == "text" and head else own


def _noted_model(made: Made) -> JsonObject:
    """Returns the model of a puzzle in JSON, with its note before any comment that it has."""
    model = json.loads(made.puzzle["text"])
    members: JsonObject = model if isinstance(model, dict) else {"board": model}
    comments = [made.note, *([str(members.pop("$comment"))] if "$comment" in members else [])]
    return {"$comment": "\n".join(comments)} | members
