"""Tells a player the rules of one puzzle, in a few short sentences."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from boggle_lsp.base.wording import counted, either
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.topology import COMPASS
from boggle_lsp.exporting.puzzles import PuzzleFacts

DIRECTION_NAMES = {
    COMPASS["e"]: "right",
    COMPASS["s"]: "down",
    COMPASS["w"]: "left",
    COMPASS["n"]: "up",
    COMPASS["se"]: "down-right",
    COMPASS["ne"]: "up-right",
    COMPASS["sw"]: "down-left",
    COMPASS["nw"]: "up-left",
}


def instructions(facts: PuzzleFacts) -> str:
    """Says what to look for, how words run, and what the unusual tiles do."""
    return " ".join([*_aim(facts), *_paths(facts.board), *_tiles(facts.board)])


def _aim(facts: PuzzleFacts) -> Iterator[str]:
    count = len(facts.theme)
    if facts.game == "all-words":
        shortest = facts.puzzle.word_rules.min_letters
        length = f" of {shortest} or more letters" if shortest > 1 else ""
        yield f"Find as many words{length} as you can."
        return
    if facts.game == "word-bank":
        yield "Find the word below." if count == 1 else f"Find the {count:,} words below."
    else:
        words = "theme word" if count == 1 else f"{count:,} theme words"
        yield f"Find the {words}. Each letter of the board is used once, and no two words cross."
    if any(answer.is_spangram for answer in facts.theme):
        yield "One word, the spangram, touches two opposite sides."


def _paths(board: Board) -> Iterator[str]:
    has_diagonals = board.topology.neighbors == 8
    directions = board.path_rule.directions_of(())
    if board.straight is None:
        ways = "across, up, down or diagonally" if has_diagonals else "across, up or down"
        yield f"Join letters that touch, {ways}. A word may bend, but uses no tile twice."
    elif len(directions) == len(COMPASS):
        yield "Words run in straight lines: across, down or diagonally, forwards or backwards."
    elif directions:
        names = [name for direction, name in DIRECTION_NAMES.items() if direction in directions]
        yield f"Words run in straight lines, going {either(names)}."
    if board.topology.wrap:
        yield "A word may leave one edge and go on from the opposite edge."


def _tiles(board: Board) -> Iterator[str]:
    tiles = list(dict.fromkeys(board.tiles))
    if board.block_count:
        yield "Grey marks are gaps, which no word passes through."
    if board.wildcard_count:
        yield "A ? is any one letter."
    if tile := next((tile for tile in tiles if len(tile.choices) > 1), None):
        yield f"{tile} is {either(map(''.join, tile.choices))}."
    if starts := [str(tile) for tile in tiles if tile.only_starts]:
        yield f"{either(starts)} can only start a word."
    if ends := [str(tile) for tile in tiles if tile.only_ends]:
        yield f"{either(ends)} can only end a word."


def scoring_note(facts: PuzzleFacts) -> str:
    """Says how the words that are on the board score. It is empty where all score alike."""
    if facts.game != "all-words":
        return ""
    scoring = facts.puzzle.word_rules.scoring
    longest = max((len(letters_of(answer.word)) for answer in facts.goal), default=0)
    lengths = range(facts.puzzle.word_rules.min_letters, longest + 1)
    points = {length: scoring.table[length] for length in lengths}
    if not scoring.follows_path(facts.board):
        return f"Points for length: {_by_length(points)}." if len({*points.values()}) > 1 else ""
    sentences = ["A word scores the values of its tiles.", *_multipliers(facts.board)]
    factors = {length: scoring.length_factor(length) for length in lengths}
    shown = {length: f"×{float(factor):g}" for length, factor in factors.items() if factor != 1}
    if shown:
        sentences.append(f"Multiply for length, and round down: {_by_length(shown)}.")
    if added := {length: f"+{each}" for length, each in points.items() if each}:
        sentences.append(f"Then add for length: {_by_length(added)}.")
    return " ".join(sentences)


def _multipliers(board: Board) -> Iterator[str]:
    meanings = {}
    for premium in set(board.premiums):
        if premium.letter_multiplier > 1:
            meanings[premium.label] = ("letter", premium.letter_multiplier)
        elif premium.word_multiplier > 1:
            meanings[premium.label] = ("word", premium.word_multiplier)
    if meanings:
        ordered = sorted(meanings.items(), key=lambda item: item[1])
        yield ", ".join(f"{label} is {what} ×{times}" for label, (what, times) in ordered) + "."


def _by_length(values: Mapping[int, object]) -> str:
    """Writes a table such as `3–4 letters = 1, 5 letters = 2`, with no break in an entry."""
    entries = []
    for value, run in groupby(values, key=values.get):
        first, *later = run
        lengths = f"{first}–{later[-1]} letters" if later else counted(first, "letter")
        entries.append(f"{lengths} = {value}".replace(" ", "\N{NO-BREAK SPACE}"))
    return ", ".join(entries)
