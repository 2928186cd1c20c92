import pytest

from boggle_lsp.cli.commands.simulate import histogram_lines, percentage


def test_each_value_of_a_narrow_range_has_a_bar():
    assert histogram_lines([[3, 2], [5, 1], [6, 1]]) == [
        "  3   50.0%  " + "█" * 40,
        "  4    0.0%",
        "  5   25.0%  " + "█" * 20,
        "  6   25.0%  " + "█" * 20,
    ]


def test_a_wide_range_has_round_bars_and_one_for_its_tail():
    lines = histogram_lines([*([value, 10] for value in range(105, 300)), [10**15, 1]])
    labels = [line.split()[0] for line in lines]
    assert (labels[0], labels[-2:], len(labels)) == ("100–119", ["280–299", "300+"], 11)


@pytest.mark.parametrize(
    ("boards", "written"), [(0, "0.0%"), (1, "<0.1%"), (9999, ">99.9%"), (10_000, "100.0%")]
)
def test_a_share_is_none_or_all_only_if_it_is(boards, written):
    assert percentage(boards, 10_000) == written
