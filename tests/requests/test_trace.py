import pytest

GRID = {"board": ["AB", "BX"], "neighbors": 4}


@pytest.mark.parametrize(("order", "path"), [("row-major", [0, 1]), ("down-up-right-left", [0, 2])])
@pytest.mark.parametrize("most", [0, 100])
def test_each_order_ends_on_its_own_first_path_even_when_cut(ask, order, path, most):
    traced = ask("trace", puzzle=GRID, word="ab", order=order, maxSteps=most)
    assert (traced["witnessTileIndices"], traced["truncated"]) == (path, most == 0)
