import pytest

import boggle_lsp
from tests.features.test_quick_fixes import fixes_at
from tests.marked import assert_diagnostics

BANK = "rules: word-find\n"
GERMAN = BANK + "language: de\n"


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (BANK + "A N O\nwords: «folded-letter:año»", "shows Ñ as N, so “año” is ANO there"),
        (BANK + "A N O\nwords: «folded-letter:an\u0303o»", "set alphabet to “Ñ”"),
        (GERMAN + "B A E R\nF U S S\nwords: «folded-letter:Bär», Fuß", "Ä as AE and ß as SS"),
        (BANK + "alphabet: Ñ\nÑ U\nwords: «folded-letter:ñú»", "set alphabet to “Ñ Ú”"),
        (BANK + "language: es\nA Ñ O\nwords: año", ""),
        (BANK + "fold: Ñ=N\nA N O\nwords: año", ""),
        (BANK + "F I N\nwords: ﬁn", ""),
        (BANK + "D O N T\nwords: don’t", ""),
        ("C A F E\nwords: café", ""),
    ],
)
def test_a_word_to_find_that_the_board_spells_otherwise(source, says):
    assert says in assert_diagnostics(source)


def test_generate_says_so_too():
    made = boggle_lsp.generate(rules="word-find", words=["sol", "año"], size="4", seed=1)
    assert [problem["code"] for problem in made["problems"]] == ["folded-letter"]


@pytest.mark.parametrize(
    ("source", "title", "rows"),
    [
        (BANK + "? ? ?\nwords: a‸ño", "add to alphabet", ["???"]),
        (BANK + "A N O\nN O X\nwords: a‸ño", "change the tiles", ["AÑO", "NOX"]),
        (GERMAN + "B A E R\nF U S S\nwords: B‸är, Fuß", "change the tiles", ["BÄRR", "FUẞS"]),
        ('{"straight": true, "board": ["ANO"], "words": ["a‸ño"]}', "change the tiles", ["AÑO"]),
        (BANK + "A N O\nX I X\nwords: a‸ño, ni", "generate the board again)", ["ANO", "XIX"]),
        ("language: de\ntiling: true\nB A E R\nwords: B‸är", "generate the board again)", ["BAER"]),
    ],
)
def test_the_fix_keeps_the_letter_and_writes_it_where_no_word_suffers(source, title, rows):
    ((offered, fixed),) = [each for each in fixes_at(source).items() if "Keep" in each[0]]
    checked = boggle_lsp.check(fixed)
    assert offered.endswith(title)
    assert ["".join(row) for row in checked["board"]] == rows
    assert not checked["candidates"][0]["word"].isascii()
