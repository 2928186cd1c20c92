"""`boggle/check`: the verdict on each candidate of a source, or the flags of an audit record."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import cast

from boggle_lsp.base.wording import counted
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.document.settings import SCORING_KEYS
from boggle_lsp.document.spans import Span, at_pointer
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.definitions import definitions_of
from boggle_lsp.features.explanations import explain, unsearchable_words, unsettled_candidate
from boggle_lsp.game.puzzle_analysis import Verdict, player_scores
from boggle_lsp.game.vocabulary import are_searchable
from boggle_lsp.requests.audit import audited_witness
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal, bad_param
from boggle_lsp.requests.source import CANDIDATE_KEYS, Pack, Source, offset_of
from boggle_lsp.requests.wire_types import (
    AuditFlags,
    AuditRecord,
    Candidate,
    Checked,
    CheckPuzzleParams,
    WordMarks,
)


def check(params: CheckPuzzleParams | AuditRecord, context: Context) -> Checked | AuditFlags:
    """Answers either form of the request."""
    if "boardRows" in params:
        return _check_audit_record(cast(AuditRecord, params), context)
    return check_source(params, context)


def check_source(params: CheckPuzzleParams, context: Context) -> Checked:
    """Judges `words`, or else the puzzle's own candidates and its players."""
    judges_own = "words" not in params
    pack = Pack(params, context)
    if "position" in params and "puzzle" in params:
        raise bad_param("/position", "position needs a source with lines: textDocument or text.")
    offset = offset_of(params["position"], pack.positions) if "position" in params else None
    index = params.get("index", 0 if offset is None else pack.document.index_at(offset))
    source = pack.open(int(index), SCORING_KEYS | CANDIDATE_KEYS if judges_own else SCORING_KEYS)
    analysis = source.analysis
    entries = source.puzzle.candidates if judges_own else _entries(source, params["words"])
    words = [entry.word for entry in entries]
    if not are_searchable(words):
        source.refuse_for(found for found in unsearchable_words(entries) if found.is_error)
    if offset is not None and not judges_own:
        verdicts = analysis.judge_at(offset, entries, context.cancel)
    else:
        verdicts = analysis.judge(entries, context.cancel)
    definitions = {}
    if params.get("definitions"):
        definitions = definitions_of(analysis, [entry.spelling for entry in entries])
    settled = _candidates(source, verdicts, source.marks(words), definitions, context.cancel)
    if len(settled) < len(verdicts):
        unsettled = [verdict.listed for verdict in verdicts if verdict.path is None]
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
    typed = list(map(str.strip, words))
    puzzle = source.puzzle
    spelled = map(puzzle.language.spell if "".join(typed).isalpha() else puzzle.word_for, typed)
    return list(map(Entry, spelled, typed, map(_place_of_word, count())))


@lru_cache(maxsize=1024)
def _place_of_word(index: int) -> Span:
    return at_pointer(f"/words/{index}")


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


def _candidates(
    source: Source,
    verdicts: Sequence[Verdict],
    marks: dict[str, WordMarks],
    definitions: dict[str, str],
    cancel: Cancel,
) -> list[Candidate]:
    """Returns each verdict that is settled, in its form on the wire."""
    analysis = source.analysis
    shows_other_paths = analysis.shows_other_paths
    spangram = source.puzzle.spangram
    clues = source.puzzle.clues
    candidates = []
    for verdict in verdicts:
        listed, path = verdict.listed, verdict.path
        if path is None:
            continue
        word = listed.word
        has_path = path != ()
        candidate: Candidate = {
            "word": word,
            "spelling": listed.spelling,
            "lengthMeetsCallerPolicy": verdict.long_enough,
            "foundNonreusingTilePath": has_path,
            "validUnderCallerLengthAndPathPolicy": verdict.long_enough and has_path,
            "witnessTileIndices": [*path],
            "inDictionary": verdict.in_dictionary,
            "points": verdict.points,
            "reason": verdict.reason,
            "player": listed.player,
        }
        if word in clues and listed.player is None:
            candidate["clue"] = clues[word]
        if word in marks:
            cast(WordMarks, candidate).update(marks[word])
        if definitions and (definition := definitions.get(listed.spelling)):
            candidate["definition"] = definition
        if path and shows_other_paths:
            candidate["bestPath"] = list(source.key.path(word, verdict.best_path or path))
        if verdict.reason:
            candidate["explanation"] = explain(analysis, verdict, cancel)
        if spangram and word == spangram.word:
            candidate["spangram"] = True
        candidates.append(candidate)
    return candidates


def _check_audit_record(record: AuditRecord, context: Context) -> AuditFlags:
    witness = audited_witness(record, context)
    long_enough = len(record["candidateWord"]) >= record["callerMinimumWordLetters"]
    return {
        "lengthMeetsCallerPolicy": long_enough,
        "foundNonreusingTilePath": bool(witness),
        "validUnderCallerLengthAndPathPolicy": long_enough and bool(witness),
        "witnessTileIndices": list(witness),
    }
