"""`boggle/check`: the verdict on each candidate of a source, or the flags of an audit record."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import cast

from boggle_lsp.base.json import JsonObject
from boggle_lsp.base.wording import counted
from boggle_lsp.document.parse import parse_model
from boggle_lsp.document.puzzle import Entry, resolve
from boggle_lsp.document.spans import at_pointer
from boggle_lsp.engine.budget import AUDIT_CALLS, Cancel, SearchExhausted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.textbook import audit_witness, most_calls
from boggle_lsp.features.definitions import definitions_of
from boggle_lsp.features.explanations import explain, unsearchable_words, unsettled_candidate
from boggle_lsp.game.puzzle_analysis import Verdict, player_scores
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal, bad_param
from boggle_lsp.requests.source import CANDIDATE_KEYS, SCORING_KEYS, Source, offset_of, open_source
from boggle_lsp.requests.wire_types import (
    AuditFlags,
    AuditRecord,
    Candidate,
    Checked,
    CheckPuzzleParams,
)

_AUDIT_TILES = {letter: Tile(letter) for letter in ascii_uppercase} | {"Q": Tile("QU")}


def check(params: CheckPuzzleParams | AuditRecord, context: Context) -> Checked | AuditFlags:
    """Answers either form of the request."""
    if "boardRows" in params:
        return _check_audit_record(cast(AuditRecord, params), context)
    return check_source(params, context)


def check_source(params: CheckPuzzleParams, context: Context) -> Checked:
    """Judges `words`, or else the puzzle's own candidates and its players."""
    position = params.get("position")
    judges_own = "words" not in params
    used_keys = SCORING_KEYS | CANDIDATE_KEYS if judges_own else SCORING_KEYS
    source = open_source(params, context, used_keys, position)
    analysis = source.analysis
    entries = source.puzzle.candidates if judges_own else _entries(source, params["words"])
    source.refuse_for(found for found in unsearchable_words(entries) if found.is_error)
    if position and not judges_own:
        verdicts = analysis.judge_at(offset_of(position, source.positions), entries, context.cancel)
    else:
        verdicts = analysis.judge(entries, context.cancel)
    typed = [entry.spelling for entry in entries]
    definitions = definitions_of(analysis, typed) if params.get("definitions") else {}
    settled = list(_candidates(source, verdicts, definitions, context.cancel))
    if unsettled := [verdict.listed for verdict in verdicts if verdict.path is None]:
        raise _partly_settled(source, settled, unsettled, context)
    scores = player_scores(source.puzzle.players, verdicts) if judges_own else {}
    report = source.report()
    checked: Checked = {
        "board": source.board.spellings(),
        "candidates": settled,
        "players": [{"name": name, "score": score} for name, score in scores.items()],
        "puzzleCount": report["puzzleCount"],
        "problems": report["problems"],
    }
    if tiling := analysis.tiling(context.cancel):
        checked["tiling"] = tiling.holds
    return checked


def _entries(source: Source, words: list[str]) -> list[Entry]:
    entry = source.puzzle.entry
    return [entry(word.strip(), at_pointer(f"/words/{at}")) for at, word in enumerate(words)]


def _partly_settled(
    source: Source, settled: list[Candidate], unsettled: list[Entry], context: Context
) -> Refusal:
    causes = [unsettled_candidate(source.analysis, listed, context.cancel) for listed in unsettled]
    for_several = f"The search ran out of budget for {counted(len(unsettled), 'word')}."
    return Refusal(
        "search-exhausted",
        causes[0].message if len(causes) == 1 else for_several,
        source.problems([*causes, *source.diagnostics]),
        {"candidates": settled, "unsettled": [listed.word for listed in unsettled]},
    )


def _flags(long_enough: bool, path: TilePath) -> AuditFlags:
    return {
        "lengthMeetsCallerPolicy": long_enough,
        "foundNonreusingTilePath": bool(path),
        "validUnderCallerLengthAndPathPolicy": long_enough and bool(path),
        "witnessTileIndices": list(path),
    }


def _candidates(
    source: Source, verdicts: Sequence[Verdict], definitions: dict[str, str], cancel: Cancel
) -> Iterator[Candidate]:
    """Yields each verdict that is settled, in its form on the wire."""
    marks = source.marks({verdict.listed.word for verdict in verdicts})
    spangram = source.puzzle.spangram
    for verdict in verdicts:
        if verdict.path is None:
            continue
        word = verdict.listed.word
        fields = {
            "word": word,
            **_flags(verdict.long_enough, verdict.path),
            "inDictionary": verdict.in_dictionary,
            "points": verdict.points,
            "reason": verdict.reason,
            "player": verdict.listed.player,
            **marks.get(word, {}),
        }
        if definition := definitions.get(verdict.listed.spelling):
            fields["definition"] = definition
        if verdict.path and source.key.shows_other_paths:
            fields["bestPath"] = list(source.key.path(word, verdict.best_path or verdict.path))
        if explanation := explain(source.analysis, verdict, cancel):
            fields["explanation"] = explanation
        if spangram and word == spangram.word:
            fields["spangram"] = True
        yield cast(Candidate, fields)  # mypy cannot unpack into a type with further optional keys


def _check_audit_record(record: AuditRecord, context: Context) -> AuditFlags:
    word, rows = record["candidateWord"], record["boardRows"]
    if len(set(map(len, rows))) > 1:
        cause = resolve(parse_model(cast(JsonObject, record))).diagnostics[0]
        raise bad_param(cause.span.pointer or "", f"boardRows is not a rectangle: {cause.message}")
    board = Board.from_rows([list(map(_AUDIT_TILES.__getitem__, row)) for row in rows])
    try:
        if most_calls(board, word) <= AUDIT_CALLS:  # so there is no need to count them
            witness = context.services.solver.finder(board).witness(word, context.cancel)
        else:
            witness = audit_witness(board, word)
    except SearchExhausted:
        message = f"The search for {word} ran out of its budget of {AUDIT_CALLS:,} calls."
        raise bad_param("/candidateWord", message, "search-exhausted") from None
    return _flags(len(word) >= record["callerMinimumWordLetters"], witness)
