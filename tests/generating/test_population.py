import pytest

from boggle_lsp.engine.backends.encoded import Outcome
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.engine.seeded_random import SeededRandom
from boggle_lsp.generating.population import Population
from boggle_lsp.generating.proofs import premises_of
from tests.boards import board
from tests.generating.checks import plan_for


@pytest.fixture
def supply_for(solver, common):
    def supply_for(rows, dice=()):
        plan = plan_for(board(rows), common, dice=dice)
        return premises_of(plan, solver, Cancel()).supply

    return supply_for


def test_only_the_best_of_alike_boards_is_kept(supply_for):
    supply = supply_for("???/???")
    population = Population(supply)
    random = SeededRandom(1)

    def add(rows, energy):
        population.add(Outcome(0, energy, supply.roll(board(rows).tiles, random)))

    add("ABC/DEF", -2)
    add("CBA/FEX", -3)  # its mirror image, but for one tile
    add("ABC/DEY", -1)
    assert len(population) == 1
    children = {supply.board(population.child(random)) for _ in range(50)}
    assert board("CBA/FEX") in children and board("ABC/DEF") not in children
    add("ABC/WYZ", -1)
    assert len(population) == 2


@pytest.mark.parametrize("dice", [(), DICE_SETS["classic"]])
@pytest.mark.parametrize("rows", ["M???/??.?/????/???E", "?????", "?/?/T/?"])
def test_children_keep_the_fixed_tiles_and_can_be_rolled(supply_for, rows, dice):
    supply = supply_for(rows, dice)
    template = supply.template
    population = Population(supply)
    random = SeededRandom(1)
    founders = [supply.roll(template.tiles, random) for _ in range(5)]
    for roll in founders:
        population.add(Outcome(0, 0, roll))
    children = {population.child(random) for _ in range(200)}
    assert len({child.shown for child in children}) > 4 * len(founders)
    for child in children:
        tiles = supply.board(child).tiles
        assert all(
            old.is_wildcard or old == new for old, new in zip(template.tiles, tiles, strict=True)
        )
        assert sorted(child.dice) == sorted(set(child.dice)) or not dice
        for index, die in zip(supply.open_tiles, child.dice, strict=False):
            assert child.shown[index] in supply.sides[die]
