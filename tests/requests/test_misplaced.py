import pytest

import boggle_lsp
from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.requests.misplaced import FieldHomes
from tests.boards import AUDIT
from tests.requests.test_dispatch import SMALLEST_PARAMS

CAT = {"board": ["CAT"]}
AT_TOP = "goes at the top of the params"


@pytest.mark.parametrize(("name", "params"), SMALLEST_PARAMS.items())
def test_each_setting_at_the_top_is_sent_to_its_home(refused, name, params):
    own = FieldHomes(name, params, ()).at_top
    for key in SETTING_SCHEMAS.keys() - own.keys():
        home = "in the text" if name == "locate" else f'"settings": {{"{key}": …}}'
        for written in {key, kebab_case(key), kebab_case(key).replace("-", "_")}:
            error = refused(name, **params, **{written: 1})
            assert home in error["message"]
            assert (error["code"], error["problems"][0]["pointer"]) == (
                "invalid-params",
                f"/{written}",
            )


@pytest.mark.parametrize(
    ("name", "params", "pointer", "says"),
    [
        ("solve", CAT, "/board", '"puzzle": {"board": …}'),
        ("solve", {"grid": ["CAT"]}, "/grid", '"puzzle": {"board": …}'),
        ("generate", CAT, "/board", '"puzzle": {"board": …}'),
        ("solve", {"puzzle": CAT, "minLength": 4}, "/minLength", '"settings": {"minLetters": …}'),
        ("solve", {"puzzle": CAT, "min-length": 4}, "/min-length", '"settings": {"minLetters"'),
        ("solve", {"puzzle": CAT, "neighbours": 4}, "/neighbours", '"settings": {"neighbors"'),
        ("solve", {"text": "CAT", "words": []}, "/words", "goes in the text of the puzzle"),
        ("solve", {"text": "CAT", "zzz": 1}, "/zzz", "There is no field zzz."),
        ("solve", {"settings": CAT}, "/settings/board", '"puzzle": {"board": …}'),
        ("solve", {"text": "A", "settings": {"tile-use": True}}, "/settings/tile-use", AT_TOP),
        ("generate", {"settings": {"words": ["cat"]}}, "/settings/words", AT_TOP),
        ("witness", {"puzzle": CAT | {"word": "cat"}}, "/word", f"puzzle.word {AT_TOP}"),
        ("move", {"puzzle": CAT | {"tiles": [0]}}, "/tiles", f"puzzle.tiles {AT_TOP}"),
        ("move", {"puzzle": {"puzzles": [CAT | {"tiles": [0]}]}}, "/tiles", f"0.tiles {AT_TOP}"),
        ("score", {"board": ["cat"]}, "/boards", "board should be boards"),
        ("simulate", CAT, "/board", "which boggle/simulate does not take"),
        ("locate", {"text": "A", "line": 0}, "/position", '"position": {"line": …}'),
        ("check", AUDIT | {"wrap": True}, "/wrap", "which an audit record does not take"),
    ],
)
def test_a_misplaced_field_is_invalid_params(refused, name, params, pointer, says):
    error = refused(name, **params)
    assert (error["code"], error["problems"][0]["pointer"]) == ("invalid-params", pointer)
    assert says in error["message"]


def test_a_missing_source_names_the_board_that_was_meant_as_one(refused):
    assert "board goes inside puzzle" in refused("solve", **CAT)["problems"][-1]["message"]


@pytest.mark.parametrize(
    ("name", "puzzle", "pointer", "says"),
    [
        ("generate", CAT | {"count": 2}, "/puzzle/count", AT_TOP),
        ("solve", CAT | {"settings": {}}, "/puzzle/settings", AT_TOP),
        ("solve", {"puzzle": CAT}, "/puzzle/puzzle", AT_TOP),
        ("export", {"puzzles": [CAT, CAT | {"paper": "a4"}]}, "/puzzle/puzzles/1/paper", AT_TOP),
        ("solve", CAT | {"minLength": 4}, "/puzzle/minLength", "did you mean minLetters?"),
        ("solve", CAT | {"7/index": 0}, "/puzzle/7~1index", "There is no setting “7/index”"),
    ],
)
def test_a_param_inside_the_puzzle_is_an_invalid_puzzle(refused, name, puzzle, pointer, says):
    error = refused(name, puzzle=puzzle)
    (problem,) = (each for each in error["problems"] if each["pointer"] == pointer)
    assert (error["code"], problem["code"]) == ("invalid-puzzle", "unknown-setting")
    assert says in problem["message"] and says in error["message"]


def test_a_param_inside_the_puzzle_that_refuses_nothing_is_still_sent_home(ask):
    (problem,) = ask("solve", puzzle=CAT | {"tileUse": True})["problems"]
    assert AT_TOP in problem["message"]


def test_rows_under_the_name_of_a_param_are_still_the_board(refused):
    assert (
        "rename it to “board”" in refused("move", puzzle={"tiles": ["CAT"]}, tiles=[0])["message"]
    )


@pytest.mark.parametrize(
    ("function", "source", "keywords", "says"),
    [
        (boggle_lsp.generate, None, CAT, "goes inside the source"),
        (boggle_lsp.generate, None, {"puzzle": CAT}, "the source itself"),
        (boggle_lsp.solve, {"puzzle": CAT, "minLetters": 4}, {}, "the source itself"),
        (boggle_lsp.solve, CAT, {"min_length": 4}, "did you mean min_letters?"),
        (boggle_lsp.solve, CAT, {"min-letters": 4}, "did you mean min_letters?"),
        (boggle_lsp.solve, CAT, {"tileUse": True}, "did you mean tile_use"),
        (boggle_lsp.solve, CAT, {"settings": {"wrap": True}}, "one keyword for each setting"),
        (boggle_lsp.solve, CAT, {"paths": False}, "There is no field settings.paths."),
        (boggle_lsp.witness, CAT | {"word": "cat"}, {}, "word is a keyword of the function"),
        (boggle_lsp.trace, CAT | {"max_steps": 1}, {}, "it is a keyword of the function"),
    ],
)
def test_python_is_told_in_its_own_terms(function, source, keywords, says):
    with pytest.raises(boggle_lsp.BoggleError) as raised:
        function(source, **keywords)
    assert says in str(raised.value)


def test_the_language_server_gives_the_same_hint(server):
    error = server.reply(server.send("boggle/solve", CAT))["error"]
    assert "goes inside puzzle" in error["message"]
