"""Completion of :Boggle, and its answers to bad arguments."""

import json

from tests.editors.neovim.boards import PACK, SUNDAY
from tests.editors.neovim.editor import ROOT


def offers(nvim, line):
    return nvim.lua(f"vim.fn.getcompletion('{line}', 'cmdline')")


def test_completion(nvim):
    nvim.open(SUNDAY)
    assert offers(nvim, "Boggle ") == ["cancel", "check", "clear", "generate", "solve", "trace", "witness"]
    assert offers(nvim, "silent Bog solve sort=") == ["sort=word", "sort=points"]
    assert offers(nvim, "Boggle witness sti")[0] == "STINGER"
    assert offers(nvim, "Boggle witness cat ") == ["limit="]
    assert "GOAD" in offers(nvim, "Boggle check cat goa")
    assert offers(nvim, "Boggle trace cat maxSteps=3 ") == ["order="]
    assert offers(nvim, "Boggle generate ")[:2] == ["fill", "roll"]
    assert offers(nvim, "Boggle generate roll dice=s") == ["dice=super-big"]
    assert offers(nvim, "Boggle nonsense ") == []
    nvim.type(":Boggle wi\t quinte\t")
    nvim.sees(":Boggle witness QUINTE")


def test_completion_offers_the_words_of_the_puzzle_under_the_cursor(nvim):
    nvim.open(PACK)
    nvim.type("G")
    nvim.paints("BoggleWord", ["γατο"])
    assert offers(nvim, "Boggle trace γ") == ["ΓΑΤΟ"]
    assert offers(nvim, "Boggle trace c") == []


def test_the_options_of_generate_are_those_of_the_schema(nvim):
    schema = json.loads((ROOT / "schemas/generate.params.schema.json").read_text())["properties"]
    not_for_one_board = {"textDocument", "text", "puzzle", "index", "settings", "workDoneToken", "count"}
    nvim.start()
    assert set(offers(nvim, "Boggle generate roll ")) == {f"{name}=" for name in schema.keys() - not_for_one_board}
    assert set(offers(nvim, "Boggle generate dice=")) == {f"dice={name}" for name in schema["dice"]["anyOf"][0]["enum"]}


def test_bad_arguments_are_named(nvim):
    nvim.open(SUNDAY)
    for line, message in {
        "Boggle slove": "There is no subcommand slove.",
        "Boggle solve cat": '"cat" is one argument too many for solve.',
        "Boggle trace cat depth=3": "trace has no option depth. It has maxSteps, order.",
        "Boggle generate shake": 'generate takes fill or roll, not "shake".',
        "Boggle generate seed=x": 'seed must be a whole number of up to 14 digits, not "x".',
        "Boggle generate dice=loaded": "dice must be",
        "Boggle witness cat limit=0": "[invalid-params]",
        "new | Boggle solve": "This is not a Boggle buffer.",
    }.items():
        nvim.command(line)
        nvim.wait(lambda message=message: "Boggle: " in nvim.screen() and message in nvim.screen(), message)
