"""Installing, setup(), :checkhealth and :help."""

import re
import shutil

import pytest

from tests.editors.neovim.boards import SUNDAY
from tests.editors.neovim.editor import PLUGIN, ROOT, first_lua_block

PAGES = [PLUGIN / "README.md", *(page for page in [ROOT / "README.md"] if first_lua_block(page))]

RUNNING_SERVERS = "#vim.lsp.get_clients({ _uninitialized = true })"

SERVER_OF_VERSION = f"""#!/bin/sh
exec '{ROOT}/.venv/bin/python' -c '
import runpy, boggle_lsp.version
boggle_lsp.version.VERSION = "{{}}"
runpy.run_module("boggle_lsp", run_name="__main__")
' "$@"
"""


def check_health(nvim):
    """Waits for the end of the check, which comes after its report is on the screen."""
    nvim.command("checkhealth boggle")
    nvim.becomes("vim.bo.filetype", "checkhealth")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_snippet_of_a_readme_works_as_written(nvim, page):
    nvim.init = first_lua_block(page)
    nvim.start("boggle-lsp/examples/sunday.boggle", "+Boggle witness cat")
    nvim.sees("C1 A2 T3 S", "cat ✓ length · ✓ path · ✓ valid")


def test_as_a_package_it_needs_no_setup_and_takes_the_server_on_path(nvim):
    shutil.copytree(PLUGIN, nvim.home / ".local/share/nvim/site/pack/games/start/boggle")
    nvim.init = ""
    nvim.environment["PATH"] += f":{ROOT / '.venv/bin'}"
    nvim.open(SUNDAY)
    assert nvim.lua("vim.lsp.get_clients()[1].config.cmd") == ["boggle-lsp", "--stdio"]


def test_setup_may_come_late_and_again(nvim):
    nvim.write("late.lua", nvim.init)
    nvim.init = ""
    nvim.write("board.boggle", "# Neovim takes this for a conf file.\n" + SUNDAY)
    nvim.start("board.boggle")
    nvim.command("source late.lua")
    nvim.sees("4×4 · ")
    listeners = nvim.lua("#vim.api.nvim_get_autocmds({ group = 'boggle' })")
    nvim.command("lua require('boggle').setup({ settings = { lens = { totals = false } } })")
    nvim.sees("4×4\n")
    nvim.command("lua require('boggle').setup({ lenses = false })")
    nvim.stops_seeing("4×4")
    nvim.command("lua require('boggle').setup({ lenses = true })")
    nvim.sees("4×4\n")
    assert nvim.lua("#vim.lsp.get_clients()") == 1
    assert nvim.lua("#vim.api.nvim_get_autocmds({ group = 'boggle' })") == listeners
    assert "there is no option lens" in nvim.lua(
        "select(2, pcall(require('boggle').setup, { lens = true }))"
    )


def test_options_given_in_init_lua_hold(nvim):
    nvim.init += """
        vim.lsp.inlay_hint.enable()
        require("boggle").setup({
          cmd = { "~/boggle-lsp/.venv/bin/boggle-lsp" },
          settings = { inlayHints = { points = true } },
          lenses = false,
        })
    """
    nvim.write("board.boggle", SUNDAY)
    nvim.start("board.boggle")
    nvim.sees("\nquite 2 pts\n")
    assert nvim.lua("#vim.lsp.get_clients()[1].config.cmd") == 1


def test_a_missing_server_says_what_to_do(nvim):
    (nvim.home / "boggle-lsp").unlink()
    shutil.copytree(PLUGIN, nvim.home / "boggle-lsp/editor-clients/neovim")
    nvim.environment["PATH"] = str(nvim.home / "nothing")
    nvim.write("board.boggle", SUNDAY)
    nvim.start("board.boggle")
    nvim.sees("The server, boggle-lsp, was not found. Run :Boggle install")
    nvim.command("echo 'next'")
    nvim.stops_seeing("was not found")
    nvim.command("Boggle solve")
    nvim.sees("The server, boggle-lsp, was not found. Run :Boggle install")
    check_health(nvim)
    nvim.sees("ERROR The server, boggle-lsp, was not found.")


def test_an_old_server_is_stopped_with_one_message(nvim):
    server = nvim.write("bin/boggle-lsp", SERVER_OF_VERSION.format("0.1.0"))
    server.chmod(0o755)
    nvim.environment["PATH"] += f":{server.parent}"
    nvim.write("board.boggle", SUNDAY)
    nvim.write("other.boggle", SUNDAY)
    nvim.start("board.boggle")
    nvim.sees("The server is version 0.1.0, and this plugin needs")
    nvim.becomes(RUNNING_SERVERS, 0)
    nvim.command("edit other.boggle")
    nvim.sees("other.boggle")
    nvim.becomes(RUNNING_SERVERS, 0)
    (message,) = nvim.said()
    assert "Run :Boggle install" in message
    assert "4×4" not in nvim.screen()

    nvim.command("Boggle solve")
    nvim.gives(nvim.said, [message, message])
    check_health(nvim)
    nvim.sees("ERROR The server is version 0.1.0")

    nvim.write("bin/boggle-lsp", SERVER_OF_VERSION.format("0.100.0.dev1"))
    nvim.command("tabnew board.boggle | edit")
    nvim.sees("4×4")


def test_a_stopped_server_leaves_nothing_stale_and_starts_again(nvim):
    nvim.open(SUNDAY)
    nvim.command("Boggle check")
    nvim.sees("C1 A2 T3 S")
    nvim.command("lua vim.lsp.get_clients()[1]:stop(true)")
    nvim.sees("\nC A T S\n")
    nvim.stops_seeing("q close")
    nvim.command("Boggle solve")
    nvim.sees(":edit starts it again")
    nvim.command("edit")
    nvim.sees("4×4")


def test_checkhealth(nvim):
    nvim.open(SUNDAY)
    check_health(nvim)
    nvim.sees(
        "OK .boggle files are recognised", "OK boggle-lsp ", "OK The server solved a test board"
    )
    assert not re.search("ERROR|WARNING", nvim.screen())


def test_help_covers_every_subcommand_and_colour(nvim):
    nvim.start()
    nvim.command("help :Boggle-generate")
    nvim.sees(":Boggle generate [fill|roll]", "boggle.txt")
    manual = (PLUGIN / "doc/boggle.txt").read_text(encoding="utf-8")
    subcommands = nvim.offers("Boggle ")
    assert subcommands and [name for name in subcommands if f"*:Boggle-{name}*" not in manual] == []
    colours = nvim.lua("vim.fn.getcompletion('Boggle', 'highlight')")
    assert colours and [group for group in colours if f"*hl-{group}*" not in manual] == []

    copy = nvim.write("doc/boggle.txt", manual).parent
    nvim.lua("vim.cmd.helptags('doc')")
    assert (copy / "tags").read_text() == (PLUGIN / "doc/tags").read_text(), (
        "run :helptags on the doc folder"
    )
