import json

import pytest


def test_a_pack_is_handled_whole_and_problems_go_to_standard_error(run):
    ran = run("solve", "-", "--json", stdin="catsdogeqinlater\n---\nA B\nC\n---\nC A T\n")
    assert [len(json.loads(line)["board"]) for line in ran.stdout.splitlines()] == [4, 1]
    assert (ran.status, [line.split()[-1] for line in ran.stderr.splitlines()]) == (
        2,
        ["[read-as-square]", "[ragged-row]"],
    )


@pytest.mark.parametrize("command", ["solve", "judge", "generate"])
@pytest.mark.parametrize(
    ("named", "flag", "remarks"),
    [(["a", "a", "./a"], [], 1), (["a", "b", "a"], [], 2), (["b"] * 3, ["--dictionary", "a"], 1)],
)
def test_a_remark_on_a_list_is_given_once(
    run, tmp_path, monkeypatch, command, named, flag, remarks
):
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        (tmp_path / name).write_text("cat\ndog\ncan't\n")
    pack = "---\n".join(f"dictionary: {name}\nC A T S\n" for name in named)
    assert run(command, "-", *flag, stdin=pack).stderr.count("[entries-skipped]") == remarks
