import pytest

import boggle_lsp
from tests.document.board.readings import assert_read, read
from tests.document.fixes import after_first_fix

BRACES = "{{'G','O','L'},\n {'A','T','D'},\n {'S','E','N'}}"
BRACKETS = BRACES.replace("{", "[").replace("}", "]")


@pytest.mark.parametrize(
    "text",
    [
        BRACES,
        BRACES.replace("\n", ""),
        BRACES.replace("'", '"'),
        f"char[][] board = {BRACES};",
        f"private static final char[][] BOARD = new char[][] {BRACES};",
        f"char board[3][3] =\n{BRACES};",
        "char board[M][N] = {\n  {'G','O','L'},\n  {'A','T','D'},\n  {'S','E','N'},\n};",
        f"std::vector<std::vector<char>> board = {BRACES};",
        f"board := [][]byte{BRACES}",
        f"const board: string[][] = {BRACKETS};",
        f"board = {BRACKETS}",
        f"board = np.array({BRACKETS})",
        f"```c++\n{BRACES}\n```",
        '{"GOL", "ATD", "SEN"}',
        'const char *rows[] = {"GOL",\n"ATD",\n"SEN"};',
        "['G O L', 'A T D', 'S E N']",
        '# mine\n["G O L", "A T D", "S E N"]',
        '```json\n[\n  "GOL",\n  "ATD",\n  "SEN"\n]\n```',
    ],
)
def test_arrays_are_read(text):
    assert_read(text, "G O L/A T D/S E N")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("{{'G','O'},{'A','T'}}", "G O/A T"),
        ("char b[2][2] = {'G','O','A','T'};", "G O/A T"),
        ("{{'G'},{'A'}}", "G/A"),
        ('# mine\n["GO", "AT"]', "G O/A T"),
        ("Round one = (easy)\nC A T S\nD O G E", "C A T S/D O G E"),
    ],
)
def test_small_arrays_and_look_alikes(text, rows):
    assert_read(text, rows)


def test_a_comment_from_code_is_named_and_mended():
    text = "{{'G','O'}, // first row\n {'A','T'}}"
    assert read(text) == ("", ["invalid-tile"])
    assert_read(after_first_fix(text, "invalid-tile"), "G O/A T")


def test_a_row_with_an_equals_sign_is_no_declaration():
    assert read("A B\nC =\nD E") == ("", ["invalid-tile"])


@pytest.mark.parametrize(
    "text",
    [
        "🇧 🇪 🇦\n🇸 🇷 🇲",
        "🇧🇪🇦\n🇸🇷🇲",
        "🇧\u200b🇪\u200b🇦\u200b\n🇸\u200c🇷\u200d🇲",
        "🅱\ufe0f🇪🅰\ufe0e\n🇸🇷Ⓜ\ufe0f",
        "🄱🄴🄰\n🅢🅡🅜",
        "ⓑ ⓔ ⓐ\nⓈ Ⓡ Ⓜ",
        '[["🇧", "🇪", "🅰\ufe0f"], "🇸🇷🇲"]',
    ],
    ids=ascii,
)
def test_emoji_letters_are_letters(text):
    assert_read(text, "B E A/S R M")


def test_a_flag_in_a_title_stays_a_flag():
    assert boggle_lsp.parse("🇫🇷 Sunday\nC A T\nD O G")["puzzles"][0]["title"] == "🇫🇷 Sunday"
