""":Boggle export."""

import resource

from tests.editors.neovim.boards import PACK
from tests.exporting.browsers import HANGS, MARKED, FakeBrowser

# It draws no remark, and so no prompt.
PETS = "title: Pets\n\nC A T\nX X S\n\nwords:\ncat\n"


def exported(nvim, line, name):
    nvim.command(line)
    nvim.sees(f"Wrote {name}.")
    return (nvim.home / name).read_text(encoding="utf-8")


def test_each_format_is_named_after_the_file(nvim):
    nvim.open(PETS)
    nvim.command("1s/Pets/Not saved")
    sheet = exported(nvim, "Boggle export", "board-sheet.html")
    assert "Not saved" in sheet and "<script" not in sheet
    assert "<script" in exported(nvim, "Boggle export page", "board-page.html")
    picture = exported(nvim, "Boggle export svg", "board.svg")
    assert picture.rstrip().endswith("</svg>")
    assert exported(nvim, "Boggle export %:r\\ cat.svg word=cat", "board cat.svg") != picture
    assert len(exported(nvim, "Boggle export ~/bare.html answers=false", "bare.html")) < len(sheet)


def test_a_pack_is_exported_whole_or_by_the_puzzle(nvim):
    nvim.open(PACK.replace("language: el", "language: el\nrude: allow"))
    (nvim.home / "out").mkdir()
    nvim.type("G")
    whole = exported(nvim, "Boggle export out", "out/board-sheet.html")
    assert "First" in whole and "Δεύτερο" in whole
    one = exported(nvim, "Boggle export sheet puzzles=this", "board-2-sheet.html")
    assert "First" not in one and "Δεύτερο" in one
    assert "Γ" in exported(nvim, "Boggle export svg", "board-2.svg")


def test_a_file_is_replaced_only_when_asked(nvim):
    mine = nvim.write("board.svg", "mine")
    nvim.open(PETS)
    nvim.command("Boggle export svg")
    nvim.sees("board.svg exists. :Boggle! export replaces it.")
    assert mine.read_text() == "mine"
    assert "<svg" in exported(nvim, "Boggle! export svg", "board.svg")


def test_a_failed_write_leaves_the_old_file_whole(nvim):
    mine = nvim.write("board.svg", "mine")
    nvim.open(PETS)
    resource.prlimit(nvim.lua("vim.uv.os_getpid()"), resource.RLIMIT_FSIZE, (500, 500))
    nvim.lua("vim.uv.new_signal():start('sigxfsz', function() end)")
    nvim.command("Boggle! export svg")
    nvim.sees("board.svg was not written: ")
    assert (mine.read_text(), list(nvim.home.glob(".*.tmp"))) == ("mine", [])


def test_a_link_and_the_permissions_stay_but_the_puzzle_is_never_replaced(nvim):
    target = nvim.write("target.svg", "old")
    target.chmod(0o640)
    (nvim.home / "board.svg").symlink_to(target)
    nvim.open(PETS)
    assert exported(nvim, "Boggle! export svg", "board.svg") == target.read_text()
    assert target.stat().st_mode & 0o777 == 0o640
    (nvim.home / "own.svg").symlink_to("board.boggle")
    nvim.command("Boggle! export own.svg")
    nvim.sees("own.svg is the puzzle's own file.")


def test_a_pdf_keeps_its_bytes_and_replaces_a_file_only_when_asked(nvim):
    browser = FakeBrowser(nvim.home / "browser")
    nvim.environment["BOGGLE_LSP_BROWSER"] = str(browser.path)
    mine = nvim.write("board.pdf", "mine")
    nvim.open(PETS)
    nvim.command("Boggle export pdf")
    nvim.sees("board.pdf exists. :Boggle! export replaces it.")
    assert mine.read_text() == "mine"
    nvim.command("Boggle! export board.pdf paper=letter")
    nvim.sees("Wrote board.pdf.")
    assert mine.read_bytes() == MARKED
    assert "size: letter" in browser.started()["sheet"]


def test_cancel_ends_the_browser(nvim):
    browser = FakeBrowser(nvim.home / "browser", HANGS)
    nvim.environment["BOGGLE_LSP_BROWSER"] = str(browser.path)
    nvim.open(PETS)
    nvim.command("Boggle export pdf")
    browser.started()
    nvim.command("Boggle cancel")
    browser.assert_gone()
    assert not (nvim.home / "board.pdf").exists()


def test_a_missing_browser_and_a_server_without_pdf_are_told(nvim):
    nvim.environment["BOGGLE_LSP_BROWSER"] = "crome"
    nvim.open(PETS)
    nvim.command("Boggle export pdf")
    nvim.sees("crome, which is no program", "[cannot-print]")
    nvim.type("\x03")
    nvim.lua("table.remove(require('boggle.schemas').params(1, 'boggle/export').format.enum)")
    nvim.command("Boggle export pdf")
    nvim.sees("This boggle-lsp cannot make a PDF. Upgrade it")
    assert not (nvim.home / "board.pdf").exists()


def test_remarks_are_shown(nvim):
    nvim.open("rude: hide\n\nS H\nT I\n")
    exported(nvim, "Boggle export", "board-sheet.html")
    nvim.sees("\nLine 3: The board spells 1 rude word", "[rude-word]")


def test_a_fault_is_told_and_writes_nothing(nvim):
    nvim.open(PETS + "\n---\n\nC A\nT\n")
    before = set(nvim.home.glob("[!.]*"))
    for line, message in {
        "Boggle export a.png": 'a file that ends in .pdf, .html or .svg, not "a.png".',
        "Boggle export pdf a.html": "The file of a PDF must end in .pdf",
        "Boggle export shet a.html": 'sheet, page, svg or pdf before the file, not "shet".',
        "Boggle! export page board.boggle": "The file of a page must end in .html",
        "Boggle export svg nowhere/a.svg": "nowhere/a.svg was not written: no such file",
        "Boggle export": "[invalid-puzzle]",
    }.items():
        nvim.command(line)
        nvim.sees(message)
    assert set(nvim.home.glob("[!.]*")) == before


def test_completion(nvim):
    nvim.write("site map.html", "")
    nvim.write("week.pdf", "")
    nvim.open(PETS)
    options = ["answers=", "paper=", "puzzles=", "word="]
    nvim.completes("Boggle export ", ["sheet", "page", "svg", "pdf", *options])
    assert nvim.offers("Boggle! export page s") == ["site\\ map.html"]
    assert nvim.offers("Boggle export page site\\ map.html ") == options
    assert nvim.offers("Boggle! export we") == ["week.pdf"]
    assert nvim.offers("Boggle export pdf paper=") == ["paper=a4", "paper=letter"]
    nvim.completes("Boggle export svg word=cats", ["word=CATS"])
