"""What shows in a file with no configuration."""

import pytest

from tests.editors.neovim.boards import PACK, SUNDAY

CODES = (
    "vim.tbl_map(function(d) return d.code end, vim.diagnostic.get(0, {severity = {min = 'WARN'}}))"
)
UTF_16 = (
    "vim.lsp.config('*', { capabilities = { general = { positionEncodings = { 'utf-16' } } } })\n"
)


def test_lenses_show_and_follow_edits(nvim):
    nvim.open(SUNDAY)
    nvim.sees(
        "C A T S 4×4 · ",
        "quite ✓ length · ✓ path · ✓ valid | ✓ dictionary | 2 pts",
        "go ✗ length · ✓ path · ✗ valid",
        "stinger ✓ length · ✗ path · ✗ valid | ✓ dictionary",
    )
    nvim.type("3GrB")
    nvim.sees("cat ✓ length · ✗ path · ✗ valid")
    nvim.type("u")
    nvim.sees("cat ✓ length · ✓ path · ✓ valid")
    nvim.command("g/stinger/d")
    nvim.stops_seeing("✗ path")


def test_the_lenses_of_words_that_share_a_line_fit_the_window(nvim):
    nvim.open("C A\nT S\n\nwords:\ncat, dog, at\n")
    nvim.sees(" cat, dog, at CAT ✓ 1 pt | DOG ✗ path | AT ✗ length\n")
    nvim.command("Boggle check")
    nvim.sees("q close")
    nvim.command("vertical 1resize 30")
    nvim.sees(" cat, dog, at\nCAT ✓ 1 pt | DOG ✗ path\nAT ✗ length\n")
    nvim.type("q")
    nvim.sees(" cat, dog, at CAT ✓ 1 pt | ")


def test_a_word_list_that_is_changed_removed_and_restored_on_disk(nvim):
    nvim.write("words.txt", "cat\n")
    nvim.open("dictionary: words.txt\n\nC A\nT S\n\nwords:\ncat\n")
    nvim.type("Goacts\x1b")  # Neovim 0.12's own lenses stop refreshing after an edit
    nvim.sees("acts ✓ length · ✓ path · ✓ valid | ✗ dictionary")
    nvim.becomes(CODES, ["not-in-dictionary"])
    nvim.command("Boggle solve")
    nvim.sees("\n1 word · 1 pt\n")
    nvim.write("words.txt", "cat\nacts\n")
    nvim.sees("acts ✓ length · ✓ path · ✓ valid | ✓ dictionary", "\n2 words · 2 pts\nACTS 1\n")
    (nvim.home / "words.txt").unlink()
    nvim.sees("acts ✓ length · ✓ path · ✓ valid | ? dictionary", "\nError: ")
    nvim.write("words.txt", "cat\nacts\nscat\n")
    nvim.sees("acts ✓ length · ✓ path · ✓ valid | ✓ dictionary", "\n3 words · 3 pts\n")
    nvim.type("q")
    nvim.becomes(CODES, [])


def test_a_quick_fix_clears_its_diagnostic(nvim):
    nvim.open("rules: clasic\n\nC A\nT S\n")
    nvim.sees("\nE rules: clasic")
    nvim.type("$")
    nvim.command(
        "lua vim.lsp.buf.code_action({ context = { only = { 'quickfix' } }, apply = true })"
    )
    nvim.sees("\nrules: classic\n")
    nvim.becomes(CODES, [])


def test_the_path_follows_the_cursor(nvim):
    nvim.open(SUNDAY)
    nvim.type("/quite\r")
    nvim.paints("BogglePathStart", ["Qu"])
    nvim.paints("BogglePath", ["I", "T", "E"])
    nvim.paints("BoggleWord", ["quite"])
    nvim.type("k")
    nvim.paints("BogglePath", ["A", "T"])
    nvim.command("call setline(3, 'B  A  T  S')")
    nvim.paints("BogglePath", [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_other_scripts_in_the_second_puzzle_of_a_pack(nvim, encoding):
    nvim.init = (UTF_16 if encoding == "utf-16" else "") + nvim.init
    nvim.open(PACK)
    assert nvim.lua("vim.lsp.get_clients()[1].offset_encoding") == encoding
    nvim.type("G$")
    nvim.paints("BogglePathStart", ["Γ"])
    nvim.paints("BogglePath", ["Α", "Τ", "Ο"])
    nvim.command("Boggle witness")
    nvim.sees("Γ1 Α2", "Τ3 Ο4", "\nC A 2×2")
    nvim.command("Boggle solve")
    nvim.sees("Δεύτερο: 1 word", "\nΓΑΤΟ 1\n")
    # The list stays with its puzzle when another is put before it.
    nvim.command("call appendbufline(winbufnr(1), 3, ['', 'X Y', 'Z W', '', '---'])")
    nvim.sees("X Y 2×2", "Γ1 Α2", "\nΓΑΤΟ 1\n")


def test_the_json_form(nvim):
    nvim.open('{"title": "é", "board": ["C A", "T S"],\n "words": [\n  "cast"]}\n')
    nvim.sees('"cast"]} ✓ length · ✓ path · ✓ valid')
    nvim.command("Boggle witness cast")
    nvim.sees('["C1 A2", "T4 S3"]')


def test_a_lens_numbers_its_word_or_lists_its_board(nvim):
    nvim.open(SUNDAY)
    nvim.type("10G")
    nvim.command("lua vim.lsp.codelens.run()")
    nvim.sees("Qu1 I2 N L\nA T3 E4 R")
    nvim.type("3G")
    nvim.command("lua vim.lsp.codelens.run()")
    nvim.sees("\nSunday: ", "a add")


def test_lenses_show_once_beside_those_of_neovim(nvim):
    nvim.init += "if vim.lsp.codelens.enable then vim.lsp.codelens.enable(true) end\n"
    nvim.open(SUNDAY)
    nvim.type("Gogoad\x1b")
    nvim.sees("goad ✓ length")
    nvim.gives(lambda: nvim.screen().count("4×4"), 1)


@pytest.mark.parametrize(
    ("text", "expected", "comment"),
    [
        (
            "# note\ntitle: No #1\nA ? .\nplayer Ann:\n---\nwords:\nbonus:\n",
            {
                "note": "boggleComment",
                "title": "boggleSetting",
                "#1": "boggleValue",
                "?": "boggleWildcard",
                ".": "boggleBlock",
                "Ann": "bogglePlayer",
                "---": "boggleSeparator",
                "words": "boggleSection",
                "bonus": "boggleSection",
            },
            "# %s",
        ),
        (
            "letter-case: lower\nA B\nwords:\nab\nmessage: Why? 1 = #2.\n",
            {"case": "boggleSetting", "message": "boggleSetting"}
            | dict.fromkeys(["?", "=", "#2"], "boggleValue"),
            "# %s",
        ),
        (
            "A/E RE- -ED X\nvalues:\n12 . 1 1\nmultipliers: DL . 4W .\nwords:\nTL\n",
            {
                "A/E": "boggleSpecialTile",
                "RE-": "boggleSpecialTile",
                "-ED": "boggleSpecialTile",
                "values": "boggleSection",
                "12": "boggleGridValue",
                ".": "boggleBlock",
                "multipliers": "boggleSection",
                "DL": "boggleGridLetter",
                "4W": "boggleGridWord",
                "words": "boggleSection",
                "TL": "",
            },
            "# %s",
        ),
        (
            'words:\n"hot dog" # one\nsharp = C#, say? # two\nhash = "a # b"\n'
            "wrap: no\nboard:\nx=y\n",
            {
                "dog": "bogglePhrase",
                "one": "boggleComment",
                "sharp": "",
                "?": "boggleClue",
                "two": "boggleComment",
                "# b": "boggleClue",
                "wrap": "boggleSetting",
                "board": "boggleSection",
                "=y": "",
            },
            "# %s",
        ),
        (
            '\n{"title": "No #1",\n"wrap": true, "minLetters": 4}\n',
            {
                "title": "boggleJsonKey",
                "#1": "boggleJsonString",
                "true": "boggleJsonLiteral",
                "4": "boggleJsonNumber",
            },
            "",
        ),
    ],
    ids=["text", "message", "grids", "entries", "json"],
)
def test_syntax_and_comments(nvim, text, expected, comment):
    nvim.write("board.boggle", text)
    nvim.start("board.boggle")
    for piece, group in expected.items():
        before = text[: text.index(piece)].split("\n")
        nvim.becomes(
            f"vim.fn.synIDattr(vim.fn.synID({len(before)}, {len(before[-1]) + 1}, 1), 'name')",
            group,
        )
    assert nvim.lua("vim.bo.commentstring") == comment


def test_a_file_that_is_read_again_or_renamed(nvim):
    nvim.open(SUNDAY)
    nvim.write("board.boggle", "D O\nG S\n\nwords:\ndogs\n")
    nvim.command("edit!")
    nvim.sees("D O 2×2", "dogs ✓ length · ✓ path")
    nvim.command("saveas other.boggle")
    nvim.type("Gogods\x1b")
    nvim.sees("gods ✓ length · ✓ path")
    nvim.command("Boggle witness")
    nvim.sees("D3 O2", "G1 S4")


def test_a_buffer_needs_a_name(nvim):
    nvim.start()
    nvim.command("set filetype=boggle")
    nvim.command("Boggle generate")
    nvim.sees("Use :write NAME.boggle, and then :edit.")
    nvim.command("write new.boggle")
    nvim.command("edit")
    nvim.attaches()
    nvim.command("Boggle generate")
    nvim.sees("4×4 · ")
