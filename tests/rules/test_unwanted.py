import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from tests.marked import analyse, assert_diagnostics

AVOID = "rude: avoid\n"


@pytest.mark.parametrize(
    "source",
    [
        "A R S E",
        "rude: hide\nA R S E",
        AVOID + "«rude-word:A» R S E",
        AVOID + "dictionary: none\nmin-letters: 9\nE S R «rude-word:A»",
        AVOID + "A R S ?\nX X X X",
        AVOID + "P «rude-word:A» R S E",
        AVOID + "P A R S E\n\nparse",
        AVOID + "P A R S E\nallow: parse",
        AVOID + "? A R S E\n\nparse",
        AVOID + "P «rude-word:A» R S E\nplayer Ann: parse",
        AVOID + "P A R S E\n. . . . .\n«rude-word:A» R S E .\n\nparse",
        AVOID + "«rude-word:A» R S E\n\n«no-path:parse»",
        AVOID + "S U N A M I\nallow: sunami",
        AVOID + "P U R S U An T\n\npursuant",
        AVOID + "? ? ? ? ?\n" * 4 + "? A R S E\n\nparse",
        AVOID + "allow: parse\n---\n? A R S E",
        AVOID + "A R S E\nallow: arse\nwords: arse",
        AVOID + "bonus: parse\n---\nP A R S E\n---\n«rude-word:A» R S E",
        AVOID + "language: fr\n«rude-word:M» E R D E",
        AVOID + "straight: e\nE S R «rude-word:A»",
        AVOID + "straight: e\nE S R A P\nallow: parse",
        AVOID + "straight: true\nneighbors: 4\n«rude-word:S» Z Z\nZ E Z\nZ Z X",
        AVOID + "straight: s\nwrap: true\nE X Z «rude-word:S»",
        AVOID + "straight: e\nZ S E X\nallow: sex",
        AVOID + "straight: e\nX E . S",
        AVOID + "straight: e\nX E\nZ S",
        AVOID + "straight: e\nspecial-tiles: true\nX A/E «rude-word:S»\nZ Z Z",
        AVOID + "straight: e\nspecial-tiles: true\n«rude-word:A» RS- E",
        AVOID + "straight: true\nK K K",
        "rude: «no-rude-list:hide»\nlanguage: it\ndictionary: none\nC A T",
    ],
)
def test_rude_words_are_reported_unless_they_run_along_a_listed_word(source):
    assert_diagnostics(source)


@pytest.mark.parametrize("dictionary", ["english", "none"])
def test_a_hidden_word_is_told_why_it_is_no_word(dictionary):
    source = f"rude: hide\ndictionary: {dictionary}\nA R S E\nplayer A: «not-in-dictionary:arse»"
    said = assert_diagnostics(source)
    assert said == "ARSE is a rude word, which rude: hide leaves out."


def test_letters_along_the_spangram_are_no_rude_word():
    assert_diagnostics("rules: word-find\nspangram: grape\nG R A P E")


def test_the_words_of_a_file_come_in_alphabetical_order(tmp_path):
    (tmp_path / "rude.txt").write_text("cog\ncat\ncot\ncod\n")
    found = diagnose(analyse("avoid-file: rude.txt\nC A T\nD O G", tmp_path), Cancel())
    assert [each.message.split()[3] for each in found] == ["CAT", "COD", "COG", "COT"]


def test_a_pack_shares_its_avoided_words():
    shared = "avoid: «avoided-word:cat» zoo «avoided-word:dog» «invalid-word:x-y»"
    messages = assert_diagnostics(f"{shared}\n---\nC A T\n---\nD O G")
    assert "CAT is on board 1" in messages and "DOG is on board 2" in messages
