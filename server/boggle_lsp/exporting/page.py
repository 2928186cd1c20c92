"""The page to play: one HTML file that holds its puzzles, its styles and its scripts.

Each puzzle comes with tables that spare the scripts most of the game's rules. The puzzles are
compressed together, which also keeps their answers, and later days' boards, from a reader.
"""

import hashlib
import json
import struct
import zlib
from base64 import b32encode
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from boggle_lsp.base.translation import ENGLISH, Translator
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.language import Language
from boggle_lsp.engine.model.letters import LOOSE_SIGNS
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.topology import Direction
from boggle_lsp.exporting.board import CELL, draw_board
from boggle_lsp.exporting.environment import render_template
from boggle_lsp.exporting.instructions import (
    instructions,
    multiplied,
    scoring_note,
    title_of,
    word_lengths,
)
from boggle_lsp.game.answer_key import Answer, AnswerKey

# The alphabets and their marks, and the wide Latin capitals of East Asian keyboards.
_TYPED = "".join(map(chr, chain(range(0x21, 0x2000), range(0xFF21, 0xFF3B))))
# Base 32 is written with signs for its letters, which could spell a word by chance.
_BASE_32 = "0123456789!#$%()*+,-./:;=?@[]^_~"
_TO_SIGNS = bytes.maketrans(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", _BASE_32.encode())
# The linear congruential generator of Numerical Recipes.
_MULTIPLIER = 1664525
_INCREMENT = 1013904223


def render_page(puzzles: Sequence[AnswerKey], cancel: Cancel) -> str:
    """Returns a page that plays one or more puzzles. Its controls are in the first's language."""
    tr = puzzles[0].game.translator
    languages = list(dict.fromkeys(key.puzzle.language for key in puzzles))
    listed = []
    played = []
    for key in puzzles:
        cancel.check()
        # A page of one puzzle is never shut, so that its author can try a later day.
        date = key.puzzle.date if len(puzzles) > 1 else None
        listed.append({"id": _identity(key, cancel), "date": date.isoformat() if date else None})
        played.append(_puzzle_data(key) | {"typing": languages.index(key.puzzle.language)})
    data = {
        "cell": CELL,
        "typing": list(map(_typing_tables, languages)),
        "puzzles": listed,
        "digits": _BASE_32,
        "packed": _packed(played),
    }
    # The title of one day of a series would give that day away.
    is_one_days = any(each["date"] for each in listed) and not puzzles[0].puzzle.inherits("title")
    title = tr("Daily puzzle") if is_one_days else title_of(puzzles[0])
    return render_template("page/page.html", tr, title=title, rules=played[0]["rules"], data=data)


def _packed(value: object) -> str:
    """Returns JSON as main.js unpacks it: compressed, and in base 32."""
    compressed = zlib.compress(_compact(value).encode(), level=5)
    return b32encode(compressed).rstrip(b"=").translate(_TO_SIGNS).decode()


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


@lru_cache(maxsize=16)
def _typing_tables(language: Language) -> dict[str, list[tuple[str, str]]]:
    """Returns the tables by which the page spells a typed word in tiles, as `Language.spell` does.

    They say what to replace before the text is put in capitals, and what after, longest first.
    """
    long_letters = [letter for letter in language.alphabet if len(letter) > 1]
    look_alikes = [letter.translate(str.maketrans(LOOSE_SIGNS)) for letter in long_letters]
    own_folds = [written for written, _ in language.own_folds]
    capitals = [character for character in _TYPED if character.upper() == character]
    folds = {
        written: language.spell(written)
        for written in (*own_folds, *long_letters, *look_alikes, *capitals)
    }
    # A long letter is listed even where it stays as it is, so that no fold changes a part of it.
    needed = [(written, played) for written, played in folds.items() if played != written[0]]
    return {
        "capitals": list(language.uppers.items()),
        "folds": sorted(needed, key=lambda fold: -len(fold[0])),
    }


def _puzzle_data(key: AnswerKey) -> dict[str, object]:
    """Returns a puzzle as JSON."""
    tr = key.game.translator
    settings = key.puzzle.settings
    secret = key.secret
    others = [answer for answer in key.others if answer.word not in key.puzzle.secret_entries]
    clues = key.puzzle.clues
    return key.once((_game_data, tr), _game_data, key, tr) | {
        "drawing": draw_board(key, {}),
        "answers": _rows(key, key.theme + secret + others),  # parsed when the puzzle is opened
        # `dictionary: french` makes the words French, though the tiles keep to English rules.
        "language": key.puzzle.language.code if tr is ENGLISH else tr.code,
        "hasOwnTitle": bool(settings.title),
        "rulesLanguage": tr.code,
        "rules": instructions(key),
        "scores": scoring_note(key),
        "bank": key.game.goal.shown_bank(key.puzzle),
        "isLowerCase": settings.letter_case == "lower",
        "clues": [
            [answer.word, clues[answer.word], word_lengths(key, answer)]
            for answer in key.theme + secret
            if answer.word in clues
        ],
        "secret": [answer.word for answer in secret],
        "message": {"text": settings.message, "tiles": key.message_tiles},
    }


def _identity(key: AnswerKey, cancel: Cancel) -> str:
    """Returns the id under which a player's progress is stored.

    It hashes a game as release 0.2.0 did: in English, with no accents from a word list, and with
    the answers as they were before any review. Any change to the hashed keys, their order, their
    English or the standard library's encoder would lose what players have stored.
    """
    if (unreviewed := key.analysis.before_reviews()) is not key.analysis:
        key = AnswerKey(unreviewed, cancel)
    theme = key.theme
    if key.board.straight is not None and not key.game.goal.is_tiling:
        # The id does not depend on which of a word's places is shown.
        theme = [answer._replace(path=key.best_path(answer.word)) for answer in theme]
    others = [answer._replace(spelling=answer.word) for answer in key.others]
    game = key.once((_game_data, ENGLISH), _game_data, key, ENGLISH)
    hashed = json.dumps(game | {"answers": _scrambled(_rows(key, theme + others))})
    return str(int.from_bytes(hashlib.sha256(hashed.encode()).digest()[:16]))


def _game_data(key: AnswerKey, tr: Translator) -> dict[str, object]:
    """Returns the part of a puzzle's JSON that is hashed, with the answers, into its id."""
    board = key.board
    rules = key.game.word_rules
    return {
        "title": title_of(key, tr),
        "clue": key.puzzle.settings.clue,
        "author": key.puzzle.settings.author,
        "language": key.puzzle.language.code,
        "kind": key.game.goal.name,
        "width": board.topology.width,
        "height": board.topology.height,
        "wraps": board.topology.wrap,
        "isStraight": board.straight is not None,
        "directions": _directions(key),
        "tiles": [_tile(board, rules.scoring, index, tr) for index in range(board.topology.size)],
        "minLetters": rules.capped_min_letters,
        "scoring": _scoring(rules.scoring) if rules.scoring.follows_path(board) else None,
        "showsPoints": _shows_points(key),
    }


def _shows_points(key: AnswerKey) -> bool:
    """Whether the points tell anything that the count of words does not."""
    points = {answer.points for answer in key.sought}
    return any(points) and (not key.game.goal.seeks_theme or points != {1})


def _directions(key: AnswerKey) -> list[dict[str, object]]:
    """Returns each direction in which a player may trace, with where it leads from each tile."""
    board = key.board
    of_words = board.path_rule.directions_of(())
    return [
        {
            "down": direction.down,
            "across": direction.across,
            "holdsWords": direction in of_words,
            "next": [_step(board, index, direction) for index in range(board.topology.size)],
        }
        for direction in key.game.goal.traced_directions(board.path_rule)
    ]


def _step(board: Board, index: int, direction: Direction) -> int | None:
    reached = board.topology.toward(index, [direction])
    return next((other for other in reached if not board.tiles[other].is_block), None)


def _tile(board: Board, scoring: Scoring, index: int, tr: Translator) -> dict[str, object]:
    tile = board.tiles[index]
    choices = [(tile.spelling,)] if tile.is_wildcard else tile.choices
    flags = {
        "isWildcard": tile.is_wildcard,
        "onlyStarts": tile.only_starts,
        "onlyEnds": tile.only_ends,
    }
    return {
        "name": _spoken_name(board, scoring, index, tr),
        "spellings": [
            {"letters": letters, "value": scoring.value_of(board, index, letters)}
            for letters in choices
        ],
        **{name: True for name, is_set in flags.items() if is_set},
        **{f"{what}Multiplier": times for what, times in multiplied(board.premium(index)).items()},
    }


def _spoken_name(board: Board, scoring: Scoring, index: int, tr: Translator) -> str:
    """Returns what a screen reader says for a tile, such as "A or E, 1 point, double word"."""
    tile = board.tiles[index]
    if tile.is_block:
        return tr("no tile")
    parts = [tr("any letter") if tile.is_wildcard else tr.either(map(" ".join, tile.choices))]
    if tile.only_starts:
        parts.append(tr("starts a word"))
    if tile.only_ends:
        parts.append(tr("ends a word"))
    if scoring.follows_path(board):
        values = scoring.shown_values(board, index)
        parts.append(
            tr.either(tr("{count} point", "{count} points", count=each) for each in values)
        )
        for what, times in multiplied(board.premium(index)).items():
            double, triple, more = {
                "letter": (tr("double letter"), tr("triple letter"), tr("{times} times letter")),
                "word": (tr("double word"), tr("triple word"), tr("{times} times word")),
            }[what]
            parts.append({2: double, 3: triple}.get(times, more.format(times=times)))
    return ", ".join(parts)


def _scoring(scoring: Scoring) -> dict[str, object]:
    """Returns the tables by length. A factor is a fraction, in digits that lose no precision."""
    return {
        "lengthPoints": scoring.by_length,
        "lengthFactors": [
            [str(factor.numerator), str(factor.denominator)] for factor in scoring.length_factors
        ],
    }


def _scrambled(rows: str) -> list[int]:
    """Returns the numbers in which release 0.2.0 wrote its answers, and hashed them."""
    text = rows.encode()
    padded = text + b" " * (-len(text) % 4)
    mask = zlib.crc32(padded)
    numbers = [mask]
    for (number,) in struct.iter_unpack(">I", padded):
        mask = (mask * _MULTIPLIER + _INCREMENT) % 2**32
        numbers.append(number ^ mask)
    return numbers


def _rows(key: AnswerKey, answers: Sequence[Answer]) -> str:
    """Returns answers as JSON text."""
    sought = {answer.word for answer in key.sought}
    return _compact([_row(answer, answer.word in sought) for answer in answers])


def _row(answer: Answer, is_sought: bool) -> list[object]:
    """Returns an answer as game.js reads it. The written form is there only if it differs."""
    written = [] if answer.spelling == answer.word else [answer.spelling]
    if not is_sought:
        return [answer.word, "bonus", 0, answer.path, *written]
    role = "spangram" if answer.is_spangram else "theme" if answer.role == "theme" else "plain"
    return [answer.word, role, answer.points, answer.path, *written]
