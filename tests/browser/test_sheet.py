"""Prints sheets, and counts their pages."""

import re

import pytest

import boggle_lsp
from tests.exporting.samples import CLASSIC, RUZZLE, STRANDS, WORD_FIND

LONG_TEXTS = f"title: {'A long title ' * 9}\nclue: {'A long clue ' * 14}\nauthor: Ann\n"


def word_find(side, count):
    """A board whose rows are cut into the words of its bank."""
    words = [f"{'BCDFGHJLMN'[n // 10]}XZXZ{'BCDFGHJLMN'[n % 10]}Q" for n in range(count)]
    per_row = side // len(words[0])
    rows = ["".join(words[row * per_row :][:per_row]).ljust(side, "V") for row in range(side)]
    return "rules: word-find\n" + "\n".join(map(" ".join, rows)) + f"\n\nwords: {' '.join(words)}\n"


def with_clues(text, clue):
    board, words = text.split("words:")
    return f"bank: clues\n{board}words:\n" + "".join(f"{word} = {clue}\n" for word in words.split())


def block(rows, columns):
    return "dictionary: easy\nC A T" + " X" * (columns - 3) + f"\n{'X ' * columns}" * (rows - 1)


def page_counts(page):
    printed = (page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type /Page\b", pdf)) for pdf in printed]


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(CLASSIC, id="classic"),
        pytest.param(RUZZLE, id="ruzzle"),
        pytest.param(STRANDS, id="strands"),
        pytest.param(WORD_FIND, id="word-find"),
        pytest.param(LONG_TEXTS + word_find(15, 30), id="15x15"),
        pytest.param(word_find(30, 100), id="30x30"),
        pytest.param("large-print: true\n" + word_find(15, 20), id="large-print"),
        pytest.param("large-print: true\n" + CLASSIC, id="large-classic"),
        pytest.param("bank: none\n" + word_find(21, 40), id="no-bank"),
        pytest.param(with_clues(word_find(15, 20), "A clue of a usual length"), id="clues"),
        pytest.param(with_clues(word_find(15, 12), "A long clue " * 8), id="long-clues"),
        pytest.param(f"message: {'V' * 40} vv vv\n" + word_find(15, 20), id="message"),
        pytest.param(LONG_TEXTS + block(20, 3), id="tall"),
        pytest.param(block(2, 40), id="wide"),
    ],
)
def test_a_puzzle_takes_one_page_and_nothing_sticks_out(open_html, text):
    page = open_html(boggle_lsp.export(text, answers=False)["content"])
    assert page_counts(page) == [1, 1]
    assert page.locator(".paper").evaluate("paper => paper.scrollWidth <= paper.clientWidth")


def test_the_key_starts_on_its_own_page(open_html):
    assert page_counts(open_html(boggle_lsp.export(CLASSIC)["content"])) == [2, 2]


def test_a_pack_has_a_page_for_each_puzzle_and_its_keys_share_pages(open_html):
    pack = "---\n".join([CLASSIC] * 10)
    assert page_counts(open_html(boggle_lsp.export(pack, answers=False)["content"])) == [10, 10]
    assert page_counts(open_html(boggle_lsp.export(pack)["content"])) == [12, 12]


@pytest.mark.parametrize(("side", "words", "key_pages"), [(14, 8, 2), (22, 20, 3), (30, 100, 12)])
def test_the_keys_of_word_banks_share_pages(open_html, side, words, key_pages):
    pack = "---\n".join([word_find(side, words)] * 12)
    assert page_counts(open_html(boggle_lsp.export(pack)["content"])) == [12 + key_pages] * 2


@pytest.mark.parametrize("setting", ["", "large-print: true\n"])
def test_each_letter_of_a_row_is_in_the_middle_of_its_tile(open_html, setting):
    text = f"{setting}rules: word-find\n. W I . . M {'I ' * 20}L\n\nwords: wi"
    page = open_html(boggle_lsp.export(text, answers=False)["content"])
    middles = page.locator(".rows text").evaluate(
        """row => [...row.textContent].flatMap((letter, at) => {
          const { x, width } = row.getExtentOfChar(at);
          return letter.trim() ? [x + width / 2] : [];
        })"""
    )
    columns = [1, 2, *range(5, 27)]
    assert middles == pytest.approx([100 * column + 50 for column in columns], abs=2)
