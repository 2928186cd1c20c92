"""Completion of :Boggle, and its answers to bad arguments."""

import json

from tests.editors.neovim.boards import PACK, SUNDAY
from tests.editors.neovim.editor import ROOT

# Stands in for a later server: boggle/generate has more params, and commands are recorded.
NEW_PARAMS = """
local added = {
  { name = "vowels", schema = { type = "integer" } },
  { name = "theme", schema = { anyOf = { { const = "sea" }, { const = "sky" } } } },
  { name = "lengths", schema = { type = "array", items = { type = "integer" } } },
  { name = "mirror", schema = { type = "boolean" } },
}
vim.lsp.config("boggle", { on_init = function(client)
  local request = client.request
  function client:request(method, params, handler, buf)
    if method == "workspace/executeCommand" then
      vim.g.sent = params.arguments[1]
    end
    return request(self, method, params, function(failure, result, ...)
      for _, entry in ipairs(method == "rpc.discover" and result.methods or {}) do
        vim.list_extend(entry.params, entry.name == "boggle/generate" and added or {})
      end
      return handler(failure, result, ...)
    end, buf)
  end
end })
"""


def test_completion(nvim):
    nvim.open(SUNDAY)
    assert nvim.offers("Boggle ") == [
        "cancel",
        "check",
        "clear",
        "export",
        "generate",
        "install",
        "move",
        "new",
        "refill",
        "solve",
        "trace",
        "witness",
    ]
    nvim.completes("silent Bog solve sort=", ["sort=word", "sort=points"])
    nvim.gives(lambda: nvim.offers("Boggle witness sti")[:1], ["STINGER"])
    nvim.completes("Boggle witness cat ", ["limit="])
    nvim.completes_with("Boggle check cat goa", "GOAD")
    assert nvim.offers("Boggle trace cat maxSteps=3 ") == ["order="]
    assert nvim.offers("Boggle generate ")[:2] == ["fill", "roll"]
    assert nvim.offers("Boggle generate roll dice=s") == ["dice=super-big"]
    assert nvim.offers("Boggle nonsense ") == []
    nvim.type(":Boggle ge\t roll dice=su\t")
    nvim.sees(":Boggle generate roll dice=super-big")


def test_the_tab_key_completes_a_word(nvim):
    nvim.open(SUNDAY)
    nvim.type(":")

    def completed():
        """Completion gives up on a slow server, so the keys are pressed again as a user would."""
        nvim.type("\x15Boggle wi\t sting\t ")
        nvim.wait(lambda: nvim.lua("vim.fn.getcmdline()").count(" ") == 3, "the keys to be read")
        return nvim.lua("vim.fn.getcmdline()")

    nvim.gives(completed, "Boggle witness STINGER ")


def test_completion_offers_the_words_of_the_puzzle_under_the_cursor(nvim):
    nvim.open(PACK)
    nvim.type("G")
    nvim.paints("BoggleWord", ["γατο"])
    nvim.completes("Boggle trace γ", ["ΓΑΤΟ"])
    assert nvim.offers("Boggle trace c") == []


def test_the_options_of_generate_are_those_of_the_schema(nvim):
    schema = json.loads((ROOT / "schemas/generate.params.schema.json").read_text())["properties"]
    not_for_one_board = {
        "textDocument",
        "text",
        "puzzle",
        "index",
        "settings",
        "workDoneToken",
        "count",
        "refill",
    }
    nvim.open(SUNDAY)
    options = [f"{name}=" for name in sorted(schema.keys() - not_for_one_board)]
    nvim.completes("Boggle generate roll ", options)
    assert set(nvim.offers("Boggle generate dice=")) == {
        f"dice={name}" for name in schema["dice"]["anyOf"][0]["enum"]
    }


def test_a_new_param_of_the_server_is_an_option(nvim):
    nvim.init += NEW_PARAMS
    nvim.open(SUNDAY)
    nvim.completes("Boggle generate vow", ["vowels="])
    assert nvim.offers("Boggle generate theme=") == ["theme=sea", "theme=sky"]
    nvim.command("Boggle generate lengths=3,x")
    nvim.sees('lengths must be a list with commas between its items, not "3,x".')
    nvim.command("Boggle generate vowels=5 theme=sky lengths=3,4 mirror=false")
    nvim.wait(lambda: nvim.lua("vim.g.sent"), "the command")
    typed = {"vowels": 5, "theme": "sky", "lengths": [3, 4], "mirror": False}
    assert typed.items() <= nvim.lua("vim.g.sent").items()


def test_bad_arguments_are_named(nvim):
    nvim.open(SUNDAY)
    for line, message in {
        "Boggle slove": "There is no subcommand slove.",
        "Boggle solve cat": '"cat" is one argument too many for solve.',
        "Boggle trace hot dog": "for trace. Put a phrase in quotes.",
        'Boggle check "hot dog': 'A " is not closed.',
        "Boggle trace cat depth=3": "trace has no option depth. It has maxSteps, order.",
        "Boggle generate shake": 'generate takes fill or roll, not "shake".',
        "Boggle generate seed=x": 'seed must be a whole number of up to 14 digits, not "x".',
        "Boggle generate dice=loaded": (
            "dice must be classic, new, master, big, super-big, french, italian, dutch"
            ' or a list with commas between its items, not "loaded".'
        ),
        "Boggle witness cat limit=0": "[invalid-params]",
        "new | Boggle solve": "This is not a Boggle buffer.",
    }.items():
        nvim.command(line)
        nvim.wait(
            lambda message=message: "Boggle: " in nvim.screen() and message in nvim.screen(),
            message,
        )
