import pytest

from boggle_lsp.base.schemas import kebab_case
from boggle_lsp.document.settings import SETTING_SCHEMAS
from boggle_lsp.requests.dispatch import params_schema
from tests.boards import AUDIT
from tests.requests.test_dispatch import SMALLEST_PARAMS

CAT = {"board": ["CAT"]}


@pytest.mark.parametrize(("name", "params"), SMALLEST_PARAMS.items())
def test_each_setting_at_the_top_is_sent_to_its_home(refused, name, params):
    own = params_schema(name, params).properties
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
        ("solve", {"text": "CAT", "words": []}, "/words", "goes in the text of the puzzle"),
        ("solve", {"text": "CAT", "zzz": 1}, "/zzz", "There is no field zzz."),
        ("solve", {"text": "CAT", "tile-use": True}, "/tile-use", "did you mean tileUse?"),
        ("witness", {"text": "A", "words": ["a"]}, "/word", "did you mean word?"),
        ("score", {"board": ["cat"]}, "/boards", "did you mean boards?"),
        ("check", AUDIT | {"wrap": True}, "/wrap", "There is no field wrap."),
    ],
)
def test_a_misplaced_field_is_invalid_params(refused, name, params, pointer, says):
    error = refused(name, **params)
    assert (error["code"], error["problems"][0]["pointer"]) == ("invalid-params", pointer)
    assert says in error["message"]


def test_the_language_server_gives_the_same_hint(server):
    error = server.reply(server.send("boggle/solve", CAT))["error"]
    assert "goes inside puzzle" in error["message"]
