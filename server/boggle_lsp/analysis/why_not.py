"""Why a word has no path."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from boggle_lsp.analysis.study import Study
from boggle_lsp.document.problems import clip
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.engine import budget
from boggle_lsp.engine.board import WILDCARD, Board, Path
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.letters import MAX_TILE_LETTERS, letters_of


class Cause(NamedTuple):
    message: str
    tiles: tuple[tuple[int, str], ...] = ()  # the tiles to point at, each with a remark
    remedy: tuple[str, object] | None = None  # a setting with which the word is found


def why_not(study: Study, word: str, cancel: Cancel) -> Cause:
    board = study.puzzle.board
    assert board is not None
    if "Q" in word and (cause := _other_q(study, board, word, cancel)):
        return cause
    cause = _short_of_letters(study, board, word) or _dead_end(study, board, word, cancel)
    if board.shape.neighbors == 4 and _found_with(study, "neighbors", 8, word, cancel):
        return Cause(f"{cause.message}; it would be found with `neighbors: 8`", cause.tiles, ("neighbors", 8))
    return cause


def _glance(study: Study, board: Board, word: str, cancel: Cancel) -> Path:
    return study.finder(board).witness(word, cancel, budget.GLANCE // 10)


def _found_with(study: Study, key: str, value: object, word: str, cancel: Cancel) -> Path:
    if study.puzzle.audit:
        return ()
    board = study.once(f"{key}: {value}", lambda: resolve(study.puzzle.document, study.index, {key: value}).board)
    with suppress(SearchExhausted):
        return _glance(study, board, word, cancel) if board else ()
    return ()


def _other_q(study: Study, board: Board, word: str, cancel: Cancel) -> Cause | None:
    now = study.puzzle.settings["q"]
    other = "q" if now == "qu" else "qu"
    if not (path := _found_with(study, "q", other, word, cancel)):
        return None
    tiles = tuple((tile, f"This tile spells {now.upper()}") for tile in path if board.tiles[tile] == now.upper())
    return Cause(f"the Q tile spells {now.upper()}; it would be found with `q: {other}`", tiles, ("q", other))


def _short_of_letters(study: Study, board: Board, word: str) -> Cause | None:
    supply = study.once("letters", lambda: Counter(letter for tile in board.tiles for letter in letters_of(tile)))
    wanted = Counter(letters_of(word))
    lacking = wanted - supply
    if lacking.total() <= supply[WILDCARD]:
        return None
    if supply[WILDCARD]:
        return Cause(f"the board lacks {clip(', '.join(lacking.elements()))}, and has too few ? tiles for that")
    letter = min(lacking, key=lambda letter: supply[letter] > 0)
    if not supply[letter]:
        return Cause(f"there is no {letter} on the board")
    times = "twice" if wanted[letter] == 2 else f"{wanted[letter]} times"
    tiles = [(tile, f"This {letter} can be used once") for tile, face in enumerate(board.tiles) if letter in face]
    return Cause(f"it needs the {letter} {times}, and the board has {supply[letter]}", tuple(tiles[:8]))


def _dead_end(study: Study, board: Board, word: str, cancel: Cancel) -> Cause:
    """Follows the word as far as any path goes."""
    letters, reached = letters_of(word), 0
    path: Path = ()
    try:
        for length in range(1, len(letters)):
            if length > reached + MAX_TILE_LETTERS:
                break
            if longer := _glance(study, board, "".join(letters[:length]), cancel):
                reached, path = length, longer
    except SearchExhausted:
        return Cause("the board has the letters, but no route joins them without using a tile twice")
    start, wanted = clip("".join(letters[:reached])), letters[reached]
    near = board.shape.near(path[-1]) if path else range(len(board.tiles))
    holding = [tile for tile in near if wanted in board.tiles[tile]]
    if unused := [tile for tile in holding if tile not in path]:
        face = board.tiles[unused[0]]
        return Cause(f"the {face} tile is used whole or not at all", ((unused[0], f"This tile spells {face}"),))
    if not path:
        return Cause("no tile can start it")
    end = board.tiles[path[-1]]
    if holding:
        return Cause(
            f"{start} can be spelled, but then it needs the {wanted} twice",
            ((holding[0], f"This {wanted} is used already"), (path[-1], f"{start} ends here")),
        )
    other = "other " * (wanted == end)
    return Cause(
        f"{start} can be spelled, but no {other}{wanted} touches that {end}", ((path[-1], f"{start} ends here"),)
    )
