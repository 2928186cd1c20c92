"""What is typed, one key at a time, is what is stored."""

import re

import pytest

from tests.editors.neovim.boards import RUZZLE, STRANDS
from tests.exporting.browsers import MARKED, FakeBrowser

BOARD = "R A I N\nD O G P\nC A T G\nL L E S\n"
WORDS = "\nwords:\ncat\ndog\ngo\nall\nrain\n"

GAME_BOARD = "S O L I\nE D U T\nC A T S\nD O G E\n\n"
GAME = "player Ann:\ncat solitde\nplayer Bo:\ncat\ndog\nplayer Cy:\nsolitude\n"

AUTOTRIGGER = """
vim.api.nvim_create_autocmd("LspAttach", { callback = function(event)
  local client = vim.lsp.get_client_by_id(event.data.client_id)
  if vim.g.on_every_letter then
    local triggers = client.server_capabilities.completionProvider.triggerCharacters
    vim.list_extend(triggers, vim.split("abcdefghijklmnopqrstuvwxyzGNP", ""))
  end
  vim.lsp.completion.enable(true, client.id, event.buf, { autotrigger = true })
end })
"""
EAGER_MENU = """
vim.g.on_every_letter = true
vim.o.completeopt = "menuone,noinsert,popup"
if vim.fn.exists("+autocomplete") == 1 then
  vim.cmd("set autocomplete complete+=o completeopt+=preinsert")
end
"""
EAGER_FORMATTING = """
vim.cmd("set textwidth=8 formatoptions+=tcroa smartindent cindent")
vim.cmd("set expandtab softtabstop=2 shiftwidth=4")
"""

# Neovim asks for completions 25 ms after a trigger character, and shows them on the reply.
AFTER_A_KEY = """(function()
  local typed = vim.fn.wordcount().cursor_bytes
  vim.wait(40)
  local client = vim.lsp.get_clients()[1]
  local asking = vim.iter(pairs(client.requests)):any(function(_, request)
    return request.method == "textDocument/completion" and request.type == "pending"
  end)
  return { typed = typed, asking = asking, menu = vim.fn.pumvisible() == 1 }
end)()""".replace("\n", " ")


def start_inserting(nvim, text=""):
    """Opens a file with the server attached, in Insert mode on a new line after `text`."""
    nvim.write("board.boggle", text)
    nvim.start("board.boggle")
    nvim.attaches()
    nvim.type("Go" if text else "i")
    nvim.becomes("vim.fn.mode()", "i")


def press(nvim, key):
    """Types one key and waits for any menu that it raises. Returns whether one is up."""
    state = nvim.lua("{ typed = vim.fn.wordcount().cursor_bytes }")
    before = state["typed"]
    nvim.type("\r" if key == "\n" else key)

    def settled():
        state.update(nvim.lua(AFTER_A_KEY))
        return state["typed"] != before and not state["asking"]

    nvim.wait(settled, f"{key!r} to be typed")
    return state["menu"]


def type_and_save(nvim, text):
    """Returns each line, as far as it was typed, on which a menu was up."""
    menus = []
    keys = text.removesuffix("\n")  # writing the file ends its last line
    for count, key in enumerate(keys, 1):
        if press(nvim, key):
            menus.append(keys[:count].rpartition("\n")[2])
    nvim.type("\x1b")
    nvim.becomes("vim.fn.mode()", "n")
    nvim.command("write")
    nvim.becomes("vim.bo.modified", False)
    return menus


def saved(nvim):
    return (nvim.home / "board.boggle").read_text(encoding="utf-8")


def test_a_board_and_a_word_list(nvim):
    start_inserting(nvim)
    assert type_and_save(nvim, BOARD + WORDS) == []
    assert saved(nvim) == BOARD + WORDS
    nvim.sees(
        "R A I N 4×4 · ",
        "\ncat ✓ length · ✓ path · ✓ valid | ✓ dictionary | 1 pt\n",
        "\ndog ✓ length · ✓ path · ✓ valid | ✓ dictionary | 1 pt\n",
        " go ✗ length · ✓ path · ✗ valid",
        "\nall ✓ length · ✓ path · ✓ valid | ✓ dictionary | 1 pt\n",
        "\nrain ✓ length · ✓ path · ✓ valid | ✓ dictionary | 1 pt\n",
    )


def test_a_game_of_three_players(nvim):
    start_inserting(nvim, GAME_BOARD)
    assert type_and_save(nvim, GAME) == []
    assert saved(nvim) == GAME_BOARD + GAME
    nvim.sees(
        "\nplayer Ann: Ann: 0 pts\nW cat solitde CAT shared | SOLITDE ✗ path\n",
        "\nplayer Bo: Bo: 1 pt\nH cat ✓ length · ✓ path · ✓ valid | ✓ dictionary | shared\n",
        "\nplayer Cy: Cy: 11 pts\n",
    )


@pytest.mark.parametrize(
    ("text", "marked"),
    [(RUZZLE, "U₂DL L₁TL A₁ T₁"), (STRANDS, "P→ E→ A→ C→ H·")],
    ids=["ruzzle", "strands"],
)
def test_the_other_games(nvim, text, marked):
    start_inserting(nvim)
    assert type_and_save(nvim, text) == []
    assert saved(nvim) == text
    nvim.sees(marked)


def test_a_setting_of_the_other_games_is_completed(nvim):
    start_inserting(nvim)
    nvim.type("letter-v\x18\x0f")
    nvim.sees("letter-values")


@pytest.mark.parametrize("more", ["", EAGER_MENU], ids=["autotrigger", "on-every-letter"])
def test_automatic_completion_offers_no_answer_and_writes_nothing(nvim, more):
    nvim.init += AUTOTRIGGER + more
    start_inserting(nvim)
    for key in "rules:":
        press(nvim, key)
    nvim.becomes("vim.fn.pumvisible()", 1)
    rest = "\nq: q\nC A T\nL O G\n\nwords:\nca\nall\ngo\n"
    menus = type_and_save(nvim, rest)
    assert saved(nvim) == "rules:" + rest
    assert not {"L O G", "words:", "ca", "go"} & set(menus)


def test_formatting_options_leave_the_text_alone(nvim):
    nvim.init += EAGER_FORMATTING
    text = "# a long note\n  C A T S E\n\tD\tO G E R\n\nwords:\ncat dog do\n"
    start_inserting(nvim)
    nvim.type(text.removesuffix("\n").replace("\n", "\r"))
    nvim.holds(text)
    nvim.sees("2×5")


def test_words_are_offered_when_asked_for_and_written_when_chosen(nvim):
    nvim.write("words.txt", "doat\ndoats\nrain\n")
    text = f"dictionary: words.txt\n{BOARD}\nwords:\n"
    start_inserting(nvim, text)
    nvim.type("rai\x18\x0f")
    nvim.sees("rain ", " 1 pt")
    nvim.type("\rdoa\x18\x0f")
    nvim.sees("doats ")
    nvim.type("\x0e\x19\r")
    nvim.holds(text + "rai\ndoat\n\n")


def test_a_snippet_is_expanded_when_chosen(nvim):
    start_inserting(nvim)
    nvim.type("4x\x18\x0f")
    nvim.sees("4x4")
    nvim.becomes("vim.fn.pumvisible()", 1)
    nvim.type("\x0e\x19")
    nvim.sees("4×4")
    nvim.wait(lambda: "$" not in nvim.text(), "the snippet's marks to go")


def test_a_list_with_a_shape_and_a_message_becomes_a_heart_and_then_a_pdf(nvim):
    nvim.environment["BOGGLE_LSP_BROWSER"] = str(FakeBrowser(nvim.home / "browser").path)
    typed = (
        "rules: word-find\nshape: heart\nmessage: Well done!\n\nwords:\nrose\nfriend\nice cream\n"
    )
    start_inserting(nvim)
    type_and_save(nvim, typed)
    assert saved(nvim) == typed
    nvim.command("Boggle generate")
    nvim.sees("Made a board for the words.")
    assert re.search(r"^\. +\. .*[A-Z] .*\. +\.$", nvim.text(), re.MULTILINE)
    nvim.command("Boggle export heart.pdf")
    nvim.sees("Wrote heart.pdf.")
    assert (nvim.home / "heart.pdf").read_bytes() == MARKED
