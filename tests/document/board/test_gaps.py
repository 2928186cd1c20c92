import json

import pytest

from tests.document.board.readings import assert_doubted, assert_read
from tests.document.fixes import after_first_fix

NOTATIONS = {
    "plain": "\n".join,
    "indented": lambda rows: "".join(f"    {row}\r\n" for row in rows),
    "under a title": lambda rows: "\n".join(["Sunday puzzle", *rows]),
    "between bars": lambda rows: "".join(f"|{row}|\n" for row in rows),
    "JSON": lambda rows: json.dumps({"board": rows}),
    "a JSON string": lambda rows: json.dumps({"board": "\n".join(rows)}),
    "slashes": "/".join,
    "Python": repr,
    "Python on lines": lambda rows: "board = [\n" + "".join(f"  {r!r},\n" for r in rows) + "]",
}


def with_blocks(rows):
    return "/".join(" ".join(row.upper().replace(" ", ".")) for row in rows)


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize(
    "rows",
    [
        ["sta ", "ren ", " ilo", " dpm"],
        ["b at", "dogs", "fine"],
        [" a ", "bcd", " e "],
        ["ab  ", "cdef", "ghij", "klmn", "oprs"],
        ["abcd", "e  f", "ghij"],
    ],
    ids="/".join,
)
def test_spaces_in_rows_of_one_length_are_blocks(rows, notation):
    assert_doubted(NOTATIONS[notation](rows), with_blocks(rows), "empty-cell")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('["b at", "c og"]', "B AT/C OG"),
        ("b at\nca t", "B AT/CA T"),
        ("sta\nren\n ilo\n dpm", "S T A/R E N/I L O/D P M"),
        ("S T A\nR E N\n  I L O\n  D P M", "S T A/R E N/I L O/D P M"),
        ("A   B\nC D  ", "A B/C D"),
        ("[[' ', 'A', 'B'], ['C', 'D']]", "A B/C D"),
    ],
)
def test_spaces_that_may_be_gaps_are_doubted(text, rows):
    assert_doubted(text, rows, "empty-cell")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("2x4\nsta \n ilo", "S T A ./. I L O"),
        ("2x3\nsta \n ilo", "S T A/I L O"),
        ("cat \ndog ", "C A T/D O G"),
        ("CAT\n    DOG\n    SUN", "C A T/D O G/S U N"),
        ("cat / dog", "C A T/D O G"),
        ("board: CAT\nDOG # two", "C A T/D O G"),
        ("WEEKEND\nC A T S\nD O G E", "C A T S/D O G E"),
        ("a b th\ner c d", "A B TH/ER C D"),
        (" A  B\nTH  C", "A B/TH C"),
        ("Th E\nA In", "TH E/A IN"),
        ('{"board": [["אב", "ג"], ["דה", "ו"]]}', "אב ג/דה ו"),
    ],
)
def test_other_spaces_cast_no_doubt(text, rows):
    assert_read(text, rows)


@pytest.mark.parametrize("notation", NOTATIONS)
def test_the_fix_writes_the_blocks(notation):
    write = NOTATIONS[notation]
    if notation != "a JSON string":
        assert after_first_fix(write(["b at", "dogs"]), "empty-cell") == write(["b.at", "dogs"])
    assert_read(write(["b.at", "dogs"]), "B . A T/D O G S")
