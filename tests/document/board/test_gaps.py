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


HEART = [".AB.CD.", "EFGHIJK", ".LMNOP.", "..RST..", "...U..."]
DRAWINGS = {
    "bare": lambda row: row.replace(".", " ").rstrip(),
    "spaced": lambda row: " ".join(row).replace(".", " ").rstrip(),
    "padded": lambda row: " ".join(row).replace(".", " "),
    "wide and indented": lambda row: "    " + "  ".join(row).replace(".", " ").rstrip(),
    "CSV": lambda row: ",".join(row).replace(".", ""),
    "tabs": lambda row: "\t".join(row).replace(".", "").rstrip(),
    "table": lambda row: f"| {' | '.join(row).replace('.', ' ')} |",
}


@pytest.mark.parametrize("drawing", DRAWINGS)
@pytest.mark.parametrize("shape", [HEART, ["..A..", ".CAT.", "HORSE"], ["ABC", "D.E", "FGH"]])
def test_a_drawn_shape_is_read_and_one_fix_writes_its_blocks(shape, drawing):
    text = "".join(f"{DRAWINGS[drawing](row)}\n" for row in shape)
    assert_doubted(text, with_blocks(shape), "empty-cell")
    assert_read(after_first_fix(text, "empty-cell"), with_blocks(shape))


@pytest.mark.parametrize(
    ("text", "code", "rows"),
    [
        ("C A     T S\nD O     G S\n", "empty-cell", "C A . . T S/D O . . G S"),
        ("S T A\nR E N\n  I L O\n  D P M", "empty-cell", "S T A ./R E N ./. I L O/. D P M"),
        ("| |A| |\n|-|-|-|\n|B|C|D|\n", "empty-cell", ". A ./B C D"),
        ("Qu I  N\n   T  E\n", "empty-cell", "QU I N/. T E"),
        ("A,,B\nC,,D\n", "empty-cell", "A . B/C . D"),
        ("A,B\n,\nC,D\nE,F\n", "empty-cell", "A B/. ./C D/E F"),
        ("+ + +\nC A T\nO + +\n+ + +\n", "invalid-tile", ". . ./C A T/O . ./. . ."),
        ("CAT\n+++\nDOG\n", "invalid-tile", "C A T/. . ./D O G"),
        ("A\nC A T\nH O R S E\n", "ragged-row", "A . . . ./C A T . ./H O R S E"),
    ],
)
def test_one_fix_makes_a_shape(text, code, rows):
    assert_read(after_first_fix(text, code), rows)


@pytest.mark.parametrize(
    "text", ["   PETS TO FIND\nCATS\nDOGE\nFISH\n", "++++\nCATS\nDOGE\nFISH\n++++\n"]
)
def test_a_centred_title_and_a_border_are_no_shape(text):
    assert_read(text, "C A T S/D O G E/F I S H")
