"""The Arm wheel, under qemu, gives the very answers of this machine."""

import random
import string

import pytest

from tests.builds.installs import PYTHONS, pip_for, run, wheel_for
from tests.wire import COMMAND

QEMU = ("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu")
PLENTY_OF_TIME = "--time-limit 600"


@pytest.fixture(scope="module")
def on_arm(tmp_path_factory):
    packages, cache = tmp_path_factory.mktemp("arm"), tmp_path_factory.mktemp("arm-cache")
    older = ("--platform", "manylinux2014_aarch64")
    pip_for("manylinux_2_28_aarch64", "install", *older, "--target", packages, wheel_for("aarch64"))
    command = (*QEMU, PYTHONS / "linux-aarch64/bin/python3.11", "-m", "boggle_lsp")

    def on_arm(*arguments, stdin=""):
        environment = {"PYTHONPATH": str(packages), "BOGGLE_LSP_CACHE": str(cache)}
        return run(*command, *arguments, stdin=stdin, **environment)

    return on_arm


def test_the_kernel_loads(on_arm):
    assert "(compiled kernel, scalar)" in on_arm("--version")


def test_scores_are_the_same(on_arm):
    chance = random.Random(1)
    letters = string.ascii_lowercase + "aeio" * 3 + "lnrst" * 2
    boards = "".join(
        "/".join("".join(chance.choices(letters, k=side)) for _ in range(side)) + "\n"
        for side in (3, 4, 5, 6, 8, 12)  # each width of the work list, and beyond it
        for _ in range(200)
    )
    scores = on_arm("score", stdin=boards)
    assert len(scores.splitlines()) == 1200
    assert scores == run(*COMMAND, "score", stdin=boards)


@pytest.mark.parametrize(
    "line",
    [
        "solve pers/latg/si?e/ters --json",
        "solve examples/ruzzle.boggle --json",
        "judge examples/strands.boggle --json",
        "generate --seed 1 --count 20",
        f"generate --seed 2 --words planet,comet --min-words 150 {PLENTY_OF_TIME}",
        f"generate --seed 3 --rules big --min-score 3000 {PLENTY_OF_TIME}",
        f"generate --seed 4 --rules word-find --size auto --words comet,orbit {PLENTY_OF_TIME}",
        "simulate --seed 5 --count 2000 --json",
    ],
)
def test_answers_and_seeded_boards_are_the_same(on_arm, line):
    answer = on_arm(*line.split())
    assert answer
    assert answer == run(*COMMAND, *line.split())
