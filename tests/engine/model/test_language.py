import pytest

from boggle_lsp.engine.model.language import languages


def test_no_language_leaves_a_second_dot_on_a_small_i():
    assert {language.lower("DİL") for language in languages().values()} == {"dil"}


@pytest.mark.parametrize(
    ("code", "written", "spelled"),
    [
        ("he", "שָׁלוֹם", "שלומ"),
        ("he", "ךםןףץ", "כמנפצ"),
        ("hu", "tűzőrség", "TŰZŐRSÉG"),
        ("hr", "đačić ǆep ǉut", "ĐAČIĆ DŽEP LJUT"),
        ("cs", "příliš žluťoučký kůň", "PŘÍLIŠ ŽLUŤOUČKÝ KŮŇ"),
        ("ca", "col·lecció coŀlecció plaça", "COL·LECCIO COL·LECCIO PLAÇA"),
        ("uk", "м'ята м’ята мʼята ґа́нок її", "МЯТА МЯТА МЯТА ҐАНОК ЇЇ"),
    ],
)
def test_spelling(code, written, spelled):
    assert languages()[code].spell(written) == spelled


@pytest.mark.parametrize("language", languages().values(), ids=languages())
def test_each_letter_of_an_alphabet_is_played_as_itself(language):
    for letter in language.alphabet:
        assert language.spell(letter) == language.spell(language.lower(letter)) == letter
