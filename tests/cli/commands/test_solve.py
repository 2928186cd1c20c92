from tests.wire import cli


def test_solve_is_plain_when_piped():
    solved = cli("solve", "-", "--dictionary", "common", stdin="title: \x1b[31mred\nC A T S\n")
    assert solved.stdout == (
        "\\x1b[31mred\n\n  C  A  T  S\n\n4 letters (1 word, 1 point each)\n  CATS\n\n"
        "3 letters (1 word, 1 point each)\n  CAT\n\n2 words, 2 points\n"
    )
