import json

import pytest

from tests.marked import assert_diagnostics

BLANK = "? ? ? ?\n" * 4


@pytest.mark.parametrize("flags", [[], ["--refill"], ["--count", "2"]])
def test_the_command_fills_a_pack_with_no_repeats(run, flags):
    head = "dictionary: easy\nno-repeats: 4\nmin-words: 40\n"
    board = "S T A R\nE N I L\nD O G S\nA M E T\n" if "--refill" in flags else BLANK
    made = run("generate", "-", "--seed", "1", *flags, stdin=head + f"---\n{board}" * 5)
    assert made.status == 0 and "?" not in made.stdout
    assert_diagnostics(made.stdout)


@pytest.mark.parametrize(
    ("source", "flags"),
    [
        (f"date: 2027-12-31\n{BLANK}", []),
        (BLANK, ["--date", "2027-12-31"]),
        (json.dumps({"date": "2027-12-31", "board": BLANK}), []),
        (f"date: 2027-12-31\n---\n{BLANK}", []),
        (None, ["--date", "2027-12-31"]),
    ],
)
def test_the_boards_of_a_count_fall_on_day_after_day(run, source, flags):
    made = run("generate", *(["-"] if source else []), "--count", "3", *flags, stdin=source or "")
    headings = run("solve", "-", "--top", "0", stdin=made.stdout).stdout.splitlines()
    days = [line[-11:-1] for line in headings if line.startswith("Puzzle")]
    assert days == ["2027-12-31", "2028-01-01", "2028-01-02"]
