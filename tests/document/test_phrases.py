"""An entry keeps its spelling and its clue, whatever is done to its file."""

import json

import pytest

import boggle_lsp
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.forms import convert, format_document
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.document.spans import apply_edits
from tests.features.test_quick_fixes import fixes_at
from tests.marked import assert_diagnostics

OPEN = "rules: word-find\n" + "? ? ? ? ? ? ? ? ? ?\n" * 10
FILLED = "rules: word-find\nH A T S\nM I L K\nD O N T\n"
CLASSIC = "H A T S\nM I L K\nD O N T\n"


def entries(text):
    return [(each.spelling, each.word, each.clue) for each in resolve(parse(text)).candidates]


def spellings(text):
    return [spelling for spelling, _, _ in entries(text)]


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("\nice cream\ndon't\nwell-known\n", ["ice cream", "don't", "well-known"]),
        (" ice cream, St. Louis; rock ’n’ roll\n", ["ice cream", "St. Louis", "rock ’n’ roll"]),
        (" “ice cream” don't hats\n", ["ice cream", "don't", "hats"]),
        ("\na. hat\nb. cap\nc) fez\nE. coli\n", ["hat", "cap", "fez", "E. coli"]),
        ("\n☐ hat\n🧢 ski cap\n1. **fez**\n", ["hat", "ski cap", "fez"]),
        (" hat = tall, cap = flat, often\n", ["hat", "cap"]),
        ("\ncow - moos\nhen - lays - daily\n", ["cow", "hen"]),
        (" hats milk\n", ["hats", "milk"]),
        ("\n- [x] ice cream  # mine\n2. 'tis\n", ["ice cream", "'tis"]),
        ("\nice cream    hot dog\nNew York\tOhio\n", ["ice cream", "hot dog", "New York", "Ohio"]),
    ],
)
def test_where_the_words_are_a_bank(listed, expected):
    assert spellings(f"{OPEN}words:{listed}") == expected


def test_a_board_that_has_each_word_and_not_the_phrase_shows_two_entries():
    assert spellings(FILLED + "words:\nhats milk\nha ts\nhats cow\n") == [
        *("hats", "milk"),
        *("ha ts", "hats cow"),
    ]


def test_words_that_meet_by_chance_in_a_tiling_stay_several():
    head = "rules: strands\nS A H K\nT M L G\nM L I O\nP U R F\nwords:\n"
    assert_diagnostics(head + "«read-as-words:milk hats»\nfrog lump\n")
    assert spellings(head + "milk hats\nfrog lump\n") == ["milk", "hats", "frog", "lump"]


def test_a_phrase_stays_one_when_a_tiling_is_filled():
    text = "rules: strands\n" + "? ? ? ?\n" * 4 + "words:\npolar bear\nice caps\n"
    assert spellings(boggle_lsp.generate(text)["puzzles"][0]["text"]) == ["polar bear", "ice caps"]


def test_a_number_is_not_dropped_in_silence():
    assert_diagnostics(OPEN + "words:\nApollo «invalid-word:11»\n«invalid-word:101» dogs\nmoon\n")
    assert_diagnostics(OPEN + "words:\n1 cat\n2 dog\n")
    assert_diagnostics(OPEN + "words:\ncat 7\ndog 3\n")


def test_elsewhere_only_quotes_and_clues_make_a_phrase():
    text = CLASSIC + 'words:\nhat sat\n"ha t"\nmi lk = white\nplayer Ann:\n"ha t"\n'
    assert spellings(text) == ["hat", "sat", "ha t", "mi lk", "ha", "t"]


@pytest.mark.parametrize(
    ("line", "clue"),
    [
        ("ice cap = thick, old ice", "thick, old ice"),
        ("ice cap=in C# or #1 # a comment", "in C# or #1"),
        ('ice cap = "a # sign"', "a # sign"),
        ("ice cap - a = b", None),
        ("ice cap - ice: thick", "ice: thick"),
        ("ice cap (thick ice)", "thick ice"),
    ],
)
def test_a_clue_runs_to_the_end_of_its_line(line, clue):
    (entry,) = entries(f"{OPEN}words:\n{line}\n")
    assert entry == (("ice cap", "ICECAP", clue) if clue else ("ice cap - a", "ICECAPA", "b"))


LISTED = 'words:\nwell-known\nice cream = cold, # sweet\nDon\'t = "a # sign"\nzoo, hot dog\n'


@pytest.mark.parametrize("head", [OPEN, OPEN.replace("word-find", "strands")])
def test_formatting_converting_sorting_and_filling_keep_them(head):
    text = head + LISTED
    expected = entries(text)
    as_json = convert(parse(text))
    assert json.loads(as_json)["clues"] == {"ice cream": "cold,", "Don't": "a # sign"}
    for version in (format_document(parse(text)), as_json, convert(parse(as_json))):
        assert entries(version) == expected
    for source in (head + LISTED.replace("zoo, hot", "zoo\nhot"), as_json):
        edits = CheckedEdits(resolve(parse(source))).sort_words()
        assert entries(apply_edits(source, edits)) == sorted(expected, key=lambda each: each[1])
    assert entries(boggle_lsp.generate(OPEN + LISTED, seed=1)["puzzles"][0]["text"]) == expected


def test_params_keep_them():
    made = boggle_lsp.generate(
        words=["polar bear", "Seal"], clues={"SEAL": "it barks"}, size="10", rules="word-find"
    )
    text = made["puzzles"][0]["text"]
    assert entries(text) == [("polar bear", "POLARBEAR", ""), ("Seal", "SEAL", "it barks")]
    first, second = boggle_lsp.check(text)["candidates"]
    assert (first["spelling"], "clue" in first, second["clue"]) == ("polar bear", False, "it barks")
    assert "<li>polar bear</li>" in boggle_lsp.export(text)["content"]


def test_a_clue_of_no_entry_is_reported():
    assert_diagnostics('{"board": ["CAT"], "words": ["cat"], "clues": {"«stray-clue:cot»": "x"}}')


def test_a_sign_in_a_word_can_be_put_in_quotes():
    fixes = fixes_at(CLASSIC + "words: do‸n't")
    assert next(iter(fixes.values())) == CLASSIC + 'words: "don\'t"'
    assert not any("quotes" in title for title in fixes_at(CLASSIC + "player Ann: do‸n't"))


def test_a_fix_keeps_a_clue():
    for listed in ("ha‸ts: to wear", "hats\nha‸ts = to wear"):
        first, *_ = fixes_at(f"{FILLED}words:\n{listed}\n").values()
        assert first == f"{FILLED}words:\nhats = to wear\n"


def test_a_phrase_with_no_path_can_be_split():
    fixes = fixes_at(FILLED + "words:\nha‸ts cow\n")
    assert fixes["Split hats cow into words"] == FILLED + "words:\nhats, cow\n"
