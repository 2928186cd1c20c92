import math
import subprocess
import sys

import pytest
from hypothesis import given

from boggle_lsp.base.schema_faults import find_faults
from boggle_lsp.base.schemas import load_schema
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.requests import jsonrpc
from boggle_lsp.requests.dispatch import Context, _is_valid, call
from tests.boards import AUDIT, HARD_ROWS, HARD_WORD
from tests.document.texts import models
from tests.marked import services


@pytest.mark.parametrize(
    ("name", "params", "code", "says"),
    [
        ("solve", {}, "invalid-params", "exactly one source"),
        ("solve", {"text": "A", "puzzle": ["A"]}, "invalid-params", "not text and puzzle"),
        ("solve", {"text": 5}, "invalid-params", "text must be text, not 5"),
        ("solve", {"text": "A", "tileuse": True}, "invalid-params", "did you mean tileUse?"),
        (
            "solve",
            {"text": "A", "settings": {"minLetters": 0}},
            "invalid-params",
            "settings.minLetters must be",
        ),
        ("solve", {"text": "A", "index": 1}, "invalid-params", "has 1 puzzle"),
        ("solve", {"textDocument": {"uri": "file:///a"}}, "unknown-document", "is not open"),
        ("solve", {"puzzle": {"board": ["AB", "C"]}}, "invalid-puzzle", "Row 2 has 1 tile"),
        ("solve", {"puzzle": ["A" * 257]}, "too-large", "256 by 256"),
        ("solve", {"text": "A\n" * 100_000}, "too-large", "256 by 256"),
        ("solve", {"text": "é" * 2_500_000}, "too-large", "4 MB"),
        ("solve", {"text": '{"board": ' + "[" * 100}, "too-large", "64"),
        ("witness", {"text": "A", "word": "a b"}, "invalid-params", "letters only"),
        ("witness", {"text": "A", "word": "a" * 257}, "too-large", "256 letters"),
        (
            "witness",
            {"text": "neighbours: 4\nA", "word": "a"},
            "invalid-puzzle",
            "did you mean neighbors?",
        ),
        ("check", {"text": "A", "words": ["a" * 257]}, "too-large", "256 letters"),
        ("check", {"text": "A", "words": ["a", 1]}, "invalid-params", "words[1] must be text"),
        ("check", AUDIT | {"boardRows": ["CAT", "DO"]}, "invalid-params", "not a rectangle"),
        (
            "check",
            AUDIT | {"boardRows": ["AAAAA"] * 5, "candidateWord": "A" * 15 + "B"},
            "search-exhausted",
            "200,000",
        ),
        (
            "trace",
            {"text": "A", "word": "a", "order": "down-up-right-left"},
            "invalid-params",
            "four neighbours",
        ),
        ("score", {"boards": ["ab/cd", "ab/c"]}, "invalid-puzzle", "boards[1]: Row 2"),
        ("score", {"boards": [""]}, "invalid-puzzle", "no tiles"),
        ("score", {"boards": ["ab/cd", None]}, "invalid-params", "boards[1]"),
        ("generate", {"minWords": 3, "maxWords": 2}, "invalid-params", "but maxWords is 2"),
        ("generate", {"dice": "new", "puzzle": ["?????"] * 5}, "invalid-params", "only 16 dice"),
        ("generate", {"dice": ["A1"], "puzzle": ["?"]}, "invalid-params", "dice[0]"),
        ("generate", {"words": ["abcdefghijklmnopr"]}, "impossible", "17 more tiles"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_refusals_name_the_cause(refused, name, params, code, says):
    error = refused(name, **params)
    assert (error["code"], says in error["message"]) == (code, True), error["message"]
    assert error["problems"] or code == "impossible"


def test_running_out_of_budget_is_an_error(refused):
    puzzle = {"board": HARD_ROWS, "dictionary": "none", "words": [HARD_WORD, "aaa"]}
    error = refused("check", puzzle=puzzle)
    assert (error["code"], [c["word"] for c in error["candidates"]]) == (
        "search-exhausted",
        ["AAA"],
    )
    assert refused("solve", puzzle=puzzle)["code"] == "search-exhausted"
    assert refused("trace", puzzle=puzzle, word=HARD_WORD, maxSteps=1)["code"] == "search-exhausted"


@given(models)
def test_any_model_is_answered_or_refused(model):
    for params in ({"puzzle": model}, {"text": "A", "settings": model}, model):
        reply = jsonrpc.answer(
            1, lambda params=params: call("boggle/check", params, Context(services()))
        )
        assert "result" in reply or reply["error"]["code"] == -32602


SMALLEST_PARAMS = {
    "solve": {"text": "A"},
    "check": {"text": "A"},
    "witness": {"text": "A", "word": "a"},
    "trace": {"text": "A", "word": "a"},
    "move": {"text": "A", "tiles": [0]},
    "locate": {"text": "A", "position": {"line": 0, "character": 0}},
    "export": {"text": "A", "format": "svg"},
    "score": {"boards": []},
    "simulate": {},
    "generate": {},
}
SCALARS = [None, True, 0, -1, 4, 4.0, 0.5, 2**64, 10**400, 1e308, math.inf, math.nan]
SCALARS += ["", "A", "A\n", "4x4", "4x4\n", "٤x٤", "é" * 300, "\ud800", b"A"]
AWKWARD = [*SCALARS, *([each] for each in SCALARS), *({"A": each} for each in SCALARS)]
AWKWARD += [[], {}, {1: 1}, [["A"]], range(2)]


def assert_only_valid_params_are_accepted(name, candidates):
    pytest.importorskip("jsonschema_rs", exc_type=ImportError)
    accepted = [params for params in candidates if _is_valid(name, params)]
    assert accepted
    assert [each for each in accepted if find_faults(each, f"{name}.params.schema.json")] == []


@pytest.mark.parametrize(("name", "params"), [*SMALLEST_PARAMS.items(), ("check", AUDIT)])
def test_the_compiled_validator_accepts_no_params_that_jsonschema_refuses(name, params):
    schema = load_schema(f"{name}.params.schema.json")
    keys = {*params, *(key for part in (schema, schema.part("else")) for key in part.properties)}
    changed = (params | {key: value} for key in keys for value in AWKWARD)
    assert_only_valid_params_are_accepted(name, changed)


def test_the_compiled_validator_accepts_no_setting_that_jsonschema_refuses():
    changed = ({"text": "A", "settings": {key: v}} for key in SETTING_SCHEMAS for v in AWKWARD)
    assert_only_valid_params_are_accepted("solve", changed)


def test_requests_are_answered_where_the_compiled_validator_cannot_load():
    code = (
        "import sys, boggle_lsp; sys.modules['jsonschema_rs'] = None\n"
        "print(boggle_lsp.witness('C A T', 'cat')['found'])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "True"
