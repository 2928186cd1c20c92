"""Faults in settings."""

from boggle_lsp.document.diagnostic import DiagnosticKind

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

DUPLICATE_SETTING = DiagnosticKind(
    "duplicate-setting",
    "warning",
    "{name} is given twice, and only this one counts.",
    example="`q: q\nq: qu\nC A T`",
    fix="Remove one. The last counts.",
)
