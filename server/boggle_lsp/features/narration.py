"""Says what happens at each step of a trace."""

from collections.abc import Sequence

from boggle_lsp.engine.model.board import Board
from boggle_lsp.engine.model.letters import letters_of
from boggle_lsp.engine.model.tile import Tile
from boggle_lsp.engine.search.textbook import Step
from boggle_lsp.features.why_not import affix_rule
from boggle_lsp.game.vocabulary import Vocabulary, is_in


def narrate_word_step(board: Board, letters: Sequence[str], step: Step) -> str:
    """Words a step of the search for the word with these letters."""
    tile = board.tiles[step.tile]
    if step.operation == "match":
        end = step.place + tile.spells(letters, step.place)
        return f"{tile} matches: {''.join(letters[:end])}"
    if step.operation == "found":
        return f"{''.join(letters)} is complete"
    wanted = tuple(letters[step.place : step.place + tile.length])
    if step.operation == "mismatch" and not tile.is_block and wanted not in tile.choices:
        return f"{tile} is not {''.join(wanted)}"
    return _about_tile(tile, step)


class TrieNarrator:
    """Words the steps of one search for every word, which it must be given in order."""

    def __init__(self, board: Board, vocabulary: Vocabulary, min_letters: int) -> None:
        self._board = board
        self._vocabulary = vocabulary
        self._min_letters = min_letters
        self._found: set[str] = set()

    def narrate(self, step: Step) -> str:
        tile = self._board.tiles[step.tile]
        prefix = _masked(step.prefix, self._vocabulary)
        match step.operation:
            case "match" if step.prefix in self._found:
                return f"{prefix} was found before"
            case "match" if self._is_short_word(step.prefix):
                return f"{prefix} is a word, but too short to count"
            case "match":
                return f"a word starts with {prefix}"
            case "found":
                self._found.add(step.prefix)
                return f"{prefix} is a word"
            case "pruned" if tile.only_ends:
                return f"{prefix} is no word, and {tile} only ends one"
            case "pruned":
                return f"no word starts with {prefix}"
        return _about_tile(tile, step)

    def _is_short_word(self, prefix: str) -> bool:
        is_short = len(letters_of(prefix)) < self._min_letters
        return is_short and is_in(prefix, self._vocabulary.lexicon)


def _about_tile(tile: Tile, step: Step) -> str:
    """Words a step that does not depend on the letters that are sought."""
    if step.operation == "reused":
        return f"{tile} is already on the path"
    if step.operation == "backtrack":
        return f"no way on from {tile}, so it is given back"
    if tile.is_block:
        return "a block"
    return f"{tile} {affix_rule(tile)}"


def _masked(prefix: str, vocabulary: Vocabulary) -> str:
    """Stars out a hidden rude word at the start of a prefix, unless a valid word there holds it."""
    for end in range(len(prefix), 0, -1):
        if vocabulary.is_hidden(prefix[:end]):
            longer = (prefix[:later] for later in range(end + 1, len(prefix) + 1))
            is_covered = any(is_in(start, vocabulary.lexicon) for start in longer)
            return prefix if is_covered else "*" * end + prefix[end:]
    return prefix
