"""The JSON form and the audit record, written in a file or passed as data."""

import json
from collections.abc import Iterable

from boggle_lsp.document import schemas, settings
from boggle_lsp.document.board_text import read_board
from boggle_lsp.document.draft import Document, Draft, Grid, Row, Section, SectionKind, Setting
from boggle_lsp.document.json_syntax import Node
from boggle_lsp.document.notations import Line
from boggle_lsp.document.players import similar_players
from boggle_lsp.document.problems import Problem
from boggle_lsp.document.rectangle import SQUARES, column_doubt, even_rows, too_large
from boggle_lsp.document.schemas import Json
from boggle_lsp.document.spans import Span, Token, line_spans
from boggle_lsp.document.text_form import SECTIONS
from boggle_lsp.engine.board import MAX_SIDE

AUDIT_KEYS = ("boardRows", "candidateWord", "callerMinimumWordLetters")


def is_audit(value: Json) -> bool:
    return isinstance(value, dict) and any(key in value for key in AUDIT_KEYS)


def read_model(root: Node, text: str = "", syntax: Iterable[Problem] = ()) -> Document:
    if isinstance(root.value, list):
        whole = Node({"board": root.value}, root.span._replace(pointer=None), members={"board": root})
        document = Document(text, "json", [_puzzle(whole)])
    elif is_audit(root.value):
        document = Document(text, "audit", [_audit(root)])
    elif "puzzles" in root.value:
        puzzles = list(root["puzzles"]) if isinstance(root.value["puzzles"], list) else []
        head = root.value | {"puzzles": [{"board": []}]} if puzzles else root.value
        drafts = [_puzzle(node) for node in puzzles] or [Draft(root.span)]
        document = Document(text, "json", drafts, _draft(root, head, settings.PACK))
    else:
        document = Document(text, "json", [_puzzle(root)])
    document.defaults.problems += syntax
    if broken := [problem for problem in document.defaults.problems if problem.code == "invalid-json"]:
        for draft in (document.defaults, *document.drafts):  # what was guessed after a syntax error is not judged
            draft.problems = [
                p
                for p in draft.problems
                if p in broken or p.code == "too-large" or p.span.end < broken[0].span.start - 1
            ]
    return document


def _draft(node: Node, model: Json, schema: str) -> Draft:
    """The settings and the word lists, and every fault against the schema."""
    draft, invalid = Draft(node.span), set()
    for fault in schemas.faults(model, schema):
        invalid.add(fault.keys[:1])
        draft.problems.append(_problem(fault, node))
    if not isinstance(model, dict):
        return draft
    for key in model:
        if key in settings.SCHEMAS:
            draft.settings[key] = Setting(model[key], node[key].name, node[key].span, (key,) not in invalid)
        elif kind := next((kind for kind in SECTIONS if kind == key), None):
            draft.sections += _sections(kind, node[key]) if schema != settings.PACK or kind != "words" else []
        elif key == "players" and isinstance(model[key], dict) and schema != settings.PACK:
            draft.sections += [s for name in model[key] for s in _sections("player", node[key][name], name)]
    draft.problems += similar_players(draft.sections, in_text=False)
    return draft


def _problem(fault: schemas.Fault, root: Node) -> Problem:
    key = fault.keys[0] if fault.keys else "board"
    if fault.kind == "missing":
        code = "missing-board" if key in ("board", "boardRows") else "invalid-setting"
        return Problem(code, f"The key “{key}” is missing.", root.name)
    node = root.at(fault.keys)
    if fault.kind == "unknown":
        return settings.unknown_setting(str(key), node.name, {name: name for name in fault.choices})
    name = schemas.field_name(fault.keys) or "A puzzle"
    if key in ("board", "puzzles", *AUDIT_KEYS):
        code = "invalid-tile" if len(fault.keys) > 1 else "invalid-setting"
        return Problem(code, f"{name} must be {fault.expected}, not {schemas.shown(node.value)}.", node.span)
    return settings.invalid_setting(
        fault, name, node.value, node.span, lambda text: json.dumps(settings.value_from_text(str(key), text))
    )


def _sections(kind: SectionKind, node: Node, player: str | None = None) -> list[Section]:
    if not isinstance(node.value, list):
        return []
    words = [Token(item.value.strip(), item.inside) for item in node if isinstance(item.value, str)]
    reach = (node.key.span if node.key else node.span).to(node.span)
    return [Section(kind, node.name, node.span, player, words, reach)]


def _puzzle(node: Node) -> Draft:
    draft = _draft(node, node.value, settings.PUZZLE)
    if isinstance(node.value, dict) and isinstance(node.value.get("board"), str | list):
        board = node["board"]
        draft.grid = Grid(span=board.span, header=board.name if board.key else None)
        (read_board_string if isinstance(board.value, str) else _board_rows)(board, draft)
    return draft


def read_board_string(node: Node, draft: Draft) -> None:
    spans = [span for span in line_spans(node.value) if span.of(node.value).strip()]
    board = read_board([Line(node.value, span.start, span.end, node.place) for span in spans], alone=True)
    draft.grid.rows = board.grid.rows
    draft.problems += [Problem(p.code, p.message, p.span, p.topic) for p in board.problems]  # their fixes write text
    _require_tiles(node, draft)


def _require_tiles(board: Node, draft: Draft) -> None:
    explained = any(problem.code in ("too-large", "invalid-tile") for problem in draft.problems)
    if not explained and not any(row.tiles for row in draft.grid.rows):
        draft.grid.rows = []
        draft.problems.append(Problem("missing-board", "The board has no tiles.", board.span))


def _board_rows(node: Node, draft: Draft) -> None:
    if len(node.value) > MAX_SIDE or any(isinstance(row, list) and len(row) > MAX_SIDE for row in node.value):
        draft.problems.append(too_large(node.name))
        return
    written = [row for row in node if isinstance(row.value, str | list)]
    lines = [Line(row.value, 0, len(row.value), row.place) for row in written if isinstance(row.value, str)]
    layout = even_rows(lines, known_widths=[len(row.value) for row in written if isinstance(row.value, list)])
    draft.problems += layout.problems
    if len(layout.rows) < len(lines):
        return
    split = iter(layout.rows)
    rows = draft.grid.rows = [
        next(split) if isinstance(row.value, str) else Row([_tile(tile) for tile in row], row.span) for row in written
    ]
    if len(lines) == len(rows) and len(rows) in SQUARES and all(len(row.tiles) == 1 for row in rows):
        draft.problems.append(column_doubt(rows))
    _require_tiles(node, draft)


def _tile(node: Node) -> Token:
    """A tile of the wrong type has been reported by the schema; a block keeps its place."""
    return Token(node.value.strip() if isinstance(node.value, str) else ".", node.inside)


def _audit(root: Node) -> Draft:
    draft = _draft(root, root.value, settings.AUDIT)
    draft.sections, draft.settings = [], {"dictionary": Setting("none", root.name, root.name)}
    if not draft.problems:
        minimum, word = root["callerMinimumWordLetters"], root["candidateWord"]
        draft.settings["minLetters"] = Setting(minimum.value, minimum.name, minimum.span)
        draft.sections = [Section("words", word.name, word.span, words=[Token(word.value, word.inside)])]
        rows = [
            Row([Token(letter, row.place(at, at + 1)) for at, letter in enumerate(row.value)], row.inside)
            for row in root["boardRows"]
        ]
        draft.grid = Grid(rows, root["boardRows"].span, header=root["boardRows"].name)
    return draft


def data_node(value: Json, pointer: str) -> Node:
    return Node(value, Span(0, 0, pointer))
