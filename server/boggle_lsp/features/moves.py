"""Judges a move: the very tiles that a player touched, in that order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from boggle_lsp.base.wording import clip, counted
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.document.spans import Span
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import is_word
from boggle_lsp.engine.model.tile import BLOCK, Tile
from boggle_lsp.engine.trie import Lexicon, Trie
from boggle_lsp.features.explanations import explain
from boggle_lsp.features.why_not import affix_rule, misplaced_affixes
from boggle_lsp.game.drawing import coordinates
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_in

MoveReason = Literal[
    "no-such-tile", "tile-reused", "not-adjacent", "wrong-word", "too-short", "not-in-dictionary"
]

_NOWHERE = Span(0, 0)


@dataclass(slots=True)
class Move:
    """How one move fares."""

    word: str  # with a ? for each wildcard that no word settles; empty where a tile is missing
    reason: MoveReason | None = None  # the first that keeps it from scoring
    explanation: str | None = None
    points: int = 0
    is_bonus: bool = False

    @property
    def is_path(self) -> bool:
        """Whether the tiles lie as the rules ask, whatever they spell."""
        return self.reason not in ("no-such-tile", "tile-reused", "not-adjacent")


def judge_move(
    analysis: PuzzleAnalysis,
    tiles: Sequence[int],
    word: str | None,
    cancel: Cancel,
    *,
    keeps_to_bank: bool = True,
) -> Move:
    """Judges tiles of a sound board as `word`, or else as the first valid word that they spell.

    Where the puzzle has a word bank, only its words are valid, unless `keeps_to_bank` is false.
    """
    board = analysis.puzzle.board
    assert board is not None, "a puzzle without a board has no moves"
    if missing := _missing_tile(board, tiles):
        return Move(word or "", "no-such-tile", missing)
    faces = list(board.tiles_along(tiles))
    vocabulary = analysis.vocabulary
    bank = vocabulary.bank if keeps_to_bank else ()
    letters = "".join([tile.spelling for tile in faces])
    is_plain = letters.isalpha()  # then the tiles spell nothing else
    if not word and is_plain:
        word = letters
    word = word or _first_word(faces, bank, cancel)
    word = word or _first_word(faces, vocabulary.lexicon, cancel) or _as_shown(faces)
    if len(set(tiles)) < len(tiles):
        return Move(word, "tile-reused", _reused_tile(board, tiles))
    if broken := _broken_step(board, tiles):
        return Move(word, "not-adjacent", broken)
    if not (word == letters if is_plain else _spells(board, tiles, word)):
        return Move(word, "wrong-word", _misspelling(board, tiles, word))
    if not is_word(word):
        return _with_open_letters(analysis, faces, word, has_bank=bool(bank))
    paths = {word: tuple(tiles)}
    scored = paths if analysis.game.word_rules.scoring.follows_path(board) else {}
    (verdict,) = analysis.judge_paths([Entry(word, word, _NOWHERE)], paths, scored)
    if verdict.reason is None and bank and not is_in(word, bank):
        verdict.reason = "not-in-dictionary"
    if verdict.reason is None:
        return Move(word, points=verdict.points, is_bonus=verdict.is_bonus)
    reason: MoveReason = "too-short" if verdict.reason == "too-short" else "not-in-dictionary"
    return Move(word, reason, explain(analysis, verdict, cancel))


def next_tiles(board: Board, path: Sequence[int]) -> list[int]:
    """Returns the tiles that a word may go on to after a path."""
    near = board.path_rule.next_tiles(path)
    if board.text.isalpha():
        return near
    if board.tiles[path[-1]].only_ends:
        return []
    return [at for at in near if not (board.tiles[at].is_block or board.tiles[at].only_starts)]


def _spells(board: Board, tiles: Sequence[int], word: str) -> bool:
    pieces = board.pieces(word, tiles)
    return all(pieces) and "".join(pieces) == word


def _as_shown(faces: Sequence[Tile]) -> str:
    return "".join("".join(tile.choices[0]) if tile.choices else str(tile) for tile in faces)


def _missing_tile(board: Board, tiles: Sequence[int]) -> str | None:
    count = len(board.tiles)
    for index in tiles:
        if not 0 <= index < count:
            return f"There is no tile {index}: they are numbered 0 to {count - 1}."
        if board.tile_spellings[index] == BLOCK.spelling:
            return f"Tile {index} is a block."
    return None


def _reused_tile(board: Board, tiles: Sequence[int]) -> str | None:
    seen = set()
    for index in tiles:
        if index in seen:
            tile = board.tiles[index]
            name = _name(board, index) if tile.is_wildcard else f"same {tile} tile"
            return f"The {name} is used twice."
        seen.add(index)
    return None


def _broken_step(board: Board, tiles: Sequence[int]) -> str | None:
    """Describes the first step that the rule for paths forbids."""
    rule = board.path_rule
    path = [tiles[0]]
    for index in tiles[1:]:
        if index not in rule.moves(path):
            last, tile = _name(board, path[-1]), _name(board, index)
            if index not in board.topology.neighbors_of(path[-1]):
                return f"The {tile} does not touch the {last}."
            if len(path) > 1:
                return f"The line bends at the {last}."
            return f"No word may run in the direction from the {last} to the {tile}."
        path.append(index)
    return None


def _name(board: Board, index: int) -> str:
    """Names a tile by its letters, or by its place if it has none."""
    tile = board.tiles[index]
    return f"tile at {coordinates(board, index)}" if tile.is_wildcard else str(tile)


def _misspelling(board: Board, tiles: Sequence[int], word: str) -> str:
    if misplaced := list(board.tiles_along(misplaced_affixes(board, tiles))):
        tile = min(misplaced, key=lambda tile: tile.only_ends)  # a prefix tile, if there is one
        return f"The {tile} tile {affix_rule(tile)}."
    shown = " ".join(map(str, board.tiles_along(tiles)))
    return f"The tiles {clip(shown)} do not spell {clip(word)}."


def _with_open_letters(
    analysis: PuzzleAnalysis, faces: Sequence[Tile], shown: str, *, has_bank: bool
) -> Move:
    """Judges a path with wildcards that spells no valid word."""
    fewest = analysis.game.word_rules.min_letters
    if sum(tile.length for tile in faces) < fewest:
        return Move(shown, "too-short", f"Words need {counted(fewest, 'letter')} or more.")
    if has_bank:
        return Move(shown, "not-in-dictionary", f"No word of the bank fits {clip(shown)}.")
    if analysis.vocabulary.wordlist is None:
        return Move(shown, "wrong-word", f"{clip(shown)} can be many words, so name the word.")
    return Move(shown, "not-in-dictionary", f"No word of the dictionary fits {clip(shown)}.")


def _first_word(tiles: Sequence[Tile], lexicon: Lexicon, cancel: Cancel) -> str | None:
    """Returns the first word in sorted order that has the letters of these tiles, if any does."""
    long_enough = (trie for trie in lexicon if trie.longest >= len(tiles))
    firsts = (next(_endings(tiles, trie, 0, cancel), None) for trie in long_enough)
    return min(filter(None, firsts), default=None)


def _endings(tiles: Sequence[Tile], trie: Trie, node: int, cancel: Cancel) -> Iterator[str]:
    """Yields, in sorted order, each way in which the tiles finish a word from a node."""
    cancel.check()
    if not tiles:
        if trie.ends_word(node):
            yield ""
        return
    choices = list(tiles[0].choices)
    if tiles[0].is_wildcard:
        choices = [(trie.alphabet[trie.labels[child]],) for child in trie.children(node)]
    for letters in sorted(choices):
        if reached := trie.follow(node, letters):
            for ending in _endings(tiles[1:], trie, reached, cancel):
                yield "".join(letters) + ending
