"""With answers hidden, nothing shows one until a command asks for it by name."""

from tests.editors.neovim.boards import SUNDAY
from tests.editors.neovim.editor import ROOT, first_lua_block


def test_the_snippet_of_the_manual_hides_every_answer(nvim):
    nvim.init += first_lua_block(ROOT / "docs/editors.md")
    nvim.open(SUNDAY)
    nvim.sees("C A T S 4×4\n", "quite ✓ length · ✓ path · ✓ valid")
    nvim.completes("Boggle witness ", ["CAT", "QUITE", "LEGS", "GO", "STINGER", "limit="])
    for line in ["Boggle", "3 | lua vim.lsp.codelens.run()"]:
        nvim.command(line)
        nvim.sees("\nSunday: 3 of 5 words score\n")
        nvim.type("q")
        nvim.stops_seeing("q close")
    nvim.command("Boggle trace")
    nvim.sees("Give a word")
    nvim.command("Boggle solve")
    nvim.sees("a add")


def test_the_settings_take_effect_at_once(nvim):
    def configure(settings):
        nvim.lua(f"require('boggle').setup({{ settings = {settings} }})")

    nvim.open(SUNDAY)
    nvim.sees("4×4 · ")
    configure("{ hideSpoilers = true }")
    nvim.sees("4×4\n")
    assert nvim.offers("Boggle check goa") == []
    configure("{ hideSpoilers = false }")
    nvim.sees("4×4 · ")
    nvim.completes_with("Boggle check goa", "GOAD")
    configure("{ completion = { words = false } }")
    assert nvim.offers("Boggle check goa") == []
