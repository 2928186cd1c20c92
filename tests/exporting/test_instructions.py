import pytest

from boggle_lsp.exporting.instructions import instructions, scoring_note
from tests.exporting.samples import CLASSIC, RUZZLE, STRANDS, WORD_FIND, key_of


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CLASSIC, "words of 3 or more letters"),
        ("neighbors: 4\n" + CLASSIC, "touch, across, up or down."),
        ("wrap: true\n" + CLASSIC, "the opposite edge"),
        ("C A T\nD . G", "gaps"),
        ("C A T\nD ? G", "A ? is any one letter."),
        (WORD_FIND, "Find the 2 words below. Words run in straight lines: across, down or diag"),
        ("straight: s e\nC A T", "going right or down."),
        ("straight: true\nneighbors: 4\nC A T", "going right, down, left or up."),
        (STRANDS, "the spangram"),
        (
            "rules: word-find\nlanguage: de\nB A E R\nF U S S\nwords: Bär, Fuß",
            "Im Gitter steht AE für Ä und SS für ß.",
        ),
        ("rules: word-find\nfold: IJ=Y\nY S\nwords: ijs", "The board shows IJ as Y."),
        ("special-tiles: true\nRE- A/E D -ED", "A/E is A or E. RE- can only start a word. -ED can"),
    ],
)
def test_the_instructions_fit_the_rules(text, said):
    assert said in instructions(key_of(text))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (CLASSIC, ""),
        (WORD_FIND, ""),
        ("S T O N E", "Points for length: 3–4 letters = 1, 5 letters = 2."),
        (RUZZLE, "A word scores the values of its tiles. TL is letter ×3, DW is word ×2."),
        (
            "rules: ruzzle\nS T O N E",
            "A word scores the values of its tiles. Then add for length: 5 letters = +5.",
        ),
        (
            "rules: wordament\nS T O N E",
            "A word scores the values of its tiles. "
            "Multiply for length, and round down: 5 letters = ×1.5.",
        ),
    ],
)
def test_the_scoring_is_told_for_the_lengths_on_the_board(text, note):
    assert scoring_note(key_of(text)).replace("\N{NO-BREAK SPACE}", " ") == note
