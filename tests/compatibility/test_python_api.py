"""A Python program that was written for a release still runs."""

import inspect

import pytest

import boggle_lsp

# The names of release 0.2.0, which include those of 0.1.0.
TYPES = [
    "BoggleError",
    "Candidate",
    "Checked",
    "Exported",
    "GeneratedPuzzle",
    "GeneratedPuzzles",
    "Located",
    "Moved",
    "Parsed",
    "Problem",
    "Scored",
    "Simulated",
    "Solved",
    "SolvedWord",
    "TraceStep",
    "Traced",
    "Witnessed",
]

# Each function's positional parameters in their order, and its keywords other than the settings.
FUNCTIONS = {
    "check": ("source words", "index definitions"),
    "export": ("source format", "answers word index"),
    "generate": (
        "source",
        "words avoid size refill dice seed count min_words"
        " max_words min_score max_score use_every_tile maximize time_limit threads index",
    ),
    "locate": ("text line character", ""),
    "move": ("source tiles word", "index definitions"),
    "parse": ("text", ""),
    "score": ("boards", "threads"),
    "simulate": ("dice count", "seed size top threads"),
    "solve": ("source", "index tile_use definitions"),
    "trace": ("source word", "order max_steps index"),
    "witness": ("source word", "limit index"),
}


def test_every_released_name_is_exported():
    for name in [*TYPES, *FUNCTIONS, "__version__"]:
        assert name in boggle_lsp.__all__
        assert hasattr(boggle_lsp, name)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_takes_its_released_parameters(name):
    positional, keywords = (names.split() for names in FUNCTIONS[name])
    signature = inspect.signature(getattr(boggle_lsp, name))
    assert list(signature.parameters)[: len(positional)] == positional
    assert set(keywords) <= set(signature.parameters)
    signature.bind(*positional, **dict.fromkeys(keywords))


def test_a_source_is_text_a_model_or_rows():
    for source in ["sun/tea", {"board": ["SUN", "TEA"]}, [["S", "U", "N"], ["T", "E", "A"]]]:
        assert boggle_lsp.witness(source, "nut")["witnessTileIndices"] == [2, 1, 3]


def test_settings_are_keywords_in_snake_case():
    solved = boggle_lsp.solve("sun/tea", dictionary={"sun", "tune"}, min_letters=4, tile_use=True)
    assert [entry["word"] for entry in solved["words"]] == ["TUNE"]
    assert solved["tileUse"] == [0, 1, 1, 1, 1, 0]


def test_arguments_that_were_optional_still_are():
    puzzle = {"board": ["SUN"], "words": ["sun"], "dictionary": "none"}
    assert boggle_lsp.check(puzzle)["candidates"][0]["points"] == 1
    assert boggle_lsp.move(puzzle, [0, 1, 2])["word"] == "SUN"


def test_a_refusal_has_its_code_and_data():
    with pytest.raises(boggle_lsp.BoggleError) as raised:
        boggle_lsp.solve("S U N\nT E\n")
    assert raised.value.code == "invalid-puzzle"
    assert [problem["code"] for problem in raised.value.data["problems"]] == ["ragged-row"]
