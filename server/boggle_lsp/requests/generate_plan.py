"""Turns the params of `boggle/generate` and its source into a plan for the generator.

The params' words and size are put into the puzzle first. So the search counts the very words that
the generated file will have.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Final, NoReturn, cast

from boggle_lsp.base.json import JsonValue
from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.settings import Settings, keys_with
from boggle_lsp.document.spans import Span, Token, at_pointer
from boggle_lsp.document.syntax import Grid, PuzzleSyntax, Row, Section, SectionKind, Word
from boggle_lsp.engine.filling.dice import Die
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import conjuncts_in, letters_of
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.trie import Trie
from boggle_lsp.features.explanations import unsearchable_words
from boggle_lsp.features.source_actions import has_rows_in_a_list
from boggle_lsp.game.dice import UnreadableDie, WrittenDice, needs_plain_q, read_dice
from boggle_lsp.game.rule import Impossible, Plan
from boggle_lsp.generating.auto_size import NoSize, fill_any_size
from boggle_lsp.generating.draft import allow_remarks, lapsed_words
from boggle_lsp.generating.search import Attempt, Search
from boggle_lsp.generating.shapes import shapes
from boggle_lsp.generating.sizes import (
    TILED_SIZE,
    Size,
    emptied,
    size_of_grids,
    sizes_itself,
    usual_size,
)
from boggle_lsp.requests.dispatch import SOURCE_KEYS, Context
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.rolling import AUTO, read_size, seed_of
from boggle_lsp.requests.source import SCORING_KEYS, Pack, Source
from boggle_lsp.requests.wire_types import GenerateParams
from boggle_lsp.rules.shape import needs_new_outline
from boggle_lsp.rules.targets import BOUND_KEYS, MEASURES
from boggle_lsp.rules.unwanted import search_for
from boggle_lsp.wordlists.built_in import unfit_for_filler

FIT: Final = "fit"  # the value of `pick` that takes as many words as tile the board

_STAND_IN = at_pointer("/size")  # the place of a board that the source does not have
_LIST_PARAMS: Final = ("words", "bonus", "avoid")
_TARGET_KEYS = keys_with("targets")
_RULE_KEYS = _TARGET_KEYS - {"dice", "seed"}  # the params that override a rule's setting
_USED_KEYS = SCORING_KEYS | keys_with("avoiding", "layout") | {"words", "avoid"}


class GenerateRequest:
    """One request, with its source opened and the params laid over the puzzle's targets."""

    def __init__(self, params: GenerateParams, context: Context) -> None:
        self.params = params
        self.context = context
        self.source = _open_template(params, context)
        if size := _size_to_fit(self.source.puzzle, params):
            self.source = _open_template(params | {"size": str(size)}, context)
        self.refills = params.get("refill", False)
        puzzle = self.source.puzzle
        self._is_auto = "size" in params and read_size(params["size"]) is None
        self.finds_size = size_of_grids(puzzle.syntax) is None and self._needs_size()
        self.seed = int(params["seed"]) if "seed" in params else seed_of(puzzle, again=self.refills)
        self.targets = {
            key: cast(JsonValue, each) for key, each in params.items() if key in _RULE_KEYS
        }
        self.dice = params.get("dice") or cast(WrittenDice | None, puzzle.settings.dice)
        self.required_words = self.source.analysis.required_lexicon()

    def _needs_size(self) -> bool:
        """Whether the source's board only stands in for one that suits the words."""
        params, puzzle = self.params, self.source.puzzle
        if params.get("pick") == FIT:
            return False
        if "size" in params:
            return self._is_auto
        if _stands_in(puzzle, params):
            return _sizes_itself(puzzle, params)
        return self.refills and needs_new_outline(self.source.board, puzzle.settings)

    def fill(self, plan: Plan, search: Search, patience: float = math.inf) -> Attempt:
        """Searches for the boards. It may raise `Impossible` or `NoSize`."""
        if plan.whole_conjuncts:
            # `check` accepts a conjunct on several tiles too, so a failure here proves nothing.
            with suppress(NoSize, Impossible):
                return self._fill(plan, search, patience)
        return self._fill(replace(plan, whole_conjuncts=frozenset()), search, patience)

    def _fill(self, plan: Plan, search: Search, patience: float) -> Attempt:
        if self.finds_size:
            return fill_any_size(plan, search, is_roomy=not self._is_auto)
        if self.refills:
            return search.run_for_another(plan, self.source.board, patience)
        return search.run(plan, patience=patience)

    def plan(self) -> Plan:
        """Returns all that a board must meet, or refuses a request that makes no sense."""
        source = self.source
        analysis = source.analysis.with_settings(self.targets) if self.targets else source.analysis
        puzzle = analysis.puzzle
        self._check_avoid_file()
        self._check_bounds(puzzle.settings)
        unwelcome = self._unwelcome_words()
        board = emptied(source.board) if self.refills else source.board
        if self.refills and needs_new_outline(board, puzzle.settings):
            board = board.with_tiles([WILDCARD] * len(board.tiles))
        spelled = [*puzzle.laid_entries, *puzzle.message_words]
        plan = Plan(
            analysis,
            board=board,
            word_rules=analysis.game.word_rules,
            lexicon=self.required_words,
            alphabet=puzzle.language.alphabet,
            q_tile=Tile(puzzle.language.spell(puzzle.settings.q)),
            theme=tuple(puzzle.theme),
            maximize=MEASURES[self.params["maximize"]] if "maximize" in self.params else None,
            preferably_without=None if unwelcome is None else search_for(analysis, unwelcome),
            whole_conjuncts=frozenset() if self.dice else _whole_conjuncts(spelled, board),
        ).under_rules()
        if self.dice:
            plan = replace(plan, dice=self._read_dice(self.dice, plan.board.tile_count))
        if plan.counts_words or source.analysis.vocabulary.wordlist is None:
            return plan
        # Merging `allow:` into a dictionary is slow, and letters are rolled as well without it.
        return replace(plan, lexicon=plan.lexicon[:1])

    def _unwelcome_words(self) -> Trie | None:
        """Returns words that no rule forbids, but that are best kept off the boards."""
        puzzle = self.source.puzzle
        analysis = self.source.analysis
        must_be_clean = puzzle.settings.rude == "avoid"
        if not must_be_clean and not self._prefers_clean():
            return None
        if self.source.board.straight is not None:
            solver = analysis.solver
            return unfit_for_filler(analysis.game.language_code, puzzle.language, solver)
        rude = None if must_be_clean else analysis.game.rude_words
        return rude.trie if rude else None

    def _prefers_clean(self) -> bool:
        """Whether to keep rude words off the boards although the puzzle does not ask for it.

        That would bias a roll of real dice, and lower a maximized score.
        """
        puzzle = self.source.puzzle
        if "rude" in puzzle.given or "maximize" in self.params:
            return False
        if self.source.board.straight is not None and puzzle.theme:  # a worksheet
            return True
        has_own_list = (
            puzzle.settings.dictionary != "none" and not self.source.analysis.game.dictionary
        )
        return not has_own_list and self.dice is None

    def _check_avoid_file(self) -> None:
        if self.source.puzzle.settings.avoid_file is not None:
            diagnostics = self.source.analysis.lists.load("avoidFile").diagnostics
            self.source.refuse_for(found for found in diagnostics if found.is_error)
            self.source.diagnostics.extend(diagnostics)

    def _read_dice(self, written: WrittenDice, tiles: int) -> tuple[Die, ...]:
        try:
            dice = read_dice(written, self.source.puzzle)
        except UnreadableDie as error:
            self._refuse("dice", str(error), f"/{error.number}")
        if len(dice) < tiles and not self.finds_size:
            self._refuse(
                "dice",
                f"The board has {counted(tiles, 'tile')}, but there are only {len(dice)} dice.",
            )
        return dice

    def _check_bounds(self, settings: Settings) -> None:
        for least, most in BOUND_KEYS.values():
            low, high = settings.get(least), settings.get(most)
            if isinstance(low, int) and isinstance(high, int) and low > high:
                key = most if most in self.params and least not in self.params else least
                self._refuse(key, f"{least} is {low}, which is above {most}, {high}.")

    def _refuse(self, key: str, message: str, part: str = "") -> NoReturn:
        """Refuses a target where it was given: as a param, or as a setting of the puzzle."""
        if key not in self.params:
            place = self.source.puzzle.place_of(key)
            self.source.refuse_for([kinds.UNUSABLE_TARGET.at(place, affects=key, cause=message)])
        raise bad_param(f"/{key}{part}", message)


def _whole_conjuncts(theme: Iterable[str], board: Board) -> frozenset[str]:
    """Returns the words' conjuncts, but for those that the fixed tiles have begun to split."""
    conjuncts = conjuncts_in(theme)
    fixed = set(board.tile_spellings) if conjuncts else set()
    return frozenset(each for each in conjuncts if letters_of(each)[0] not in fixed)


def _open_template(params: GenerateParams, context: Context) -> Source:
    """Opens the source as the puzzle that it will be, but for its open tiles.

    Its `allow:` gains the theme words that the dictionary lacks, and loses those that were added
    for an earlier theme. Where a size is to be found, a blank board stands in until then.
    """
    source = _open(params, context)
    puzzle = source.puzzle
    of_pack = puzzle.defaults.shared(
        (unsearchable_words, puzzle.language),
        lambda: list(unsearchable_words(puzzle.inherited_words("avoid"))),
    )
    own = (*puzzle.theme_words, *puzzle.secret_entries.values(), *puzzle.own_words("avoid"))
    source.refuse_for([*unsearchable_words(own), *of_pack])
    sets_q = needs_plain_q(params.get("dice", puzzle.settings.dice), puzzle)
    if sets_q:
        params = {**params, "settings": params.get("settings", {}) | {"q": "q"}}
    knows = source.analysis.vocabulary.knows
    laid = (*puzzle.theme_words, *puzzle.secret_entries.values())
    unknown = [listed for listed in laid if knows(listed.word) is False]
    lapsed = lapsed_words(puzzle)
    if not (sets_q or unknown or lapsed):
        return source
    added = [Word(puzzle.in_users_case(entry.word), entry.span) for entry in unknown]
    changed = _open(params, context, added, {listed.span for listed in lapsed})
    changed.diagnostics.extend(allow_remarks(source.analysis, unknown, lapsed))
    return changed


def has_board(syntax: PuzzleSyntax) -> bool:
    """Whether any tile is written, be it right or wrong."""
    return any(row.tiles for row in syntax.grid.rows)


def _open(
    params: GenerateParams,
    context: Context,
    allowed: Sequence[Word] = (),
    lapsed: Collection[Span] = (),
) -> Source:
    """Opens the source with the params' lists and size in it, and with `allow:` changed."""
    size = read_size(params["size"]) if "size" in params else None
    usual = usual_size(params.get("dice", params.get("settings", {}).get("dice")))
    has_source = any(key in params for key in SOURCE_KEYS)
    if not has_source:
        params = {**params, "puzzle": (size or usual).blank_rows()}
    pack = Pack(params, context)
    index = int(params.get("index", 0))
    written = pack.document

    def read_puzzle(at: int, special_tiles: bool) -> PuzzleSyntax:
        syntax = written.puzzle_as(at, special_tiles=special_tiles)
        if at != index:
            return syntax
        lacks_board = not (has_board(syntax) or has_rows_in_a_list(syntax))
        if has_source and ("size" in params or lacks_board):
            syntax = _with_blank_board(syntax, size or size_of_grids(syntax) or usual)
        sections = [
            replace(section, words=[word for word in section.words if word.span not in lapsed])
            for section in syntax.sections
            if section.kind != "words" or "words" not in params
        ]
        sections += [_param_list(kind, params[kind]) for kind in _LIST_PARAMS if kind in params]
        if allowed:
            sections.append(Section("allow", None, at_pointer("/allow"), words=list(allowed)))
        return replace(syntax, sections=sections, clues=syntax.clues | _param_clues(params))

    pack.document = replace(written, read_puzzle=read_puzzle)
    used_keys = _USED_KEYS | _TARGET_KEYS.difference(params)
    source = pack.open(index, used_keys)
    is_guess = "size" not in params and source.puzzle.anchor == _STAND_IN
    if is_guess and not _sizes_itself(source.puzzle, params):
        return Pack(params, context).open(index, used_keys)  # which tells of the missing board
    return source


def _size_to_fit(puzzle: Puzzle, params: GenerateParams) -> Size | None:
    """Returns the board that `pick: fit` is to tile, where nothing else gives one."""
    if (
        params.get("pick") != FIT
        or read_size(params.get("size", AUTO))
        or not _stands_in(puzzle, params)
    ):
        return None
    if params.get("dice", puzzle.settings.dice) or size_of_grids(puzzle.syntax):
        return None
    shape = shapes().get(puzzle.settings.shape)
    return next(shape.sizes()) if shape else TILED_SIZE


def _stands_in(puzzle: Puzzle, params: GenerateParams) -> bool:
    """Whether a puzzle's board is a blank that the request made, for want of one in the source."""
    return puzzle.anchor == _STAND_IN or params.keys().isdisjoint(SOURCE_KEYS)


def _sizes_itself(puzzle: Puzzle, params: GenerateParams) -> bool:
    """Whether a puzzle with no board needs no `size`. Dice have a square of their own."""
    settings = puzzle.settings
    if settings.shape != "none" or settings.message:
        return True
    return sizes_itself(settings) and bool(puzzle.theme) and not params.get("dice", settings.dice)


def _param_list(kind: SectionKind, words: Sequence[str]) -> Section:
    places = (at_pointer(f"/{kind}/{at}") for at in count())
    listed = [Word(" ".join(word.split()), next(places), kind != "avoid") for word in words]
    return Section(kind, None, at_pointer(f"/{kind}"), words=listed)


def _param_clues(params: GenerateParams) -> dict[str, Token]:
    place = at_pointer("/clues")
    return {entry: Token(clue, place) for entry, clue in params.get("clues", {}).items()}


def _with_blank_board(syntax: PuzzleSyntax, size: Size) -> PuzzleSyntax:
    if has_board(syntax):
        message = "size is for a puzzle with no board, and this one has its own."
        raise bad_param("/size", message)
    row = Row.of([Token(str(WILDCARD), _STAND_IN)] * size.columns, _STAND_IN)
    others = [found for found in syntax.diagnostics if found.kind != kinds.MISSING_BOARD]
    return replace(syntax, grid=Grid([row] * size.rows), diagnostics=others)
