import pytest

from boggle_lsp.document.syntax import LazyList


def test_only_the_items_asked_for_are_made_and_each_once():
    made = []
    squares = LazyList(5, lambda index: made.append(index) or index**2)
    assert (len(squares), squares[-1], squares[4], squares[1:3]) == (5, 16, 16, [1, 4])
    assert made == [4, 1, 2]
    assert list(squares) == [0, 1, 4, 9, 16]
    with pytest.raises(IndexError):
        squares[5]
