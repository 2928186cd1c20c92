"""Generate is held to the rules of `check`: what that accepts is never impossible."""

import json
import random

import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.topology import COMPASS, PathRule, Topology
from boggle_lsp.features.diagnostics import diagnose
from boggle_lsp.requests.dispatch import Context, call
from tests.marked import analyse, services


def in_rows(tiles, width):
    return [tiles[start : start + width] for start in range(0, len(tiles), width)]


def random_puzzle(chance):
    """Returns a tiny board with words along paths that may cross, nest or spell rude ones."""
    width, height = chance.randint(2, 4), chance.randint(2, 3)
    topology = Topology(width, height, chance.choice([4, 8, 8, 8]), chance.random() < 0.2)
    straight = chance.sample(list(COMPASS), chance.randint(2, 8)) if chance.random() < 0.3 else []
    rule = PathRule(topology, tuple(map(COMPASS.get, straight)) or None)
    faces = chance.choice(["A S E X", "A S T I K N U G QU .", "A B C D E S TH A/E RE- -S"])
    tiles = chance.choices(faces.split(), k=topology.size)
    tiling = chance.random() < 0.6
    playable = [index for index, tile in enumerate(tiles) if tile != "."]
    free = chance.sample(playable, len(playable))
    words = []
    while free and (tiling or len(words) < 3):
        path = [free.pop()]
        for _ in range(chance.randint(1, 9)):
            reach = free if tiling else playable
            if moves := [index for index in rule.next_tiles(path) if index in reach]:
                # Mostly diagonals, or hardly any path would cross itself.
                sides = topology.toward(path[-1], map(COMPASS.get, "nesw"))
                path += chance.choices(moves, [1 if move in sides else 20 for move in moves])
                free = [index for index in free if index not in path]
        words.append("".join(tiles[index].strip("-").split("/")[0] for index in path))
    puzzle = {
        "board": in_rows(tiles, width),
        "neighbors": topology.neighbors,
        "wrap": topology.wrap,
        "straight": straight or False,
        "dictionary": "none",
        "minLetters": 1,
        "specialTiles": True,
        "tiling": tiling,
        "once": chance.random() < 0.6,
        "rude": chance.choice(["avoid", "hide"]),
        "avoid": ["".join(chance.choices("ASET", k=3))],
    }
    if words and chance.random() < 0.3:
        puzzle["spangram"] = words.pop(0)
    return puzzle | {"words": words}


def passes_check(puzzle):
    return not any(each.is_serious for each in diagnose(analyse(json.dumps(puzzle)), Cancel()))


def check_planted(seed):
    chance = random.Random(seed)
    puzzle = random_puzzle(chance)
    while not passes_check(puzzle):
        puzzle = random_puzzle(chance)
    share = chance.random() ** 2
    template = [
        [
            "?" if len(tile) == 1 and tile != "." and chance.random() < share else tile
            for tile in row
        ]
        for row in puzzle["board"]
    ]
    params = {"puzzle": puzzle | {"board": template}, "seed": seed, "timeLimit": 60}
    made = call("boggle/generate", params, Context(services()))
    assert passes_check(puzzle | {"board": made["puzzles"][0]["board"]})


def test_a_board_is_found_wherever_some_filling_passes_check():
    for seed in range(60):
        check_planted(seed)


@pytest.mark.stress
@pytest.mark.parametrize("first", range(100, 1100, 100))
def test_the_same_on_many_more_boards(first):
    for seed in range(first, first + 100):
        check_planted(seed)


@pytest.mark.parametrize("params", [{}, {"maximize": "words"}])
def test_a_word_crosses_itself_where_it_must(ask, params):
    made = ask("generate", text="rules: strands\nC T\nS ?\n\nwords: cats", **params)
    assert made["puzzles"][0]["board"] == [["C", "T"], ["S", "A"]]


def test_a_word_crosses_itself_for_the_sake_of_more_boards(ask):
    text = "rules: strands\n? ?\n? ?\n\nwords: cats"
    assert len(ask("generate", text=text, count=3)["puzzles"]) == 3


def test_a_forced_crossing_needs_no_proof_on_a_big_board(ask):
    rows = ["C T . ? ? ?", "S A . ? ? ?", ". . . ? ? ?", *["? ? ? ? ? ?"] * 4]
    words = "cats planet moon comets orbit nebula galaxy"
    text = "\n".join(["rules: strands", *rows, "", f"words: {words}"])
    assert ask("generate", text=text, seed=1, timeLimit=100)["puzzles"]
