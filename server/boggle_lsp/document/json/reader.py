"""Reads the JSON form and the audit record, whether written in a file or passed as data."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from boggle_lsp.base.json import JsonValue, as_list, as_object, json_text
from boggle_lsp.base.schema_faults import SchemaFault, find_faults, shown
from boggle_lsp.document import kinds, misspellings
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.json.boards import read_board_value, read_premium_grid
from boggle_lsp.document.json.parser import Item, Node, PackItems
from boggle_lsp.document.setting_text import value_from_text
from boggle_lsp.document.settings import AUDIT_SCHEMA, PACK_SCHEMA, SETTING_SCHEMAS, puzzle_faults
from boggle_lsp.document.spans import Span, Token
from boggle_lsp.document.syntax import (
    GRID_KINDS,
    PLAIN_SECTIONS,
    SHARED_SECTIONS,
    Document,
    Grid,
    PuzzleSyntax,
    Row,
    Section,
    SectionKind,
    Word,
    WrittenSetting,
)

_AUDIT_KEYS = ("boardRows", "candidateWord", "callerMinimumWordLetters")


@dataclass
class JsonDocument(Document):
    """A document in the JSON form, with what lets its next version be parsed sooner."""

    items: Sequence[Item] = ()


def read_model(
    root: Node,
    text: str = "",
    syntax_errors: Sequence[Diagnostic] = (),
    pack: PackItems | None = None,
) -> Document:
    """Reads a bare list of rows, an audit record, a pack or one puzzle.

    `pack` has the puzzles of a pack that was parsed from `text`.
    """
    if isinstance(root.value, list):
        span = root.span._replace(pointer=None)
        root = Node({"board": root.value}, span, members={"board": root})
    members = as_object(root.value)
    is_audit = any(key in members for key in _AUDIT_KEYS)
    is_pack = "puzzles" in members and not is_audit
    count = len(as_list(members["puzzles"])) if is_pack else 1
    written = pack if is_pack and count else None

    def read_puzzle(index: int, special_tiles: bool) -> PuzzleSyntax:
        if not count:
            return PuzzleSyntax(root.span)
        node = written.node(index, text) if written else root["puzzles"][index] if is_pack else root
        syntax = _read_audit_record(root) if is_audit else _read_puzzle(node, special_tiles)
        if not (written and written.items[index].is_sound):
            _drop_guesses(syntax, syntax_errors)
        return syntax

    defaults = _read_defaults(root) if is_pack else PuzzleSyntax(Span(0, 0))
    defaults.diagnostics += syntax_errors
    _drop_guesses(defaults, syntax_errors)
    document = JsonDocument(text, "json", read_puzzle, defaults, is_read_only=is_audit)
    document.puzzle_starts = [0] * max(count, 1)
    kept = set(defaults.diagnostics)
    document.syntax_errors = dict.fromkeys(found for found in syntax_errors if found in kept)
    if written:
        _add_excerpts(document, written, root["puzzles"].span)
    return document


def _read_defaults(root: Node) -> PuzzleSyntax:
    head = as_object(root.value)
    if as_list(head["puzzles"]):  # each is checked by itself, so a stand-in takes their place
        if len(head) == 1:  # nothing is left to check, so the validator need not be loaded
            return PuzzleSyntax(root.span)
        head = head | {"puzzles": [{"board": []}]}
    defaults = _read_members(root, find_faults(head, PACK_SCHEMA))
    defaults.sections = [part for part in defaults.sections if part.kind in SHARED_SECTIONS]
    return defaults


def _add_excerpts(document: JsonDocument, pack: PackItems, span: Span) -> None:
    """Notes where each puzzle starts, and what it is read from unless that is a guess."""
    placed = list(zip(pack.starts, pack.items, strict=True))
    document.items = pack.items
    document.puzzles_span = span
    document.puzzle_starts = [0, *(start + item.to_next for start, item in placed[:-1])]
    document.excerpts = [
        document.text[entry : start + item.length] if item.is_sound else None
        for entry, (start, item) in zip(document.puzzle_starts, placed, strict=True)
    ]


def _drop_guesses(syntax: PuzzleSyntax, syntax_errors: Sequence[Diagnostic]) -> None:
    """Drops the diagnostics after a syntax error, since what was read there is a guess."""
    if error := next((found for found in syntax_errors if found.kind == kinds.INVALID_JSON), None):
        syntax.diagnostics = [
            found
            for found in syntax.diagnostics
            if found.kind in (error.kind, kinds.TOO_LARGE) or found.span.end < error.span.start - 1
        ]


def _read_puzzle(node: Node, special_tiles: bool) -> PuzzleSyntax:
    syntax = _read_members(node, puzzle_faults(node.value))
    members = as_object(node.value)
    syntax.diagnostics += misspellings.similar_players(syntax.sections, can_merge=False)
    if isinstance(members.get("board"), (str, list)):
        board = node["board"]
        layout = read_board_value(board, syntax.diagnostics, special_tiles=special_tiles)
        syntax.grid = Grid(layout.rows, board.span, header=board.name_span if board.key else None)
        syntax.diagnostics += layout.diagnostics
    faulty = {found.affects for found in syntax.diagnostics if found.kind == kinds.INVALID_SETTING}
    for kind in GRID_KINDS:
        if kind in members and kind not in faulty:
            syntax.premium_grids[kind] = read_premium_grid(node[kind])
    return syntax


def _read_members(node: Node, faults: Sequence[SchemaFault]) -> PuzzleSyntax:
    """Reads an object's settings and word lists, and words the faults that its schema found."""
    syntax = PuzzleSyntax(node.span, diagnostics=_diagnostics_for(faults, node))
    invalid = {fault.keys[0] for fault in faults if fault.keys}
    for key, value in as_object(node.value).items():
        if key in SETTING_SCHEMAS:
            places = node[key].name_span, node[key].span
            syntax.settings[key] = WrittenSetting(value, *places, key not in invalid)
        elif key in PLAIN_SECTIONS:
            syntax.sections += _read_list(key, node[key])
        elif key == "players":
            for name in as_object(value):
                syntax.sections += _read_list("player", node[key][name], name)
        elif key == "clues" and key not in invalid:
            for entry, clue in as_object(value).items():
                syntax.clues[entry] = Token(str(clue), node[key][entry].name_span)
    return syntax


def _read_list(kind: SectionKind, node: Node, player: str | None = None) -> Iterator[Section]:
    if isinstance(node.value, list):
        words = [
            Word(item.value.strip(), item.inner_span, kind == "words")
            for item in node
            if isinstance(item.value, str)
        ]
        reach = (node.key.span if node.key else node.span).to(node.span)
        yield Section(kind, node.name_span, node.span, player, words, reach)


def _diagnostics_for(faults: Sequence[SchemaFault], root: Node) -> list[Diagnostic]:
    """Words the faults of one object, in the order in which its values are written."""
    diagnostics = []
    if key := _misnamed_board_key(faults, root):
        diagnostics.append(misspellings.misnamed_board(key, root[key].name_span))
        faults = [fault for fault in faults if fault.keys not in ((key,), ("board",))]
    diagnostics += (_diagnostic_for(fault, root) for fault in faults)
    return sorted(diagnostics, key=_place_in_order)


def _place_in_order(diagnostic: Diagnostic) -> tuple[int, list[tuple[int, str]]]:
    """Orders by offset or, for data, by pointer, in which the index 9 comes before 10."""
    steps = (diagnostic.span.pointer or "").split("/")
    return diagnostic.span.start, [(len(step) if step.isdigit() else 0, step) for step in steps]


def _misnamed_board_key(faults: Sequence[SchemaFault], root: Node) -> str | None:
    """Returns the unknown key that most likely holds the rows, where `board` is missing."""
    if SchemaFault("missing-key", ("board",)) not in faults:
        return None
    members = as_object(root.value)
    unknown = [str(fault.keys[0]) for fault in faults if fault.kind == "unknown-key"]
    synonyms = filter(misspellings.is_board_synonym, unknown)
    named = (key for key in synonyms if isinstance(members[key], str | list))
    shaped = (key for key in unknown if _are_even_rows(members[key]))
    return next(named, None) or next(shaped, None)


def _are_even_rows(value: JsonValue) -> bool:
    rows = as_list(value)
    lengths = {len(row) if isinstance(row, str | list) else 0 for row in rows}
    return len(rows) > 1 and len(lengths) == 1 and 0 not in lengths


def _diagnostic_for(fault: SchemaFault, root: Node) -> Diagnostic:
    key = str(fault.keys[0]) if fault.keys else "board"
    if fault.kind == "missing-key":
        kind = kinds.MISSING_BOARD_KEY if key in ("board", "boardRows") else kinds.MISSING_KEY
        return kind.at(root.name_span, key=key)
    node = root.at(fault.keys)
    if fault.kind == "unknown-key" and key in GRID_KINDS and "puzzles" in fault.choices:
        return kinds.GRID_IN_DEFAULTS.at(node.name_span, affects=key, name=key)
    if fault.kind == "unknown-key":
        known = {name: name for name in fault.choices}
        return misspellings.unknown_setting(key, node.name_span, known)
    name = fault.field_name or "A puzzle"
    if key in ("board", "puzzles", *_AUDIT_KEYS):
        kind = kinds.TILE_OF_WRONG_TYPE if len(fault.keys) > 1 else kinds.INVALID_SETTING
        return kind.at(node.span, name=name, expected=fault.expected, value=shown(node.value))
    return misspellings.invalid_setting(
        fault, name, node.value, node.span, lambda text: json_text(value_from_text(key, text))
    )


def _read_audit_record(root: Node) -> PuzzleSyntax:
    """Reads the record as a puzzle with one word and no dictionary."""
    faults = find_faults(root.value, AUDIT_SCHEMA)
    syntax = PuzzleSyntax(root.span, diagnostics=_diagnostics_for(faults, root))
    unwritten = root.span._replace(end=root.span.start)
    syntax.settings["dictionary"] = WrittenSetting("none", unwritten, unwritten)
    if faults:
        return syntax
    rows, word, minimum = (root[key] for key in _AUDIT_KEYS)
    syntax.settings["minLetters"] = WrittenSetting(minimum.value, minimum.name_span, minimum.span)
    syntax.sections = [
        Section("words", word.name_span, word.span, words=[Word(str(word.value), word.inner_span)])
    ]
    syntax.grid = Grid([_audit_row(row) for row in rows], rows.span, header=rows.name_span)
    return syntax


def _audit_row(row: Node) -> Row:
    tiles = [Token(letter, row.place(at, at + 1)) for at, letter in enumerate(str(row.value))]
    return Row.of(tiles, row.inner_span)
