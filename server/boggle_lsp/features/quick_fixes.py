"""The fixes for the diagnostics in a selection."""

from collections.abc import Iterable, Iterator

from boggle_lsp.base.json import JsonValue
from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind, Fix
from boggle_lsp.document.game_doubts import unread_special_tiles
from boggle_lsp.document.puzzle import Entry, Puzzle
from boggle_lsp.document.setting_text import setting_to_text
from boggle_lsp.document.spans import Edit, Span, insertion, line_around
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.features.folded_letters import keep_letters
from boggle_lsp.features.why_not import why_not
from boggle_lsp.game.answer_key import AnswerKey, while_typing
from boggle_lsp.game.document_analysis import DocumentAnalysis
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis

_MOST_DIAGNOSTICS = 50  # in one selection
# Each fix for a word has its puzzle read again, so in long puzzles only the first words get any.
_MOST_REREAD = 200_000  # characters
_MOST_SUGGESTIONS = 3
_WORD_FAILURES = (
    kinds.INVALID_WORD,
    kinds.TOO_SHORT,
    kinds.NO_PATH,
    kinds.NOT_IN_DICTIONARY,
    kinds.DUPLICATE,
    kinds.UNKNOWN_BONUS_WORD,
)


def quick_fixes(
    analysis: DocumentAnalysis, selection: Span, cancel: Cancel, *, suggest_words: bool = True
) -> Iterator[tuple[Fix, Diagnostic]]:
    """Yields each diagnostic's own fixes and, for a failing word, ways to change or remove it."""
    checked: dict[int, CheckedEdits] = {}
    doubtful_boards: set[int] = set()
    room = _MOST_REREAD
    for diagnostic in diagnose(analysis, cancel, selection)[:_MOST_DIAGNOSTICS]:
        subject = analysis.puzzle_at(diagnostic.span.start)
        puzzle = subject.puzzle
        fixes = list(diagnostic.fixes)
        kind = diagnostic.kind
        doubts_board = diagnostic.casts_doubt and diagnostic.affects == "board"
        if (doubts_board or kind == kinds.READ_AS_TITLE) and subject.index not in doubtful_boards:
            doubtful_boards.add(subject.index)
            fixes = [*_special_tile_fixes(puzzle), *fixes]
        if kind == kinds.FOLDED_LETTER:
            fixes += keep_letters(subject, cancel)
        if room > 0 and (listed := _failing_word(puzzle, diagnostic)):
            room -= puzzle.syntax.span.end - puzzle.syntax.span.start
            if kind == kinds.INVALID_WORD and analysis.document.form == "text":
                fixes += _player_fixes(analysis.text, listed.span)
            edits = checked.setdefault(subject.index, CheckedEdits(puzzle))
            for title, changes in _word_fixes(subject, edits, listed, kind, suggest_words, cancel):
                cancel.check()
                if changes:
                    fixes.append(Fix(title, tuple(changes), sure=kind == kinds.DUPLICATE))
        yield from ((fix, diagnostic) for fix in fixes)


def _failing_word(puzzle: Puzzle, diagnostic: Diagnostic) -> Entry | None:
    if diagnostic.kind not in _WORD_FAILURES:
        return None
    is_bonus = diagnostic.kind == kinds.UNKNOWN_BONUS_WORD
    words = puzzle.own_words("bonus") if is_bonus else puzzle.candidates
    return next((word for word in words if word.span == diagnostic.span), None)


def _special_tile_fixes(puzzle: Puzzle) -> Iterator[Fix]:
    """Offers to switch special tiles on, where the board seems to have some."""
    if unread_special_tiles(puzzle.document, puzzle.index, puzzle.settings, puzzle.language):
        as_meant = CheckedEdits(puzzle.with_settings({"specialTiles": True}))
        if edits := as_meant.set_setting("specialTiles", True):
            title = _setting_title(puzzle, "specialTiles", True)
            yield Fix(title, tuple(edits), sure=puzzle.board is None)


def _player_fixes(text: str, word: Span) -> Iterator[Fix]:
    """Offers to make a player of a name such as `O'Neil:`, which is no key and so became a word."""
    header = text[line_around(text, word.start).start : word.end].lstrip()
    if header.endswith(":") and header.count(":") == 1 and header[0].isalpha():
        edit = insertion(word.end - len(header), "player ")
        yield Fix(f"Change to player {clip(header)}", (edit,))


def _setting_title(puzzle: Puzzle, key: str, value: JsonValue) -> str:
    return f"Set {puzzle.document.key_name(key)}: {setting_to_text(key, value)}"


def _word_fixes(
    analysis: PuzzleAnalysis,
    edits: CheckedEdits,
    listed: Entry,
    kind: DiagnosticKind,
    suggest_words: bool,
    cancel: Cancel,
) -> Iterator[tuple[str, list[Edit] | None]]:
    """Yields the title and the edits of each way to mend a failing word."""
    puzzle = analysis.puzzle
    name = clip(listed.name)
    if kind == kinds.DUPLICATE:
        yield f"Remove the duplicate {name}", edits.remove_words({_spare_twin(puzzle, listed)})
        return
    if kind == kinds.INVALID_WORD and is_word(puzzle.language.spell_entry(listed.spelling)):
        yield f"Put {clip(listed.spelling)} in quotes, as one entry", edits.quote(listed.span)
    if kind == kinds.NO_PATH and len(listed.spelling.split()) > 1 and not listed.clue:
        yield f"Split {name} into words", edits.split_phrase(listed.span)
    # A spangram in the defaults may lack a path in another puzzle than this one.
    has_no_path = kind == kinds.NO_PATH and () in analysis.witnesses([listed.word], cancel).values()
    if has_no_path and (remedy := why_not(analysis, listed.word, cancel).remedy):
        yield _setting_title(puzzle, *remedy), edits.set_setting(*remedy)
    if suggest_words:
        taken = {other.word for other in puzzle.candidates if other.player == listed.player}
        solution = while_typing(analysis, cancel, AnswerKey.solution) or ()
        for word in _nearest(listed.word, (word for word in solution if word not in taken)):
            yield f"Change to {word}", edits.change_word(listed.span, puzzle.in_users_case(word))
    if kind in (kinds.NOT_IN_DICTIONARY, kinds.UNKNOWN_BONUS_WORD):
        typed = puzzle.in_users_case(listed.word)
        yield f"Allow {name}: add it to allow", edits.add_words("allow", [typed])
    yield f"Remove {name}", edits.remove_words({listed.span})


def _spare_twin(puzzle: Puzzle, duplicate: Entry) -> Span:
    """Returns the duplicate's place, or that of the first entry if only the other has the clue."""
    first = puzzle.theme_entries.get(duplicate.word, duplicate).span
    with_clue = {word.span for part in puzzle.sections("words") for word in part.words if word.clue}
    return first if duplicate.span in with_clue and first not in with_clue else duplicate.span


def _nearest(word: str, others: Iterable[str]) -> list[str]:
    """Returns the words at the smallest edit distance from `word`, the most alike first."""
    import difflib

    from rapidfuzz.distance import OSA

    near_in_length = [other for other in others if abs(len(other) - len(word)) <= 2]
    alike = difflib.get_close_matches(word, near_in_length, n=30, cutoff=0.5)
    distances = {other: OSA.distance(word, other) for other in alike}
    fewest = min(distances.values(), default=0)
    return [other for other in alike if distances[other] == fewest][:_MOST_SUGGESTIONS]
