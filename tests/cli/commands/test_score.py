import json
import sys

import pytest

from boggle_lsp.cli.commands.score import arriving_lines
from boggle_lsp.cli.terminal import Unusable
from boggle_lsp.document.parse import MAX_BYTES
from tests.wire import resident_megabytes, started


def test_score_goes_on_past_a_bad_line(run):
    boards = "cat/xxx\r\n\r\nab/c\r\ncats/xxxx"
    ran = run("score", "--dictionary", "common", stdin=boards)
    assert (ran.status, ran.stderr.split()[0]) == (2, "<stdin>:3:")
    rows = [line.split("\t") for line in ran.stdout.splitlines()]
    listed = json.loads(
        run("score", "--dictionary", "common", "--json", stdin=boards.encode("utf-16")).stdout
    )
    assert listed["scores"] == [int(rows[0][1]), None, int(rows[1][1])]


def test_score_reads_windows_1252(run):
    flags = ["--language", "es", "--dictionary", "none"]
    assert run("score", *flags, stdin="año/ser\n".encode("cp1252")) == (0, "año/ser\t0\t0\n", "")


@pytest.mark.parametrize("piece", [4, 1000])
@pytest.mark.parametrize(
    ("text", "warned_lines"),
    [
        ("C A T S\nD O G E\nQu I N L\nA T E R\n", ["<stdin>:1:"]),
        ("ab/cd\ncats\n\ndoge\nab/cd\nqinl\nater", ["<stdin>:2:"]),
        ("c,a,t\nd,o,g\n", ["<stdin>:1:"]),
        ("cats\nab/cd\ndoge\n", []),
        ("catdogsun\ncatdogsun\n", []),
    ],
)
def test_the_rows_of_a_grid_get_one_warning(run, monkeypatch, piece, text, warned_lines):
    monkeypatch.setattr("boggle_lsp.cli.files._PIECE", piece)
    ran = run("score", "--dictionary", "none", stdin=text)
    warnings = ran.stderr.splitlines()
    assert (ran.status, [line.split()[0] for line in warnings]) == (0, warned_lines)
    assert all("join them with slashes" in line for line in warnings)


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


def lines_of(*pieces):
    arrivals = arriving_lines(iter(pieces))
    return {number: line for lines in arrivals for number, line in lines.items() if line}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
def test_a_stream_is_read_alike_wherever_it_is_cut(encoding):
    data = "cat/dog\r\n\r\naño/ser\rfin/ñus".encode(encoding)
    for cut in range(8, len(data), 4 if encoding == "utf-32" else 1):
        assert lines_of(data[:cut], data[cut:]) == {1: "cat/dog", 3: "año/ser", 4: "fin/ñus"}


def test_a_line_that_is_not_text_costs_only_itself():
    lines = lines_of("año/ser\ncat/dog\n".encode(), b"a\0\xff\x81\n" + "ñus/ser\n".encode())
    assert lines == {1: "año/ser", 2: "cat/dog", 3: "a\0\ufffd\ufffd", 4: "ñus/ser"}


def test_an_endless_line_is_refused():
    with pytest.raises(Unusable, match="line 2 is longer"):
        lines_of(b"ab/cd\n", b"a" * (MAX_BYTES + 1))
