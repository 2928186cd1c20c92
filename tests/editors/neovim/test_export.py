""":Boggle export."""

from tests.editors.neovim.boards import PACK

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


def test_remarks_are_shown(nvim):
    nvim.open("rude: hide\n\nS H\nT I\n")
    exported(nvim, "Boggle export", "board-sheet.html")
    nvim.sees("\nLine 3: The board spells 1 rude word", "[rude-word]")


def test_a_fault_is_told_and_writes_nothing(nvim):
    nvim.open(PETS + "\n---\n\nC A\nT\n")
    before = set(nvim.home.glob("[!.]*"))
    for line, message in {
        "Boggle export pdf": 'a file that ends in .html or .svg, not "pdf".',
        "Boggle export shet a.html": 'export takes sheet, page or svg before the file, not "shet".',
        "Boggle! export page board.boggle": "The file of a page must end in .html",
        "Boggle export svg nowhere/a.svg": "nowhere/a.svg was not written: no such file",
        "Boggle export": "[invalid-puzzle]",
    }.items():
        nvim.command(line)
        nvim.sees(message)
    assert set(nvim.home.glob("[!.]*")) == before


def test_completion(nvim):
    nvim.write("site map.html", "")
    nvim.open(PETS)
    options = ["answers=", "puzzles=", "word="]
    nvim.completes("Boggle export ", ["sheet", "page", "svg", *options])
    assert nvim.offers("Boggle! export page s") == ["site\\ map.html"]
    assert nvim.offers("Boggle export page site\\ map.html ") == options
    nvim.completes("Boggle export svg word=cats", ["word=CATS"])
