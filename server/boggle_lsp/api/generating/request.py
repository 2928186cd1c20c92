"""Turns the params of `boggle/generate` into the engine's constraints."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import filterfalse

from boggle_lsp.analysis.diagnostics.candidates import unsearchable_words
from boggle_lsp.analysis.required_words import required_lexicon
from boggle_lsp.api.context import Context
from boggle_lsp.api.errors import bad_param
from boggle_lsp.api.params import SOURCE_KEYS, GenerateParams, SourceParams
from boggle_lsp.api.source import SCORING_KEYS, Source, open_source
from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document.board.notations import Line
from boggle_lsp.document.board.tiles import tile_for
from boggle_lsp.document.settings import keys_with
from boggle_lsp.engine.generate.constraints import (
    MEASURES,
    UNBOUNDED,
    Constraints,
    Measure,
    NoRudeWords,
    Range,
)
from boggle_lsp.engine.generate.dice import DICE_SETS, Die
from boggle_lsp.engine.model.tile import WILDCARD, Tile
from boggle_lsp.engine.search.rude_paths import RudeWordSearch
from boggle_lsp.engine.trie import Lexicon

DEFAULT_SIDE = 4

_USED_KEYS = SCORING_KEYS | keys_with("avoiding") | {"words", "avoid"}


def square_side(dice: object) -> int | None:
    """Returns the side of the square that a named set or a list of dice fills, if it fills one."""
    listed = DICE_SETS.get(dice) if isinstance(dice, str) else dice
    count = len(listed) if isinstance(listed, list | tuple) else 0
    side = math.isqrt(count)
    return side if count and side * side == count else None


def blank_rows(height: int, width: int) -> list[list[str]]:
    """Returns a board of open tiles, for the JSON model."""
    return [[str(WILDCARD)] * width] * height


class GenerateRequest:
    """One request, with its source opened and its lists of words gathered."""

    def __init__(self, params: GenerateParams, context: Context) -> None:
        self._params = params
        self.source = source = _open_template(params, context)
        if "words" in params:
            self.theme_words = source.list_param("words", params["words"])
        else:
            self.theme_words = [
                listed for listed in source.puzzle.candidates if listed.player is None
            ]
        self.avoided_words = [
            *source.puzzle.avoided,
            *source.list_param("avoid", params.get("avoid", [])),
        ]

    def constraints(self) -> Constraints:
        """Returns all that a board must meet, or refuses a request that makes no sense."""
        params = self._params
        source = self.source
        puzzle = source.puzzle
        source.refuse_for(unsearchable_words((*self.theme_words, *self.avoided_words)))
        avoided_lists = self._avoid_file()
        theme_words = tuple(dict.fromkeys(listed.word for listed in self.theme_words))
        rude = self._rude_word_search()
        must_be_clean = puzzle.settings.rude == "avoid"
        return Constraints(
            board=source.board,
            rules=puzzle.rules,
            lexicon=required_lexicon(source.analysis, self.valid_words, theme_words),
            alphabet=puzzle.language.alphabet,
            q_tile=Tile(puzzle.language.spell(puzzle.settings.q)),
            required=theme_words,
            avoided=tuple(listed.word for listed in self.avoided_words),
            avoided_lists=avoided_lists,
            dice=self._dice(params["dice"]) if "dice" in params else (),
            ranges=tuple(_range_of(measure, params) for measure in MEASURES.values()),
            use_every_tile=params.get("useEveryTile", False),
            maximize=MEASURES[params["maximize"]] if "maximize" in params else None,
            no_rude_words=NoRudeWords(rude) if rude and must_be_clean else None,
            preferably_without=rude if self._prefers_clean() else None,
        )

    @cached_property
    def _listed_words(self) -> list[str]:
        puzzle = self.source.puzzle
        return [listed.word for listed in (*self.theme_words, *puzzle.allowed, *puzzle.demoted)]

    @cached_property
    def valid_words(self) -> Lexicon:
        """The required words and the bonus words. Without a dictionary, they are those listed."""
        analysis = self.source.analysis
        if analysis.vocabulary.wordlist is None:
            unhidden = filterfalse(analysis.vocabulary.is_hidden, self._listed_words)
            return (analysis.lists.trie_of(unhidden),)
        return analysis.vocabulary.lexicon

    def _rude_word_search(self) -> RudeWordSearch | None:
        analysis = self.source.analysis
        rude = analysis.lists.rude()
        return RudeWordSearch(analysis.solver, rude.trie, self._listed_words) if rude else None

    def _prefers_clean(self) -> bool:
        """Whether to try for clean boards unasked. That would bias a roll, or spoil a record."""
        puzzle = self.source.puzzle
        has_own_list = (
            puzzle.settings.dictionary != "none" and not self.source.analysis.lists.built_in
        )
        has_other_aim = "dice" in self._params or "maximize" in self._params
        return "rude" not in puzzle.given and not has_own_list and not has_other_aim

    def _avoid_file(self) -> Lexicon:
        if self.source.puzzle.settings.avoid_file is None:
            return ()
        wordlist, diagnostics = self.source.analysis.lists.load("avoidFile")
        self.source.refuse_for(found for found in diagnostics if found.is_error)
        self.source.diagnostics.extend(diagnostics)
        return (wordlist.trie,) if wordlist else ()

    def _dice(self, given: str | Sequence[str | list[str]]) -> tuple[Die, ...]:
        if isinstance(given, str):
            given = [[str(face) for face in die] for die in DICE_SETS[given]]
        dice = tuple(self._die(number, die) for number, die in enumerate(given))
        board = self.source.board
        tiles = len(board.tiles) - board.block_count
        if len(dice) < tiles:
            raise bad_param(
                "/dice",
                f"The board has {counted(tiles, 'tile')}, but there are only {len(dice)} dice.",
            )
        return dice

    def _die(self, number: int, die: str | list[str]) -> Die:
        puzzle = self.source.puzzle
        written = (
            [token.text for token in Line.whole(die).readings[0]] if isinstance(die, str) else die
        )
        read = (tile_for(face, puzzle.language, puzzle.settings.q) for face in written)
        faces = tuple(face for face in read if face and not face.is_wildcard)
        if not faces or len(faces) < len(written):
            expected = "faces of one to three letters, or . for a block"
            message = f"dice[{number}] must have {expected}, not {clip(str(die))}."
            raise bad_param(f"/dice/{number}", message)
        return faces


def _open_template(params: GenerateParams, context: Context) -> Source:
    """Opens the source. Without one the board is blank: 4x4, or the square that the dice fill."""
    template: SourceParams = params.copy()
    if not any(key in params for key in SOURCE_KEYS):
        side = square_side(params.get("dice")) or DEFAULT_SIDE
        template["puzzle"] = blank_rows(side, side)
    source = open_source(template, context, _USED_KEYS)
    if _has_plain_q(params.get("dice")) and "q" not in source.puzzle.given:
        template["settings"] = params.get("settings", {}) | {"q": "q"}
        return open_source(template, context, _USED_KEYS)
    return source


def _has_plain_q(dice: object) -> bool:
    named = DICE_SETS.get(dice, ()) if isinstance(dice, str) else ()
    return any(Tile("Q") in die for die in named)


def _range_of(measure: Measure, params: Mapping[str, object]) -> Range:
    low, high = params.get(measure.min_name, 0), params.get(measure.max_name, math.inf)
    assert isinstance(low, int | float) and isinstance(high, int | float), "the schema says so"
    if low > high:
        message = f"{measure.min_name} is {low}, which is above {measure.max_name}, {high}."
        raise bad_param(f"/{measure.min_name}", message)
    return Range(measure, int(min(low, UNBOUNDED)), int(min(high, UNBOUNDED)))
