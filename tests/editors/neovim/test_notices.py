"""Messages from the server, which may come while the user types."""

import pytest

from tests.editors.neovim.boards import SUNDAY

LONG = "It begins here, " + "and goes on " * 15 + "to END."


def server_warns(nvim, text):
    handler = "vim.lsp.get_clients()[1].handlers['window/showMessage']"
    nvim.lua(f"vim.schedule(function() {handler}(nil, {{ type = 2, message = '{text}' }}) end)")


@pytest.mark.parametrize(("before", "after"), [("O", "\r# b\x1b"), ("O\r\x1bk", "\ri# b\x1b")])
def test_a_long_message_is_shown_whole_and_takes_no_key(nvim, before, after):
    """The key that follows is Enter, which a hit-enter prompt would swallow."""
    nvim.columns = 80
    nvim.open(SUNDAY)
    nvim.type(before)
    nvim.wait(lambda: nvim.text() != SUNDAY, "the first keys")
    server_warns(nvim, LONG)
    nvim.sees("Boggle: It begins here,", "END.")
    assert "Press ENTER" not in nvim.screen()
    assert nvim.screen().count("It begins here") == 1
    nvim.type(after)
    nvim.holds("\n# b\n" + SUNDAY)
    assert nvim.said() == [LONG]


def test_a_notice_goes_once_there_was_time_to_read_it(nvim):
    nvim.columns = 80
    nvim.open(SUNDAY)
    nvim.lua("rawset(vim.uv, 'now', function() return vim.g.clock or 0 end) and nil")
    server_warns(nvim, LONG)
    nvim.sees("END.")
    nvim.type("j")
    nvim.becomes("vim.fn.line('.')", 2)
    server_warns(nvim, LONG.replace("END", "LAST"))
    nvim.sees("LAST.", "END.")
    nvim.command("let g:clock = 60000")
    nvim.type("j")
    nvim.stops_seeing("END.")


def test_a_plugin_that_replaces_notify_shows_it_alone(nvim):
    nvim.columns = 80
    nvim.init += "vim.notify = function(text) vim.g.notified = text end"
    nvim.open(SUNDAY)
    server_warns(nvim, LONG)
    nvim.becomes("vim.g.notified", f"Boggle: {LONG}")
    assert nvim.lua("#vim.api.nvim_list_wins()") == 1
