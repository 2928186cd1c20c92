"""The audit record, which check, witness and trace take in the place of a source and a word."""

from string import ascii_uppercase
from typing import cast

from boggle_lsp.base.json import JsonObject
from boggle_lsp.document.parse import parse_model
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.engine.budget import AUDIT_CALLS, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.textbook import audit_witness, most_calls
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.source import PATH_KEYS, Source, open_source
from boggle_lsp.requests.wire_types import AuditRecord, SourceParams, WitnessPuzzleParams

_TILES = {letter: Tile(letter) for letter in ascii_uppercase} | {"Q": Tile("QU")}


def audited_witness(record: AuditRecord, context: Context) -> TilePath:
    """Returns the word's witness. It refuses ragged rows, and a search past the audit's budget."""
    word, rows = record["candidateWord"], record["boardRows"]
    if len(set(map(len, rows))) > 1:
        cause = resolve(parse_model(_model(record))).diagnostics[0]
        raise bad_param(cause.span.pointer or "", f"boardRows is not a rectangle: {cause.message}")
    board = Board.from_rows([list(map(_TILES.__getitem__, row)) for row in rows])
    try:
        if most_calls(board, word) <= AUDIT_CALLS:  # so there is no need to count them
            return context.services.solver.finder(board).witness(word, context.cancel)
        return audit_witness(board, word)
    except SearchExhausted:
        message = f"The search for {word} ran out of its budget of {AUDIT_CALLS:,} calls."
        raise bad_param("/candidateWord", message, "search-exhausted") from None


def open_with_word(params: SourceParams | AuditRecord, context: Context) -> tuple[Source, str]:
    """Opens the source and the `word` of a request, or a record that `boggle/check` would take."""
    if "boardRows" in params:
        record = cast(AuditRecord, params)
        audited_witness(record, context)
        return open_source({"puzzle": _model(record)}, context, PATH_KEYS), record["candidateWord"]
    source = open_source(params, context, PATH_KEYS)
    return source, source.word_param(cast(WitnessPuzzleParams, params)["word"])


def _model(record: AuditRecord) -> JsonObject:
    """Returns the record without the other params of its request."""
    return {key: cast(JsonObject, record)[key] for key in AuditRecord.__required_keys__}
