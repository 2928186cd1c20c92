"""`allow-file` and `bonus-file`, which must act as the lists of a pack's defaults do."""

import pytest

import boggle_lsp
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.features.word_edits import CannotChange, bonus_edits
from tests.marked import analyse, assert_diagnostics

FILES = "allow-file: yes.txt\nbonus-file: rare.txt\n"
BOARD = "C R A P\nS T O G\n"


@pytest.fixture(autouse=True)
def review(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "yes.txt").write_text("# ours\nSrat\ncrap\ntrap\ntaro\ngop\n")
    (tmp_path / "rare.txt").write_text("goat\ngop\ntogs\n")


@pytest.mark.parametrize(
    "settings",
    ["", "rules: squaredle\n", "dictionary: easy\nrude: avoid\n", "dictionary: none\n"],
)
def test_the_files_act_as_lists_do(settings):
    lists = "allow: srat crap trap taro gop\nbonus: goat gop togs\n"
    from_files, from_lists = (
        f"{settings}{head}---\n{BOARD}allow: srat\n" for head in (FILES, lists)
    )
    assert boggle_lsp.solve(from_files, tile_use=True) == boggle_lsp.solve(
        from_lists, tile_use=True
    )
    assert boggle_lsp.export(from_files)["content"] == boggle_lsp.export(from_lists)["content"]
    codes = (
        [each.code for each in diagnose(analyse(text), Cancel())]
        for text in (from_files, from_lists)
    )
    assert next(codes) == next(codes)


def test_generate_counts_by_the_review():
    source = f"min-longest: 4\n{FILES}? R A T\n"
    made = boggle_lsp.generate(source, dictionary=["rat"], avoid=["taro"], seed=1)
    assert made["puzzles"][0]["board"] == [list("SRAT")]


def test_a_change_to_a_file_is_noticed_and_an_empty_one_is_fine(tmp_path):
    source = f"dictionary: easy\n{FILES}G O A T\n"
    before = boggle_lsp.solve(source)
    (tmp_path / "rare.txt").write_text("")
    after = boggle_lsp.solve(source)
    assert (before["bonusCount"], after["bonusCount"], after["problems"]) == (1, 0, [])


@pytest.mark.parametrize("key", ["allow-file", "bonus-file"])
def test_a_missing_file_is_an_error(key):
    assert_diagnostics(f"{key}: «dictionary-unreadable:gone.txt»\nC A T")
    with pytest.raises(boggle_lsp.BoggleError, match=r"gone\.txt"):
        boggle_lsp.solve(f"{key}: gone.txt\nC A T")


def test_the_editor_says_where_a_word_was_demoted():
    with pytest.raises(CannotChange, match=r"GOAT is a bonus word in rare\.txt"):
        bonus_edits(analyse(FILES + BOARD).puzzles[0], "GOAT", to_bonus=False)
