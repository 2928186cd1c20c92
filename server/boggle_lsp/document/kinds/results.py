"""Remarks on a generated board, and on an export."""

from dataclasses import replace
from functools import partial

from boggle_lsp.document.diagnostic import DiagnosticKind
from boggle_lsp.document.kinds.settings import INVALID_SETTING, NO_RUDE_LIST

_about_words = partial(DiagnosticKind, subject="words")

UNUSABLE_TARGET = INVALID_SETTING.saying("{cause}")

SAME_BOARD = _about_words(
    "same-board",
    "information",
    "No other board was found, so the tiles are as they were.",
    example="a refill where only one board meets the puzzle's words and targets",
    fix="Allow more time, or loosen a target.",
)

NARROW_BOARD = _about_words(
    "narrow-board",
    "information",
    "The words take {tiles} tiles, which fit no board squarer than {shape}. {advice}",
    example="generating at the size `auto` under `tiling`, with words of 47 letters",
    fix="Change a word, so that the letters fill a squarer board.",
)

NEVER_PICKED = _about_words(
    "never-picked",
    "information",
    "These words are too short to count, or too long for the board, so none is picked: {words}.",
    example="generating with `pick` at the size 8, from a list that has CATERPILLAR",
    fix="Give a larger `size` or none, or lower `min-letters`.",
)

ADDED_TO_ALLOW = _about_words(
    "allow-changed",
    "information",
    "Not in the dictionary, and so added to allow: {words}.",
    example="generating around a theme word that the dictionary lacks",
    fix="If it is a typo, correct the theme word and fill again, which takes it out of `allow:`.",
)
REMOVED_FROM_ALLOW = ADDED_TO_ALLOW.saying(
    "No longer in the theme, and so taken out of allow: {words}."
)

WRITTEN_ANEW = _about_words(
    "written-anew",
    "information",
    "The puzzle could not be changed in place, so it was written anew, under its comments.",
    example="generating from a text, with a setting that only JSON can say",
    fix="None is needed. Checkboxes and points beside its words are not carried over.",
)


UNFILLED_BOARD = _about_words(
    "unfilled-board",
    "warning",
    "The board has {tiles} still open, shown as ?.",
    example="an export of a board with a `?`",
    fix="Fill the board with `boggle-lsp generate`, unless each `?` is meant as any letter.",
)

NO_ANSWERS = _about_words(
    "no-answers",
    "warning",
    "There is no word to find on the board.",
    example="an export of a board that spells nothing",
    fix="Change the board or the dictionary, or list the words to find under `words:`.",
)

SMALL_PRINT = _about_words(
    "small-print",
    "warning",
    "The board's tiles are printed only {size} mm wide, which is hard to read.",
    example="a sheet of a 60x60 board",
    fix="Export the board as SVG, and print that on larger paper.",
)

UNCHECKED_EXPORT = replace(
    NO_RUDE_LIST.saying(
        "There is no list of rude {language} words, so the board was not checked for any."
    ),
    severity="information",
)
