import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.engine.model.language import SettingFault, adapted_language, languages
from boggle_lsp.engine.model.letters import is_word, letters_of


def adapted(code="en", alphabet="", fold=""):
    return adapted_language(code, alphabet, tuple(tuple(pair.split("=")) for pair in fold.split()))


@pytest.mark.parametrize(
    ("language", "written", "letters"),
    [
        (adapted(alphabet="Ö É"), "körét à", "K Ö R É T   A"),
        (adapted(alphabet="öé"), "ko\u0308rét", "K Ö R É T"),
        (adapted(alphabet="ö, é; Sz"), "szőö", "S Z O Ö"),
        (adapted("de", "Ä"), "Bärchenöl", "B Ä R C H E N O E L"),
        (adapted("de", "ß"), "Maß", "M A ẞ"),
        (adapted("ru", "Ё"), "ёж", "Ё Ж"),
        (adapted(alphabet="Ə İ"), "ilıə", "İ L I Ə"),
        (adapted(alphabet="Ẹ́"), "ẹ́ẹẹ̀", "Ẹ́ E E"),
        (adapted(alphabet="L·L"), "cel·la", "C E L·L A"),
        (adapted(alphabet="C'H"), "c'hoc’h", "C’H O C’H"),
        (adapted(fold="J=I U=V"), "juŭĵ", "I V V I"),
        (adapted(fold="ij=y"), "ijsĳ", "Y S Y"),
        (adapted(fold="Ő=Ö"), "őö", "Ö Ö"),
        (adapted("da", fold="AA=Å"), "Aarhus", "Å R H U S"),
        (adapted("es", fold="Ñ=N"), "año", "A N O"),
        (adapted("de", fold="Ä=A ß=S"), "äßss", "A S S S"),
        (adapted("ca", fold="L·L=LL"), "cel·la", "C E L L A"),
        (adapted("ca", fold="L=R"), "lal·la", "R A L·L A"),
        (adapted(fold="'= -="), "it’s-a'", "I T S A"),
        (adapted(alphabet="É", fold="É=A"), "é", "A"),
        (adapted(fold="É=É"), "é", "É"),
    ],
)
def test_spelling(language, written, letters):
    spelled = language.spell(written)
    assert " ".join(letters_of(spelled)) == letters
    assert language.spell(spelled) == spelled
    assert language.spell(f"{written}\n{written}") == f"{spelled}\n{spelled}"


def test_a_sign_outside_a_letter_of_the_alphabet_makes_no_word():
    language = adapted(alphabet="L·L C'H")
    for written in ("don’t", "don't", "cat·dog", "l·l·l", "·l", "c'"):
        assert not is_word(language.spell(written))


def test_a_folded_letter_leaves_the_alphabet_and_its_replacement_joins():
    alphabet = adapted(fold="W=V Ő=Ö").alphabet
    assert "W" not in alphabet and alphabet[-1] == "Ö" and alphabet.count("V") == 1


def test_languages_are_equal_only_if_they_spell_alike():
    assert adapted() is languages()["en"]
    different = [adapted(), adapted(alphabet="É"), adapted(fold="'="), adapted(fold="-=")]
    assert len(set(different)) == len(set(map(repr, different))) == 4


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"alphabet": "É 1"}, "“1” is not a letter"),
        ({"alphabet": "A-Z"}, "“A-Z” is not a letter"),
        ({"alphabet": "NG'"}, "is not a letter"),
        ({"alphabet": "\u0301"}, "is not a letter"),
        ({"fold": "=A"}, "the left side must be"),
        ({"fold": ",=A"}, "the left side must be"),
        ({"fold": "A=1"}, "the right side must be"),
        ({"fold": "A=BCDE"}, "up to 3 letters"),
        ({"fold": "a=B A=C"}, "A is already played as B"),
        ({"fold": "A=B B=C"}, "B is on a right side, but is folded itself"),
        ({"fold": "Q=QU"}, "QU is on a right side"),
    ],
)
def test_faults(settings, cause):
    fault = adapted(**settings)
    assert isinstance(fault, SettingFault)
    assert fault.key in settings and cause in fault.cause


_TEXT = st.text("alLéÉß·'’ıİ\u0301\u200b\\[. ", max_size=4)


@given(st.sampled_from(sorted(languages())), _TEXT, st.lists(st.tuples(_TEXT, _TEXT), max_size=2))
def test_each_letter_of_an_accepted_alphabet_is_played_as_itself(code, alphabet, fold):
    language = adapted_language(code, alphabet, tuple(fold))
    if not isinstance(language, SettingFault):
        for letter in language.alphabet:
            assert list(letters_of(language.spell(letter))) == [letter]
