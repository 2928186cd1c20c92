import re

from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.document.positions import Positions


@given(st.text("aé😀\n\r\f\u2028"), st.sampled_from(["utf-8", "utf-16", "utf-32"]))
def test_positions_round_trip(text, encoding):
    positions = Positions(text, encoding)
    for offset in range(len(text) + 1):
        if text[max(offset - 1, 0) : offset + 1] != "\r\n" or offset == 0:
            assert positions.offset(**positions.position(offset)) == offset


def test_columns_of_a_long_line_count_every_unit():
    positions = Positions("x\n" + "é😀" * 400 + "\r\ny", "utf-16")
    assert positions.position(702) == {"line": 1, "character": 1050}
    assert [positions.offset(1, column) for column in (1050, 1052, 9999)] == [702, 703, 802]


@given(st.text("aé😀\ud800\n\r\f\x1c\x85\u2028"))
def test_only_lf_cr_and_crlf_end_a_line(text):
    positions = Positions(text)
    starts = [0, *(ending.end() for ending in re.finditer("\r\n|\r|\n", text))]
    assert [positions.offset(line, 0) for line in range(len(starts))] == starts
    assert positions.line(len(text)) == len(starts) - 1
