"""Turns a puzzle and the params of `boggle/generate` into the engine's constraints.

JOINED: What `boggle/generate` says about a request that it could still answer.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NoReturn, cast

from boggle_lsp.base.wording import clip, counted, either
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.dice import Die
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.rude_paths import ListedWords, RudeWordSearch
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.features.word_diagnostics import failing_candidates
from boggle_lsp.game.dice import UnreadableDie, WrittenDice, read_dice
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.required_words import required_lexicon
from boggle_lsp.generating.constraints import (
    MEASURES,
    UNBOUNDED,
    Constraints,
    Measure,
    NoRudeWords,
    Range,
)
from boggle_lsp.generating.sizes import Size, emptied, rectangles, size_of_grids
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.rolling import read_size, seed_of
from boggle_lsp.requests.source import Source
from boggle_lsp.requests.template import TARGET_KEYS, open_template
from boggle_lsp.requests.wire_types import GenerateParams
from boggle_lsp.rules.missed_targets import missed_targets

_MOST_CHECKED = 20  # boards
_NARROW = 2  # a board is narrow if it is more than so many times as high as it is wide


class GenerateRequest:
    """One request, with its source opened and the params laid over the puzzle's targets."""

    def __init__(self, params: GenerateParams, context: Context) -> None:
        self.params = params
        self.source = open_template(params, context)
        self.refills = params.get("refill", False)
        puzzle = self.source.puzzle
        is_auto = "size" in params and read_size(params["size"]) is None
        self.finds_size = is_auto and size_of_grids(puzzle.syntax) is None
        self.seed = int(params["seed"]) if "seed" in params else seed_of(puzzle, again=self.refills)
        written = {key: each.value for key, each in puzzle.given.items() if key in TARGET_KEYS}
        self._targets = cast(GenerateParams, written | params)  # both have passed their schemas
        self.dice = self._targets.get("dice")
        self._theme_words = tuple(puzzle.theme_spellings)
        self.required_words = required_lexicon(self.source.analysis)

    def constraints(self) -> Constraints:
        """Returns all that a board must meet, or refuses a request that makes no sense."""
        source = self.source
        puzzle = source.puzzle
        avoided_lists = self._avoid_file()
        ranges = tuple(map(self._range_of, MEASURES.values()))
        use_every_tile = self._targets.get("useEveryTile", False)
        counts_words = (
            use_every_tile or "maximize" in self.params or not all(each.is_open for each in ranges)
        )
        # Merging `allow:` into a dictionary is slow, and letters are rolled as well without it.
        needs_all = counts_words or source.analysis.vocabulary.wordlist is None
        rude = source.analysis.lists.rude() if puzzle.settings.rude == "avoid" else None
        unwelcome = self._unwelcome_words()
        return Constraints(
            board=emptied(source.board) if self.refills else source.board,
            rules=puzzle.word_rules,
            lexicon=self.required_words if needs_all else self.required_words[:1],
            alphabet=puzzle.language.alphabet,
            q_tile=Tile(puzzle.language.spell(puzzle.settings.q)),
            required=self._theme_words,
            avoided=tuple(listed.word for listed in puzzle.avoided),
            avoided_lists=avoided_lists,
            dice=self._read_dice(self.dice) if self.dice else (),
            ranges=ranges,
            use_every_tile=use_every_tile,
            maximize=MEASURES[self.params["maximize"]] if "maximize" in self.params else None,
            no_rude_words=NoRudeWords(self._search_for(rude.trie)) if rude else None,
            preferably_without=None if unwelcome is None else self._search_for(unwelcome),
            once=puzzle.settings.once,
            tiling=puzzle.settings.tiling,
            spangram=puzzle.spangram.word if puzzle.spangram else None,
        )

    def _search_for(self, unwanted: Trie) -> RudeWordSearch:
        puzzle = self.source.puzzle

        def inherited() -> ListedWords:
            words = (*puzzle.inherited_words("allow"), *puzzle.inherited_words("bonus"))
            return ListedWords([each.word for each in words])

        own = [each.word for each in (*puzzle.theme_words, *puzzle.own_words("allow", "bonus"))]
        of_pack = puzzle.defaults.shared((ListedWords, puzzle.language), inherited)
        return RudeWordSearch(self.source.analysis.solver, unwanted, own, of_pack)

    def _unwelcome_words(self) -> Trie | None:
        """Returns what to keep off the boards where that can be done, though no rule demands it."""
        puzzle = self.source.puzzle
        lists = self.source.analysis.lists
        must_be_clean = puzzle.settings.rude == "avoid"
        if not must_be_clean and not self._prefers_clean():
            return None
        if self.source.board.straight is not None:
            return lists.services.rude_lists.unfit_for_filler(lists.language_code, puzzle.language)
        rude = None if must_be_clean else lists.rude()
        return rude.trie if rude else None

    def _prefers_clean(self) -> bool:
        """Whether to try for clean boards unasked. That would bias a roll, or spoil a record."""
        puzzle = self.source.puzzle
        if "rude" in puzzle.given or "maximize" in self.params:
            return False
        if self.source.board.straight is not None and self._theme_words:  # it is a worksheet
            return True
        has_own_list = (
            puzzle.settings.dictionary != "none" and not self.source.analysis.lists.built_in
        )
        return not has_own_list and self.dice is None

    def _avoid_file(self) -> Lexicon:
        if self.source.puzzle.settings.avoid_file is None:
            return ()
        wordlist, diagnostics = self.source.analysis.lists.load("avoidFile")
        self.source.refuse_for(found for found in diagnostics if found.is_error)
        self.source.diagnostics.extend(diagnostics)
        return (wordlist.trie,) if wordlist else ()

    def _read_dice(self, written: WrittenDice) -> tuple[Die, ...]:
        try:
            dice = read_dice(written, self.source.puzzle)
        except UnreadableDie as error:
            self._refuse("dice", str(error), f"/{error.number}")
        board = self.source.board
        tiles = len(board.tiles) - board.block_count
        if len(dice) < tiles and not self.finds_size:
            self._refuse(
                "dice",
                f"The board has {counted(tiles, 'tile')}, but there are only {len(dice)} dice.",
            )
        return dice

    def _range_of(self, measure: Measure) -> Range:
        low = self._targets.get(measure.min_name, 0)
        high = self._targets.get(measure.max_name, math.inf)
        assert isinstance(low, int | float) and isinstance(high, int | float), "the schema says so"
        if low > high:
            only_high_is_a_param = (
                measure.max_name in self.params and measure.min_name not in self.params
            )
            self._refuse(
                measure.max_name if only_high_is_a_param else measure.min_name,
                f"{measure.min_name} is {low}, which is above {measure.max_name}, {high}.",
            )
        return Range(measure, int(min(low, UNBOUNDED)), int(min(high, UNBOUNDED)))

    def _refuse(self, key: str, message: str, part: str = "") -> NoReturn:
        """Refuses a target where it was given: as a param, or as a setting of the puzzle."""
        if key not in self.params:
            place = self.source.puzzle.place_of(key)
            self.source.refuse_for([kinds.UNUSABLE_TARGET.at(place, affects=key, cause=message)])
        raise bad_param(f"/{key}{part}", message)


def rude_fills(
    source: Source, boards: Sequence[Board], search: RudeWordSearch, cancel: Cancel
) -> Iterator[Diagnostic]:
    """Names the rude words of each board that has any."""
    for number, board in enumerate(boards, 1):
        if found := search.on(board, cancel):
            yield kinds.RUDE_FILL.at(
                source.puzzle.anchor,
                board=f"board {number}" if len(boards) > 1 else "the board",
                words=clip(", ".join(found), 100),
            )


def check_warnings(
    request: GenerateRequest, boards: Sequence[Board], cancel: Cancel
) -> list[Diagnostic]:
    """Returns what `check` will still warn of, since no choice of tiles was meant to mend it.

    That is a listed word that fails, and a target of the file's that a param overrides.
    """
    source = request.source.analysis
    overrides_a_target = bool(TARGET_KEYS & request.params.keys() & source.puzzle.given.keys())
    found: list[Diagnostic] = []
    for number, board in enumerate(boards[: _MOST_CHECKED if overrides_a_target else 1]):
        filled = PuzzleAnalysis(
            replace(source.puzzle, board=board), source.folders, source.lists.services, source.memo
        )
        if number == 0:
            found += failing_candidates(filled, cancel)
        if overrides_a_target:
            found += missed_targets(filled, cancel)
    return [replace(each, related=()) for each in found if each.is_serious]


def narrow_board(source: Source, board: Board) -> Iterator[Diagnostic]:
    """Remarks on a strip that was chosen since the words fit nothing else, and says what would."""
    size = Size(board.topology.height, board.topology.width)
    tiles = len(board.tiles)
    if not _is_narrow(size) or size != rectangles(tiles)[0]:
        return
    ways = []
    for others, word in ((range(tiles + 1, 2 * tiles), "more"), (range(tiles - 1, 0, -1), "fewer")):
        squarest = (sizes[0] for other in others if (sizes := rectangles(other)))
        if better := next((each for each in squarest if not _is_narrow(each)), None):
            change = abs(better.rows * better.columns - tiles)
            ways.append(f"{counted(change, 'letter')} {word} would fill {better}")
    advice = f"{either(ways, 'and')}."
    yield kinds.NARROW_BOARD.at(source.puzzle.anchor, tiles=tiles, shape=size, advice=advice)


def _is_narrow(size: Size) -> bool:
    return size.rows > _NARROW * size.columns
