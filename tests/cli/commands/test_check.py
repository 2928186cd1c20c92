import json
import os

import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.requests.errors import to_problem
from tests.marked import analyse


def test_check_formats(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "a,b.boggle").write_text("C A T\n\ncat 100%x\n")
    (tmp_path / "notes.txt").write_text("7")
    text, listed, github = (
        run("check", ".", "--format", form) for form in ("text", "json", "github")
    )
    assert (text.status, text.stdout.split(" “")[0]) == (1, f"deep{os.sep}a,b.boggle:3:5: warning:")
    assert [(p["line"], p["column"], p["code"]) for p in json.loads(listed.stdout)] == [
        (3, 5, "invalid-word")
    ]
    assert (
        github.stdout.startswith("::warning file=deep/a%2Cb.boggle,line=3,col=5,")
        and "100%25x" in github.stdout
    )


@pytest.mark.parametrize("source", ['C A T\n\ncat x"\\y', "C A T\n\n😀é cat 😀\n\nfoo: 1"])
def test_a_json_record_holds_the_problem_that_requests_give(run, tmp_path, source):
    file = tmp_path / ("é.boggle" if os.name == "nt" else 'é".boggle')  # each path needs an escape
    file.write_bytes(source.encode())
    analysis = analyse(source)
    problems = [to_problem(found, analysis.positions) for found in diagnose(analysis, Cancel())]
    records = json.loads(run("check", str(file), "--json").stdout)
    assert problems
    for record, problem in zip(records, problems, strict=True):
        line = problem["range"]["start"]["line"] + 1
        assert record == {"file": str(file), "line": line, "column": record["column"], **problem}
