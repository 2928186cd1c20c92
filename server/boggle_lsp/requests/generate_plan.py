"""Turns the params of `boggle/generate` and its source into a plan for the generator."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn, cast

from boggle_lsp.base.json import JsonValue
from boggle_lsp.base.wording import counted
from boggle_lsp.document import kinds
from boggle_lsp.document.settings import BOUND_KEYS, Settings, keys_with
from boggle_lsp.engine.filling.dice import Die
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import conjuncts_in, letters_of
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.trie import Trie
from boggle_lsp.game.dice import UnreadableDie, WrittenDice, read_dice
from boggle_lsp.game.rule import Impossible, Plan
from boggle_lsp.game.series import Series
from boggle_lsp.generating.auto_size import NoSize, fill_any_size
from boggle_lsp.generating.search import Attempt, Search
from boggle_lsp.generating.sizes import reopened
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.generate_source import needs_size, open_template
from boggle_lsp.requests.rolling import seed_of
from boggle_lsp.requests.wire_types import GenerateParams
from boggle_lsp.rules.shape import needs_new_outline
from boggle_lsp.rules.targets import MEASURES
from boggle_lsp.rules.unwanted import search_for
from boggle_lsp.wordlists.built_in import unfit_for_filler

_RULE_KEYS = keys_with("targets") - {"dice", "seed"}  # the params that override a rule's setting


class GenerateRequest:
    """One request, with its source opened and the params laid over the puzzle's targets."""

    def __init__(self, params: GenerateParams, context: Context) -> None:
        self.params = params
        self.source = open_template(params, context)
        self.series = context.series or Series(self.source.analysis, context.cancel)
        self.context = replace(context, series=self.series)
        self.refills = params.get("refill", False)
        puzzle = self.source.puzzle
        self.finds_size = needs_size(self.source, params)
        self.seed = int(params["seed"]) if "seed" in params else seed_of(puzzle, again=self.refills)
        self.targets = {
            key: cast(JsonValue, each) for key, each in params.items() if key in _RULE_KEYS
        }
        self.dice = params.get("dice") or cast(WrittenDice | None, puzzle.settings.dice)
        self.required_words = self.source.analysis.required_lexicon()

    def fill(self, plan: Plan, search: Search, patience: float = math.inf) -> Attempt:
        """Searches for the boards. It may raise `Impossible` or `NoSize`."""
        if plan.whole_conjuncts:
            # `check` accepts a conjunct on several tiles too, so a failure here proves nothing.
            with suppress(NoSize, Impossible):
                return self._fill(plan, search, patience)
        return self._fill(replace(plan, whole_conjuncts=frozenset()), search, patience)

    def _fill(self, plan: Plan, search: Search, patience: float) -> Attempt:
        if self.finds_size:
            return fill_any_size(plan, search, is_roomy="size" not in self.params)
        if self.refills:
            current = plan.board.with_tiles(self.source.board.tiles)
            return search.run_for_another(plan, current, patience)
        return search.run(plan, patience=patience)

    def plan(self) -> Plan:
        """Returns all that a board must meet, or refuses a request that makes no sense."""
        source = self.source
        analysis = source.analysis.with_settings(self.targets) if self.targets else source.analysis
        puzzle = analysis.puzzle
        self._check_avoid_file()
        self._check_bounds(puzzle.settings)
        unwelcome = self._unwelcome_words()
        board = self._reopened_board() if self.refills else source.board
        spelled = [*puzzle.laid_entries, *puzzle.message_words]
        plan = Plan(
            analysis,
            board=board,
            word_rules=analysis.game.word_rules,
            lexicon=self.required_words,
            alphabet=puzzle.language.alphabet,
            q_tile=Tile(puzzle.language.spell(puzzle.settings.q)),
            series=self.series,
            count=1 if "pick" in self.params else int(self.params.get("count", 1)),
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

    def _reopened_board(self) -> Board:
        source = self.source
        board = reopened(source.board, source.analysis.game.word_rules.scoring)
        if board.letter_counts and not board.wildcard_count:
            self._refuse(
                "values",
                "No tile can change, since each is special or has a value of its own. "
                "Put ? in the place of some, or . in the place of their values.",
            )
        if not board.letter_counts and needs_new_outline(board, source.puzzle.settings):
            return board.with_tiles([WILDCARD] * len(board.tiles))
        return board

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
                f"The board has {counted(tiles, 'tile')}, but there are only {len(dice)} dice. "
                "Use more dice, or a smaller board.",
            )
        return dice

    def _check_bounds(self, settings: Settings) -> None:
        for least, most in BOUND_KEYS.values():
            low, high = settings.number(least), settings.number(most)
            if low is not None and high is not None and low > high:
                key = most if most in self.params and least not in self.params else least
                crossed = kinds.CROSSED_BOUNDS.message
                self._refuse(key, crossed.format(least=least, low=low, most=most, high=high))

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
