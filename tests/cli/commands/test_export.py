import io
import json
import signal
import subprocess
import sys
from base64 import b64decode

import pytest

from tests.exporting.browsers import HANGS, MARKED, PDF, FakeBrowser
from tests.exporting.samples import CLASSIC


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text(CLASSIC)
    return path


@pytest.fixture
def browser(tmp_path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("it runs a script as the browser")
    monkeypatch.setenv("BOGGLE_LSP_BROWSER", str(tmp_path / "browser"))
    return FakeBrowser(tmp_path / "browser")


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
        ("sheet.png", "no .png files"),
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


@pytest.mark.parametrize(("form", "name"), [("pdf", "a.html"), ("page", "a.PDF")])
def test_a_format_may_not_contradict_the_name(run, source, form, name):
    ran = run("export", source, "--format", form, "-o", source.parent / name)
    assert (ran.status, (source.parent / name).exists()) == (2, False)
    assert f"--format {form} writes no" in ran.stderr


def test_the_outputs_name_picks_pdf_and_an_earlier_one_is_replaced(run, source, browser):
    output = source.with_name("week.pdf")
    output.write_bytes(MARKED.replace(b"\n", b"\n" + b" " * 20_000, 1))
    assert run("export", source, "-o", output, "--paper", "letter") == (0, "", "")
    assert output.read_bytes() == MARKED
    assert "size: letter" in browser.started()["sheet"]


@pytest.mark.parametrize("theirs", [PDF, MARKED + b"a note\nstartxref\n50\n%%EOF\n"])
def test_another_pdf_or_an_annotated_export_takes_force(run, source, browser, theirs):
    output = source.with_name("week.pdf")
    output.write_bytes(theirs)
    assert "is not an export" in run("export", source, "-o", output).stderr
    assert output.read_bytes() == theirs
    assert run("export", source, "-o", output, "--force").status == 0
    assert output.read_bytes() == MARKED


def test_a_pdf_goes_to_a_pipe_but_not_to_a_terminal(run, source, browser):
    pipe = io.BytesIO()
    assert run("export", source, "--format", "pdf", output=pipe).status == 0
    assert pipe.getvalue() == MARKED
    ran = run("export", source, "--format", "pdf", terminal=True)
    assert (ran.status, ran.stdout, "-o NAME.pdf" in ran.stderr) == (2, "", True)


def test_a_pdf_as_json_is_an_export_too(run, source, browser):
    command = ["export", source, "--format", "pdf", "--json"]
    assert b64decode(json.loads(run(*command, terminal=True).stdout)["content"]) == MARKED
    output = source.with_name("week.json")
    assert [run(*command, "-o", output).status for _ in range(2)] == [0, 0]
    output.write_text('{"mediaType": "application/pdf", "content": "theirs"}')
    assert "is not an export" in run(*command, "-o", output).stderr


def test_a_failed_print_leaves_the_earlier_pdf(run, source, browser):
    FakeBrowser(browser.path, "sys.exit(3)")
    output = source.with_name("week.pdf")
    output.write_bytes(MARKED)
    ran = run("export", source, "-o", output)
    assert (ran.status, output.read_bytes()) == (2, MARKED)
    assert "made no PDF: it ended with status 3" in ran.stderr


def test_ctrl_c_ends_the_browser_and_writes_nothing(source, browser):
    FakeBrowser(browser.path, HANGS)
    output = source.with_name("week.pdf")
    command = [sys.executable, "-m", "boggle_lsp", "export", source, "-o", output]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as program:
        browser.started()
        program.send_signal(signal.SIGINT)
        assert (program.stderr.read(), program.wait()) == (b"", -signal.SIGINT)
    browser.assert_gone()
    assert not output.exists()
