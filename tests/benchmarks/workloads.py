"""The boards that are measured. All are seeded."""

import random
import string

from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.engine.model.language import languages
from boggle_lsp.game.game import Services
from boggle_lsp.rules.registry import RULES
from boggle_lsp.wordlists.built_in import BUILT_IN

BEST_4X4, BEST_5X5 = "perslatgsineters", "ligdrmanesietildsracsepes"


def built_in_trie(name):
    return Services.create(RULES).word_lists.load_file(BUILT_IN[name].path, languages()["en"]).trie


def with_slashes(letters, width):
    return "/".join(letters[at : at + width] for at in range(0, len(letters), width))


def rolled(chance, tiles=16):
    dice = DICE_SETS["new"] * (tiles // 16 + 1)
    return "".join(
        str(chance.choice(die))[0] for die in chance.sample(dice[: max(tiles, 16)], tiles)
    ).lower()


def mutated(chance, record):
    letters = list(record)
    for at in chance.sample(range(len(letters)), 2):
        letters[at] = chance.choice(string.ascii_lowercase)
    return "".join(letters)


def scoring_workloads():
    chance = random.Random(1)
    return [
        ("4x4 dice rolls", 4, [rolled(chance) for _ in range(40_000)]),
        ("dense 4x4", 4, [mutated(chance, BEST_4X4) for _ in range(16_000)]),
        ("dense 5x5", 5, [mutated(chance, BEST_5X5) for _ in range(5_000)]),
    ]
