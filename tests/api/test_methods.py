import json
from contextlib import suppress

import pytest
from hypothesis import given

import boggle_lsp
from boggle_lsp.api import envelope
from boggle_lsp.api.context import Context
from boggle_lsp.api.methods import METHODS, call, discover
from boggle_lsp.document import schemas
from boggle_lsp.document.settings import PRESETS, SCHEMAS
from boggle_lsp.engine.budget import Cancelled
from boggle_lsp.engine.generate.dice import DICE_SETS
from boggle_lsp.engine.rules import SCORINGS
from boggle_lsp.version import VERSION
from boggle_lsp.wordlists.language import languages
from tests.boards import AUDIT, ENDLESS, HARD_ROWS, HARD_WORD, SMALL
from tests.document.texts import models
from tests.marked import marked
from tests.wire import ROOT


def test_solve(ask):
    solved = ask(
        "solve", puzzle={"board": ["CAT", "XAS"], "dictionary": ["cats", "cat"], "allow": ["sat"]}, tileUse=True
    )
    assert solved["words"] == [
        {"word": "CAT", "points": 1, "witnessTileIndices": [0, 1, 2]},
        {"word": "CATS", "points": 1, "witnessTileIndices": [0, 1, 2, 5]},
        {"word": "SAT", "points": 1, "witnessTileIndices": [5, 1, 2]},
    ]
    assert (solved["score"], solved["tileUse"]) == (3, [2, 3, 3, 0, 3, 2])
    words = {entry["word"]: entry for entry in ask("solve", text=SMALL, paths=False)["words"]}
    assert (words["DOG"], words["TOGA"]["common"], words["GOD"]["common"]) == (
        {"word": "DOG", "points": 1, "common": True},
        True,
        True,
    )
    assert not all(entry["common"] for entry in words.values())


@pytest.mark.parametrize(
    ("settings", "score"),
    [
        ({}, 12),
        ({"rules": "big"}, 11),
        ({"rules": "super-big"}, 20),
        ({"rules": "word-hunt"}, 3100),
        ({"scoring": [0, 0, 7, 2]}, 9),
    ],
)
def test_scoring(ask, settings, score):
    puzzle = {"board": ["CATASTROPH"], "dictionary": ["cat", "catastroph"]}
    assert ask("solve", puzzle=puzzle, settings=settings)["score"] == score


def test_check(ask):
    checked = ask("check", text=SMALL + "player A: cat dog dog\nplayer B: cat x-y\nplayer C:")
    assert [c["reason"] for c in checked["candidates"]] == ["shared", None, "duplicate", "shared", "invalid-word"]
    assert checked["players"] == [{"name": "A", "score": 1}, {"name": "B", "score": 0}, {"name": "C", "score": 0}]
    (go,) = ask("check", text=SMALL, words=["go"], settings={"dictionary": "none"})["candidates"]
    assert (go["witnessTileIndices"], go["inDictionary"], go["reason"]) == ([5, 4], None, "too-short")
    assert ask("check", **AUDIT)["validUnderCallerLengthAndPathPolicy"] is True


@pytest.mark.parametrize(
    ("lists", "verdict"),
    [
        ("player A: c‸at\nplayer B: cat", ("A", "shared", 0)),
        ("player A: cat\nplayer B: dog\n‸", ("B", "shared", 0)),
        ("player A: c‸at cat\nwords: cat", ("A", None, 1)),
        ("player A: cat c‸at", ("A", "duplicate", 0)),
        ("player A: cat\nplayer B: cat\nwords:‸", (None, None, 1)),
    ],
)
def test_check_judges_a_word_as_an_entry_of_the_list_at_a_position(ask, lists, verdict):
    document = marked("A B\n---\n" + SMALL + lists)
    place = {"text": document.analysis.text, "position": document.analysis.positions.position(document.cursor)}
    (cat,) = ask("check", words=["cat"], **place)["candidates"]
    assert (cat["player"], cat["reason"], cat["points"]) == verdict
    assert ask("locate", **place)["list"]["player"] == verdict[0]


def test_a_misspelt_key_refuses_only_the_requests_that_it_could_change(ask, refused):
    assert ask("solve", text="titel: Pets\nC A T\n")["problems"][0]["code"] == "unknown-setting"
    for text in ("C A T\nwords: cat\nnote: hi", "C A T\nplyer Ann: cat"):
        assert ask("solve", text=text)["wordCount"] == 1
        assert refused("check", text=text)["code"] == "invalid-puzzle"
    assert refused("solve", text="C A T\nwords: cat\nmin-leters: 4")["code"] == "invalid-puzzle"


@pytest.mark.parametrize("value", [[1, 2.5, None], "É\x9b😀", "\ud800", 10**30])
def test_replies_are_ascii_and_exact(value):
    assert json.loads(envelope.encode({"id": value}).decode("ascii")) == {"id": value}


def test_generating_reports_progress_before_its_first_annealing_run_ends():
    heard = []
    context = Context(progress=lambda share, message: (heard.append(message), context.cancel.set()))
    with suppress(Cancelled):
        call("boggle/generate", {"puzzle": ["?" * 8] * 8, **ENDLESS}, context)
    assert heard[0] == "searching"


def test_witness_trace_and_locate(ask):
    assert ask("witness", text="A A\nA A", word="aa", limit=2)["paths"] == [[0, 1], [0, 2]]
    grid = {"board": ["AB", "BX"], "neighbors": 4}
    assert ask("trace", puzzle=grid, word="ab")["witnessTileIndices"] == [0, 1]
    for most in (0, 100):
        traced = ask("trace", puzzle=grid, word="ab", order="down-up-right-left", maxSteps=most)
        assert (traced["witnessTileIndices"], traced["truncated"]) == ([0, 2], most == 0)
    located = ask("locate", text="A B\n---\nC Qu\n\ncqu", position={"line": 4, "character": 1})
    assert (located["index"], located["word"], located["adjacent"]) == (1, "CQU", [[1], [0]])


def test_score_reads_every_notation_as_solve_does(ask):
    boards = [
        "pers/latg/sine/ters",
        "perslatgsineters",
        "QuIT/ESA",
        "quit/esan",
        "quit/esa",
        "c?t/d.g",
        "Th E/A N",
        "cats",
    ]
    settings = {"wrap": True, "dictionary": "common"}
    solved = [ask("solve", puzzle={"board": board}, settings=settings) for board in boards]
    assert ask("score", boards=boards, settings=settings) == {
        "scores": [result["score"] for result in solved],
        "wordCounts": [result["wordCount"] for result in solved],
    }
    assert ask("score", boards=["ab/cd", "catsdogeqinlate"])["problems"][0]["pointer"] == "/boards/1"


@pytest.mark.parametrize(
    ("name", "params", "code", "says"),
    [
        ("solve", {}, "invalid-params", "exactly one source"),
        ("solve", {"text": "A", "puzzle": ["A"]}, "invalid-params", "not text and puzzle"),
        ("solve", {"text": 5}, "invalid-params", "text must be text, not 5"),
        ("solve", {"text": "A", "tileuse": True}, "invalid-params", "did you mean tileUse?"),
        ("solve", {"text": "A", "settings": {"minLetters": 0}}, "invalid-params", "settings.minLetters must be"),
        ("solve", {"text": "A", "index": 1}, "invalid-params", "has 1 puzzle"),
        ("solve", {"textDocument": {"uri": "file:///a"}}, "unknown-document", "is not open"),
        ("solve", {"puzzle": {"board": ["AB", "C"]}}, "invalid-puzzle", "Row 2 has 1 tile"),
        ("solve", {"puzzle": ["A" * 257]}, "too-large", "256 by 256"),
        ("solve", {"text": "A\n" * 100_000}, "too-large", "256 by 256"),
        ("solve", {"text": "é" * 2_500_000}, "too-large", "4 MB"),
        ("solve", {"text": '{"board": ' + "[" * 100}, "too-large", "64"),
        ("witness", {"text": "A", "word": "a b"}, "invalid-params", "letters only"),
        ("witness", {"text": "A", "word": "a" * 257}, "too-large", "256 letters"),
        ("witness", {"text": "neighbours: 4\nA", "word": "a"}, "invalid-puzzle", "did you mean neighbors?"),
        ("check", {"text": "A", "words": ["a" * 257]}, "too-large", "256 letters"),
        ("check", {"text": "A", "words": ["a", 1]}, "invalid-params", "words[1] must be text"),
        ("check", AUDIT | {"boardRows": ["CAT", "DO"]}, "invalid-params", "not a rectangle"),
        ("check", AUDIT | {"boardRows": ["AAAAA"] * 5, "candidateWord": "A" * 15 + "B"}, "search-exhausted", "200,000"),
        ("trace", {"text": "A", "word": "a", "order": "down-up-right-left"}, "invalid-params", "four neighbours"),
        ("score", {"boards": ["ab/cd", "ab/c"]}, "invalid-puzzle", "boards[1]: Row 2"),
        ("score", {"boards": [""]}, "invalid-puzzle", "no tiles"),
        ("score", {"boards": ["ab/cd", None]}, "invalid-params", "boards[1]"),
        ("generate", {"minWords": 3, "maxWords": 2}, "invalid-params", "above maxWords"),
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


def test_only_errors_that_a_request_depends_on_refuse_it(ask, refused):
    text = "min-letters: x\ndictionary: absent.txt\nC A T\n---\nA B\nC"
    assert ask("witness", text=text, word="cat")["problems"][0]["code"] == "invalid-setting"
    assert ask("solve", text=text, settings={"minLetters": 3, "dictionary": ["cat"]})["wordCount"] == 1
    assert refused("solve", text=text, settings={"minLetters": 3})["problems"][0]["code"] == "dictionary-unreadable"
    assert refused("witness", puzzle=[["A", "?!"]], word="a")["problems"][0]["pointer"] == "/puzzle/0/1"


def test_running_out_of_budget_is_an_error(refused):
    puzzle = {"board": HARD_ROWS, "dictionary": "none", "words": [HARD_WORD, "aaa"]}
    error = refused("check", puzzle=puzzle)
    assert (error["code"], [c["word"] for c in error["candidates"]]) == ("search-exhausted", ["AAA"])
    assert refused("solve", puzzle=puzzle)["code"] == "search-exhausted"
    assert refused("trace", puzzle=puzzle, word=HARD_WORD, maxSteps=1)["code"] == "search-exhausted"


@pytest.mark.parametrize(
    "params",
    [
        {"dice": "super-big"},
        {"dice": "french", "settings": {"language": "fr", "dictionary": ["coq", "été"]}, "words": ["coq"]},
        {"text": "title: #1\nrules: word-search\n" + "? " * 12 + "\n" + "? " * 12 + "\nwords: quiz, haiku"},
    ],
)
def test_generated_text_is_the_same_puzzle(ask, params):
    (puzzle,) = ask("generate", seed=1, **params)["puzzles"]
    solved = ask("solve", text=puzzle["text"])
    assert [solved[key] for key in ("board", "score", "problems")] == [puzzle["board"], puzzle["score"], []]
    assert all(c["foundNonreusingTilePath"] for c in ask("check", text=puzzle["text"])["candidates"])


def test_a_seed_names_its_boards_for_good(ask):
    boards = [ask("generate", dice="new", seed=7, threads=threads)["puzzles"][0]["board"] for threads in (1, 2)]
    assert (
        boards[0]
        == boards[1]
        == [["X", "I", "H", "N"], ["S", "W", "F", "O"], ["N", "N", "A", "R"], ["E", "O", "Y", "I"]]
    )


def test_running_out_of_time_names_what_was_unmet(refused):
    error = refused("generate", minScore=90_000, timeLimit=0.5)
    assert (error["code"], error["unmet"]) == ("search-exhausted", ["minScore"])
    assert f"the best board has {error['best']['score']}" in error["message"]


@given(models)
def test_any_model_is_answered_or_refused(model):
    for params in ({"puzzle": model}, {"text": "A", "settings": model}, model):
        reply = envelope.answer(1, lambda params=params: call("boggle/check", params, Context()))
        assert "result" in reply or reply["error"]["code"] == -32602


def test_the_schemas_agree_with_the_code(conforms):
    assert set(schemas.choices(SCHEMAS["rules"])) == set(PRESETS)
    assert set(schemas.choices(SCHEMAS["scoring"])) == set(SCORINGS)
    assert set(schemas.choices(SCHEMAS["language"])) == set(languages())
    assert schemas.lookup("generate.params.schema.json#/properties/dice")["anyOf"][0]["enum"] == list(DICE_SETS)
    document = discover()
    assert (tuple(method["name"] for method in document["methods"]), document["info"]["version"]) == (METHODS, VERSION)
    assert '.schema.json"' not in json.dumps(document)
    for method in document["methods"]:
        schema = schemas.resolved(f"{method['name'][7:]}.params.schema.json")
        assert {param["name"] for param in method["params"]} >= set(schema.get("else", schema)["properties"])
    for path in ROOT.glob("examples/*.boggle"):
        for model in boggle_lsp.parse(path.read_text(encoding="utf-8"))["puzzles"]:
            conforms("puzzle", model)


def test_the_python_api(tmp_path):
    (tmp_path / "words.txt").write_text("cat\ncats\n")
    assert boggle_lsp.solve(("CATS",), dictionary=tmp_path / "words.txt", min_letters=4)["wordCount"] == 1
    assert boggle_lsp.check(SMALL, "dog")["candidates"][0]["points"] == 1
    assert boggle_lsp.witness({"board": ["AB"]}, "ba")["witnessTileIndices"] == [1, 0]
    with pytest.raises(boggle_lsp.BoggleError, match="Row 2") as raised:
        boggle_lsp.solve("A B\nC")
    assert raised.value.code == "invalid-puzzle"
