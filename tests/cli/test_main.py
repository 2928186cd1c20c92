import pytest

from tests.boards import SMALL
from tests.wire import cli


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["witness", "-", "dog"], 0, "D1  O2  G3"),
        (["witness", "-", "zoo"], 1, "there is no Z"),
        (["witness", "-", "--neighbors", "4", "cog"], 1, "neighbors: 8"),
        (["judge", "-", "dog", "--json", "cat"], 0, '"points": 1'),
        (["witness", "--wrap", "-", "ct"], 0, "T2"),
        (["witness", "--wrap", "false", "-", "ct"], 1, "no T touches"),
        (["judge", "-", "go"], 1, "too-short"),
        (["trace", "-", "cat"], 0, "##T/DOG/SUN"),
        (["check", "-", "--min-letters", "9"], 0, "[unused-tile]"),
        (["solve", "-", "--rules", "huge"], 2, "--rules must be classic"),
        (["solve", "-", "--index", "3"], 2, "has 1 puzzle"),
        (["solve", "-", "--dictionary", "absent"], 2, "no such file"),
        (["solve", "."], 2, "cannot be read"),
        (["generate", "--size", "2", "--words", "planet"], 2, "[impossible]"),
        (["generate", "--min-score", "99999", "--time-limit", "0.3"], 2, "came closest"),
        (["--version"], 0, "boggle-lsp 0."),
    ],
)
def test_output_and_exit_status(arguments, status, says):
    ran = cli(*arguments, stdin=SMALL)
    assert (ran.returncode, says in (ran.stderr if status == 2 else ran.stdout)) == (
        status,
        True,
    ), ran
    assert "Traceback" not in ran.stderr
