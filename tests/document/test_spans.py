import pytest

from boggle_lsp.document.spans import Span, line_around


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_the_line_around_an_offset_is_found_however_long_it_is(ending):
    lengths = (700, 0, 127, 128, 129, 256, 1500)
    text = "\ufeff" + ending.join("x" * length for length in lengths)
    start = 1
    for length in lengths:
        line = Span(start, start + length)
        start = line.end + len(ending)
        assert {line_around(text, offset) for offset in range(line.start, line.end + 1)} == {line}
