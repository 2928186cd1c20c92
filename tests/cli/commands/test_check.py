import json


def test_check_formats(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "a,b.boggle").write_text("C A T\n\ncat 100%x\n")
    (tmp_path / "notes.txt").write_text("7")
    text, listed, github = (
        run("check", ".", "--format", form) for form in ("text", "json", "github")
    )
    assert (text.status, text.stdout.split(" “")[0]) == (1, "deep/a,b.boggle:3:5: warning:")
    assert [(p["line"], p["column"], p["code"]) for p in json.loads(listed.stdout)] == [
        (3, 5, "invalid-word")
    ]
    assert (
        github.stdout.startswith("::warning file=deep/a%2Cb.boggle,line=3,col=5,")
        and "100%25X" in github.stdout
    )
