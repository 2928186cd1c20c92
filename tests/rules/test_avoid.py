from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from tests.marked import analyse, assert_diagnostics


def test_the_words_of_a_file_come_in_alphabetical_order(tmp_path):
    (tmp_path / "rude.txt").write_text("cog\ncat\ncot\ncod\n")
    found = diagnose(analyse("avoid-file: rude.txt\nC A T\nD O G", tmp_path), Cancel())
    assert [each.message.split()[3] for each in found] == ["CAT", "COD", "COG", "COT"]


def test_a_pack_shares_its_avoided_words():
    shared = "avoid: «avoided-word:cat» zoo «avoided-word:dog» «invalid-word:x-y»"
    messages = assert_diagnostics(f"{shared}\n---\nC A T\n---\nD O G")
    assert "CAT is on board 1" in messages and "DOG is on board 2" in messages
