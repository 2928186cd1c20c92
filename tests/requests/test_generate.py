from contextlib import suppress

import pytest

from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.requests.dispatch import Context, call
from tests.boards import ENDLESS
from tests.marked import services


def test_generating_reports_progress_before_its_first_annealing_run_ends():
    heard = []
    context = Context(
        services(), progress=lambda share, message: (heard.append(message), context.cancel.set())
    )
    with suppress(Cancelled):
        call("boggle/generate", {"puzzle": ["?" * 8] * 8, **ENDLESS}, context)
    assert heard[0] == "searching"


@pytest.mark.parametrize(
    "params",
    [
        {"dice": "super-big"},
        {
            "dice": "french",
            "settings": {"language": "fr", "dictionary": ["coq", "été"]},
            "words": ["coq"],
        },
        {
            "text": "title: #1\nrules: word-search\n"
            + "? " * 12
            + "\n"
            + "? " * 12
            + "\nwords: quiz, haiku"
        },
    ],
)
def test_generated_text_is_the_same_puzzle(ask, params):
    (puzzle,) = ask("generate", seed=1, **params)["puzzles"]
    solved = ask("solve", text=puzzle["text"])
    assert [solved[key] for key in ("board", "score", "problems")] == [
        puzzle["board"],
        puzzle["score"],
        [],
    ]
    assert all(
        c["foundNonreusingTilePath"] for c in ask("check", text=puzzle["text"])["candidates"]
    )


def test_running_out_of_time_names_what_was_unmet(refused):
    error = refused("generate", minScore=90_000, timeLimit=0.5)
    assert (error["code"], error["unmet"]) == ("search-exhausted", ["minScore"])
    assert f"the best board has {error['best']['score']:,} points" in error["message"]


def test_a_seed_names_its_fair_roll_for_good(ask):
    (rolled,) = ask("generate", dice="new", seed=7)["puzzles"]
    assert ["".join(row) for row in rolled["board"]] == ["XIHN", "SWFO", "NNAR", "EOYI"]


@pytest.mark.parametrize("threads", [1, 2])
def test_maximizing_runs_on_the_threads_that_are_asked_for(ask, monkeypatch, threads):
    from boggle_lsp.generating import generator
    from boggle_lsp.requests import generate

    counts = []
    in_parallel = generator.in_parallel
    monkeypatch.setattr(generate, "core_count", lambda: 2)
    monkeypatch.setattr(
        generator,
        "in_parallel",
        lambda work, count, stop: counts.append(count) or in_parallel(work, count, stop),
    )
    puzzle = {"board": ["???", "???"], "dictionary": ["cat", "cats"]}
    made = ask("generate", puzzle=puzzle, maximize="words", timeLimit=0.5, threads=threads, seed=1)
    assert (counts, len(made["puzzles"])) == ([threads], 1)


def test_a_players_failing_word_is_explained_on_a_board_of_the_size_auto(ask):
    text = "rules: word-find\nwords: elephant giraffe\nplayer Ann: giraffes elephants"
    made = ask("generate", text=text, size="auto", seed=1)
    assert "no-path" in [problem["code"] for problem in made["problems"]]
