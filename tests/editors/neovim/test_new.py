""":Boggle new, and the notice of a server that was missing."""

from tests.editors.neovim.boards import SUNDAY
from tests.editors.neovim.editor import ROOT

NAME = "vim.fn.expand('%:t')"
BUFFERS = "#vim.api.nvim_list_bufs()"


def test_it_makes_a_puzzle_from_any_buffer_and_replaces_no_file(nvim):
    nvim.write("puzzle.boggle", SUNDAY)
    nvim.start()
    nvim.command('Boggle new word-find "ice cream", cake')
    nvim.sees("rules: word-find", "×", "ice cream | ✓", "cake ✓", ":write saves it")
    assert nvim.lua(NAME) == "puzzle-2.boggle"
    assert not (nvim.home / "puzzle-2.boggle").exists()
    nvim.completes("Boggle new word-f", ["word-find"])
    nvim.command('Boggle new word-find "hot dog" lunch.boggle')
    nvim.sees("hot dog | ✓")
    assert nvim.lua(NAME) == "lunch.boggle"
    nvim.command("Boggle new classic puzzle.boggle")
    nvim.sees("puzzle.boggle exists already")


def test_it_asks_for_the_game_and_takes_a_range_of_lines(nvim):
    nvim.write("list.txt", "fjord = a long inlet\nice cap = a sheet of ice\n")
    nvim.start("list.txt")
    nvim.command("%Boggle new")
    nvim.sees("which game?", "1: Word search (word-find)")
    nvim.type("1\r")
    nvim.sees("×", "ice cap = a sheet of ice ice cap | ✓")
    assert nvim.lua("vim.bo.filetype") == "boggle"


def test_it_takes_the_language_of_the_words(nvim):
    nvim.start()
    nvim.command("Boggle new word-find language=xx niño")
    nvim.sees("The language must be one of en, ")
    nvim.becomes(BUFFERS, 1)
    nvim.command("Boggle new word-find language=es niño")
    nvim.sees("language: es", "Ñ", "niño ✓")


def test_with_no_words_it_leaves_the_cursor_where_they_go(nvim):
    nvim.start()
    nvim.command("Boggle new word-find")
    nvim.sees("List the words here")
    nvim.type("ocomet\rorbit\x1b")
    nvim.command("Boggle generate")
    nvim.sees("comet ✓", "orbit ✓")


def test_a_wrong_game_or_none_leaves_nothing_behind(nvim):
    nvim.start()
    nvim.command("Boggle new chess")
    nvim.sees("There is no game chess. There are word-find, classic")
    nvim.command("Boggle new")
    nvim.sees("which game?")
    nvim.type("\x1b")
    nvim.becomes(BUFFERS, 1)


def test_the_notice_of_a_missing_server_goes_when_one_starts(nvim):
    nvim.columns = 80
    nvim.init += f"require('boggle').setup({{ cmd = {{ '{nvim.home}/later' }} }})"
    nvim.write("board.boggle", SUNDAY)
    nvim.start("board.boggle")
    nvim.sees("Run :Boggle")
    (nvim.home / "later").symlink_to(ROOT / ".venv/bin/boggle-lsp")
    nvim.command("edit")
    nvim.sees("4×4 · ")
    nvim.stops_seeing("Run :Boggle")
