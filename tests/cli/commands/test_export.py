import json

import pytest

from tests.exporting.samples import CLASSIC


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text(CLASSIC)
    return path


def test_the_sheet_goes_to_standard_output_and_remarks_to_standard_error(run):
    ran = run("export", "-", stdin="A R S E")
    assert (ran.status, ran.stdout[:15]) == (0, "<!DOCTYPE html>")
    assert ran.stderr.startswith("<stdin>:1:1: information: ")


def test_the_key_can_be_left_out(run, source):
    assert "GOAT" in run("export", source).stdout
    assert "GOAT" not in run("export", source, "--no-answers").stdout


def test_the_result_can_be_had_as_json(run, source):
    assert json.loads(run("export", source, "--json").stdout)["mediaType"] == "text/html"


def test_the_outputs_name_picks_svg_and_an_earlier_export_is_replaced(run, source, tmp_path):
    output = tmp_path / "board.svg"
    assert run("export", source, "-o", output) == (0, "", "")
    assert run("export", source, "-o", output, "--word", "goat") == (0, "", "")
    assert 'data-word="GOAT"' in output.read_text()


@pytest.mark.parametrize(
    "link",
    [
        None,
        pytest.param("symlink_to", marks=pytest.mark.posix("makes a symbolic link")),
        "hardlink_to",
    ],
)
def test_the_source_is_never_overwritten(run, source, link):
    output = source.with_name("other.html") if link else source
    if link:
        getattr(output, link)(source)
    ran = run("export", source, "-o", output)
    assert (ran.status, source.read_text()) == (2, CLASSIC)
    assert "is a source or a word list" in ran.stderr


def test_a_word_list_is_never_overwritten(run, source):
    words = source.with_name("words.txt")
    words.write_text("cat\n")
    ran = run("export", source, "--dictionary", words, "-o", words)
    assert (ran.status, words.read_text()) == (2, "cat\n")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("week.boggle", "no .boggle files"),
        ("sheet.pdf", "no .pdf files"),
        ("missing/sheet.html", "its folder does not exist"),
    ],
)
def test_an_unfit_output_is_refused(run, source, name, message):
    ran = run("export", source, "-o", source.parent / name)
    assert (ran.status, (source.parent / name).exists()) == (2, False)
    assert message in ran.stderr


def test_a_refusal_leaves_the_earlier_export(run, tmp_path):
    output = tmp_path / "sheet.html"
    output.write_text("earlier")
    ran = run("export", "-", "-o", output, "--force", stdin="C A T\n---\ntitle: Tue\n? ?")
    assert (ran.status, output.read_text()) == (2, "earlier")
    assert "<stdin>:4:1: error: Puzzle 2 (Tue): " in ran.stderr
