import json

import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.game.answer_key import AnswerKey
from tests.marked import analyse, assert_diagnostics, services


@pytest.mark.parametrize("dictionary", [["cat", "act"], "none"])
def test_what_a_pack_shares_is_compiled_once(monkeypatch, dictionary):
    compiled = []
    load_inline = services().word_lists.load_inline
    monkeypatch.setattr(
        services().word_lists,
        "load_inline",
        lambda words, language: compiled.append(words) or load_inline(words, language),
    )
    puzzles = [{"board": ["CATS"], "allow": ["stac", "tac"]}, *[{"board": ["CATS"]}] * 5]
    pack = analyse(
        json.dumps({"dictionary": dictionary, "allow": ["cat", "tac"], "puzzles": puzzles})
    )
    assert [list(AnswerKey(each, Cancel()).solution()) for each in pack.puzzles] == [
        ["CAT", "STAC", "TAC"],
        *[["CAT", "TAC"]] * 5,
    ]
    assert len(compiled) == len(set(compiled))


def test_a_remark_on_a_list_that_each_puzzle_names_is_given_once(tmp_path):
    (tmp_path / "a.txt").write_text("cat\nAnn\ndog\n")
    source = "dictionary: «entries-skipped:a.txt»\nC A T\n---\ndictionary: a.txt\nD O G"
    assert "2 words read" in assert_diagnostics(source, tmp_path)


def test_a_puzzle_that_adds_words_does_not_change_the_vocabulary_of_its_pack():
    puzzles = ["Z O R K", "Z O R K\nallow: zork", "Z O R K", "dictionary: easy\nZ O R K"]
    plain, adding, later, easy = (
        each.vocabulary for each in analyse("\n---\n".join(puzzles)).puzzles
    )
    assert later.lexicon == plain.lexicon
    assert (plain.knows("ZORK"), adding.knows("ZORK")) == (False, True)
    assert easy.lexicon != plain.lexicon
