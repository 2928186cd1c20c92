"""Turns a puzzle and the params of `boggle/generate` into a plan.

JOINED: What `boggle/generate` says about a request that it could still answer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NoReturn, cast

from boggle_lsp.base.json_types import JsonValue
from boggle_lsp.base.wording import clip, counted, either
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.settings import Settings
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.dice import Die
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.rude_paths import RudeWordSearch
from boggle_lsp.engine.trie import Trie
from boggle_lsp.features.explanations import failing_candidates
from boggle_lsp.game.dice import UnreadableDie, WrittenDice, read_dice
from boggle_lsp.game.rule import Plan
from boggle_lsp.generating.sizes import Size, emptied, rectangles, size_of_grids
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.rolling import read_size, seed_of
from boggle_lsp.requests.source import Source
from boggle_lsp.requests.template import TARGET_KEYS, open_template
from boggle_lsp.requests.wire_types import GenerateParams
from boggle_lsp.rules.targets import BOUND_KEYS, MEASURES
from boggle_lsp.rules.unwanted import RUDE_FILL, search_for

_RULE_KEYS = TARGET_KEYS - {"dice", "seed"}  # the params that override a rule's setting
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
        self.targets = {
            key: cast(JsonValue, each) for key, each in params.items() if key in _RULE_KEYS
        }
        self.dice = params.get("dice") or cast(WrittenDice | None, puzzle.settings.dice)
        self.required_words = self.source.analysis.required_lexicon()

    def plan(self) -> Plan:
        """Returns all that a board must meet, or refuses a request that makes no sense."""
        source = self.source
        analysis = source.analysis.with_settings(self.targets) if self.targets else source.analysis
        puzzle = analysis.puzzle
        self._check_avoid_file()
        self._check_bounds(puzzle.settings)
        unwelcome = self._unwelcome_words()
        plan = Plan(
            analysis,
            board=emptied(source.board) if self.refills else source.board,
            word_rules=analysis.game.word_rules,
            lexicon=self.required_words,
            alphabet=puzzle.language.alphabet,
            q_tile=Tile(puzzle.language.spell(puzzle.settings.q)),
            theme=tuple(puzzle.theme_spellings),
            dice=self._read_dice(self.dice) if self.dice else (),
            maximize=MEASURES[self.params["maximize"]] if "maximize" in self.params else None,
            preferably_without=None if unwelcome is None else search_for(analysis, unwelcome),
        ).under_rules()
        if plan.counts_words or source.analysis.vocabulary.wordlist is None:
            return plan
        # Merging `allow:` into a dictionary is slow, and letters are rolled as well without it.
        return replace(plan, lexicon=plan.lexicon[:1])

    def _unwelcome_words(self) -> Trie | None:
        """Returns what to keep off the boards where that can be done, though no rule demands it."""
        puzzle = self.source.puzzle
        analysis = self.source.analysis
        must_be_clean = puzzle.settings.rude == "avoid"
        if not must_be_clean and not self._prefers_clean():
            return None
        if self.source.board.straight is not None:
            rude_lists = analysis.lists.services.rude_lists
            return rude_lists.unfit_for_filler(analysis.game.language_code, puzzle.language)
        rude = None if must_be_clean else analysis.game.rude_words
        return rude.trie if rude else None

    def _prefers_clean(self) -> bool:
        """Whether to try for clean boards unasked. That would bias a roll, or spoil a record."""
        puzzle = self.source.puzzle
        if "rude" in puzzle.given or "maximize" in self.params:
            return False
        if self.source.board.straight is not None and puzzle.theme_spellings:  # a worksheet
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


def rude_fills(
    source: Source, boards: Sequence[Board], search: RudeWordSearch, cancel: Cancel
) -> Iterator[Diagnostic]:
    """Names the rude words of each board that has any."""
    for number, board in enumerate(boards, 1):
        if found := search.on(board, cancel):
            yield RUDE_FILL.at(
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
    found = list(failing_candidates(source.with_board(boards[0]), cancel)) if boards else []
    overridden = [rule for rule in source.game.rules if rule.key in request.targets]
    for board in boards[:_MOST_CHECKED] if overridden else ():
        filled = source.with_board(board)
        found += (each for rule in overridden for each in rule.diagnose(filled, cancel))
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
