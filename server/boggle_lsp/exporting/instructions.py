"""Tells a player the rules of one puzzle, in a few short sentences."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from unicodedata import normalize

from boggle_lsp.base.translation import Translator
from boggle_lsp.engine.model.board import Board, Premium
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.game.answer_key import Answer, AnswerKey


def title_of(key: AnswerKey, tr: Translator | None = None) -> str:
    """Returns a puzzle's own title, or else one that tells it from the others of its pack."""
    tr = tr or key.game.translator
    puzzle = key.puzzle
    in_pack = puzzle.document.puzzle_count > 1
    return puzzle.settings.title or (
        tr("Puzzle {number}", number=str(puzzle.index + 1)) if in_pack else tr(key.game.goal.title)
    )


def instructions(key: AnswerKey) -> str:
    """Says what to look for, how words run, and what the unusual tiles do."""
    tr = key.game.translator
    aim = key.game.goal.aim(tr, key.puzzle, len(key.theme), key.game.word_rules.min_letters)
    of_rules = (rule.instruction(key.analysis, key.board) for rule in key.game.rules)
    return " ".join(
        [aim, *filter(None, of_rules), *_paths(key, tr), *_letters(key, tr), *_tiles(key.board, tr)]
    )


def _paths(key: AnswerKey, tr: Translator) -> Iterator[str]:
    board = key.board
    if key.has_word_inside_another:
        yield tr("A word may lie inside a longer one.")
    if board.straight is None:
        if board.topology.neighbors == 8:
            yield tr("Join letters that touch, across, up, down or diagonally.")
        else:
            yield tr("Join letters that touch, across, up or down.")
        yield tr("A word may bend, but uses no tile twice.")
        if board.block_count:
            yield tr("Words cannot jump over gaps.")
    if board.topology.wrap:
        yield tr("A word may leave one edge and go on from the opposite edge.")


def _letters(key: AnswerKey, tr: Translator) -> Iterator[str]:
    """Tells of the letters that the answers are written with, and the tiles are not.

    An accent of a hidden answer would give a part of it away, so none is named.
    """
    puzzle, language = key.puzzle, key.puzzle.language
    sought = " ".join(answer.spelling for answer in key.theme if answer.word in key.sought_theme)
    hidden = " ".join([*(answer.spelling for answer in key.secret), puzzle.settings.message])
    shown = language.folded_letters(sought) if key.game.goal.shown_bank(puzzle) == "words" else []
    letters = sorted(language.folded_letters(f"{sought} {hidden}"))
    accents = {each for each in letters if language.spell(each) == normalize("NFD", each)[0]}
    if accents.difference(shown):
        yield tr("The board shows no accents.")
        letters = [each for each in letters if each not in accents]
    if letters:
        case = language.lower if puzzle.settings.letter_case == "lower" else str
        changes = (
            tr("{letter} as {tiles}", letter=case(each), tiles=case(language.spell(each)))
            for each in letters
        )
        yield tr("The board shows {changes}.", changes=tr.all_of(changes))


def _tiles(board: Board, tr: Translator) -> Iterator[str]:
    tiles = list(dict.fromkeys(board.tiles))
    if board.wildcard_count:
        yield tr("A ? is any one letter.")
    if tile := next((tile for tile in tiles if len(tile.choices) > 1), None):
        choices = tr.either(map("".join, tile.choices))
        yield tr("{tile} is {choices}.", tile=str(tile), choices=choices)
    if starts := [str(tile) for tile in tiles if tile.only_starts]:
        yield tr("{tiles} can only start a word.", tiles=tr.either(starts))
    if ends := [str(tile) for tile in tiles if tile.only_ends]:
        yield tr("{tiles} can only end a word.", tiles=tr.either(ends))


def word_lengths(key: AnswerKey, answer: Answer) -> str:
    """Returns the lengths that follow an answer's clue, such as `4`, `3,5` or `1-3`."""
    parts = re.findall(r"([^\s-]+)(-?)", answer.spelling)
    spell = key.puzzle.language.spell_entry
    lengths = ((len(letters_of(spell(part))), hyphen or ",") for part, hyphen in parts)
    return "".join(f"{length}{sign}" for length, sign in lengths if length)[:-1]


def scoring_note(key: AnswerKey) -> str:
    """Says how the words that are on the board score. It is empty where all score alike."""
    if key.game.goal.seeks_theme:
        return ""
    tr = key.game.translator
    scoring = key.game.word_rules.scoring
    longest = max((len(letters_of(answer.word)) for answer in key.sought), default=0)
    lengths = range(key.game.word_rules.min_letters, longest + 1)
    points = {length: scoring.table[length] for length in lengths}
    if not scoring.follows_path(key.board):
        table = _by_length({length: tr.number(each) for length, each in points.items()}, tr)
        return tr("Points for length: {table}.", table=table) if len({*points.values()}) > 1 else ""
    sentences = [tr("A word scores the values of its tiles."), *_multipliers(key.board, tr)]
    factors = {length: float(scoring.length_factor(length)) for length in lengths}
    if shown := {length: f"×{tr.number(each)}" for length, each in factors.items() if each != 1}:
        table = _by_length(shown, tr)
        sentences.append(tr("Multiply for length, and round down: {table}.", table=table))
    if added := {length: f"+{tr.number(each)}" for length, each in points.items() if each}:
        sentences.append(tr("Then add for length: {table}.", table=_by_length(added, tr)))
    return " ".join(sentences)


def multiplied(premium: Premium) -> dict[str, int]:
    """Returns what a square multiplies, such as `{"word": 2}`. It is empty for a plain square."""
    multipliers = {"letter": premium.letter_multiplier, "word": premium.word_multiplier}
    return {what: times for what, times in multipliers.items() if times > 1}


def _multipliers(board: Board, tr: Translator) -> Iterator[str]:
    forms = {"letter": tr("{label} is letter ×{times}"), "word": tr("{label} is word ×{times}")}
    meanings = {
        (what, times): forms[what].format(label=premium.label, times=times)
        for premium in set(board.premiums)
        for what, times in multiplied(premium).items()
    }
    if meanings:
        yield ", ".join(meanings[each] for each in sorted(meanings)) + "."


def _by_length(values: Mapping[int, str], tr: Translator) -> str:
    """Writes a table such as `3–4 letters = 1, 5 letters = 2`, with no break in an entry."""
    entries = []
    for value, run in groupby(values, key=values.get):
        first, *later = run
        if later:
            lengths = tr("{first}–{last} letters", first=first, last=later[-1])
        else:
            lengths = tr("{count} letter", "{count} letters", count=first)
        entries.append(f"{lengths} = {value}".replace(" ", "\N{NO-BREAK SPACE}"))
    return ", ".join(entries)
