"""Tells a player the rules of one puzzle, in a few short sentences."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from boggle_lsp.base.wording import counted, either
from boggle_lsp.engine.model.board import Board, Premium
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.game.answer_key import AnswerKey


def title_of(key: AnswerKey) -> str:
    """Returns a puzzle's own title, or else one that tells it from the others of its pack."""
    puzzle = key.puzzle
    in_pack = puzzle.document.puzzle_count > 1
    return puzzle.settings.title or (
        f"Puzzle {puzzle.index + 1}" if in_pack else key.game.goal.title
    )


def instructions(key: AnswerKey) -> str:
    """Says what to look for, how words run, and what the unusual tiles do."""
    aim = key.game.goal.aim(len(key.theme), key.game.word_rules.min_letters)
    of_rules = (rule.instruction(key.analysis, key.board) for rule in key.game.rules)
    return " ".join(
        [aim, *filter(None, of_rules), *_paths(key), *_letters(key), *_tiles(key.board)]
    )


def _paths(key: AnswerKey) -> Iterator[str]:
    board = key.board
    if key.has_word_inside_another:
        yield "A word may lie inside a longer one."
    if board.straight is None:
        has_diagonals = board.topology.neighbors == 8
        ways = "across, up, down or diagonally" if has_diagonals else "across, up or down"
        yield f"Join letters that touch, {ways}. A word may bend, but uses no tile twice."
    if board.topology.wrap:
        yield "A word may leave one edge and go on from the opposite edge."


def _letters(key: AnswerKey) -> Iterator[str]:
    """Tells of the letters that the words to find are printed with, and the tiles are not."""
    language = key.puzzle.language
    printed = " ".join(answer.spelling for answer in key.theme if answer.word in key.sought_theme)
    if letters := sorted(language.folded_letters(printed)):
        changes = (f"{letter} as {language.spell(letter)}" for letter in letters)
        yield f"The board shows {either(changes, 'and')}."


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


def scoring_note(key: AnswerKey) -> str:
    """Says how the words that are on the board score. It is empty where all score alike."""
    if key.game.goal.seeks_theme:
        return ""
    scoring = key.game.word_rules.scoring
    longest = max((len(letters_of(answer.word)) for answer in key.sought), default=0)
    lengths = range(key.game.word_rules.min_letters, longest + 1)
    points = {length: scoring.table[length] for length in lengths}
    if not scoring.follows_path(key.board):
        return f"Points for length: {_by_length(points)}." if len({*points.values()}) > 1 else ""
    sentences = ["A word scores the values of its tiles.", *_multipliers(key.board)]
    factors = {length: scoring.length_factor(length) for length in lengths}
    shown = {length: f"×{float(factor):g}" for length, factor in factors.items() if factor != 1}
    if shown:
        sentences.append(f"Multiply for length, and round down: {_by_length(shown)}.")
    if added := {length: f"+{each}" for length, each in points.items() if each}:
        sentences.append(f"Then add for length: {_by_length(added)}.")
    return " ".join(sentences)


def multiplied(premium: Premium) -> dict[str, int]:
    """Returns what a square multiplies, such as `{"word": 2}`. It is empty for a plain square."""
    multipliers = {"letter": premium.letter_multiplier, "word": premium.word_multiplier}
    return {what: times for what, times in multipliers.items() if times > 1}


def _multipliers(board: Board) -> Iterator[str]:
    meanings = {
        (what, times): f"{premium.label} is {what} ×{times}"
        for premium in set(board.premiums)
        for what, times in multiplied(premium).items()
    }
    if meanings:
        yield ", ".join(meanings[each] for each in sorted(meanings)) + "."


def _by_length(values: Mapping[int, object]) -> str:
    """Writes a table such as `3–4 letters = 1, 5 letters = 2`, with no break in an entry."""
    entries = []
    for value, run in groupby(values, key=values.get):
        first, *later = run
        lengths = f"{first}–{later[-1]} letters" if later else counted(first, "letter")
        entries.append(f"{lengths} = {value}".replace(" ", "\N{NO-BREAK SPACE}"))
    return ", ".join(entries)
