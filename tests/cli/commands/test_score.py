import json
import sys

import pytest

from tests.wire import cli, resident_megabytes, started


def test_score_goes_on_past_a_bad_line():
    boards = "cat/xxx\r\n\r\nab/c\r\ncats/xxxx"
    ran = cli("score", "--dictionary", "common", stdin=boards)
    assert (ran.returncode, ran.stderr.split()[0]) == (2, "<stdin>:3:")
    rows = [line.split("\t") for line in ran.stdout.splitlines()]
    listed = json.loads(
        cli("score", "--dictionary", "common", "--json", stdin=boards.encode("utf-16")).stdout
    )
    assert listed["scores"] == [int(rows[0][1]), None, int(rows[1][1])]


@pytest.mark.stress
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_score_streams_in_constant_memory():
    with started("score", "--dictionary", "none") as process:
        sizes = []
        for _ in range(100):
            process.stdin.write("ab/cd\n" * 1000)
            process.stdin.flush()
            assert {process.stdout.readline() for _ in range(1000)} == {"ab/cd\t0\t0\n"}
            sizes.append(resident_megabytes(process.pid))
    assert sizes[-1] - sizes[10] < 3
