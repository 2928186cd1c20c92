import pytest

import boggle_lsp
from boggle_lsp.engine.model.language import language_for, languages
from boggle_lsp.engine.model.language_codes import is_slip
from tests.marked import assert_diagnostics


def test_no_known_language_is_a_slip():
    assert not any(map(is_slip, languages()))


@pytest.mark.parametrize(
    ("code", "written", "spelled"),
    [("cy", "dŵr", "DŴR"), ("is", "þræll", "ÞRÆLL"), ("yo", "ọ̀rẹ́", "Ọ̀RẸ́"), ("ro", "ﬁș", "FIȘ")],
)
def test_a_language_without_rules_keeps_every_letter(code, written, spelled):
    assert language_for(code).spell(written) == spelled


@pytest.mark.parametrize("code", ["cy", "CY", "cy-GB", "haw", "sr_Latn"])
@pytest.mark.parametrize("dictionary", ["none", ["dŵr"]])
def test_any_code_works_with_a_dictionary_of_ones_own(code, dictionary):
    puzzle = {"language": code, "dictionary": dictionary, "board": ["DŴR"], "words": ["dŵr"]}
    checked = boggle_lsp.check(puzzle)
    assert (checked["problems"], checked["candidates"][0]["reason"]) == ([], None)


@pytest.mark.parametrize(("tag", "word"), [("de-AT", "BAER"), ("en-US", "BAR"), ("cy-GB", "BÄR")])
def test_a_region_changes_nothing(tag, word):
    checked = boggle_lsp.check("A B", ["Bär"], language=tag, dictionary="none")
    assert checked["candidates"][0]["word"] == word


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ("language: «invalid-setting:cy»", "no built-in “cy” word list; name one with dictionary"),
        ("language: «invalid-setting:ger»\ndictionary: none", "Write de for German."),
        ("language: «invalid-setting:xx»\ndictionary: none", "“xx” is not a language code"),
        ("language: «invalid-setting:Welsh»", "or another language's code, such as cy"),
    ],
)
def test_a_slip_or_a_missing_dictionary_is_explained(settings, says):
    assert says in assert_diagnostics(f"{settings}\nC A T")
