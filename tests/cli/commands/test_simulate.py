import json
import os
import re
import signal

import pytest

from boggle_lsp.cli.commands.simulate import histogram_lines, percentage
from tests.wire import PATIENCE, started

CATS = ("simulate", "--dice", "CX,AX,TX,SX", "--dictionary", "easy", "--seed", "1")


def test_the_picture_shows_what_the_json_holds(run):
    result = json.loads(run(*CATS, "--count", "200", "--json").stdout)
    shown = run(*CATS, "--count", "200")
    assert (shown.status, shown.stderr) == (0, "")
    assert shown.stdout.startswith("200 rolls of these dice on 2x2 (seed 1)\n")
    assert f"  0   {result['score']['histogram'][0][1] / 200:.1%}  {'█' * 40}\n" in shown.stdout
    likeliest = result["likeliest"][0]
    assert re.search(rf"{likeliest['word']} +{likeliest['boards'] / 200:.1%}", shown.stdout)
    assert "Likeliest" not in run(*CATS, "--count", "1", "--top", "0").stdout


def test_a_refusal_is_one_sentence(run):
    assert run(*CATS, "--size", "3") == (
        2,
        "",
        "boggle-lsp: A 3x3 board needs 9 dice, not 4. Give more dice, or a smaller size.\n",
    )


@pytest.mark.stress
@pytest.mark.posix("needs a pseudo-terminal")
def test_an_interrupt_prints_the_rolls_so_far():
    screen, terminal = os.openpty()
    with started(*CATS, "--count", "1000000000", "--json", stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"\d\d of 1,000,000,000 rolls", shown):
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        result = json.loads(process.communicate(timeout=PATIENCE)[0])
        while b"stopped after" not in shown:
            shown += os.read(screen, 4096)
    os.close(screen)
    assert process.returncode == 0
    assert 0 < result["count"] == sum(boards for _, boards in result["score"]["histogram"]) < 10**9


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
