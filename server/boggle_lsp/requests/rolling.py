"""The params that `generate` and `simulate` share: `size`, `seed` and `dice`."""

import re
import secrets
import zlib
from collections.abc import Iterator

from boggle_lsp.base.schema_faults import shown
from boggle_lsp.document import kinds
from boggle_lsp.document.diagnostic import Diagnostic
from boggle_lsp.document.puzzle import Puzzle
from boggle_lsp.document.settings import DEFAULT_DICTIONARIES
from boggle_lsp.document.spans import at_pointer
from boggle_lsp.engine.filling.dice import DICE_LANGUAGES
from boggle_lsp.engine.model.language import language_for
from boggle_lsp.engine.model.topology import MAX_SIDE
from boggle_lsp.generating.sizes import Size
from boggle_lsp.requests.errors import bad_param
from boggle_lsp.requests.source import Source

AUTO = "auto"

_SIZE = re.compile(r"(?P<rows>[1-9][0-9]{0,2})(?: ?[x×] ?(?P<columns>[1-9][0-9]{0,2}))?")
_BELOW = 1 << 31  # a seed that is made here fits the integers of any client


def read_size(written: str) -> Size | None:
    """Reads the param `size`, or refuses it. `auto` gives None."""
    plain = written.strip().lower()
    if plain == AUTO:
        return None
    if found := _SIZE.fullmatch(plain):
        size = Size(int(found["rows"]), int(found["columns"] or found["rows"]))
        if max(size) <= MAX_SIDE:
            return size
    expected = f"rows and columns up to {MAX_SIDE}, such as 5x5, or {AUTO}"
    raise bad_param("/size", f"size must be {expected}, not {shown(written)}.")


def seed_of(puzzle: Puzzle, *, again: bool = False) -> int:
    """Returns the seed that a puzzle's settings give it, or else a random one.

    With `again`, a written seed is mixed with the current tiles, or it would give them once more.
    """
    seed = puzzle.settings.seed
    if seed is None:
        return secrets.randbelow(_BELOW)
    if puzzle.inherits("seed"):
        seed = seed_in_pack(seed, puzzle.index)
    if again and puzzle.board and puzzle.has_letters:
        return _mixed(seed, *puzzle.board.tiles)
    return seed


def seed_in_pack(seed: int, index: int) -> int:
    """Gives each puzzle of a pack a seed of its own. The first keeps the pack's.

    Adding the index would make the packs of seeds 1 and 2 share all but one of their boards.
    """
    return _mixed(seed, index) if index else seed


def _mixed(*parts: object) -> int:
    return zlib.crc32(" ".join(map(str, parts)).encode()) % _BELOW


def foreign_dice(source: Source, dice: object, *, is_param: bool) -> Iterator[Diagnostic]:
    """Remarks on a set of dice that was made for another language than the built-in list's."""
    dictionary = source.analysis.game.dictionary
    code = DICE_LANGUAGES.get(dice) if isinstance(dice, str) else None
    # English dice also serve the languages that have no set of their own.
    if dictionary is None or code is None or code in ("en", dictionary.language):
        return
    and_a_list = "" if code in DEFAULT_DICTIONARIES else ", and name a dictionary"
    yield kinds.FOREIGN_DICE.at(
        at_pointer("/dice") if is_param else source.puzzle.place_of("dice"),
        language=language_for(code).name,
        name=dictionary.name,
        advice=f"Set language to {code}{and_a_list}.",
    )
