"""Errors in a board, and the guesses that were made in reading it."""

from boggle_lsp.document.diagnostic import DiagnosticKind

RAGGED_ROW = DiagnosticKind(
    "ragged-row",
    "error",
    "Row {number} has {tiles}; {others} {width}.",
    example="`C A T\nD O\nS U N`",
    fix="★ Pad or trim the row, or ★ put `words:` above lines that are words.",
)
BESIDE_THE_GRID = RAGGED_ROW.saying(
    "“{line}” does not fit the {height}x{width} grid beside it. If it is no mistyped row, "
    "put words: above the words, title: before a title, and board: above rows that follow words."
)
LIST_WITHOUT_BOARD = RAGGED_ROW.saying(
    "These lines make no board. If they are words, put words: above them."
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
    "There is no board. Write its rows, one a line, above the words, or generate one.",
    example="`words: cat`",
    fix="Write the rows above the words, ★ make a board for them, "
    "or ★ put `board:` above rows that follow a list.",
)
MISSING_BOARD_KEY = MISSING_BOARD.saying("The key “{key}” is missing.")
BOARD_IN_LIST = MISSING_BOARD.saying(
    "There is no board: all the lines below “{header}:” were read as its words. "
    "If the rows start here, put board: above them."
)
WORDS_LIKE_ROWS = MISSING_BOARD.saying(
    "There is no board: all the lines below “{header}:” were read as its words. "
    "Generate one for them or, if the rows start here, put board: above them."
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


_SIZE_LINE_SETTLES = "a size line such as {height}x{width} above it settles that."

AMBIGUOUS_BOARD = DiagnosticKind(
    "ambiguous-board",
    "warning",
    "This run of {width} tiles makes no square, and was read as one row. "
    f"Is a tile missing or extra? If not, {_SIZE_LINE_SETTLES}",
    example="`catsdoneqinlate`",
    fix="Check the tiles. A size line such as `1x15` confirms the reading.",
)
READ_AS_COLUMN = AMBIGUOUS_BOARD.saying(
    "These {count} tiles were read as one column. If they are a square, group them into rows."
)
GROUPS_AS_TILES = AMBIGUOUS_BOARD.saying(
    "Each group, such as {group}, was read as one tile. "
    f"If they are rows, write one a line; if not, {_SIZE_LINE_SETTLES}"
)
BULLETS_AS_TILES = AMBIGUOUS_BOARD.saying(
    "The first column was read as tiles. "
    f"If these are list bullets, remove them; if not, {_SIZE_LINE_SETTLES}"
)
BOARDS_AS_ROWS = AMBIGUOUS_BOARD.saying(
    "Each line was read as one row of {width} tiles. "
    f"If each is a board, put --- between them; if not, {_SIZE_LINE_SETTLES}"
)
SLASHES_AND_LINES = AMBIGUOUS_BOARD.saying(
    "Rows are split both by slashes and by line ends; "
    "if each line is a board, put --- between them."
)
BOARD_PAST_GAP = AMBIGUOUS_BOARD.saying(
    "The board goes on past a blank line. If a second puzzle starts here, put --- above it."
)
ROWS_AS_BOARDS = AMBIGUOUS_BOARD.saying(
    "Each line was scored as a board of one row. "
    "If these lines are the rows of one board, join them with slashes."
)
TITLE_AS_BOARD = AMBIGUOUS_BOARD.saying(
    "“{title}” was read as a board of one row. If it is a title, start it with title:."
)
EMPHASIS_OR_TILES = AMBIGUOUS_BOARD.saying(
    "The * or _ around these letters were read as {reading}. If they are emphasis, remove them; "
    "if they are tiles, write ? for a wildcard and . for a block."
)
SPLIT_CONJUNCT = AMBIGUOUS_BOARD.saying(
    "“{left}” and “{right}” were read as two tiles, but they may be one conjunct. "
    "Put spaces between the tiles."
)

AMBIGUOUS_ROW = DiagnosticKind(
    "ambiguous-row",
    "warning",
    "This was read as words, but looks like a row. "
    "Put words: above the words, or remove the blank line.",
    example="`CAT\n\nLOG\n\nSUN`",
    fix="★ Put `words:` above words or `title:` before a title, or remove the blank lines.",
)
STRAY_ROW = AMBIGUOUS_ROW.saying(
    "“{line}” was read as a row, though it is unlike the others. Start a title with title:, "
    f"and put words: above words. If it is a row, {_SIZE_LINE_SETTLES}"
)
DOUBTFUL_TITLE = AMBIGUOUS_ROW.saying(
    "“{title}” was read as the title, but it looks like {likeness}; "
    "start it with title: if it is one."
)
BANK_AS_TITLE = AMBIGUOUS_ROW.saying(
    "“{title}” was read as the title, but its words are on the board. "
    "Put words: above it and board: above the rows, or start it with title:."
)
ROWS_IN_LIST = AMBIGUOUS_ROW.saying(
    "These lines were read as words of “{header}:”, but they look like rows. "
    "If they are, put board: above them."
)
WRONG_WORD_COUNT = AMBIGUOUS_ROW.saying(
    "This number was read as the count of the words below it, but the list has {words}. "
    "Correct it or remove it, and put words: above the words."
)
SIZE_AS_WORD_COUNT = AMBIGUOUS_ROW.saying(
    "This number was read as the count of the words below it. "
    "If it is the size of a second board, put --- above it; if not, put words: above it."
)
SECOND_TITLE = AMBIGUOUS_ROW.saying(
    "“{title}” was skipped: it is not a row, and the puzzle has a title."
)

AMBIGUOUS_SEPARATOR = DiagnosticKind(
    "ambiguous-separator",
    "warning",
    "This line separates two puzzles. If it is a row of blocks, "
    "write ...; if not, put blank lines around it.",
    example="`CAT\n---\nLOG`",
    fix="★ Write blocks as `...`, put blank lines around a separator, or remove a border.",
)
BORDER_AS_BLOCKS = AMBIGUOUS_SEPARATOR.saying(
    "This line was read as a row of blocks. If so, "
    "write them as dots; if it is a border, remove it."
)
SKIPPED_AS_BOX_LINE = AMBIGUOUS_SEPARATOR.saying(
    "This line was skipped as a box line. To separate two puzzles, write exactly ---."
)

HASH_IN_ROW = DiagnosticKind(
    "hash-in-row",
    "warning",
    "# starts a comment, so the rest of this line was not read; a block is written as a dot.",
    example="`A B #\nC D #`",
    fix="★ Write `.` for a block.",
)

EMPTY_CELL = DiagnosticKind(
    "empty-cell",
    "warning",
    "An empty cell here was left out, which shifts the tiles after it; write . for a block.",
    example="`A,,B\nC,,D`",
    fix="★ Write `.` for each gap, or remove the empty cell or row.",
)
EMPTY_ROW = EMPTY_CELL.saying(
    "This empty row was left out, so the rows around it touch. "
    "Write . for each block, or remove the line."
)
GAPS_AS_BLOCKS = EMPTY_CELL.saying(
    "The gaps in these rows were read as blocks. Write . for each, or close the gaps."
)
SPACES_SKIPPED = EMPTY_CELL.saying(
    "The spaces in these rows were not read as tiles, but they may be gaps in the board. "
    "If so, write . for each gap; if not, line the rows up, and write a tile of two letters as Th."
)

FOLDED_TILE = DiagnosticKind(
    "folded-tile",
    "warning",
    "The board plays {changes}, since {language} words are spelled that way here. "
    "Write {tiles}, set another language, or add {written} to alphabet.",
    example="`É T É`",
    fix="★ Write the letters as they are played, or keep them with `language` or `alphabet`. "
    "In a bare row, first put spaces around a letter that becomes two.",
)
FOLDED_BY_SETTING = FOLDED_TILE.saying(
    "The board plays {changes}, since the setting fold says so. Write {tiles}."
)

READ_AS_TITLE = DiagnosticKind(
    "read-as-title",
    "information",
    "“{title}” was read as the title.",
    example="`Sunday\nC A T\nL O G`",
    fix="★ Start the line with `title:`.",
    affects="title",
)

READ_AS_WORDS = DiagnosticKind(
    "read-as-words",
    "information",
    "The lines from here on were read as words, not as rows.",
    example="`C A T\nL O G\ncoat`",
    fix="★ Put `words:` above them.",
    affects="words",
)
READ_AS_HEADING = READ_AS_WORDS.saying(
    "“{heading}” was read as a heading, as words: is. If it is a word to find, put it in quotes."
)

READ_AS_SEVERAL = READ_AS_WORDS.saying(
    "“{phrase}” was read as several words. If it is one entry, put it in quotes."
)

READ_AS_EXERCISE = DiagnosticKind(
    "read-as-exercise",
    "information",
    "This was read as the programming exercise: a board and its words, under rules: {rules}.",
    example="""`board = [["A","B"]], word = "BA"`""",
    fix="None is needed. ★ Write it as a puzzle, as formatting does.",
    affects="rules",
)

CASE_IGNORED = DiagnosticKind(
    "case-ignored",
    "warning",
    "This exercise has both upper and lower case. Case is ignored here, so a matches A.",
    example="""`board = [["a","B"]], word = "AB"`""",
    fix="Where case matters, write another letter for one of the two.",
)

READ_AS_SQUARE = DiagnosticKind(
    "read-as-square",
    "information",
    "These {count} tiles were read as a square of {side} by {side}; "
    "if they are one row, a size line such as 1x{count} above it settles that.",
    example="`catlogsun`",
    fix="Format the file, or put `1x9` above one row.",
)

HYPHEN_SEPARATORS = DiagnosticKind(
    "hyphen-separators",
    "information",
    "The hyphens were read as separators; write . for a block.",
    example="`C-A-T\nL-O-G`",
    fix="Format the file, or write `.` for blocks.",
)

EMPHASIS_SKIPPED = DiagnosticKind(
    "emphasis-skipped",
    "information",
    "The * or _ around letters were read as Markdown emphasis, and are no tiles.",
    example="`**C** A T\nL O G`",
    fix="Format the file, or write `?` for a wildcard and `.` for a block.",
)
