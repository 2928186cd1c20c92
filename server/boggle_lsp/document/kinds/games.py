"""The rules of a tiling, and the targets of a puzzle."""

from boggle_lsp.document.diagnostic import DiagnosticKind

AMBIGUOUS_WORD = DiagnosticKind(
    "ambiguous-word",
    "warning",
    "{word} can be spelled a second way: {route}. The first runs from {start} to {end}.",
    example="`once: true\nC A T\nA X X\nT X X\n\nwords: cat`",
    fix="Change a tile of one of the two paths in the message. Only fixed tiles count.",
    subject="words",
    affects="once",
    discreet="{word} can be spelled a second way.",
)
WORD_WITH_OTHER_TILES = AMBIGUOUS_WORD.saying(
    "{word} can be spelled a second way, with {taken} in place of {left}: {route}."
)

NO_TILING = DiagnosticKind(
    "no-tiling",
    "warning",
    "The words do not tile the board: {cause}.",
    example="`tiling: true\nC A T S\nwords: cat`",
    fix="Change the words or the tiles, or [generate](generating.md) a layout. "
    "The message names the cause.",
    subject="words",
    affects="tiling",
    discreet="The words do not tile the board.",
)

SHORT_SPANGRAM = DiagnosticKind(
    "short-spangram",
    "warning",
    "The spangram {word} must touch two opposite sides of {board}, but {cause}.",
    example="`spangram: cat\nC A X\nT X X\nX X X`",
    fix="Lay it from side to side or from top to bottom, or pick a longer word.",
    subject="words",
    affects="spangram",
    discreet="The spangram must touch two opposite sides of {board}.",
)

TARGET_MISSED = DiagnosticKind(
    "target-missed",
    "warning",
    "{name} is {bound}, but {board} has {amount}.",
    example="`min-words: 500\nC A T`",
    fix="Change the tiles or the target, or [fill the board again](generating.md). "
    "A board with a `?` is not held to its targets.",
    subject="words",
    discreet="{name} is not met by {board}.",
)
TILES_NOT_USED = TARGET_MISSED.saying(
    "{name} is set, but no {noun} uses {count} of {board}: {tiles}."
)
