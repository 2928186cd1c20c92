from tests.lsp.calls import TEXT

PULLS = {
    "textDocument": {"diagnostic": {"relatedInformation": True}},
    "workspace": {"diagnostics": {"refreshSupport": True}},
}


def test_pulled_diagnostics_are_not_pushed_too(raw):
    document = raw.start(PULLS).open(TEXT)
    (diagnostic,) = raw.call("textDocument/diagnostic", document)["items"]
    assert (diagnostic["code"], diagnostic["relatedInformation"][0]["message"]) == (
        "no-path",
        "S ends here",
    )
    raw.notify("exit")
    assert raw.rest() == []


def test_a_client_that_cannot_be_asked_to_pull_again_is_pushed_to(raw):
    raw.start(PULLS | {"workspace": {"diagnostics": {"refreshSupport": False}}}).open(TEXT)
    assert "diagnosticProvider" not in raw.capabilities
    assert [each["code"] for each in raw.diagnostics()] == ["no-path"]


def test_a_folder_of_puzzles_is_reported_and_then_only_its_changes(raw, tmp_path):
    known = {}

    def pull():
        previous = [{"uri": uri, "value": value} for uri, value in known.items()]
        reports = raw.call("workspace/diagnostic", {"previousResultIds": previous})["items"]
        known.update({report["uri"]: report["resultId"] for report in reports})
        full = (report for report in reports if report["kind"] == "full")
        return {
            report["uri"].split("/")[-1]: [item["code"] for item in report["items"]]
            for report in full
        }

    (tmp_path / "a.boggle").write_text("C A T\n\ndog")
    (tmp_path / "b.boggle").write_text("dictionary: list.txt\nC A T", encoding="utf-16")
    (tmp_path / "c.boggle").write_bytes(b"\0\1\2\0\0\0\xff")
    raw.start(PULLS, rootUri=tmp_path.as_uri())
    assert raw.capabilities["diagnosticProvider"]["workspaceDiagnostics"]
    assert pull() == {
        "a.boggle": ["no-path"],
        "b.boggle": ["dictionary-unreadable"],
        "c.boggle": ["file-unreadable"],
    }
    assert pull() == {}
    (tmp_path / "list.txt").write_text("cat")
    (tmp_path / "c.boggle").unlink()
    document = raw.open("C A T\n\nat", (tmp_path / "a.boggle").as_uri())
    assert pull() == {"a.boggle": ["too-short"], "b.boggle": [], "c.boggle": []}
    raw.notify("textDocument/didClose", document)
    assert [item["code"] for item in raw.call("textDocument/diagnostic", document)["items"]] == [
        "no-path"
    ]


def test_a_document_is_reported_again_only_when_its_diagnostics_change(raw):
    document = raw.start(PULLS).open("C A T\n\ndog")
    again = document | {
        "previousResultId": raw.call("textDocument/diagnostic", document)["resultId"]
    }
    assert raw.call("textDocument/diagnostic", again)["kind"] == "unchanged"
    raw.notify("textDocument/didClose", document)
    assert raw.call("textDocument/diagnostic", again)["items"] == []
    assert (
        raw.error("textDocument/diagnostic", {"textDocument": {"uri": "untitled:never"}})["code"]
        == -32602
    )
