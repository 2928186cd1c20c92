import pytest

from boggle_lsp.exporting.instructions import instructions, scoring_note, title_of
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


CLUED = "rules: word-find\nC A T\nD O G\n\nwords:\ncat = it purrs\ndog\n"


@pytest.mark.parametrize(
    ("text", "aim"),
    [
        ("bank: clues\n" + CLUED, "Solve the clues, and find the 2 words."),
        ("bank: none\n" + CLUED, "Find the 2 hidden words."),
        ("bank: clues\n" + WORD_FIND, "Find the 2 words below."),  # none has a clue
        ("bank: none\n" + STRANDS, "Find the 2 theme words."),
        ("language: fr\n" + CLUED, "Retrouve les 2 mots de la liste dans la grille."),
        ("dictionary: french\nE T E", "Trouve le plus possible de mots d’au moins 3 lettres."),
        ("language: it\n" + CLUED, "Find the 2 words below."),
    ],
)
def test_the_aim_fits_the_bank_and_the_language(text, aim):
    assert instructions(key_of(text)).startswith(aim)


def test_a_shaped_word_find_says_nothing_of_gaps():
    assert "gap" not in instructions(key_of("rules: word-find\nC A T\n. O .\n\nwords: cat"))


def test_a_french_factor_has_a_decimal_comma():
    key = key_of("rules: wordament\nlanguage: fr\nP O M M E")
    assert scoring_note(key).endswith("\xa0: 5\xa0lettres\xa0=\xa0×1,5.")


def test_a_puzzle_with_no_title_is_named_in_its_language():
    assert title_of(key_of("language: es\n" + CLUED)) == "Sopa de letras"


@pytest.mark.parametrize(
    ("settings", "ending"),
    [
        ("language: fr\n", "Dans la grille, Ë s’écrit E."),
        ("language: fr\nletter-case: lower\n", "Dans la grille, ë s’écrit e."),
        ("language: fr\nbank: none\n", "Dans la grille, les lettres sont sans accents."),
        ("message: Æ\n", "The board shows Æ as AE and Ë as E."),
    ],
)
def test_the_accent_of_a_hidden_answer_is_not_named(settings, ending):
    text = f"rules: word-find\n{settings}N O E L\nA E X X\n\nwords: Noël"
    assert instructions(key_of(text)).endswith(ending)
