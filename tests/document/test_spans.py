import pytest

from boggle_lsp.document.spans import line_around, line_spans


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_the_line_around_an_offset_is_found_however_long_it_is(ending):
    text = "\ufeff" + ending.join("x" * length for length in (700, 0, 127, 128, 129, 256, 1500))
    for line in line_spans(text):
        assert {line_around(text, offset) for offset in range(line.start, line.end + 1)} == {line}
