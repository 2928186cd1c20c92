"""boggle/check, in both its forms."""

from boggle_lsp.analysis.diagnostics import exhausted, unsearchable
from boggle_lsp.analysis.verdicts import Verdict, player_scores
from boggle_lsp.api.context import Context, Params, Refusal, Result, bad_param
from boggle_lsp.api.source import SCORING, offset_of, open_source
from boggle_lsp.document.json_form import is_audit
from boggle_lsp.document.parse import parse_model
from boggle_lsp.document.problems import counted
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.engine.board import Path
from boggle_lsp.engine.budget import AUDIT_CALLS, SearchExhausted
from boggle_lsp.engine.plain import audit_witness


def check(params: Params, context: Context) -> Result:
    if is_audit(params):
        return _audit(params)
    own = "words" not in params
    source = open_source(params, context, SCORING | {"words", "players"} if own else SCORING)
    candidates = source.puzzle.candidates if own else source.listed(params, "words")
    source.refuse_if(problem for problem in map(unsearchable, candidates) if problem and problem.severity == "error")
    if "position" in params and not own:
        verdicts = source.study.judge_at(offset_of(params, source.analysis), candidates, context.cancel)
    else:
        verdicts = source.study.judge(candidates, context.cancel)
    settled = [_candidate(verdict) for verdict in verdicts if verdict.path is not None]
    if unsettled := [verdict.listed for verdict in verdicts if verdict.path is None]:
        problems = [exhausted(listed) for listed in unsettled]
        several = f"The search ran out of budget for {counted(len(unsettled), 'word')}."
        raise Refusal(
            "search-exhausted",
            problems[0].message if len(problems) == 1 else several,
            source.wire([*problems, *source.problems]),
            candidates=settled,
            unsettled=[listed.word for listed in unsettled],
        )
    scores = player_scores(source.puzzle.players, verdicts) if own else {}
    players = [{"name": name, "score": score} for name, score in scores.items()]
    return source.result(board=source.board.rows(), candidates=settled, players=players)


def _flags(long_enough: bool, path: Path) -> Result:
    return {
        "lengthMeetsCallerPolicy": long_enough,
        "foundNonreusingTilePath": bool(path),
        "validUnderCallerLengthAndPathPolicy": long_enough and bool(path),
        "witnessTileIndices": list(path),
    }


def _candidate(verdict: Verdict) -> Result:
    return {
        "word": verdict.listed.word,
        **_flags(verdict.long_enough, verdict.path or ()),
        "inDictionary": verdict.in_dictionary,
        "points": verdict.points,
        "reason": verdict.reason,
        "player": verdict.listed.player,
    }


def _audit(record: Params) -> Result:
    puzzle, word = resolve(parse_model(record)), record["candidateWord"]
    if puzzle.board is None:
        problem = puzzle.problems[0]
        raise bad_param(problem.span.pointer or "", f"boardRows is not a rectangle: {problem.message}")
    try:
        return _flags(len(word) >= puzzle.rules.min_letters, audit_witness(puzzle.board, word))
    except SearchExhausted:
        message = f"The search for {word} ran out of its budget of {AUDIT_CALLS:,} calls."
        raise bad_param("/candidateWord", message, "search-exhausted") from None
