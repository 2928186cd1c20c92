"""Each action changes what it means to and nothing else, judged without the editor's own guard."""

import json
import re
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import boggle_lsp
from boggle_lsp.document.checked_edits import CheckedEdits
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.document.spans import Span, apply_edits
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import Board
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.features.quick_fixes import quick_fixes
from boggle_lsp.features.source_actions import source_actions
from tests.document.texts import scored
from tests.marked import analyse

BOARD = "C A T\nD O G\n\n"


def results(text):
    """The text after each quick fix for a word and after each source action, by title."""
    analysis = analyse(text)
    fixes = quick_fixes(analysis, Span(0, len(text)), Cancel())
    offered = [
        (fix.title, fix.edits)
        for fix, found in fixes
        if found.affects == "words" and not found.is_error
    ]
    offered += [
        (fix.title, fix.edits)
        for _, fix in source_actions(Cursor(analysis.puzzles[0], 0, Cancel()))
    ]
    return {title: apply_edits(text, edits) for title, edits in offered}


@pytest.mark.parametrize(
    ("lists", "title", "after"),
    [
        ("words:\n- [x] dog\n- [ ] cat\n", "Sort the words", "words:\n- [ ] cat\n- [x] dog\n"),
        ("1. dog (3)  # pet\n2. cat\n", "Sort the words", "1. cat\n2. dog (3)  # pet\n"),
        ("words:\n3 dog\n1 cat", "Sort the words", "words:\n1 cat\n3 dog"),
        ('words:\n["dog",  # d\n "cat"]\n', "Sort the words", 'words:\n["cat",\n "dog"]  # d\n'),
        ("words: dog 5, cat 3", "Sort the words", None),
        ("words:\n- [x] dog, cot\n- [ ] cat", "Sort the words", None),
        ("words:\n1) zzz\n2) cat", "Remove ZZZ", "words:\n2) cat"),
        ('words:\n["zzz",\n "cat"]', "Remove ZZZ", 'words:\n[,\n "cat"]'),
        ("words: cat 3, zzz 5", "Remove ZZZ", None),
        ("words: (zzz) cat", "Remove ZZZ", None),
        ("words:\n- [x] dog", "Convert to JSON", None),
        ("words: dog (3)", "Convert to JSON", None),
    ],
)
def test_a_word_keeps_what_stands_beside_it(lists, title, after):
    offered = results(BOARD + lists)
    assert "Rotate the board clockwise" in offered
    assert offered.get(title) == (after and BOARD + after)


@pytest.mark.parametrize(
    ("before", "title", "after"),
    [
        ('["zzz", ["cat", "dog"], 7]', "Remove ZZZ", '[["cat", "dog"], 7]'),
        ('[\n\t"c\\u0061t",\n\t"zzz"\n]', "Remove ZZZ", '[\n\t"c\\u0061t"\n]'),
        (
            '["tac"], "allow": [{"a": 1}]',
            "Allow TAC: add it to allow",
            '["tac"], "allow": [{"a": 1}, "tac"]',
        ),
        (
            '["tac"], "allow": [\n  " x"\n]',
            "Allow TAC: add it to allow",
            '["tac"], "allow": [\n  " x",\n  "tac"\n]',
        ),
    ],
)
def test_a_json_list_keeps_its_other_items(before, title, after):
    puzzle = '{{"board": ["CAT"], "words": {}}}'
    assert results(puzzle.format(before))[title] == puzzle.format(after)


def test_words_that_would_become_a_row_get_a_header():
    rules = "rules: word-search\nA B\nI O\n\n"
    assert results(rules + "zzz, a, i\n")["Remove the failing words"] == rules + "words:\na, i\n"


def test_converting_keeps_the_schema_as_a_comment():
    assert (
        results('{"$schema": "a.json", "board": ["AB"]}')["Convert to text"]
        == "# $schema: a.json\nA B\n"
    )


WORDS = st.sampled_from(["cat", "dog", "tac", "zzz", "at", "a", "o", "cog"])
LINES = [
    "{}",
    "- {}",
    "- [x] {}",
    "1. {}",
    "{} (7)",
    "{}  # note",
    '"{}",',
    '["{}",',
    '"{}"]',
    "({})",
    "{} 7, {}",
    "{} {}",
    "{} {} {}",
]


@st.composite
def text_puzzles(draw):
    lines = [
        line.format(*draw(st.lists(WORDS, min_size=3, max_size=3)))
        for line in draw(st.lists(st.sampled_from(LINES), min_size=1, max_size=4))
    ]
    head = draw(st.sampled_from(["", "rules: word-search\n"])) + draw(
        st.sampled_from([BOARD, "CAT\nDOG\n\n", "CATDOG\n\n"])
    )
    header = draw(st.sampled_from(["", "words:\n", "player Ann: "]))
    return (head + header + "\n".join(lines)).replace("\n", draw(st.sampled_from(["\n", "\r\n"])))


@st.composite
def json_puzzles(draw):
    items = st.lists(WORDS | st.sampled_from([7, None, ["cat"], {"note": "x"}]), max_size=4)
    model = {"board": ["CAT", "DOG"], "words": draw(items), "allow": draw(items)}
    return json.dumps(model, indent=draw(st.sampled_from([None, 1])))


def listed(puzzle):
    lists = [puzzle.get("words", []), *puzzle.get("players", {}).values()]
    return Counter(word.upper() for words in lists for word in words)


def annotated(text):
    """Each word that has a tick, points or a note of its own, with that mark."""
    marks = [r"\[x\] \W?(\w+)", r"(\w+)[\"\]), ]+\(?7", r"(\w+)[\"\]), ]+# note"]
    return [Counter(re.findall(mark, text)) for mark in marks]


@given(text_puzzles() | json_puzzles())
def test_no_action_loses_or_moves_anything_else(text):
    (before,) = boggle_lsp.parse(text)["puzzles"]
    assume(len(before.get("board", "...")) < 3)  # one-letter words can make a third row
    for title, result in results(text).items():
        (after,) = boggle_lsp.parse(result)["puzzles"]
        verb, name = title.split()[0], title.split()[-1]
        gone, added = listed(before) - listed(after), listed(after) - listed(before)
        assert (after["board"] == before["board"]) == (verb not in ("Rotate", "Mirror")), title
        if title == "Remove the number":
            assert (after, result.count("7")) == (before, text.count("7") - 1), title
            continue
        if verb == "Split":
            assert sorted(added.elements()) == sorted(" ".join(gone).split()), title
            continue
        assert set(added) <= (
            {name} if verb == "Change" else set(listed(after)) if verb == "Add" else set()
        ), title
        if title != "Remove the failing words":
            assert gone.total() == (verb in ("Remove", "Change")), title
        if verb not in ("Remove", "Change") and not text.startswith("{"):
            assert annotated(result) == annotated(text) or (
                verb == "Convert" and "7" not in text and "[x]" not in text
            ), title
        if verb != "Convert":
            assert result.count("note") == text.count("note"), title
            assert result.count("[") - result.count("]") == text.count("[") - text.count("]"), title
        if text.startswith("{") and verb != "Convert":
            old, new = (
                [
                    item
                    for key in ("words", "allow")
                    for item in json.loads(each)[key]
                    if not isinstance(item, str)
                ]
                for each in (text, result)
            )
            assert new == old, title


@settings(max_examples=settings.default.max_examples // 4)
@given(scored)
def test_four_turns_and_two_mirrors_give_the_puzzle_back(text):
    first = resolve(parse(text))
    assume(first.board and not any(found.casts_doubt for found in first.diagnostics))
    for turn in [Board.rotated] * 4 + [Board.mirrored] * 2:
        puzzle = resolve(parse(text))
        text = apply_edits(text, CheckedEdits(puzzle).turn_board(turn(puzzle.board)))
    last = resolve(parse(text))
    assert last.board == first.board
    assert len(last.document.comments) == len(first.document.comments)


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("c,?  # mine\nvalues: 1 2", "c,Qu  # mine\nvalues: 1 2"),
        ('{"board": [["c", "?"]]}', '{"board": [["c", "Qu"]]}'),
        ("c?", None),
        ("C ? T", None),
    ],
)
def test_changing_tiles_keeps_the_notation_or_is_withheld(text, after):
    edits = CheckedEdits(resolve(parse(text))).change_tiles(Board.from_spellings([["C", "QU"]]))
    assert (edits and apply_edits(text, edits)) == after


def test_a_first_board_in_json_is_indented_as_the_other_keys():
    text = '{\n  "words": ["at"]\n}'
    edits = CheckedEdits(resolve(parse(text))).replace_board(Board.from_spellings([["A", "T"]]))
    assert apply_edits(text, edits) == '{\n  "words": ["at"],\n  "board": ["A T"]\n}'
