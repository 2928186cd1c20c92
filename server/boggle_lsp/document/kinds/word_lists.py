"""Doubts about the word list."""

from boggle_lsp.document.diagnostic import DiagnosticKind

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
