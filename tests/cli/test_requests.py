import json

from tests.wire import cli


def test_a_pack_is_handled_whole_and_problems_go_to_standard_error():
    ran = cli("solve", "-", "--json", stdin="catsdogeqinlater\n---\nA B\nC\n---\nC A T\n")
    assert [len(json.loads(line)["board"]) for line in ran.stdout.splitlines()] == [4, 1]
    assert (ran.returncode, [line.split()[-1] for line in ran.stderr.splitlines()]) == (
        2,
        ["[read-as-square]", "[ragged-row]"],
    )
