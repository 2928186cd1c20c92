import pytest

RUZZLE = "rules: ruzzle\nA T\nA X\n\nmultipliers:\n. .\nTW .\n"


@pytest.mark.parametrize(
    ("tiles", "status", "says"),
    [
        (["0", "1"], 0, "AT: A (1,1) → T (1,2)\nA 1 + T 1 = 2\n"),
        (["2,1"], 0, "(A 1 + T 1) × 3 TW = 6\n"),
        (["0", "1", "0"], 1, "[tile-reused]"),
        (["0", "9"], 1, "[no-such-tile]"),
        (["0", "-1"], 1, "[no-such-tile]"),
        (["0", "1", "--word", "ax"], 1, "[wrong-word]"),
        (["at"], 2, "a tile must be a number"),
        ([","], 2, "a tile must be a number"),
    ],
)
def test_a_move_is_judged_by_its_own_path(run, tiles, status, says):
    moved = run("move", "-", *tiles, stdin=RUZZLE)
    assert moved.status == status and says in moved.stdout + moved.stderr


def test_solve_and_witness_show_the_best_path(run):
    for command in (["witness", "-", "at"], ["solve", "-", "--paths"]):
        shown = run(*command, stdin=RUZZLE).stdout
        assert "A (2,1) → T (1,2)\n" in shown and "│  TW ." in shown
