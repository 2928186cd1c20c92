"""Errors in a board."""

from boggle_lsp.document.diagnostic import DiagnosticKind

RAGGED_ROW = DiagnosticKind(
    "ragged-row",
    "error",
    "Row {number} has {tiles}; {others} {width}.",
    example="`C A T\nD O\nS U N`",
    fix="★ Pad or trim the row.",
)

INVALID_TILE = DiagnosticKind(
    "invalid-tile",
    "error",
    "“{written}” is not a tile. A tile is one to three letters, . for a block or ? for any letter.",
    example="`C 0 T`",
    fix="Write one to three letters, `.` or `?`. ★ Replace a look-alike such as 0.",
)
TILE_OF_WRONG_TYPE = INVALID_TILE.saying("{name} must be {expected}, not {value}.")
LETTER_NOT_IN_ALPHABET = INVALID_TILE.saying(
    "“{written}” is not a letter of {language}. Set another language, or add it to alphabet."
)
COMMENT_FROM_CODE = INVALID_TILE.saying("A comment starts with # here, not with {written}.")

MISSING_BOARD = DiagnosticKind(
    "missing-board",
    "error",
    "There is no board. Write its rows, one a line, above the words.",
    example="`words: cat`",
    fix="Write the rows above the words, or ★ put `board:` above rows that follow a list.",
)
MISSING_BOARD_KEY = MISSING_BOARD.saying("The key “{key}” is missing.")
BOARD_IN_LIST = MISSING_BOARD.saying(
    "There is no board: all the lines below “{header}:” were read as its words. "
    "If the rows start here, put board: above them."
)
EMPTY_BOARD = MISSING_BOARD.saying("The board has no tiles.")

EXTRA_BOARD = DiagnosticKind(
    "extra-board",
    "error",
    "A puzzle has one board; put --- between puzzles.",
    example="`board: ab/cd\nboard: ef/gh`",
    fix="Put `---` between puzzles.",
)

SIZE_MISMATCH = DiagnosticKind(
    "size-mismatch",
    "error",
    "The size says {height} by {width}, but the board has {rows} of {tiles}.",
    example="`3x2\nA B\nC D`",
    fix="Correct the size line (rows, then columns) or the board.",
)
