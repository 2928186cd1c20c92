"""A `.boggle` file of any released format opens whole.

Version 1 is the format of release 0.1.0, and version 2 that of 0.2.0. The files in `files/` use
every setting and section of theirs. Beside each is what its release read from it: for each puzzle,
the JSON form and the verdicts on its words.
"""

import json

import pytest

import boggle_lsp
from tests.compatibility.recordings import FOLDER, read_recording, recorded_part
from tests.wire import cli

FILES = ["version-1/every-key", "version-1/pack", "version-2/scored", "version-2/pack"]


@pytest.mark.parametrize("form", ["text", "json"])
@pytest.mark.parametrize("name", FILES)
def test_a_file_is_read_and_judged_as_its_release_did(monkeypatch, name, form):
    file = FOLDER / f"files/{name}.boggle"
    monkeypatch.chdir(file.parent)  # where its `avoid-file` is
    recorded = read_recording(file.with_suffix(".json"))
    puzzles = [each["puzzle"] for each in recorded]
    if form == "text":
        text = file.read_text(encoding="utf-8")
    else:
        text = json.dumps(puzzles[0] if len(puzzles) == 1 else {"puzzles": puzzles})

    parsed = boggle_lsp.parse(text)
    assert parsed["problems"] == []
    assert recorded_part(parsed["puzzles"], puzzles) == puzzles
    for index, each in enumerate(recorded):
        checked = boggle_lsp.check(text, index=index)
        assert checked["problems"] == []
        assert recorded_part(checked["candidates"], each["candidates"]) == each["candidates"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_file_and_its_word_list_open_in_each_released_encoding(tmp_path, encoding):
    puzzle = "title: Mañana\r\nlanguage: es\r\ndictionary: list.txt\r\nN I Ñ\r\nS O A\r\n"
    (tmp_path / "puzzle.boggle").write_bytes(puzzle.encode(encoding))
    (tmp_path / "list.txt").write_bytes("niña\r\nniño\r\nperro\r\nsin\r\n".encode(encoding))
    ran = cli("solve", tmp_path / "puzzle.boggle", "--json")
    assert ran.returncode == 0, ran.stderr
    solved = json.loads(ran.stdout)
    assert solved["title"] == "Mañana"
    assert {entry["word"] for entry in solved["words"]} == {"NIÑA", "NIÑO", "SIN"}
