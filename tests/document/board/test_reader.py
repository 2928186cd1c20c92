import json

import pytest

import boggle_lsp
from boggle_lsp.document.forms import format_document
from boggle_lsp.document.parse import parse
from tests.document.board.readings import assert_doubted, assert_read, read

TILES = "b\ne\nd\nr\na\nt\n"

ROWS = [["T", "E", "A"], ["QU", "I", "N"], ["S", "O", "R"]]
SPLIT = "T E A\nQu I N\nS O R\n"


NOTATIONS = {
    "split": SPLIT,
    "bare": "tea\nqin\nsor",
    "bare with Qu": "TEA\nQuIN\nSOR",
    "bare with QU": "TEA\nQUIN\nSOR",
    "Title Case": "Tea\nQin\nSor",
    "tabs": SPLIT.replace(" ", "\t"),
    "doubled tabs": SPLIT.replace(" ", "\t\t"),
    "bars": SPLIT.replace(" ", "|"),
    "wide commas": SPLIT.replace(" ", "，"),
    "wide letters": "ＴＥＡ\nＱＩＮ\nＳＯＲ",
    "a spreadsheet": ",,,\n,T,E,A,\n,Qu,I,N,\n,S,O,R,\n,,,\n",
    "a spreadsheet with a title": '"Round 1, easy",,\n,,\nT,E,A\nQu,I,N\nS,O,R\n',
    "Markdown": "| T | E | A |\n|---|:-:|---|\n| Qu | I | N |\n| S | O | R |",
    "an ASCII box": "+-+-+-+\n|T|E|A|\n+-+-+-+\n|Q|I|N|\n+-+-+-+\n|S|O|R|\n+-+-+-+",
    "a double box": "╔═══════╗\n║ T E A ║\n║ Q I N ║\n║ S O R ║\n╚═══════╝",
    "a code fence": f"```text\n{SPLIT}```\n",
    "boxed tiles": "[T] [E] [A]\n[Qu] [I] [N]\n[S] [O] [R]",
    "invisible characters": "T\u200bEA\n\u200eQIN\nSOR\u2060",
    "a size": "3x3\n\n" + SPLIT,
    "one number": "3\n" + SPLIT,
    "a size and a run": "3 3\nteaqinsor",
    "a size and blank lines": "3 3\nTEA\n\nQIN\n\nSOR",
    "a title and a size": "Sunday puzzle\n3 3\n" + SPLIT,
    "a title over slashes": "Sunday\ntea/qin/sor",
    "a title over a header": "Sunday\nboard:\n" + SPLIT,
    "a title of three words": "Big fun Sunday\n" + SPLIT,
    "an underlined title": "Sunday\n======\n" + SPLIT,
    "front matter": "---\ntitle: x\n---\n" + SPLIT,
    "split with slashes": "T E A / Qu I N / S O R",
    "groups with commas": "tea, quin, sor",
    "a run": "TEAQuINSOR",
    "a split run": "T E A Q I N S O R",
    "hyphens": SPLIT.replace(" ", "-"),
    "spaced hyphens": SPLIT.replace(" ", " - "),
    "Python": repr(ROWS),
    "Python with a name": "board = [\n" + "".join(f"    {row!r},\n" for row in ROWS) + "]\n",
    "Python strings": "['TEA', 'QIN', 'SOR']",
    "tuples": repr(tuple(map(tuple, ROWS))),
    "NumPy": "[['T' 'E' 'A']\n ['Qu' 'I' 'N']\n ['S' 'O' 'R']]",
    "comments": "# top\nT E A  # one\n# between the rows\nQu I N\nS O R\n",
    "numbered comments": "T E A # 1\nQu I N # 2\nS O R # 3\n",
    "Excel's separator line": "sep=;\nT;E;A\nQu;I;N\nS;O;R\n",
    "a first capital": "Tea\nqin\nsor",
    "a roomy box": "| T | E | A |\n|   |   |   |\n| Q | I | N |\n|   |   |   |\n| S | O | R |",
    "ticked words": SPLIT + "\n- [x] tea\n",
    "numbered words": SPLIT + "\n1 - tea\n",
    "JSON": json.dumps({"board": ["TEA", "Qu I N", ["s", "o", "r"]]}),
    "a JSON string": json.dumps({"board": "3 3\nTEA\n\nQIN\nSOR"}),
}


@pytest.mark.parametrize("name", NOTATIONS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"], ids=ascii)
def test_each_notation_is_read_and_formatted(name, ending):
    text = NOTATIONS[name].replace("\n", ending)
    formatted = format_document(parse(text))
    assert read(text) == read(formatted) == ("T E A/QU I N/S O R", [])
    assert format_document(parse(formatted)) == formatted


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("QUAT\nQUIT", "QU U A T/QU U I T"),
        ("q: q\n\nQ Qu", "Q QU"),
        ("__█\n■-.\n?*B", ". . ./. . ./? ? B"),
        ("Th E\nIng A", "TH E/ING A"),
        ("C-T\nDOG", "C . T/D O G"),
        ("2x1\nTh\nEr", "TH/ER"),
        ("[['TH'], ['ER']]", "TH/ER"),
        ("1x9\nCATERWAUL", "C A T E R W A U L"),
        ("CATS\n\ncat\nact", "C A T S"),
        ("CAT/DOG\n---\nABC/DEF", "C A T/D O G"),
        ("A B\n_ _\nC D", "A B/. ./C D"),
        ("CATS\n\nCAT\nACT\nDOG", "C A T S"),
        ("CAT\nDOG\n\ncat\ndog", "C A T/D O G"),
        ("TEAQINSOR\n\ntea\nsin\nnor", "T E A/QU I N/S O R"),
        ("language: es\ndictionary: none\n\nan\u0303o", "A Ñ O"),
        ("dictionary: none\n\nकिताब", "कि ता ब"),
    ],
)
def test_readings(text, rows):
    assert read(text) == (rows, [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("C A T\nD O G\n\n- [x] a", "ambiguous-row"),
        ("A B #\nC D #", "hash-in-row"),
        ("# A B\nC D E", "hash-in-row"),
        ("AB#CD\nEF#GH", "hash-in-row"),
        ("C A T\nD O G # # row two\nS U N", "hash-in-row"),
        ("C # T S # one\nD # G E # two", "hash-in-row"),
        ("# A B # row one\nC D E", "hash-in-row"),
        ("C,A,T\n,,\nR,I,N", "empty-cell"),
        ("C\tA\tT\n\t\t\nR\tI\tN\nD\tO\tG", "empty-cell"),
        ("|C|A|\n| | |\n|R|I|", "empty-cell"),
        ("C\t\tT\nD\t\tG", "empty-cell"),
        ("Easy\nCATS\nDOGE\nRINL\nATER", "ambiguous-row"),
        ("CATS\nDOGE\nRINL\ncats\ndogs", "ambiguous-row"),
        ("SUNDAY\n\nCATS\nDOGE\nRINL", "ambiguous-row"),
        ("CATS/DOGE/RINL/ATER\ncat\ndog", "ambiguous-row"),
        ("catsdogerinlater\nperslatgsineters", "ambiguous-row"),
        ("CATS DOGE RINL ATER\nPERS LATG SINE TERS", "ambiguous-row"),
        ("ThABC\nDEFG\nHIJK\nLMNO", "ambiguous-row"),
        ("ABC D\nD E F G\nH I J K", "ambiguous-row"),
        ("catsdogerinlater\n" * 3, "ambiguous-board"),
        ("Weekly\nrules: big\n---\nC A T\nD O G", "ambiguous-board"),
        ("| C | A |\n| - | - |\n| D | O |", "ambiguous-separator"),
        (" _ _ _\n|C A T|\n|D O G|", "ambiguous-separator"),
        ("C-A-T\nD-O\nR-I-N", "ragged-row"),
        ("A,,B\nC,,D", "empty-cell"),
        (",A,B\nC,D,", "empty-cell"),
        ("A\t\tB\tC\nD\tE\t\tF", "empty-cell"),
        ("CAT\n\nDOG\n\nSUN", "ambiguous-row"),
        ("CATS\nDOGE\n\nQINL\nATER", "ambiguous-row"),
        ("C A T\n\nD O\n\nS U N", "ambiguous-row"),
        ("C A T\nD O G\ncat", "ambiguous-row"),
        ("C A T\nD O G\ncat dog cog", "ambiguous-row"),
        ("Fun\nC A T\nD O G", "ambiguous-row"),
        ("CATSS\nDOGE\nQINL\nATER", "ambiguous-row"),
        ("A B\nC D\n\nE F\nG H", "ambiguous-board"),
        ("abc/def\nghi/jkl", "ambiguous-board"),
        ("CAT DOG", "ambiguous-board"),
        ("- A B\n- C D", "ambiguous-board"),
        ("catsdogeqinlate", "ambiguous-board"),
        (json.dumps(list("ABCDEFGHI")), "ambiguous-board"),
        ("CAT\n---\nDOG", "ambiguous-separator"),
        ("CATS\n----\nDOGE", "ambiguous-separator"),
        ("C A T\n-----\nD O G", "ambiguous-separator"),
        ("É T É", "folded-tile"),
        ("C0TS\nDOGE\nQINL\nATER", "invalid-tile"),
        ("3 4\n" + SPLIT, "size-mismatch"),
        ("board: ab/cd\nboard: ef/gh", "extra-board"),
        ('{"board": ["AB"], "board": ["CD"]}', "duplicate-setting"),
    ],
)
def test_a_guess_is_never_silent(text, code):
    assert code in read(text)[1]
    assert format_document(parse(text)) is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2\n3\n" + TILES, []),
        ("2 3\n" + TILES + "\nbed", ["bed"]),
        ("Sunday\n2\n3\n\nb\ne\nd\n\nr\na\nt\n1\nbed", ["bed"]),
        ("2\n3\nBED\nRAT", []),
        ("BED\nRAT\n2\nBED\nRAT", ["BED", "RAT"]),
        ("BED\nRAT\n2\nbed rat", ["bed", "rat"]),
        ("BED\nRAT\n0", []),
        ("2 3\nB E D\nR A T\n1\nbead", ["bead"]),
        ("Sunday\nBED\nRAT\n1\nbead", ["bead"]),
        ("bed/rat\n2\nbed\nrat", ["bed", "rat"]),
    ],
)
def test_sizes_and_counts(text, words):
    assert_read(text, "B E D/R A T")
    assert boggle_lsp.parse(text)["puzzles"][0].get("words", []) == words


def test_a_large_board_of_one_tile_a_line():
    assert read("30\n30\n" + "a\n" * 899 + "qu\n") == (
        "/".join(["A " * 29 + "A"] * 29 + ["A " * 29 + "QU"]),
        [],
    )


@pytest.mark.parametrize("tiles", [TILES[2:], TILES + "s\n", TILES[2:] + "\nbed"])
def test_a_tile_too_few_or_too_many_is_an_error(tiles):
    assert "ragged-row" in read("2\n3\n" + tiles)[1]


@pytest.mark.parametrize("text", ["AB\nCD\n3\ncab", "2\nAB\nCD\n2\nEF\nGH"])
def test_a_number_that_may_be_no_count_is_doubted(text):
    assert_doubted(text, "A B/C D", "ambiguous-row")


@pytest.mark.parametrize("text", ["A\n1\nB", "CAT\n123\nDOG"])
def test_digits_in_the_place_of_a_row_are_invalid_tiles(text):
    assert set(read(text)[1]) == {"invalid-tile"}
