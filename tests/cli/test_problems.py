import json

import pytest

TEXT = '{"title": "😀😀", "board": ["C7T"]}'
CODE_POINTS = TEXT.index("7")
UTF_16_UNITS = CODE_POINTS + 2


@pytest.mark.parametrize("command", ["check", "solve", "solve --json", "judge", "format"])
def test_text_counts_columns_in_code_points(run, command):
    ran = run(*command.split(), "-", stdin=TEXT)
    assert f"<stdin>:1:{CODE_POINTS + 1}: error" in ran.stdout + ran.stderr


def test_an_annotation_counts_columns_in_code_points(run):
    annotation = run("check", "-", "--format", "github", stdin=TEXT).stdout
    assert f"col={CODE_POINTS + 1},endLine=1,endColumn={CODE_POINTS + 2}," in annotation


def test_a_range_in_json_counts_as_requests_do(run):
    text = TEXT.replace("7", "É")
    (solved,) = json.loads(run("solve", "-", "--json", stdin=text).stdout)["problems"]
    checked = json.loads(run("check", "-", "--json", stdin=text).stdout)
    (folded,) = (record for record in checked if record["code"] == solved["code"])
    assert solved["range"]["start"]["character"] == UTF_16_UNITS
    assert (folded["range"], folded["column"]) == (solved["range"], CODE_POINTS + 1)
