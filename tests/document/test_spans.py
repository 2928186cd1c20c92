import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.document.spans import Edit, Span, apply_edits, line_around, minimal_edits


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_the_line_around_an_offset_is_found_however_long_it_is(ending):
    lengths = (700, 0, 127, 128, 129, 256, 1500)
    text = "\ufeff" + ending.join("x" * length for length in lengths)
    start = 1
    for length in lengths:
        line = Span(start, start + length)
        start = line.end + len(ending)
        assert {line_around(text, offset) for offset in range(line.start, line.end + 1)} == {line}


texts = st.text("ab \r\n😀")


@given(texts, texts)
def test_the_edits_give_the_new_text_and_cut_no_line_end(old, new):
    edits = minimal_edits(old, new)
    assert apply_edits(old, edits) == new
    cuts = [at for edit in edits for at in edit.span[:2] if at]
    assert "\r\n" not in [old[at - 1 : at + 1] for at in cuts]


def test_only_what_differs_is_edited():
    assert minimal_edits("a\nb  c\nd\n\n\ne\n", "a\nb c\nd\n\ne\n") == [
        Edit(Span(4, 5), ""),
        Edit(Span(9, 10), ""),
    ]


def test_a_very_long_text_gets_one_edit():
    assert minimal_edits("a\n" * 40_000 + "b", "a\n" * 40_000 + "c") == [
        Edit(Span(80_000, 80_001), "c")
    ]
