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
    raw.notify(
        "workspace/didChangeWorkspaceFolders",
        {"event": {"added": [], "removed": [folder(tmp_path / "one")]}},
    )
    assert words(untitled) == ["CAT"]
