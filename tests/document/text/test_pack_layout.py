from boggle_lsp.document.text.pack_layout import PackLayout


def test_a_part_is_cut_out_with_the_separators_on_both_sides():
    layout = PackLayout("A\n --- \n# empty\n---,\nB ---\n----\n")
    assert layout.excerpts == ["A\n --- ", " --- \n# empty\n---,", "---,\nB ---\n----\n"]
    assert (layout.written, layout.vacant) == ([0, 2], [1])
