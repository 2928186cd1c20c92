PULLS = {"textDocument": {"diagnostic": {}}}


def folder(path):
    return {"uri": path.as_uri(), "name": path.name}


def test_word_lists_are_found_from_the_workspace_folders(raw, tmp_path):
    for name, word in (("one", "tac"), ("two", "cat")):
        (tmp_path / name / "deep").mkdir(parents=True)
        (tmp_path / name / "list.txt").write_text(word)
    raw.start(workspaceFolders=[folder(tmp_path / "one"), folder(tmp_path / "two")])
    text = "dictionary: list.txt\nC A T"
    untitled, saved = raw.open(text), raw.open(text, (tmp_path / "two/deep/a.boggle").as_uri())

    def words(*sources):
        return [raw.call("boggle/solve", source)["words"][0]["word"] for source in sources]

    assert words(untitled, {"text": text}, saved) == ["TAC", "TAC", "CAT"]
    raw.notify("workspace/didChangeWorkspaceFolders", {"event": {"added": [], "removed": [folder(tmp_path / "one")]}})
    assert words(untitled) == ["CAT"]


def test_a_folder_of_puzzles_is_reported_and_then_only_its_changes(raw, tmp_path):
    known = {}

    def pull():
        previous = [{"uri": uri, "value": value} for uri, value in known.items()]
        reports = raw.call("workspace/diagnostic", {"previousResultIds": previous})["items"]
        known.update({report["uri"]: report["resultId"] for report in reports})
        full = (report for report in reports if report["kind"] == "full")
        return {report["uri"].split("/")[-1]: [item["code"] for item in report["items"]] for report in full}

    (tmp_path / "a.boggle").write_text("C A T\n\ndog")
    (tmp_path / "b.boggle").write_text("dictionary: list.txt\nC A T", encoding="utf-16")
    (tmp_path / "c.boggle").write_bytes(b"\0\1\2\0\0\0\xff")
    raw.start(PULLS, rootUri=tmp_path.as_uri())
    assert raw.capabilities["diagnosticProvider"]["workspaceDiagnostics"]
    assert pull() == {"a.boggle": ["no-path"], "b.boggle": ["dictionary-unreadable"], "c.boggle": ["file-unreadable"]}
    assert pull() == {}
    (tmp_path / "list.txt").write_text("cat")
    (tmp_path / "c.boggle").unlink()
    document = raw.open("C A T\n\nat", (tmp_path / "a.boggle").as_uri())
    assert pull() == {"a.boggle": ["too-short"], "b.boggle": [], "c.boggle": []}
    raw.notify("textDocument/didClose", document)
    assert [item["code"] for item in raw.call("textDocument/diagnostic", document)["items"]] == ["no-path"]


def test_a_document_is_reported_again_only_when_its_diagnostics_change(raw):
    document = raw.start(PULLS).open("C A T\n\ndog")
    again = document | {"previousResultId": raw.call("textDocument/diagnostic", document)["resultId"]}
    assert raw.call("textDocument/diagnostic", again)["kind"] == "unchanged"
    raw.notify("textDocument/didClose", document)
    assert raw.call("textDocument/diagnostic", again)["items"] == []
    assert raw.error("textDocument/diagnostic", {"textDocument": {"uri": "untitled:never"}})["code"] == -32602
