import random
import string

import pytest

import boggle_lsp
from boggle_lsp.document.forms import format_document
from boggle_lsp.document.parse import parse
from tests.document.board.readings import read
from tests.document.fixes import after_first_fix, diagnostics_of
from tests.marked import assert_diagnostics, marked

SPACED = "C A T S\nO X Z P\nW E D K\n"
BARE = "CATS\nOXZP\nWEDK\n"
ROWS = "C A T S/O X Z P/W E D K"
BANK = "rules: word-find\n"


def model_of(text):
    return boggle_lsp.parse(text)["puzzles"][0]


def assert_puzzle(text, words=("cats", "cow"), rows=ROWS):
    assert read(text) == (rows, [])
    assert [word.lower() for word in model_of(text)["words"]] == list(words)


@pytest.mark.parametrize(
    "text",
    [
        SPACED + "«read-as-words:cats»\ncow\n",
        SPACED + "«read-as-words:CATS, COW»\n",
        SPACED + "«read-as-words:1. cats»\n2. cow\n",
        BARE + "«read-as-words:cats»\ncow\n",
        "3 4\n" + BARE + "«read-as-words:CATS»\nCOW\n",
        "CATS/OXZP/WEDK\n«read-as-words:cats»\ncow\n",
        "«read-as-title:Farm animals»\n" + SPACED + "«read-as-words:cats»\ncow\n",
    ],
)
def test_words_straight_below_a_grid_that_stands_out_are_read(text):
    assert_diagnostics(BANK + text)
    plain = marked(BANK + text).analysis.text
    assert_puzzle(plain)
    assert_puzzle(format_document(parse(plain)))
    assert_puzzle(after_first_fix(plain, "read-as-words"))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("text", "code"),
    [
        (BARE + "CATS\nCOW\n", "ragged-row"),
        ("CATS\nCOW\n" + BARE, "ragged-row"),
        ("cats\ncow\n\n" + SPACED, "ragged-row"),
        ("Word Bank\ncats\ncow\n\n" + SPACED, "ragged-row"),
        ("On the farm\ncats\ncow\n+---------+\n" + SPACED + "+---------+\n", "ragged-row"),
        ("On the farm\nCircle every animal.\n\n" + SPACED + "\ncats\ncow\n", "ragged-row"),
        ("Farm\n\ncats\ncow\n\n" + SPACED, "ragged-row"),
        ("Farm\n\ncats\ncow\n\n" + BARE, "ragged-row"),
        ("Farm\nFind the words.\n" + SPACED + "\ncats\ncow\n", "ragged-row"),
        ("CATS,COW\nC,A,T,S\nO,X,Z,P\nW,E,D,K\n", "ambiguous-row"),
        ("cats cow\n\n" + SPACED, "ambiguous-row"),
        ("WORDS:\nCATS\nCOW\n" + BARE, "missing-board"),
    ],
)
def test_one_fix_reads_a_grid_and_its_bank(text, code, newline):
    text = (BANK + text).replace("\n", newline)
    assert read(text)[1] == [code]
    fixed = after_first_fix(text, code)
    assert_puzzle(fixed)
    assert set(text.split()) <= set(fixed.split())
    assert fixed.count(newline) == fixed.count("\n")


def test_words_of_one_letter_are_no_grid():
    assert read(BARE + "\na\no\n") == (ROWS, [])


def test_a_word_as_wide_as_the_grid_is_a_row_until_the_fix():
    assert read(SPACED + "cats\n") == (ROWS + "/C A T S", ["ambiguous-row"])
    assert_puzzle(after_first_fix(SPACED + "cats\n", "ambiguous-row"), ["cats"])


@pytest.mark.parametrize(
    "text",
    [
        "C A T\nD O\nS U N\n",
        "C A T\nD O G\nSU N\n",
        "C A T\nD O G\nS\n",
        "C A T\nD O G\ns?\n",
        "CATS\nDOGE\nQIN\nATER\n",
        "CATS\nDOGE\nXINL\nZZZ\n",
    ],
)
def test_a_mistyped_row_stays_one(text):
    (found,) = diagnostics_of(text)
    assert found.code == "ragged-row" and found.fixes[0].title.startswith("Pad")


@pytest.mark.parametrize(
    "title", ["Cow", "Spelling Words", "Word List", "Cats Cow", "Red, white", "Ice Cream"]
)
def test_a_title_stays_one(title):
    assert read(f"{title}\n\n{SPACED}") == (ROWS, [])
    assert model_of(f"{title}\n\n{SPACED}")["title"] == title


@pytest.mark.parametrize(
    "listed",
    [
        "because\nfriend\npeople\nagain\ndifferent\n",
        "cat\ndog\nbird\nfish\nhorse\n",
        "cat\ndog\nbird\nfox\ncow\npig\n",
        "apple, banana, cherry\n",
        "1. because\n2. friend\n3. people\n",
        "because, friend, people, again\n",
        "ice cream\nfriend\nwell-known\nox\n",
        "".join(f"{'abcdefg'[: 3 + number % 5]}\n" for number in range(1000)),
    ],
    ids=lambda listed: listed[:12],
)
def test_a_list_with_no_board_is_offered_its_header(listed):
    assert read(BANK + listed)[1] == ["ragged-row"]
    fixed = after_first_fix(BANK + listed, "ragged-row")
    assert fixed == f"{BANK}words:\n{listed}"
    (found,) = diagnostics_of(fixed)
    assert (found.code, found.fixes) == ("missing-board", ())


@pytest.mark.parametrize(
    "heading",
    [
        "\nWord Bank\n",
        "Word Bank\n",
        "\nWORD LIST\n\n",
        "\nWords to find:\n",
        "\nword bank: ",
        "\n**Find these words:**\n",
        "\nHidden words (2):\n",
        "\nWORDS\n",
        "\nFind the following words in the puzzle.\n",
        "\nwords:\nWord Bank\n",
        ",,,\nWord Bank,,,\n",
    ],
)
def test_a_heading_is_no_word(heading):
    text = f"{BANK}{SPACED}{heading}cats\ncow\n"
    assert_puzzle(text)
    assert_puzzle(format_document(parse(text)))


@pytest.mark.parametrize(
    ("listed", "words"),
    [
        ("\nWORDS\nCATS\n", ["words", "cats"]),
        ("\nword list\ncats\n", ["word list", "cats"]),
        ("words:\ncats\nWord Bank\n", ["cats", "word bank"]),
        ('words:\n"Word Bank"\n', ["word bank"]),
    ],
)
def test_an_entry_that_is_like_a_heading_stays(listed, words):
    assert_puzzle(BANK + SPACED + listed, words)


@pytest.mark.parametrize(
    "line", ["Name: ______", "Directions: Circle them.", "Play it online at: https://example.org"]
)
def test_a_worksheets_own_line_can_become_a_comment(line):
    assert after_first_fix(f"{line}\n{SPACED}", "unknown-setting") == f"# {line}\n{SPACED}"


def test_the_numbers_of_columns_are_no_title():
    assert "invalid-tile" in read("  1 2 3\nA C A T\nB D O G\n\ncat\n")[1]


@pytest.mark.parametrize("seed", range(60))
def test_a_made_up_word_find_is_read_or_one_fix_reads_it(seed):
    rng = random.Random(seed)
    height, width = rng.randint(6, 14), rng.randint(6, 14)
    rows = [rng.choices(string.ascii_uppercase, k=width) for _ in range(height)]
    lengths = [3, 5, *(rng.randint(4, 6) for _ in range(rng.randint(1, 4)))]
    words = ["".join(row[:length]) for row, length in zip(rows, lengths, strict=False)]
    rng.shuffle(words)
    case = rng.choice([str.lower, str.upper])
    parts = [
        "\n".join(map(rng.choice(["", " ", ",", "\t"]).join, rows)),
        case(rng.choice(["\n", "\n", ", "]).join(words)),
    ]
    rng.shuffle(parts)
    text = BANK + rng.choice(["", "Our puzzle\n"]) + rng.choice(["\n", "\n\n"]).join(parts) + "\n"
    if codes := read(text)[1]:
        text = after_first_fix(text, codes[0])
    assert_puzzle(text, [word.lower() for word in words], "/".join(map(" ".join, rows)))


@pytest.mark.parametrize("tile", ["ßß", "aßa", "\N{LATIN SMALL LIGATURE FFI}x"])
def test_a_tile_whose_capitals_are_too_long_is_only_an_invalid_tile(tile):
    _, doubts = read(f"cat, dog\nC A T\nD O G\n{tile} U N")
    assert "invalid-tile" in doubts
