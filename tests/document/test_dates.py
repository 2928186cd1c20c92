import datetime

import pytest

import boggle_lsp
from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve_all
from tests.marked import assert_diagnostics


def days(*parts, **overrides):
    puzzles = resolve_all(parse("\n---\n".join(parts)), overrides)
    return [puzzle.date and puzzle.date.strftime("%m-%d") for puzzle in puzzles]


def test_each_puzzle_is_a_day_after_the_one_before():
    assert days("date: 2028-02-28", "AB", "CD", "EF") == ["02-28", "02-29", "03-01"]
    assert days("date: 2027-03-01", "AB", "date: 2027-03-08\nCD", "EF") == [
        "03-01",
        "03-08",
        "03-09",
    ]
    assert days("AB", "date: 2027-03-08\nCD", "EF") == [None, "03-08", "03-09"]


def test_an_override_is_the_first_day():
    assert days("AB", "date: 2027-03-08\nCD", date="2027-05-01") == ["05-01", "05-02"]


@pytest.mark.parametrize("date", ["2027-02-29", "1/3/2027", "20270301", "0000-01-01", "9999-12-31"])
def test_a_day_that_is_not_in_the_calendar_is_an_error(date):
    assert "such as 2027-03-01" in assert_diagnostics(f"date: «invalid-setting:{date}»\nC A T")
    with pytest.raises(boggle_lsp.BoggleError, match="such as 2027-03-01"):
        boggle_lsp.export("C A T", "page", date=date)


def test_python_may_give_a_date_object():
    (puzzle,) = boggle_lsp.generate(date=datetime.date(2027, 2, 3))["puzzles"]
    assert "date: 2027-02-03" in puzzle["text"]
