from dataclasses import replace

import pytest

from boggle_lsp.engine.backends.encoded import Schedule
from boggle_lsp.engine.backends.reference.anneal import Forecast, ReferenceAnnealer
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.game.rule import Bounds
from boggle_lsp.generating.annealing import encode_constraints, pair_kinds
from boggle_lsp.generating.proofs import premises_of
from boggle_lsp.rules.targets import MEASURES
from tests.boards import board
from tests.generating.checks import plan_for

SCHEDULE = Schedule(steps=400, hot=4000, cold=1000)
MANY_LETTERS = [chr(0x4E00 + number) for number in range(80)]


def prepared(solver, rows, lexicon, **demands):
    """Returns the encoded constraints for the highest score, and a board to start from."""
    demands["maximize"] = MEASURES["score"]
    plan = plan_for(board(rows), lexicon, **demands)
    premises = premises_of(plan, solver, Cancel())
    start = premises.supply.roll(plan.board.tiles, SeededRandom(1))
    return encode_constraints(plan, premises, Cancel()), start


def outcomes(annealer, start):
    return [annealer.run(start, seed, SCHEDULE, Cancel()) for seed in range(4)]


def test_a_gain_is_learned_for_the_mirror_image_and_the_way_back():
    forecast = Forecast(pair_kinds(board("???")))
    before, after = (0, 1, 2), (3, 1, 2)
    assert forecast.gain(before, after) == 0
    for _ in range(3000):
        forecast.learn(before, after, forecast.gain(before, after), 5000)
    assert forecast.gain(before, after) == pytest.approx(5000, abs=5)
    assert forecast.gain(before[::-1], after[::-1]) == pytest.approx(5000, abs=5)
    assert forecast.gain(after, before) == pytest.approx(-5000, abs=5)
    assert forecast.usual_error < 10


@pytest.mark.parametrize(
    ("rows", "demands"),
    [
        ("???/???", {}),
        ("S??/?.?", {"dice": DICE_SETS["new"], "avoided": ("SET",)}),
        ("???/???", {"theme": ("TEA",), "bounds": (Bounds(MEASURES["words"], 5, 25),)}),
    ],
)
def test_the_reference_skips_the_same_moves(compiled, common, rows, demands):
    encoded, start = prepared(compiled, rows, common, **demands)
    found = outcomes(compiled.backend.annealer(encoded), start)
    assert found == outcomes(ReferenceAnnealer(encoded), start)
    assert found != outcomes(compiled.backend.annealer(replace(encoded, pair_kinds=())), start)


def test_an_alphabet_may_have_more_letters_than_the_forecast_tells_apart(compiled):
    random = SeededRandom(1)
    words = {"".join(random.pick(MANY_LETTERS) for _ in range(3)) for _ in range(20_000)}
    encoded, start = prepared(compiled, "???/???", (compiled.build_trie(words),))
    found = outcomes(compiled.backend.annealer(encoded), start)
    assert found == outcomes(ReferenceAnnealer(encoded), start)
