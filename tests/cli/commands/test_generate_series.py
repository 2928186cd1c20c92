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


def test_a_puzzle_keeps_its_date_in_its_pack_and_out_of_it(run):
    pack = "date: 2027-03-01\n---\nC A T\n---\nD O G\n---\n? ? ?\n"
    assert run("generate", "-", stdin=pack).stdout.count("date:") == 1
    assert "date: 2027-03-03" in run("generate", "-", "--index", "2", stdin=pack).stdout


def test_words_that_earlier_fills_used_up_prove_nothing(run, tmp_path):
    (tmp_path / "two.txt").write_text("stone\nstore\n")
    head = f"dictionary: {tmp_path}/two.txt\nno-repeats: 5\nmin-words: 1\n"
    made = run("generate", "-", stdin=head + "---\nS T O ? E\n" * 3)
    assert "Puzzle 3 is left as it was" in made.stderr and "[search-exhausted]" in made.stderr


def test_a_flag_that_is_looser_than_the_file_is_a_warning(run):
    flags = ["--no-repeats", "7", "--max-plurals", "20%"]
    made = run("generate", "-", *flags, stdin="no-repeats: 4\n" + f"---\n{BLANK}" * 2)
    assert made.stderr.count("no-repeats is 4 in the file") == 1
