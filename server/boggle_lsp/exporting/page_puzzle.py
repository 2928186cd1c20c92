"""One puzzle as the page's scripts read it. Its tables spare them most of the game's rules.

JOINED: Scrambles a puzzle's answers, so that nobody reads them in the page's source.

This guards against a glance, not against a programmer: `templates/page/answers.js` undoes it.
"""

import hashlib
import json
import struct
import zlib

from boggle_lsp.base.wording import counted
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.topology import Direction
from boggle_lsp.exporting.instructions import instructions, scoring_note
from boggle_lsp.exporting.puzzles import Answer, PuzzleFacts

_TIMES = {2: "double", 3: "triple"}


# The linear congruential generator of Numerical Recipes, which answers.js runs too.
_MULTIPLIER = 1664525
_INCREMENT = 1013904223


def puzzle_data(facts: PuzzleFacts) -> dict[str, object]:
    """Returns a puzzle as JSON. Progress is kept under its `id`, which no other puzzle has."""
    board = facts.board
    rules = facts.puzzle.word_rules
    data = {
        "title": facts.title,
        "clue": facts.clue,
        "author": facts.author,
        "language": facts.puzzle.language.code,
        "kind": facts.game,
        "width": board.topology.width,
        "height": board.topology.height,
        "wraps": board.topology.wrap,
        "isStraight": board.straight is not None,
        "directions": _directions(facts),
        "tiles": [_tile(board, rules.scoring, index) for index in range(board.topology.size)],
        "minLetters": rules.capped_min_letters,
        "scoring": _scoring(rules.scoring) if rules.scoring.follows_path(board) else None,
        "showsPoints": _shows_points(facts),
        "answers": scrambled_answers(facts),
    }
    digest = hashlib.sha256(json.dumps(data).encode()).digest()
    identity = str(int.from_bytes(digest[:16]))
    return {**data, "id": identity, "rules": instructions(facts), "scores": scoring_note(facts)}


def _shows_points(facts: PuzzleFacts) -> bool:
    """Whether the points tell anything that the count of words does not."""
    points = {answer.points for answer in facts.goal}
    return any(points) and (facts.game == "all-words" or points != {1})


def _directions(facts: PuzzleFacts) -> list[dict[str, object]]:
    """Returns each direction in which a player may trace, with where it leads from each tile.

    A word of a bank may be marked from either end, so there the opposite directions are open too.
    """
    board = facts.board
    of_words = board.path_rule.directions_of(())
    backwards = board.path_rule.reversed().directions_of(()) if facts.game == "word-bank" else []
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


def scrambled_answers(facts: PuzzleFacts) -> list[int]:
    """Returns a seed and then the answers, as numbers, which cannot spell a word by chance."""
    others_are_sought = facts.game == "all-words"
    rows = [_row(answer, "spangram" if answer.is_spangram else "theme") for answer in facts.theme]
    rows += [_row(answer, "plain" if others_are_sought else "bonus") for answer in facts.others]
    text = json.dumps(rows, separators=(",", ":")).encode()
    padded = text + b" " * (-len(text) % 4)
    key = zlib.crc32(padded)
    numbers = [key]
    for (number,) in struct.iter_unpack(">I", padded):
        key = (key * _MULTIPLIER + _INCREMENT) % 2**32
        numbers.append(number ^ key)
    return numbers


def _row(answer: Answer, role: str) -> list[object]:
    """Returns an answer as answers.js reads it. The written form is there only if it differs."""
    is_bonus = answer.is_bonus or role == "bonus"
    row = [answer.word, "bonus" if is_bonus else role, 0 if is_bonus else answer.points]
    written = [] if answer.written == answer.word else [answer.written]
    return [*row, answer.path, *written]
