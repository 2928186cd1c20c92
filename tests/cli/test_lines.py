import pytest

from boggle_lsp.cli.commands.score import arriving_lines
from boggle_lsp.cli.terminal import Unusable
from boggle_lsp.document.parse import MAX_BYTES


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
