"""Patterns in paths, which the shells of Windows leave to the program."""

import json
import os

import pytest


@pytest.fixture(autouse=True)
def puzzles(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a.boggle", "b.boggle", ".c.boggle", "[1] old/d.boggle", "new/e.boggle"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("C  A T\n\ndog\n")


def checked(run, *paths):
    problems = json.loads(run("check", "--json", *paths).stdout)
    return [problem["file"].replace(os.sep, "/") for problem in problems]


@pytest.mark.parametrize(
    ("pattern", "files"),
    [
        ("*.boggle", ["a.boggle", "b.boggle"]),
        ("?.boggle", ["a.boggle", "b.boggle"]),
        ("*/*.boggle", ["[1] old/d.boggle", "new/e.boggle"]),
        ("[1] old/*.boggle", ["[1] old/d.boggle"]),
        ("ne*", ["new/e.boggle"]),
    ],
)
def test_a_pattern_stands_for_what_it_matches(run, pattern, files):
    assert checked(run, pattern) == files


def test_format_takes_a_pattern_too(run):
    ran = run("format", "--check", "*.boggle")
    assert (ran.status, ran.stdout.count(".boggle")) == (1, 2)


def test_a_pattern_that_matches_nothing_is_an_error(run):
    ran = run("check", "*.bogle")
    assert ran.status == 2
    assert "*.bogle cannot be read: there is no such file" in ran.stderr


@pytest.mark.posix("has * in a file's name")
def test_a_file_with_the_name_of_the_pattern_wins(run, tmp_path):
    (tmp_path / "*.boggle").write_text("C A T\n\ndog\n")
    assert checked(run, "*.boggle") == ["*.boggle"]
