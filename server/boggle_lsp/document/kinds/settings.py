"""Faults in settings, in the files and word lists that they name, and in grids of premiums."""

from functools import partial

from boggle_lsp.document.diagnostic import DiagnosticKind
from boggle_lsp.document.kinds.board import AMBIGUOUS_BOARD, INVALID_TILE, SIZE_MISMATCH
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS
from boggle_lsp.engine.model.topology import MAX_SIDE

_about_word_list = partial(DiagnosticKind, subject="word list")

UNKNOWN_SETTING = DiagnosticKind(
    "unknown-setting",
    "error",
    "There is no setting “{written}”{advice}",
    example="`min-leters: 3\nC A T`",
    fix="★ Take the nearest name or, below the board, make it a player.",
)
MISNAMED_BOARD = UNKNOWN_SETTING.saying(
    "There is no key “{written}”; if it holds the rows, rename it to “board”."
)
MISSPELT_PLAYER = UNKNOWN_SETTING.saying(
    "There is no section “{written}”; did you mean player?", affects="players"
)
NAMELESS_PLAYER = UNKNOWN_SETTING.saying("A player needs a name, as in “player Ann:”.")

INVALID_SETTING = DiagnosticKind(
    "invalid-setting",
    "error",
    "{name} must be {expected}, not {value}.",
    example="`rules: clasic\nC A T`",
    fix="★ Take the nearest value. The message lists them all.",
)
COMMENT_IN_SETTING = INVALID_SETTING.saying(
    f"{INVALID_SETTING.message} A setting's line cannot hold a comment."
)
UNUSABLE_LETTERS = INVALID_SETTING.saying("{name} cannot be used: {cause}.")
MISSING_KEY = INVALID_SETTING.saying("The key “{key}” is missing.")
UNKNOWN_LANGUAGE = INVALID_SETTING.saying(
    "“{code}” is not a language code here. Write {advice}.", affects="language"
)
NO_BUILT_IN_LIST = INVALID_SETTING.saying(
    "There is no built-in {language} word list; name one with dictionary, or set that to none.",
    affects="dictionary",
)

DUPLICATE_SETTING = DiagnosticKind(
    "duplicate-setting",
    "warning",
    "{name} is given twice, and only this one counts.",
    example="`q: q\nq: qu\nC A T`",
    fix="Remove one. The last counts.",
)

CROSSED_BOUNDS = DiagnosticKind(
    "crossed-bounds",
    "warning",
    "{least} is {low}, but {most} is {high}, so no board can meet both. "
    "Lower {least}, or raise {most}.",
    example="`min-words: 50\nmax-words: 20\n? ? ?`",
    fix="Lower the minimum, or raise the maximum. Until then, generate refuses the puzzle.",
    subject="words",
)

INVALID_JSON = DiagnosticKind(
    "invalid-json",
    "error",
    "{cause}",
    example='`{"board": ["CAT",]}`',
    fix="Mend the syntax at that place.",
)
BURIED_JSON = INVALID_JSON.saying(
    "JSON must start the file: remove what is above it, and any code fence around it. "
    "A note can go in a “$comment” key."
)

DICTIONARY_UNREADABLE = _about_word_list(
    "dictionary-unreadable",
    "error",
    "The word list {name} cannot be read: {cause}.",
    example="`dictionary: absent.txt\nC A T`",
    fix="Correct the path or the file. The message gives the cause.",
)

FILE_UNREADABLE = DiagnosticKind(
    "file-unreadable",
    "error",
    "The file cannot be read: {cause}.",
    example="a binary file named `a.boggle` in the workspace",
    fix="Save it as text. The message gives the cause.",
)

TOO_LARGE = DiagnosticKind(
    "too-large",
    "error",
    f"The board is larger than the limit of {MAX_SIDE} by {MAX_SIDE} tiles.",
    example="a board of 257 rows",
    fix="Keep within the [limits](format.md#limits).",
)
DOCUMENT_TOO_LARGE = TOO_LARGE.saying("The document is larger than the limit of {megabytes} MB.")
FILE_TOO_LARGE = TOO_LARGE.saying(FILE_UNREADABLE.message)
WORD_LIST_TOO_LARGE = TOO_LARGE.saying(DICTIONARY_UNREADABLE.message)
JSON_TOO_DEEP = TOO_LARGE.saying("The JSON is nested deeper than the limit of {depth}.")
WORD_TOO_LONG = TOO_LARGE.saying(
    f"This word is longer than the limit of {MAX_WORD_LETTERS} letters."
)

MORE_DIAGNOSTICS = DiagnosticKind(
    "more-diagnostics",
    "information",
    "Not shown: {count}. `boggle-lsp check` prints them all.",
    example="a document with over 1,000 diagnostics, in an editor",
    fix="Mend those that are shown, or run `boggle-lsp check`.",
)


FOREIGN_TILE = _about_word_list(
    "foreign-tile",
    "warning",
    "No word of the list has the letter {tile} (U+{code_point:04X}). "
    "Check the tile, the language and the dictionary.",
    example="`C Ж T`",
    fix="Retype a look-alike letter, or set `language` and `dictionary`.",
    affects="dictionary",
)

WORD_LIST_DOUBT = _about_word_list(
    "word-list-doubt",
    "warning",
    "About the word list: {remark}",
    example="a Hunspell `.dic` without its `.aff` as the dictionary",
    fix="Do as the message says, or use a [plain list](word-lists.md#your-own) in UTF-8.",
)

NO_RUDE_LIST = _about_word_list(
    "no-rude-list",
    "warning",
    "There is no list of rude {language} words, so none is hidden or avoided. "
    "Name your own with avoid-file.",
    example="`language: it\ndictionary: none\nrude: avoid\nC A T`",
    fix="Remove `rude`, and list the words under `avoid:` or in an `avoid-file`.",
    affects="rude",
)

ENTRIES_SKIPPED = _about_word_list(
    "entries-skipped",
    "information",
    "About the word list: {remark}",
    example="""`{"board": ["CAT"], "dictionary": ["cat", "can't"]}`""",
    fix="None is needed. The message counts them by cause.",
)

LANGUAGE_MISMATCH = _about_word_list(
    "language-mismatch",
    "information",
    "The list {name} is played with {language} spelling. Set language to {code} to use its own.",
    example="`dictionary: german\nC A T`",
    fix="Set `language`, which picks its built-in list too.",
    affects="dictionary",
)
FOREIGN_REQUIRED_LIST = LANGUAGE_MISMATCH.saying(
    "The list {name} is {its_language}, but the puzzle is {language}, "
    "so only the words that both languages have are required."
)
FOREIGN_DICE = LANGUAGE_MISMATCH.saying(
    "The dice are made for {language}, but the words are those of the list {name}. {advice}"
)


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
    "or . to leave the tile as it is. A letter's value goes in the setting for letter values."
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
    "Set neighbors to 8, or list only n, e, s and w.",
    affects="straight",
)
VALUE_OF_NO_LETTER = NO_EFFECT.saying(
    "“{written}” is not one letter, so its value is never used. Give each letter its own, "
    "as in A=1 E=1. A tile is worth the letters that it spells, or what a grid of values says.",
    affects="letterValues",
)
LETTER_VALUED_TWICE = NO_EFFECT.saying(
    "“{other}” and “{written}” are both played as {letter}, so only the value {value} counts.",
    affects="letterValues",
)

FOREIGN_LETTER_VALUES = LANGUAGE_MISMATCH.saying(
    "The {language} letter values of {name} are not known, so the English ones are used, "
    "and any other letter is worth 1. Set letter-values to give your own.",
    affects="letterValues",
)
NO_EVERYDAY_LIST = LANGUAGE_MISMATCH.saying(
    "There is no built-in list of everyday {language} words, so every word is required. "
    "Set required to a list of your own, or to all.",
    affects="required",
)
