"""One puzzle as the page's scripts read it. Its tables spare them most of the game's rules.

Players' progress is stored under a hash of this data as the standard library's `json` writes it.
Any change to the hashed keys, their order or the encoder would lose what players have stored.
"""

import hashlib
import json
import struct
import zlib

from boggle_lsp.base.wording import counted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.topology import Direction
from boggle_lsp.exporting.instructions import instructions, scoring_note, title_of
from boggle_lsp.game.answer_key import Answer, AnswerKey

_TIMES = {2: "double", 3: "triple"}
# The linear congruential generator of Numerical Recipes, which answers.js runs too.
_MULTIPLIER = 1664525
_INCREMENT = 1013904223


def puzzle_data(key: AnswerKey) -> dict[str, object]:
    """Returns a puzzle as JSON. Progress is kept under its `id`, which no other puzzle has."""
    board = key.board
    rules = key.game.word_rules
    data = {
        "title": title_of(key),
        "clue": key.puzzle.settings.clue,
        "author": key.puzzle.settings.author,
        "language": key.puzzle.language.code,
        "kind": key.game.goal.name,
        "width": board.topology.width,
        "height": board.topology.height,
        "wraps": board.topology.wrap,
        "isStraight": board.straight is not None,
        "directions": _directions(key),
        "tiles": [_tile(board, rules.scoring, index) for index in range(board.topology.size)],
        "minLetters": rules.capped_min_letters,
        "scoring": _scoring(rules.scoring) if rules.scoring.follows_path(board) else None,
        "showsPoints": _shows_points(key),
        "answers": scrambled_answers(key),
    }
    digest = hashlib.sha256(json.dumps(data).encode()).digest()
    identity = str(int.from_bytes(digest[:16]))
    return {**data, "id": identity, "rules": instructions(key), "scores": scoring_note(key)}


def _shows_points(key: AnswerKey) -> bool:
    """Whether the points tell anything that the count of words does not."""
    points = {answer.points for answer in key.sought}
    return any(points) and (not key.game.goal.seeks_theme or points != {1})


def _directions(key: AnswerKey) -> list[dict[str, object]]:
    """Returns each direction in which a player may trace, with where it leads from each tile.

    A word of a bank may be marked from either end, so there the opposite directions are open too.
    """
    board = key.board
    of_words = board.path_rule.directions_of(())
    backwards = (
        board.path_rule.reversed().directions_of(()) if key.game.goal.bank(key.puzzle) else []
    )
    return [
        {
            "down": direction.down,
            "across": direction.across,
            "holdsWords": direction in of_words,
            "next": [_step(board, index, direction) for index in range(board.topology.size)],
        }
        for direction in dict.fromkeys([*of_words, *backwards])
    ]


def _step(board: Board, index: int, direction: Direction) -> int | None:
    reached = board.topology.toward(index, [direction])
    return next((other for other in reached if not board.tiles[other].is_block), None)


def _tile(board: Board, scoring: Scoring, index: int) -> dict[str, object]:
    tile = board.tiles[index]
    premium = board.premium(index)
    choices = [(tile.spelling,)] if tile.is_wildcard else tile.choices
    flags = {
        "isWildcard": tile.is_wildcard,
        "onlyStarts": tile.only_starts,
        "onlyEnds": tile.only_ends,
    }
    multipliers = {
        "letterMultiplier": premium.letter_multiplier,
        "wordMultiplier": premium.word_multiplier,
    }
    return {
        "name": _spoken_name(board, scoring, index),
        "spellings": [
            {"letters": letters, "value": scoring.value_of(board, index, letters)}
            for letters in choices
        ],
        **{name: True for name, is_set in flags.items() if is_set},
        **{name: times for name, times in multipliers.items() if times != 1},
    }


def _spoken_name(board: Board, scoring: Scoring, index: int) -> str:
    """Returns what a screen reader says for a tile, such as "A or E, 1 point, double word"."""
    tile = board.tiles[index]
    if tile.is_block:
        return "no tile"
    parts = ["any letter" if tile.is_wildcard else " or ".join(map(" ".join, tile.choices))]
    if tile.only_starts:
        parts.append("starts a word")
    if tile.only_ends:
        parts.append("ends a word")
    if scoring.follows_path(board):
        values = scoring.shown_values(board, index)
        parts.append(" or ".join(counted(value, "point") for value in values))
        premium = board.premium(index)
        multipliers = {"letter": premium.letter_multiplier, "word": premium.word_multiplier}
        parts += [
            f"{_TIMES.get(times, f'{times} times')} {what}"
            for what, times in multipliers.items()
            if times > 1
        ]
    return ", ".join(parts)


def _scoring(scoring: Scoring) -> dict[str, object]:
    """Returns the tables by length. A factor is a fraction, in digits that lose no precision."""
    return {
        "lengthPoints": scoring.by_length,
        "lengthFactors": [
            [str(factor.numerator), str(factor.denominator)] for factor in scoring.length_factors
        ],
    }


def scrambled_answers(key: AnswerKey) -> list[int]:
    """Returns a seed and then the answers, as numbers, which cannot spell a word by chance."""
    others_are_sought = not key.game.goal.seeks_theme
    rows = [_row(answer, "spangram" if answer.is_spangram else "theme") for answer in key.theme]
    rows += [_row(answer, "plain" if others_are_sought else "bonus") for answer in key.others]
    text = json.dumps(rows, separators=(",", ":")).encode()
    padded = text + b" " * (-len(text) % 4)
    mask = zlib.crc32(padded)
    numbers = [mask]
    for (number,) in struct.iter_unpack(">I", padded):
        mask = (mask * _MULTIPLIER + _INCREMENT) % 2**32
        numbers.append(number ^ mask)
    return numbers


def _row(answer: Answer, role: str) -> list[object]:
    """Returns an answer as answers.js reads it. The written form is there only if it differs."""
    is_bonus = answer.role == "bonus" or role == "bonus"
    row = [answer.word, "bonus" if is_bonus else role, 0 if is_bonus else answer.points]
    written = [] if answer.spelling == answer.word else [answer.spelling]
    return [*row, answer.path, *written]
