"""Every kind of diagnostic. `make docs` writes docs/diagnostics.md from these declarations."""

from dataclasses import replace

from boggle_lsp.document.diagnostic import DiagnosticKind
from boggle_lsp.engine.model.letters import MAX_WORD_LETTERS
from boggle_lsp.engine.model.topology import MAX_SIDE

_SIZE_LINE_SETTLES = "a size line such as {height}x{width} above it settles that."

# Errors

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

UNKNOWN_SETTING = DiagnosticKind(
    "unknown-setting",
    "error",
    "There is no setting “{written}”.{advice}",
    example="`min-leters: 3\nC A T`",
    fix="★ Take the nearest name or, below the board, make it a player.",
)
MISSPELT_SETTING = UNKNOWN_SETTING.saying(
    "There is no setting “{written}”; did you mean {guess}?{advice}"
)
MISNAMED_BOARD = UNKNOWN_SETTING.saying(
    "There is no key “{written}”; if it holds the rows, rename it to “board”."
)
MISSPELT_PLAYER = UNKNOWN_SETTING.saying("There is no section “{written}”; did you mean player?")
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
NO_BUILT_IN_LIST = INVALID_SETTING.saying(
    "There is no built-in {language} word list; name one with dictionary, or set that to none."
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

DICTIONARY_UNREADABLE = DiagnosticKind(
    "dictionary-unreadable",
    "error",
    "The word list {name} cannot be read: {cause}.",
    example="`dictionary: absent.txt\nC A T`",
    fix="Correct the path or the file. The message gives the cause.",
    subject="word list",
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

SEARCH_EXHAUSTED = DiagnosticKind(
    "search-exhausted",
    "error",
    "The search for {word} ran out of budget, so it is unknown whether it has a path.",
    example="a word through all tiles of a 6x6 board of two letters",
    fix="The answer is unknown. `boggle-lsp witness` gives one word a "
    "[larger budget](requests.md#budgets) than it gets among many hard ones.",
    subject="words",
    affects="words",
)
SCORING_EXHAUSTED = SEARCH_EXHAUSTED.saying("The search ran out of budget.")

# Warnings about words

INVALID_WORD = DiagnosticKind(
    "invalid-word",
    "warning",
    "“{word}” is not a word: it must be letters only.",
    example="`C A T\nwords: ca-t`",
    fix="Use letters only, or ★ remove it.",
    subject="words",
    affects="words",
)

TOO_SHORT = DiagnosticKind(
    "too-short",
    "warning",
    "{word} has {letters}; words need {minimum} or more.",
    example="`C A T\nwords: at`",
    fix="★ Take the nearest word on the board, or lower `min-letters`.",
    subject="words",
    affects="words",
)

NO_PATH = DiagnosticKind(
    "no-path",
    "warning",
    "{word} has no path: {cause}.",
    example="`C A T\nwords: act`",
    fix="★ Take the nearest word, or ★ a setting that finds it. The message names the cause.",
    subject="words",
    affects="words",
)

NOT_IN_DICTIONARY = DiagnosticKind(
    "not-in-dictionary",
    "warning",
    "{word} is not in the dictionary.",
    example="`C A T\nwords: tac`",
    fix="★ Add it to `allow:`, or ★ take the nearest word.",
    subject="words",
    affects="words",
)
HIDDEN_WORD = NOT_IN_DICTIONARY.saying("{word} is a rude word, which rude: {rude} leaves out.")

DUPLICATE = DiagnosticKind(
    "duplicate",
    "warning",
    "{word} is already in this list.",
    example="`C A T\nwords: cat, cat`",
    fix="★ Remove it.",
    subject="words",
    affects="words",
    look="faded",
)

SIMILAR_PLAYER = DiagnosticKind(
    "similar-player",
    "warning",
    "“{name}” and “{other}” count as two players, so a word that both have scores for neither. "
    "Spell them alike if they are one, or tell them apart.",
    example="`C A T\nplayer bob: cat\nplayer Bob: cat`",
    fix="★ Spell the names alike, or tell the two players apart.",
    subject="words",
    affects="players",
)

AVOIDED_WORD = DiagnosticKind(
    "avoided-word",
    "warning",
    "The avoided word {word} is on {board}: {route}.",
    example="`C A T\navoid: cat`",
    fix="Change a tile of the path in the message. Only fixed tiles count.",
    subject="words",
    affects="words",
)

RUDE_WORD = DiagnosticKind(
    "rude-word",
    "warning",
    "The rude word {word} is on {board}: {route}.",
    example="`rude: avoid\nA R S E`",
    fix="Change a tile of the path in the message, or put the word under `allow:`. "
    "Only fixed tiles count.",
    subject="words",
    affects="words",
)
RUDE_FILL = replace(
    RUDE_WORD.saying(
        "No clean board was found: {board} has {words}. "
        "Set rude to avoid to refuse such a board, or to allow to accept it."
    ),
    severity="information",
)

# Warnings about how the file was read

AMBIGUOUS_BOARD = DiagnosticKind(
    "ambiguous-board",
    "warning",
    "This run of {width} tiles makes no square, and was read as one row. "
    f"Is a tile missing or extra? If not, {_SIZE_LINE_SETTLES}",
    example="`catsdogeqinlate`",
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
SIGNS_AS_EMPHASIS = AMBIGUOUS_BOARD.saying(
    "The * or _ around these letters were read as Markdown emphasis. If so, remove them; "
    "if they are tiles, write ? for a wildcard and . for a block."
)
EMPHASIS_AS_TILES = AMBIGUOUS_BOARD.saying(
    "The * or _ around these letters were read as wildcards or blocks. "
    "If so, write ? for a wildcard and . for a block; if they are Markdown emphasis, remove them."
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
    example="`CAT\n\nDOG\n\nSUN`",
    fix="★ Put `words:` above words or `title:` before a title, or remove the blank lines.",
)
TITLE_AS_ROW = AMBIGUOUS_ROW.saying(
    "“{line}” was read as a row, though it is unlike the others. "
    f"If it is a title, start it with title:; if not, {_SIZE_LINE_SETTLES}"
)
WORDS_AS_ROW = AMBIGUOUS_ROW.saying(
    "“{line}” was read as a row, though it is unlike the others. "
    f"If it is words, put words: above it; if not, {_SIZE_LINE_SETTLES}"
)
DOUBTFUL_TITLE = AMBIGUOUS_ROW.saying(
    "“{title}” was read as the title, but it looks like {likeness}; "
    "start it with title: if it is one."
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
    example="`CAT\n---\nDOG`",
    fix="★ Write blocks as `...`, put blank lines around a separator, or remove a border.",
)
BORDER_AS_BLOCKS = AMBIGUOUS_SEPARATOR.saying(
    "This line was read as a row of blocks. If so, "
    "write them as dots; if it is a border, remove it."
)
HYPHENS_AS_BLOCKS = AMBIGUOUS_SEPARATOR.saying(
    "These hyphens were read as a row of blocks. "
    "If so, write them as dots; if not, remove the line."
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
    fix="Write `.` for a block (★ for spaces that are gaps), or remove the empty cell or row.",
)
EMPTY_ROW = EMPTY_CELL.saying(
    "This empty row was left out, so the rows around it touch. "
    "Write . for each block, or remove the line."
)
SPACES_AS_BLOCKS = EMPTY_CELL.saying(
    "These rows have one length, so their spaces were read as blocks. "
    "Write . for each gap, or remove the spaces."
)
SPACES_SKIPPED = EMPTY_CELL.saying(
    "The spaces in these rows were not read as tiles, but they may be gaps in the board. "
    "If so, write . for each gap; if not, line the rows up, and write a tile of two letters as Th."
)

FOLDED_TILE = DiagnosticKind(
    "folded-tile",
    "warning",
    "The tile {written} is played as {tile}, since {language} words are spelled that way here. "
    "Write {tile}, set another language, or add the letter to alphabet.",
    example="`É T É`",
    fix="★ Write the letter as it is played, or keep it with `language` or `alphabet`.",
)
FOLDED_BY_SETTING = FOLDED_TILE.saying(
    "The tile {written} is played as {tile}, as the setting fold says. Write {tile}."
)

DUPLICATE_SETTING = DiagnosticKind(
    "duplicate-setting",
    "warning",
    "{name} is given twice, and only this one counts.",
    example="`q: q\nq: qu\nC A T`",
    fix="Remove one. The last counts.",
)

# Warnings about the word list

FOREIGN_TILE = DiagnosticKind(
    "foreign-tile",
    "warning",
    "No word of the list has the letter {tile} (U+{code_point:04X}). "
    "Check the tile, the language and the dictionary.",
    example="`C Ж T`",
    fix="Retype a look-alike letter, or set `language` and `dictionary`.",
    subject="word list",
    affects="dictionary",
)

WORD_LIST_DOUBT = DiagnosticKind(
    "word-list-doubt",
    "warning",
    "About the word list: {remark}",
    example="a Hunspell `.dic` without its `.aff` as the dictionary",
    fix="Do as the message says, or use a [plain list](word-lists.md#your-own) in UTF-8.",
    subject="word list",
)

NO_RUDE_LIST = DiagnosticKind(
    "no-rude-list",
    "warning",
    "There is no list of rude {language} words, so none is hidden or avoided. "
    "Name your own with avoid-file.",
    example="`language: it\ndictionary: none\nrude: avoid\nC A T`",
    fix="Remove `rude`, and list the words under `avoid:` or in an `avoid-file`.",
    subject="word list",
    affects="rude",
)

# Remarks and hints

READ_AS_TITLE = DiagnosticKind(
    "read-as-title",
    "information",
    "“{title}” was read as the title.",
    example="`Sunday\nC A T\nD O G`",
    fix="★ Start the line with `title:`.",
    affects="title",
)

READ_AS_SQUARE = DiagnosticKind(
    "read-as-square",
    "information",
    "These {count} tiles were read as a square of {side} by {side}; "
    "if they are one row, a size line such as 1x{count} above it settles that.",
    example="`catdogsun`",
    fix="Format the file, or put `1x9` above one row.",
)

HYPHEN_SEPARATORS = DiagnosticKind(
    "hyphen-separators",
    "information",
    "The hyphens were read as separators; write . for a block.",
    example="`C-A-T\nD-O-G`",
    fix="Format the file, or write `.` for blocks.",
)

EMPHASIS_SKIPPED = DiagnosticKind(
    "emphasis-skipped",
    "information",
    "The * or _ around letters were read as Markdown emphasis, and are no tiles.",
    example="`**C** A T\nD O G`",
    fix="Format the file, or write `?` for a wildcard and `.` for a block.",
)

ENTRIES_SKIPPED = DiagnosticKind(
    "entries-skipped",
    "information",
    "About the word list: {remark}",
    example="""`{"board": ["CAT"], "dictionary": ["cat", "can't"]}`""",
    fix="None is needed. The message counts them by cause.",
    subject="word list",
)

LANGUAGE_MISMATCH = DiagnosticKind(
    "language-mismatch",
    "information",
    "The list {name} is played with {language} spelling. Set language to {code} to use its own.",
    example="`dictionary: german\nC A T`",
    fix="Set `language`, which picks its built-in list too.",
    subject="word list",
    affects="dictionary",
)
FOREIGN_REQUIRED_LIST = LANGUAGE_MISMATCH.saying(
    "The list {name} is {its_language}, but the puzzle is {language}, "
    "so only the words that both languages have are required."
)
FOREIGN_DICE = LANGUAGE_MISMATCH.saying(
    "The dice are made for {language}, but the words are those of the list {name}. {advice}"
)

UNKNOWN_BONUS_WORD = DiagnosticKind(
    "unknown-bonus-word",
    "information",
    "{word} is not in the dictionary, so it is no bonus word. Put it under allow: too.",
    example="`C A T\nbonus: tac`",
    fix="Correct the word, or ★ add it to `allow:`.",
    subject="words",
    affects="bonus",
)

MORE_DIAGNOSTICS = DiagnosticKind(
    "more-diagnostics",
    "information",
    "Not shown: {count}. `boggle-lsp check` prints them all.",
    example="a document with over 1,000 diagnostics, in an editor",
    fix="Mend those that are shown, or run `boggle-lsp check`.",
)

SHARED = DiagnosticKind(
    "shared",
    "hint",
    "Another player also found {word}, so it scores for neither.",
    example="`C A T\nplayer A: cat\nplayer B: cat`",
    fix="None is needed. The word is struck out for both.",
    subject="words",
    affects="words",
    look="struck out",
)

UNUSED_TILE = DiagnosticKind(
    "unused-tile",
    "hint",
    "No word uses this {tile}.",
    example="`C A T X`",
    fix="Change the tile, or [generate](generating.md) with `useEveryTile`.",
    subject="words",
    look="faded",
    spoiler=True,
)
UNREQUIRED_TILE = UNUSED_TILE.saying("No required word uses this {tile}.")
