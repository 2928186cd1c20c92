"""Verdicts on listed words, and words that are on the board."""

from functools import partial

from boggle_lsp.document.diagnostic import DiagnosticKind

_about_words = partial(DiagnosticKind, subject="words")
_verdict = partial(_about_words, affects="words")

SEARCH_EXHAUSTED = _verdict(
    "search-exhausted",
    "error",
    "The search for {word} ran out of budget, so it is unknown whether it has a path.",
    example="a word through all tiles of a 6x6 board of two letters",
    fix="The answer is unknown. `boggle-lsp witness` gives one word a "
    "[larger budget](requests.md#budgets) than it gets among many hard ones.",
)
SCORING_EXHAUSTED = SEARCH_EXHAUSTED.saying("The search ran out of budget.")
POINTS_UNKNOWN = SEARCH_EXHAUSTED.saying(
    "{word} has a path, but its points are unknown: the search for its best path ran out of "
    "budget, or they are too many to count."
)
CHECK_EXHAUSTED = SEARCH_EXHAUSTED.saying(
    "The search ran out of budget, so it is unknown whether {question}."
)

INVALID_WORD = _verdict(
    "invalid-word",
    "warning",
    "“{word}” is not a word: it must be letters only.",
    example="`C A T\nwords: ca-t`",
    fix="Use letters only, ★ put a phrase in quotes, or ★ remove it.",
)

NUMBER_IN_ENTRY = INVALID_WORD.saying(
    "The number {number} is left out of its entry, since no tile is a digit. "
    "Spell it out, or remove it."
)

TOO_SHORT = _verdict(
    "too-short",
    "warning",
    "{word} has {letters}; words need {minimum} or more.",
    example="`C A T\nwords: at`",
    fix="★ Take the nearest word on the board, or lower `min-letters`.",
)

NO_PATH = _verdict(
    "no-path",
    "warning",
    "{word} has no path: {cause}.",
    example="`C A T\nwords: act`",
    fix="★ Take the nearest word, or ★ a setting that finds it. The message names the cause.",
)

NOT_IN_DICTIONARY = _verdict(
    "not-in-dictionary",
    "warning",
    "{word} is not in the dictionary.",
    example="`C A T\nwords: tac`",
    fix="★ Add it to `allow:`, or ★ take the nearest word.",
)
HIDDEN_WORD = NOT_IN_DICTIONARY.saying("{word} is a rude word, which rude: {rude} leaves out.")
NOT_IN_BANK = NOT_IN_DICTIONARY.saying("{word} is not one of the words to find.")

DUPLICATE = _verdict(
    "duplicate",
    "warning",
    "{word} is already in this list.",
    example="`C A T\nwords: cat, cat`",
    fix="★ Remove it.",
    look="faded",
)

SIMILAR_PLAYER = _about_words(
    "similar-player",
    "warning",
    "“{name}” and “{other}” count as two players, so a word that both have scores for neither. "
    "Spell them alike if they are one, or tell them apart.",
    example="`C A T\nplayer bob: cat\nplayer Bob: cat`",
    fix="★ Spell the names alike, or tell the two players apart.",
    affects="players",
)


UNKNOWN_BONUS_WORD = _about_words(
    "unknown-bonus-word",
    "information",
    "{word} is not in the dictionary, so it is no bonus word. Put it under allow: too.",
    example="`C A T\nbonus: tac`",
    fix="Correct the word, or ★ add it to `allow:`.",
    affects="bonus",
)

FOLDED_LETTER = _verdict(
    "folded-letter",
    "information",
    "The board shows {changes}, so “{spelling}” is {word} there. "
    "To keep {letters}, set alphabet to “{alphabet}”.",
    example="`rules: word-find\nA N O\nwords: año`",
    fix="★ Keep the letter with `alphabet`, or set `language`. Exports tell the player.",
)

STRAY_CLUE = _about_words(
    "stray-clue",
    "information",
    "“{entry}” is not a listed word, so its clue is not used.",
    example="""`{"board": ["CAT"], "words": ["cat"], "clues": {"cot": "a pet"}}`""",
    fix="Spell the key as the word is, or remove it.",
    affects="clues",
)

SHARED = _verdict(
    "shared",
    "hint",
    "Another player also found {word}, so it scores for neither.",
    example="`C A T\nplayer A: cat\nplayer B: cat`",
    fix="None is needed. The word is struck out for both.",
    look="struck out",
)

UNUSED_TILE = _about_words(
    "unused-tile",
    "hint",
    "No word uses this {tile}.",
    example="`C A T X`",
    fix="Change the tile, or [generate](generating.md) with `useEveryTile`.",
    look="faded",
    spoiler=True,
)
UNREQUIRED_TILE = UNUSED_TILE.saying("No required word uses this {tile}.")
