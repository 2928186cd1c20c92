"""Scrambles a puzzle's answers, so that nobody reads them in the page's source.

This guards against a glance, not against a programmer: `templates/page/answers.js` undoes it.
"""

import json
import struct
import zlib

from boggle_lsp.render.puzzles import Answer, PuzzleFacts

# The linear congruential generator of Numerical Recipes, which answers.js runs too.
_MULTIPLIER = 1664525
_INCREMENT = 1013904223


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
