from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.document.positions import Positions


@given(st.text("aé😀\n\r\f\u2028"), st.sampled_from(["utf-8", "utf-16", "utf-32"]))
def test_positions_round_trip(text, encoding):
    positions = Positions(text, encoding)
    for offset in range(len(text) + 1):
        if text[max(offset - 1, 0) : offset + 1] != "\r\n" or offset == 0:
            assert positions.offset(**positions.position(offset)) == offset
