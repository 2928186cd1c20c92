import json

import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "week").mkdir()
    (tmp_path / "game-night.boggle").write_text("X Y Z\n")
    (tmp_path / "abcdefghi").write_text("X Y Z\n")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("argument", "rows"),
    [
        ("catsdogeqinlater", "CATS DOGE QUINL ATER"),
        ("cats doge qinl ater", "CATS DOGE QUINL ATER"),
        ("catdogsun", "CAT DOG SUN"),
        ("a.c/d?f/g.h", "A.C D?F G.H"),
        ("cat/dog", "CAT DOG"),
        ("C A T", "CAT"),
        ("abcdefghi", "XYZ"),  # a file of that name wins
    ],
)
def test_an_argument_that_is_plainly_a_board_is_one(run, argument, rows):
    solved = run("solve", argument, "--json", "--dictionary", "none")
    assert " ".join(map("".join, json.loads(solved.stdout)["board"])) == rows
    assert bool(solved.stderr) == (argument == "catdogsun")


@pytest.mark.parametrize(
    ("argument", "advice"),
    [
        ("sunday", "write its rows"),
        ("wednesday", ""),
        ("crossword", ""),
        ("gamenight", "Did you mean game-night.boggle?"),
        ("wednesday.boggle", ""),
        ("wednesday.bogle_", ""),
        ("wednesday.boggel", ""),
        ("my_puzzle", ""),
        ("one-two-six", ""),
        ("boards/monday", ""),
        ("week/four", ""),
        ("weak/four", ""),
        ("week/four/five", ""),
        ("./a/b", ""),
        ("cats/doge/qin/ater", "Nor is it a board: Row 3 has 3 tiles"),
    ],
)
def test_a_mistyped_name_is_an_error(run, argument, advice):
    solved = run("solve", argument)
    assert (solved.status, solved.stdout) == (2, "")
    assert f"{argument} cannot be read" in solved.stderr and advice in solved.stderr


def test_the_other_commands_take_one_too(run):
    assert run("score", "catsdogeqinlater").stdout == "catsdogeqinlater\t797\t398\n"
    assert run("witness", "cat/dog", "goat").status == 0
    assert run("judge", "cat/dog", "goat", "toad").status == 0
    assert run("format", "cat/dog/sun").status == run("check", "cat/dog/sun").status == 2
