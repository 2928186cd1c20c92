"""Faults in special tiles, in the grids of values and multipliers, and in a game's settings."""

from boggle_lsp.document.diagnostic import DiagnosticKind
from boggle_lsp.document.kinds.board import INVALID_TILE, SIZE_MISMATCH
from boggle_lsp.document.kinds.doubts import AMBIGUOUS_BOARD
from boggle_lsp.document.kinds.settings import UNKNOWN_SETTING
from boggle_lsp.document.kinds.word_lists import LANGUAGE_MISMATCH

SPECIAL_TILES_OFF = INVALID_TILE.saying(
    "“{written}” is a tile only where special tiles are on. Set {key} to true, "
    "or play a game that has them, such as wordament."
)
INVALID_SPECIAL_TILE = INVALID_TILE.saying(
    "“{written}” is not a tile. A special tile is one of A/E (either), RE- (only starts a word) "
    "and -ED (only ends one), with one to three letters in each spelling."
)
OVERLAPPING_SPELLINGS = INVALID_TILE.saying(
    "“{written}” is not a tile: neither spelling may start with the other, "
    "and {longer} starts with {shorter}."
)

INVALID_CELL = DiagnosticKind(
    "invalid-cell",
    "error",
    "“{written}” is not a multiplier. Write DL, TL, DW, TW, one of 2L to 9W, or . for none.",
    example="`rules: ruzzle\nA T\nmultipliers: DL LT`",
    fix="Write a multiplier, a whole number under `values:`, or `.`. ★ Mend one such as `L3`.",
    affects="multipliers",
)
INVALID_VALUE = INVALID_CELL.saying(
    "“{written}” is not a value. Write a whole number from 0 to {most:,}, "
    "or . to leave the tile as it is."
)
VALUE_OF_LETTER = INVALID_CELL.saying(
    "“{written}” is not a value: this grid has a number or . for each tile of the board. "
    "To give a letter its value, use the setting for letter values."
)

GRID_HEIGHT = SIZE_MISMATCH.saying(
    "The grid of {name} has {rows}, but the board has {height}. "
    "Give it the board's shape, with . for each tile that has none."
)
GRID_WIDTH = SIZE_MISMATCH.saying(
    "Row {number} of the {name} has {cells}, but the board's rows have {tiles}. "
    "Write . for each tile that has none."
)
MULTIPLIERS_READ_AS_TILES = AMBIGUOUS_BOARD.saying(
    "The lower half of the board looks like multipliers, but was read as tiles. "
    "If it is multipliers, put the line multipliers: above it."
)
GRID_IN_DEFAULTS = UNKNOWN_SETTING.saying(
    "A pack's defaults cannot hold {name}. Give each puzzle its own grid."
)

SLASHES_READ = DiagnosticKind(
    "slashes-read",
    "information",
    "The slashes were read as {reading}. If they are {other}, "
    "a size line such as {height}x{width} above them settles that.",
    example="`special-tiles: true\nC A/O T`",
    fix="Format the file, or put the size above the line.",
)

NO_EFFECT = DiagnosticKind(
    "no-effect",
    "warning",
    "{subject} change no score, since the tiles are worth nothing. "
    "Set letter-values, or rules to a game such as ruzzle, or add a grid of values.",
    example="`C A T\nmultipliers: DL . TW`",
    fix="Add the setting that the message names, or remove what has no effect.",
    subject="words",
)
UNUSED_DIAGONALS = NO_EFFECT.saying(
    "No word can run {directions}, since tiles with 4 neighbours do not touch diagonally. "
    "Set neighbors to 8, or list only n, e, s and w."
)
VALUE_OF_NO_LETTER = NO_EFFECT.saying(
    "“{written}” is not one letter, so its value is never used. Give each letter its own, "
    "as in A=1 E=1. A tile is worth the letters that it spells, or what a grid of values says."
)
LETTER_VALUED_TWICE = NO_EFFECT.saying(
    "“{other}” and “{written}” are both played as {letter}, so only the value {value} counts."
)

FOREIGN_LETTER_VALUES = LANGUAGE_MISMATCH.saying(
    "The {language} letter values of {name} are not known, so the English ones are used, "
    "and any other letter is worth 1. Set letter-values to give your own."
)
NO_EVERYDAY_LIST = LANGUAGE_MISMATCH.saying(
    "There is no built-in list of everyday {language} words, so every word is required. "
    "Set required to a list of your own, or to all."
)
