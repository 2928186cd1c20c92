from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.document.text.pack_layout import PackLayout
from tests.document.texts import many

pieces = st.sampled_from(["---", "\n---\n", "-", "\n", "\r", " ", ",", "#", "A", "\ufeff"])
texts = st.lists(pieces, max_size=8).map("".join)


def test_a_part_is_cut_out_with_the_separators_on_both_sides():
    layout = PackLayout("A\n --- \n# empty\n---,\nB ---\n----\n")
    assert layout.excerpts == ["A\n --- ", " --- \n# empty\n---,", "---,\nB ---\n----\n"]
    assert (layout.written, list(layout.vacant())) == ([0, 2], [1])


@many
@given(texts, texts, texts, texts)
def test_cutting_again_after_an_edit_is_like_cutting_afresh(before, old, new, after):
    edited = PackLayout(before + new + after, PackLayout(before + old + after))
    assert vars(edited) == vars(PackLayout(edited.text))
