import pytest

import boggle_lsp
from tests.lsp.calls import EDITS, accept_edit, command, executed
from tests.wire import framed


def test_fill_is_one_versioned_edit(raw):
    raw.start(EDITS).open("C A ? # top\n? . ?\n\nwords: cat\n")
    id = raw.send("workspace/executeCommand", command("fill", seed=1))
    assert accept_edit(raw)[0] == 1 and raw.reply(id)["result"]["applied"]


@pytest.mark.parametrize("source", ["", "title: New\n", "A B C D\n" * 4, '{"board": ["AB"]}'])
def test_a_roll_takes_the_size_of_its_dice_and_lists_its_words(server, source):
    text = executed(
        server, source, "roll", dice="big", words=["tea", "Tea"], avoid=["rat"], seed=1
    )[1]
    (puzzle,) = boggle_lsp.parse(text)["puzzles"]
    assert (len(puzzle["board"]), [word.lower() for word in puzzle["words"]], puzzle["avoid"]) == (
        5,
        ["tea"],
        ["rat"],
    )
    assert boggle_lsp.witness(text, "tea")["found"]


def test_a_fill_keeps_the_listed_words_beside_new_ones(server):
    text = executed(server, "? ? ?\n? ? ?\n\nwords: fox\n", "fill", words=["jam", "FOX"], seed=1)[1]
    assert [(word["word"], word["reason"]) for word in boggle_lsp.check(text)["candidates"]] == [
        ("FOX", None),
        ("JAM", None),
    ]


@pytest.mark.parametrize(
    "source",
    ["A B\n---\n‸", "A B\n---‸", '{"puzzles": [\n  {"board": ["AB"]},\n‸  {"board": ["CD"]}]}'],
)
def test_a_roll_leaves_the_puzzle_above_the_cursor_alone(server, source):
    first, second = boggle_lsp.parse(executed(server, source, "roll", seed=1)[1])["puzzles"]
    assert (first["board"], second["board"] != [["C", "D"]]) == ([["A", "B"]], True)


@pytest.mark.parametrize(
    ("answer", "shown"),
    [({"result": None}, True), ({"error": {"code": 1, "message": "no"}}, False)],
)
def test_progress_is_shown_only_once_the_client_takes_the_token(raw, answer, shown):
    raw.start({"window": {"workDoneProgress": True}}).open("? ?\n? ?")
    id = raw.send("workspace/executeCommand", command("fill"))
    raw.write(framed({"id": raw.heard("window/workDoneProgress/create")["id"], **answer}))
    raw.reply(id)
    assert any(message.get("method") == "$/progress" for message in raw.unread) == shown


def test_a_fill_is_never_applied_over_newer_typing(raw):
    raw.start(EDITS).open("? ? ?\n? ? ?\n")
    fill = {
        "id": 1,
        "method": "workspace/executeCommand",
        "params": command("fill", maximize="score", timeLimit=1),
    }
    change = {
        "textDocument": {"uri": "untitled:a", "version": 2},
        "contentChanges": [{"text": "A B\n"}],
    }
    raw.write(framed(fill) + framed({"method": "textDocument/didChange", "params": change}))
    assert raw.reply(1)["result"] == {"applied": False}
    assert "changed meanwhile" in raw.heard("window/showMessage")["params"]["message"]
    raw.stop()


def test_a_roll_in_a_blank_file_starts_on_its_first_line(server):
    assert len(executed(server, "\n", "roll")[1].splitlines()) == 4
