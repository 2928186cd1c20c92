"""What to say about the word, tile or setting under the cursor."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from boggle_lsp.base.json import JsonValue
from boggle_lsp.base.wording import clip, counted, either
from boggle_lsp.document.puzzle import Entry
from boggle_lsp.document.setting_text import value_to_text
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.document.spans import Span
from boggle_lsp.engine import budget
from boggle_lsp.engine.budget import Cancel, SearchExhausted
from boggle_lsp.engine.filling.dice import fitting_dice
from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.scoring import Scoring
from boggle_lsp.engine.model.tile import BLOCK, WILDCARD
from boggle_lsp.engine.search.simulation import DiceGame, Simulation, simulate_rolls
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.features.definitions import definitions_of, wiktionary_address
from boggle_lsp.features.explanations import points_sum, verdict_text
from boggle_lsp.features.why_not import affix_rule, why_not
from boggle_lsp.game.answer_key import AnswerKey, shown_path, while_typing
from boggle_lsp.game.dice import UnreadableDie, WrittenDice, read_dice
from boggle_lsp.game.drawing import draw_path
from boggle_lsp.game.list_files import FILE_SETTINGS
from boggle_lsp.game.puzzle_analysis import PuzzleAnalysis
from boggle_lsp.game.vocabulary import is_searchable

_ROLLS = 10_000  # a board's rank among so many is seldom wrong by more than one in a hundred
_MOST_TILES = 36  # of a board that is ranked; larger ones would keep a hover waiting
_TILE_NAMES = {BLOCK: "Block", WILDCARD: "Any letter"}


class Card(NamedTuple):
    """The contents of a hover, all as plain text. The front end escapes it."""

    span: Span
    heading: str
    paragraphs: Sequence[str]
    drawing: Sequence[str] = ()
    look_up_at: str | None = None  # the address of a dictionary's page, which holds no markup


def hover(cursor: Cursor) -> Card | None:
    """Returns the card for what is at the cursor, if anything is."""
    analysis = cursor.analysis
    puzzle = analysis.puzzle
    if listed := analysis.listed_at(cursor.offset):
        return _word_card(analysis, listed, cursor.cancel)
    for spans in _tile_places(analysis):
        at_cursor = [index for index, span in enumerate(spans) if span.holds(cursor.offset)]
        if puzzle.board and at_cursor:
            index = at_cursor[-1]
            tile = puzzle.board.tiles[index]
            paragraphs = list(_about_tile(cursor, puzzle.board, index))
            return Card(spans[index], _TILE_NAMES.get(tile, str(tile)), paragraphs)
    for part in (puzzle.document.defaults, puzzle.syntax):
        for key, setting in part.settings.items():
            if (span := setting.key_span.to(setting.span)).holds(cursor.offset):
                paragraphs = _about_setting(analysis, key, setting.value)
                return Card(span, puzzle.document.key_name(key), paragraphs)
    return None


def _word_card(analysis: PuzzleAnalysis, listed: Entry, cancel: Cancel) -> Card:
    board = analysis.puzzle.board
    verdict = next((each for each in analysis.verdicts(cancel) if each.listed == listed), None)
    paragraphs = [verdict_text(analysis, verdict)] if verdict else []
    if listed.clue:
        paragraphs.append(f"Clue: {clip(listed.clue, 1000)}")
    if verdict and verdict.points and verdict.best_path and board and not analysis.doubts_points:
        scoring = analysis.game.word_rules.scoring
        paragraphs.append(points_sum(scoring.breakdown(listed.word, board, verdict.best_path)))
    path = shown_path(analysis, listed.word, cancel)
    if path:
        remarks = (rule.remark(analysis, listed.word, path) for rule in analysis.game.rules)
        paragraphs += filter(None, remarks)
    if path == () and board and is_searchable(listed.word):
        cause = why_not(analysis, listed.word, cancel).message.replace("`", "")
        paragraphs.append(f"No path: {cause}.")
    if analysis.vocabulary.is_bonus(listed.word):
        paragraphs.append("It is a bonus word: not required, and worth no points.")
    if (rude := analysis.game.rude_words) and listed.word in rude.words:
        paragraphs.append("It is a rude word.")
    address = None
    if is_searchable(listed.word):
        if definition := definitions_of(analysis, [listed.spelling]).get(listed.spelling):
            paragraphs.append(clip(definition, 1000))
        else:
            address = wiktionary_address(analysis, listed)
    drawing = draw_path(board, path) if board and path else ()
    return Card(listed.span, clip(listed.name), paragraphs, drawing, address)


def _about_setting(analysis: PuzzleAnalysis, key: str, value: JsonValue) -> list[str]:
    schema = SETTING_SCHEMAS[key]
    paragraphs = [schema.description]
    if about_value := schema.choices.get(value_to_text(value)):
        paragraphs.append(about_value)
    in_force = analysis.puzzle.given.get(key)
    names_no_list = (key, value) in (("dictionary", "none"), ("required", "all"))
    if key in FILE_SETTINGS and not names_no_list and in_force and in_force.value == value:
        wordlist, diagnostics = analysis.lists.load(key)
        if wordlist:
            paragraphs.append(f"{wordlist.summary()}.")
        paragraphs += [diagnostic.message for diagnostic in diagnostics if diagnostic.is_serious]
    return paragraphs


def _tile_places(analysis: PuzzleAnalysis) -> Iterator[Sequence[Span]]:
    """Yields the places of the tiles, and then of their cells in each grid of premiums."""
    yield analysis.puzzle.tile_spans
    for kind, grid in analysis.puzzle.syntax.premium_grids.items():
        if kind not in analysis.keys_in_error:  # or its cells may not line up with the tiles
            yield [cell.span for row in grid.rows for cell in row.tiles]


def _about_tile(cursor: Cursor, board: Board, index: int) -> Iterator[str]:
    analysis, cancel = cursor.analysis, cursor.cancel
    tile = board.tiles[index]
    row, column = board.topology.position(index)
    yield f"Tile {index}: row {row + 1}, column {column + 1}."
    if tile.only_starts or tile.only_ends:
        yield f"It {affix_rule(tile)}."
    elif tile.is_special:
        yield f"It spells {either(map(''.join, tile.choices))}."
    scoring = analysis.game.word_rules.scoring
    if scoring.follows_path(board) and not (tile.is_block or analysis.doubts_points):
        yield _worth(scoring, board, index)
    remarks = (rule.tile_remark(analysis, index, cancel) for rule in analysis.game.rules)
    yield from filter(None, remarks)
    can_be_solved = analysis.vocabulary.lexicon and not analysis.is_unfinished
    if cursor.preferences.show_totals and can_be_solved and not tile.is_block:
        use = while_typing(analysis, cancel, AnswerKey.tile_use)
        starts = while_typing(analysis, cancel, AnswerKey.tile_starts)
        if use is None or starts is None:
            yield "The search limit was reached, so its words were not counted."
        else:
            noun = analysis.vocabulary.noun
            started, used = counted(starts[index], noun), counted(use[index], noun)
            yield f"It starts {started} and is used by {used}."
        if rank := richness(analysis, cancel):
            percent, written = rank
            dice = f"the “{written}” dice" if isinstance(written, str) else "its dice"
            yield f"The board has more words than {percent}% of rolls of {dice}."


def _worth(scoring: Scoring, board: Board, index: int) -> str:
    """Says what a tile is worth and what its square multiplies."""
    *others, last = scoring.shown_values(board, index)
    worth = f"It is worth {either([*map(str, others), counted(last, 'point')])}."
    premium = board.premium(index)
    if premium.letter_multiplier > 1:
        worth += f" {premium.label} multiplies that by {premium.letter_multiplier}."
    if premium.word_multiplier > 1:
        worth += f" {premium.label} multiplies the tiles of a word by {premium.word_multiplier}."
    return worth


def richness(analysis: PuzzleAnalysis, cancel: Cancel) -> tuple[int, WrittenDice] | None:
    """Returns the percentage of rolls with fewer required words than the board, and their dice.

    Those are the puzzle's own, or else the language's set for a square of just this size.
    """
    board = analysis.puzzle.board
    if board is None or board.wildcard_count or len(board.tiles) > _MOST_TILES:
        return None
    # The fallback is too slow for work that nobody asked for.
    if analysis.vocabulary.wordlist is None or analysis.solver.backend.fallback_reason:
        return None
    written: WrittenDice | None = analysis.puzzle.settings.dice
    if not written and board.topology.width == board.topology.height:
        written = fitting_dice(analysis.game.language_code, len(board.tiles))
    game = _game(analysis, board, written) if written else None
    totals = while_typing(analysis, cancel, AnswerKey.totals) if game else None
    if not (written and game and totals):
        return None

    def simulate() -> Simulation:
        simulation = simulate_rolls(analysis.solver.backend, game, cancel, seed=0, count=_ROLLS)
        cancel.check()
        return simulation

    with suppress(SearchExhausted):
        word_counts = analysis.memo.recall(game, simulate).word_counts
        poorer = sum(boards for words, boards in word_counts.items() if words < totals.words)
        return min(100 * poorer // _ROLLS, 99), written  # a roll that was not made may have more
    return None


def _game(analysis: PuzzleAnalysis, board: Board, written: WrittenDice) -> DiceGame | None:
    """Returns the game to simulate, or None if the dice cannot make such a board."""
    try:
        dice = read_dice(written, analysis.puzzle)
    except UnreadableDie:
        return None
    lacks_blocks = board.block_count > sum(BLOCK in die for die in dice)
    if len(dice) < len(board.tiles) or lacks_blocks:
        return None
    # Only words are counted, so the rolls need none of the slow scoring by path.
    blank = Board(board.topology, (WILDCARD,) * len(board.tiles), straight=board.straight)
    rules = analysis.game.word_rules.unscored()
    dictionary = analysis.lists.required_in_dictionary(analysis.vocabulary)
    return DiceGame(blank, dice, rules, dictionary, budget.QUICK_SEARCH_STEPS)
