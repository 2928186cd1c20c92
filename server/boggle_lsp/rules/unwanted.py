"""The words that a board must not spell: those under `avoid:` or in `avoidFile`, and rude ones.

Only fixed tiles count, since a wildcard could spell anything. The annealer meets both rules.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Self

from boggle_lsp.base.wording import clip
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic, DiagnosticKind
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.document.settings import Settings
from boggle_lsp.document.spans import Span
from boggle_lsp.document.syntax import SectionKind
from boggle_lsp.engine.budget import Cancel, SearchExhausted, until_stopped
from boggle_lsp.engine.filling.premises import Premises
from boggle_lsp.engine.filling.splits import is_two_way, words_inside
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import ANY_LENGTH, Solution
from boggle_lsp.engine.model.topology import TilePath
from boggle_lsp.engine.search.rude_paths import ListedWords, RudeWordSearch
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.game.drawing import route
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.rule import Impossible, Plan, Rule
from boggle_lsp.game.vocabulary import is_searchable

AVOIDED_WORD = DiagnosticKind(
    "avoided-word",
    "warning",
    "The avoided word {word} is on {board}: {route}.",
    example="`C A T\navoid: cat`",
    fix="Change a tile of the path in the message. Only fixed tiles count.",
    subject="words",
    affects="words",
    discreet="An avoided word is on {board}.",
)

RUDE_WORD = DiagnosticKind(
    "rude-word",
    "warning",
    "The rude word {word} is on {board}: {route}.",
    example="`rude: avoid\nC R A P`",
    fix="Change a tile of the path in the message, or put the word under `allow:`. "
    "Only fixed tiles count.",
    subject="words",
    affects="words",
    discreet="A rude word is on {board}.",
)

RUDE_FILL = replace(
    RUDE_WORD.saying(
        "No clean board was found: {board} has {words}. "
        "Give it more open tiles, or set rude to allow to accept it. "
        "Under avoid, a board is refused for a rude word, though not for a lookalike of one."
    ),
    severity="information",
    discreet=None,
)
_RUDE_WORDS = "The board spells {count}, which no key or page lists: {words}. "

RUDE_EXPORT_AVOIDED = replace(
    RUDE_WORD, message=_RUDE_WORDS + "boggle-lsp check shows each path.", discreet=None
)

RUDE_EXPORT = replace(
    RUDE_EXPORT_AVOIDED,
    message=_RUDE_WORDS + "Set rude to avoid, and generate makes a clean board.",
    severity="information",
)

# A rude word that only runs along a theme word, or along a word of these lists, does not count.
_EXCUSING: tuple[SectionKind, ...] = ("allow", "bonus")


class NoAvoidedWords(Rule):
    key = "avoid"
    question = "{board} has an avoided word"

    @classmethod
    def set_by(cls, settings: Settings) -> list[Self]:
        """Any puzzle may have such a list, whatever its settings."""
        return [cls()]

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        puzzle = analysis.puzzle
        own = puzzle.own_words("avoid")
        if not (own or puzzle.inherited_words("avoid") or puzzle.settings.avoid_file):
            return
        board = board.without_wildcards()
        suspects = (*_inherited_suspects(analysis, board, cancel), *own)
        entries = [entry for entry in suspects if is_searchable(entry.word)]
        witnesses = analysis.finder(board).witnesses((entry.word for entry in entries), cancel)
        for entry in entries:
            if entry.word not in witnesses:
                yield kinds.SEARCH_EXHAUSTED.at(entry.span, word=clip(entry.word))
            elif path := witnesses[entry.word]:
                yield _on_board(AVOIDED_WORD, analysis, board, entry.word, path, entry.span)
        if puzzle.settings.avoid_file:
            wordlist, diagnostics = analysis.lists.load("avoidFile")
            yield from diagnostics
            setting = puzzle.place_of("avoidFile")
            found = _words_on(analysis, board, (wordlist.trie,) if wordlist else (), cancel)
            for word, path, *_ in found.values():
                if word not in witnesses:
                    tile = analysis.puzzle.tile_spans[path[0]]
                    yield _on_board(AVOIDED_WORD, analysis, board, word, path, tile, setting)

    def plan(self, plan: Plan) -> Plan:
        puzzle = plan.analysis.puzzle
        plan = replace(plan, avoided=tuple(entry.word for entry in puzzle.all_words("avoid")))
        if puzzle.settings.avoid_file and (words := plan.analysis.lists.load("avoidFile").wordlist):
            return replace(plan, avoided_lists=(words.trie,))
        return plan

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        """An avoided word on the fixed tiles, or inside a theme word, is on every board."""
        if not (plan.avoided or plan.avoided_lists):
            return
        for cause, word in unavoidable_words(plan, premises, premises.avoided, cancel):
            raise Impossible(
                f"{cause} the avoided word {plan.name_of(word)}. "
                "Change what spells it, or stop avoiding it"
            )


class NoRudeWords(Rule):
    """Under `rude: avoid`, no rude word may have a path, other than along a listed word."""

    key = "rude"
    question = "{board} has a rude word"

    @classmethod
    def set_by(cls, settings: Settings) -> list[Self]:
        return [cls()] if settings.rude == "avoid" else []

    def check(self, analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> Iterator[Diagnostic]:
        setting = analysis.puzzle.place_of("rude")
        for word, path in rude_words_on(analysis, board, cancel).items():
            tile = analysis.puzzle.tile_spans[path[0]]
            yield _on_board(RUDE_WORD, analysis, board, word, path, tile, setting)

    def plan(self, plan: Plan) -> Plan:
        rude = plan.analysis.game.rude_words
        return replace(plan, no_rude_words=search_for(plan.analysis, rude.trie)) if rude else plan

    def refute(self, plan: Plan, premises: Premises, cancel: Cancel) -> None:
        found = plan.no_rude_words.on(plan.board, cancel) if plan.no_rude_words else {}
        # The others may yet turn out to lie along a listed word.
        if spelled := [word for word in found if word in premises.avoided]:
            raise Impossible(
                f"the fixed tiles already spell the rude word {spelled[0]}. "
                "Put ? in the place of one of them, or put the word under allow:"
            )


def search_for(analysis: PuzzleAnalysis, unwanted: Trie) -> RudeWordSearch:
    """Prepares to search many boards for some words, other than along the author's own."""
    puzzle = analysis.puzzle
    inherited = (entry.word for kind in _EXCUSING for entry in puzzle.inherited_words(kind))
    reviews = tuple(chain(*map(analysis.lists.review, _EXCUSING)))
    of_pack = puzzle.defaults.shared(
        (ListedWords, puzzle.language, reviews), lambda: ListedWords([*inherited, *chain(*reviews)])
    )
    return RudeWordSearch(analysis.solver, unwanted, _own_words(analysis), of_pack)


def rude_words_on(
    analysis: PuzzleAnalysis, board: Board, cancel: Cancel, inexcusable: Collection[str] = ()
) -> dict[str, TilePath]:
    """Returns the rude words of one board. Listing one of `inexcusable` excuses nothing."""
    if (rude := analysis.game.rude_words) is None:
        return {}
    # A pack may have many words, so only those on the board are taken.
    inherited = (analysis.lists.inherited_trie(kind) for kind in _EXCUSING)
    on_board = (word for words in inherited for word in _words_on(analysis, board, words, cancel))
    excusing = (word for word in chain(_own_words(analysis), on_board) if word not in inexcusable)
    return RudeWordSearch(analysis.solver, rude.trie, excusing).on(board, cancel)


def _own_words(analysis: PuzzleAnalysis) -> list[str]:
    puzzle = analysis.puzzle
    listed = (*puzzle.theme_words, *puzzle.own_words(*_EXCUSING))
    return [*(entry.word for entry in listed), *puzzle.message_words]


def _inherited_suspects(analysis: PuzzleAnalysis, board: Board, cancel: Cancel) -> list[Entry]:
    """Returns the pack's avoided words that may be on a board, with one search for them all."""
    puzzle = analysis.puzzle
    inherited = puzzle.inherited_words("avoid")
    if not inherited:
        return []
    try:
        found = _words_on(analysis, board, analysis.lists.inherited_trie("avoid"), cancel)
    except SearchExhausted:
        return inherited
    places = analysis.memo.recall((puzzle.defaults, puzzle.language), lambda: _by_word(inherited))
    return [entry for word in found for entry in places[word]]


def _by_word(words: list[Entry]) -> dict[str, list[Entry]]:
    places: dict[str, list[Entry]] = {}
    for entry in words:
        places.setdefault(entry.word, []).append(entry)
    return places


def _words_on(analysis: PuzzleAnalysis, board: Board, lexicon: Lexicon, cancel: Cancel) -> Solution:
    """Returns the words of any length that are on a board."""
    solve = partial(analysis.solver.solve, board, ANY_LENGTH, lexicon, cancel)
    return analysis.memo.recall((board, lexicon), solve)


def _on_board(
    kind: DiagnosticKind,
    analysis: PuzzleAnalysis,
    board: Board,
    word: str,
    path: TilePath,
    place: Span,
    setting: Span | None = None,
) -> Diagnostic:
    """Reports an unwanted word with its path. `setting` is what bans it, if no list here does."""
    return kind.at(
        place,
        related=analysis.path_notes(path, clip(word)),
        discreet_span=setting,
        about=[word],
        word=clip(word),
        board=analysis.board_name,
        route=route(board, path),
    )


def unavoidable_words(
    plan: Plan, premises: Premises, words: Trie, cancel: Cancel
) -> Iterator[tuple[str, str]]:
    """Yields some of `words` that every filling spells, each after a clause that says why."""
    fixed = plan.board.without_wildcards()
    for word in premises.solver.solve(fixed, ANY_LENGTH, (words,), cancel):
        yield "the fixed tiles already spell", word
    backwards_too = is_two_way(plan.board.path_rule)
    for splits in until_stopped(premises.theme, cancel):
        pieces = [tile.letters for tile in splits.forced_start]
        inside = set(words_inside(pieces, words, backwards_too=backwards_too))
        for word in sorted(inside | {splits.word} if splits.word in words else inside):
            yield f"any path of {plan.name_of(splits.word)} also spells", word
