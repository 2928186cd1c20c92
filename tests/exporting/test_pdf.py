"""How the browser is found, run and ended. `tests/browser` prints with a real one."""

import os
import plistlib
import tempfile
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import boggle_lsp
from boggle_lsp.engine.budget import Cancel, Cancelled
from boggle_lsp.exporting import pdf
from tests.exporting.browsers import HANGS, MARKED, PRINTS, FakeBrowser
from tests.exporting.samples import CLASSIC
from tests.wire import Wire

pytestmark = pytest.mark.posix("runs a script as the browser")


@pytest.fixture
def browser_that(tmp_path, monkeypatch):
    def install(then=PRINTS):
        browser = FakeBrowser(tmp_path / "my bröwser", then)
        monkeypatch.setenv("BOGGLE_LSP_BROWSER", str(browser.path))
        return browser

    return install


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """Has no browser and no locale, and is at home in `tmp_path`."""
    for name in ("BOGGLE_LSP_BROWSER", "LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:.")
    monkeypatch.setattr(pdf, "_SNAPS", tmp_path / "snaps")
    monkeypatch.setattr(pdf, "_MAC_APPS", ["Test Browser"])
    monkeypatch.chdir(tmp_path)


def printed(source=CLASSIC, **params):
    return b64decode(boggle_lsp.export(source, "pdf", **params)["content"])


def refusal(source=CLASSIC):
    with pytest.raises(boggle_lsp.BoggleError) as raised:
        printed(source)
    return raised.value


@pytest.mark.parametrize("answers", [True, False])
def test_it_is_the_sheet_with_its_problems(browser_that, answers):
    browser = browser_that()
    sheet = boggle_lsp.export("A R S E", answers=answers)
    result = boggle_lsp.export("A R S E", "pdf", answers=answers, paper="letter")
    assert (result["mediaType"], b64decode(result["content"])) == ("application/pdf", MARKED)
    assert result["problems"] == sheet["problems"] != []
    size = "<style>@page { size: letter; }</style>"
    assert browser.started()["sheet"] == sheet["content"].replace("</head>", f"{size}</head>")


def test_a_puzzle_that_no_sheet_takes_is_refused(browser_that):
    browser_that()
    assert refusal("? ?\n? ?").data["problems"][0]["code"] == "unfilled-board"


def test_only_a_pdf_has_a_paper():
    with pytest.raises(boggle_lsp.BoggleError, match="only in the format pdf"):
        boggle_lsp.export(CLASSIC, paper="a4")


@pytest.mark.parametrize(
    ("variables", "paper"),
    [
        ({}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "ca_ES@valencia"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
    ],
)
def test_the_paper_is_the_regions(bare_machine, browser_that, monkeypatch, variables, paper):
    browser = browser_that()
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    printed()
    assert f"size: {paper};" in browser.started()["sheet"]


def test_a_macs_region_is_in_its_preferences(bare_machine, browser_that, tmp_path):
    browser = browser_that()
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLocale": "es_MX"}))
    printed()
    assert "size: letter;" in browser.started()["sheet"]


@pytest.mark.parametrize(
    "place",
    [
        "bin/microsoft-edge",
        "Applications/Test Browser.app/Contents/MacOS/Test Browser",
        "Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
    ],
)
def test_the_usual_places_are_searched(bare_machine, monkeypatch, tmp_path, place):
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path / "Program Files (x86)"))
    FakeBrowser(tmp_path / place)
    assert printed() == MARKED


@pytest.mark.parametrize("wrapper", [None, "bin/chromium-browser"])
def test_a_snap_gets_a_folder_that_it_can_read(bare_machine, monkeypatch, tmp_path, wrapper):
    browser = FakeBrowser(tmp_path / "snaps/chromium")
    if wrapper:
        browser = FakeBrowser(tmp_path / wrapper)
        monkeypatch.setenv("BOGGLE_LSP_BROWSER", f"~/{wrapper}")
    printed()
    assert Path(browser.started()["folder"]).parent == tmp_path / "snap/chromium/common"


def test_a_program_beside_the_puzzle_is_no_browser(bare_machine, tmp_path):
    for place in ("chromium", "Google/Chrome/Application/chrome.exe"):
        FakeBrowser(tmp_path / place)
    error = refusal()
    assert error.code == "cannot-print"
    assert "Install one" in str(error) and "export the sheet as HTML" in str(error)


def test_no_other_browser_stands_in_for_the_named_one(bare_machine, monkeypatch, tmp_path):
    FakeBrowser(tmp_path / "bin/chromium")
    monkeypatch.setenv("BOGGLE_LSP_BROWSER", "crome")
    assert str(refusal()).startswith("BOGGLE_LSP_BROWSER is crome, which is no program.")


@pytest.mark.parametrize(("user", "has_sandbox"), [(0, False), (1000, True)])
def test_only_root_loses_the_sandbox(browser_that, monkeypatch, user, has_sandbox):
    browser = browser_that()
    monkeypatch.setattr(os, "geteuid", lambda: user)
    printed()
    assert ("--no-sandbox" not in browser.started()["arguments"]) == has_sandbox


def test_a_browser_that_prints_and_stays_is_ended(browser_that, monkeypatch, tmp_path):
    browser = browser_that(f"{PRINTS}; {HANGS}")
    (tmp_path / "é #1 %41").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "é #1 %41"))
    assert printed() == MARKED
    notes = browser.started()
    assert f"--user-data-dir={notes['folder']}/profile" in notes["arguments"]
    browser.assert_gone()


@pytest.mark.parametrize(
    ("then", "cause"),
    [
        ("sys.exit('no display')", "it ended with status 1, after “no display”"),
        ("output.write_bytes(b'%PDF-1.4 and no more')", "it ended with status 0"),
        ("pass", "it ended with status 0"),
    ],
)
def test_a_browser_that_fails(browser_that, then, cause):
    browser = browser_that(then)
    error = refusal()
    assert (error.code, cause in str(error)) == ("cannot-print", True)
    browser.assert_gone()


def test_a_browser_that_cannot_start(browser_that):
    browser_that().path.write_bytes(b"\0")
    assert "made no PDF: exec format error" in str(refusal())


def test_a_browser_that_hangs(browser_that, monkeypatch):
    browser_that(HANGS)
    monkeypatch.setattr(pdf, "_TIMEOUT", 0)
    assert "it was still running after" in str(refusal())


def test_cancelling_ends_the_browser(browser_that):
    browser = browser_that(HANGS)
    cancel = Cancel()
    with ThreadPoolExecutor() as pool:
        printing = pool.submit(pdf.print_to_pdf, "", None, cancel)
        browser.started()
        cancel.set()
    assert isinstance(printing.exception(), Cancelled)
    browser.assert_gone()


def test_the_browser_keeps_off_the_servers_streams(browser_that):
    browser = browser_that(f"print('Content-Length: 9', flush=True); {PRINTS}")
    with Wire() as wire:
        result = wire.start().call("boggle/export", {"text": CLASSIC, "format": "pdf"})
        wire.stop()
    assert (b64decode(result["content"]), browser.started()["stdin"]) == (MARKED, "")
