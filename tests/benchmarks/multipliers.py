"""Solving 4x4 boards where points follow the path, against the same boards scored by length."""

import random
from dataclasses import replace
from functools import partial

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.engine.model.board import NO_PREMIUM, Board, Premium
from boggle_lsp.engine.model.scoring import SCORINGS, WordRules, named_values
from boggle_lsp.game.game import Services
from boggle_lsp.rules.registry import RULES
from tests.benchmarks.measure import Figure, interleaved, seconds
from tests.benchmarks.workloads import BEST_4X4, built_in_trie, mutated, rolled, with_slashes
from tests.wire import Wire

RUNS = 7
TARGET = 1 / 3  # at most three times as long
PREMIUMS = [
    Premium(None, *times) for times in [(2, 1), (2, 1), (3, 1), (3, 1), (1, 2), (1, 2), (1, 3)]
]


def _boards(chance, letters):
    """Returns each board with seven multipliers on random squares."""
    squares = [*PREMIUMS, *[NO_PREMIUM] * (16 - len(PREMIUMS))]
    return [
        replace(
            Board.from_spellings(with_slashes(each.upper(), 4).split("/")),
            premiums=tuple(chance.sample(squares, 16)),
        )
        for each in letters
    ]


def _solve_in_process(solver, lexicon, boards, rules):
    for board in boards:
        list(solver.solve(board, rules, lexicon, Cancel()).values())


def _solve_on_the_wire(server, batches, is_scored):
    """Takes the next batch of boards, since the server would remember one that it has solved."""
    for board in next(batches):
        puzzle = {"board": board.spellings(), "minLetters": 2, "q": "q"}
        if is_scored:
            labels = [premium.label or "." for premium in board.premiums]
            rows = [labels[at : at + 4] for at in range(0, 16, 4)]
            puzzle |= {"rules": "ruzzle", "multipliers": rows}
        server.call("boggle/solve", {"puzzle": puzzle})


def figures(options):
    chance = random.Random(1)
    solver, lexicon = Services.create(RULES).solver, (built_in_trie("english"),)
    scoring = replace(SCORINGS["ruzzle"], letter_values=named_values("ruzzle", "en"))
    workloads = [
        ("4x4 dice rolls", rolled, 40),
        ("dense 4x4", partial(mutated, record=BEST_4X4), 8),
    ]
    for name, make, count in workloads:
        batches = [_boards(chance, [make(chance) for _ in range(count)]) for _ in range(RUNS)]
        plain = [replace(board, premiums=()) for board in batches[0]]
        with Wire() as server:
            server.start().call("boggle/solve", {"text": "CAT"})
            tasks = [
                partial(_solve_in_process, solver, lexicon, batches[0], WordRules(2, scoring)),
                partial(_solve_in_process, solver, lexicon, plain, WordRules(2)),
                partial(_solve_on_the_wire, server, iter(batches), True),
                partial(_solve_on_the_wire, server, iter(batches), False),
            ]
            times = interleaved(*(partial(seconds, task) for task in tasks), runs=RUNS)
        each = [1e6 * time / count for time in times]
        for layer, pair in [("the solver", each[:2]), ("boggle/solve", each[2:])]:
            yield Figure(f"{layer} with multipliers, {name}", "without", *pair, "µs", TARGET)
