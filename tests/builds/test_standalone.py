"""The standalone server for Linux runs from its archive, with no Python and an old glibc."""

import json
import re
import shutil
import sys

import pytest

from boggle_lsp.version import VERSION
from tests.builds.installs import INTERFACE_TESTS, QUICK_TESTS, run
from tests.wire import COMMAND, ROOT


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (archive,) = (ROOT / "dist/standalone").glob(f"boggle-lsp-{VERSION}-linux-*.tar.gz")
    place = tmp_path_factory.mktemp("Müller's files")
    shutil.unpack_archive(archive, place)
    return place / "boggle-lsp"


@pytest.fixture
def alone(folder, tmp_path):
    """Runs the program with nothing in its environment but a home."""
    return lambda *line, environment=(): run(
        "env", "-i", f"HOME={tmp_path}", *environment, folder / "boggle-lsp", *line, cwd=tmp_path
    )


def test_it_runs_on_the_compiled_kernel_and_makes_what_the_package_makes(alone):
    assert alone("--version") == run(*COMMAND, "--version")
    line = ["generate", "--seed", "2", "--language", "de", "--words", "Käse", "--size", "5x5"]
    assert alone(*line) == run(*COMMAND, *line)


@pytest.mark.parametrize("export", ["sheet", "page", "svg"])
def test_it_has_the_templates_shapes_and_translations(alone, tmp_path, export):
    puzzle = tmp_path / "été.boggle"
    game = ["--rules", "word-find", "--language", "fr", "--shape", "star", "--words", "été,comète"]
    alone("generate", *game, "-o", puzzle)
    line = ["export", puzzle, "--format", export]
    assert alone(*line) == run(*COMMAND, *line)


def test_it_reads_word_files_and_old_encodings(alone, tmp_path):
    import docx

    document = docx.Document()
    document.add_paragraph("comète")
    document.save(tmp_path / "list.docx")
    (tmp_path / "list.txt").write_text("comète\nplanète\n", encoding="cp1252")
    for name in ("list.docx", "list.txt"):
        assert "\ncomète\n" in alone("generate", "--rules", "word-find", "--words-file", name)


def test_a_browser_does_not_get_its_libraries(folder, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "[$LD_LIBRARY_PATH]" >{tmp_path}/seen\n')
    browser.chmod(0o755)
    params = {"puzzle": ["CA", "TS"], "format": "pdf"}
    request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "boggle/export", "params": params})
    own = {"BOGGLE_LSP_BROWSER": str(browser), "LD_LIBRARY_PATH": "/opt/mine"}
    run(folder / "boggle-lsp", "rpc", stdin=request + "\n", **own)
    assert (tmp_path / "seen").read_text() == "[/opt/mine]\n"


def test_it_needs_no_later_glibc_than_vs_code_does(folder):
    symbols = run("objdump", "-T", folder / "boggle-lsp", *folder.rglob("*.so*"))
    assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", symbols))) <= 28


def test_it_has_no_links_and_has_the_licences(folder):
    assert [file for file in folder.rglob("*") if file.is_symlink()] == []
    for licence in ("licences/*python/*", "_internal/pygls-*/**/LICENSE*", "**/SCOWL-COPYRIGHT"):
        assert any(folder.glob(licence)), licence


def test_it_passes_the_protocol_and_command_line_tests(folder):
    program = {"BOGGLE_LSP_STANDALONE": str(folder / "boggle-lsp")}
    assert " passed" in run(sys.executable, *QUICK_TESTS, *INTERFACE_TESTS, **program)
