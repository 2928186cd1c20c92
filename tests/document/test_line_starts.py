import re
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.document.positions import LineStarts
from tests.document.texts import many

texts = st.text("a\n\r", max_size=12)


@many
@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 5), texts), max_size=6))
def test_lines_taken_over_from_earlier_versions_are_the_texts_own(edits):
    text, lines = "", None
    for start, removed, typed in edits:
        text = text[:start] + typed + text[start + removed :]
        with patch("boggle_lsp.document.positions._MOST_IN_BLOCK", 2):
            lines = LineStarts(text, lines)
        starts = [0, *(ending.end() for ending in re.finditer("\r\n|\r|\n", text))]
        assert [lines.start_of(line) for line in range(lines.count)] == starts
        for offset in range(len(text) + 1):
            assert lines.around(offset) == max(
                (line, start) for line, start in enumerate(starts) if start <= offset
            )
