"""Decides which form a source has."""

import re

from boggle_lsp.document.draft import Document, Draft
from boggle_lsp.document.json_form import data_node, read_model
from boggle_lsp.document.json_syntax import parse_json
from boggle_lsp.document.problems import Problem
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.spans import Span
from boggle_lsp.document.text_form import parse_text

MAX_BYTES = 4 << 20

_BURIED_JSON = re.compile(r'\ufeff?(?:\s*+(?:#|//|```)[^\r\n]*+)++\s*(\{)\s*"[^"]*"\s*:')


def parse(text: str) -> Document:
    """Never raises: the result holds what could be read, and problems for the rest."""
    if len(text) > MAX_BYTES or (len(text) > MAX_BYTES // 4 and len(text.encode(errors="replace")) > MAX_BYTES):
        problem = Problem("too-large", f"The document is larger than the limit of {MAX_BYTES >> 20} MB.", Span(0, 0))
        return _refused(text, problem)
    opening = text.removeprefix("\ufeff").lstrip(" \t\r\n")[:1]
    if opening in ("{", "["):
        root, problems = parse_json(text)
        if opening == "{" or all(problem.code != "invalid-json" for problem in problems):
            return read_model(root, text, problems)
    if buried := _BURIED_JSON.match(text):
        message = "JSON must start the file: remove what is above it. A note can go in a “$comment” key."
        return _refused(text, Problem("invalid-json", message, Span(*buried.span(1))))
    return parse_text(text)


def _refused(text: str, problem: Problem) -> Document:
    return Document(text, "text", [Draft(Span(0, 0), problems=[problem])])


def parse_model(model: Json, pointer: str = "") -> Document:
    """The JSON model as data: an object, or a list of rows. Its problems have pointers that start with `pointer`."""
    return read_model(data_node(model, pointer))
