import pytest

from boggle_lsp.cli.dispatch import parse_arguments
from boggle_lsp.cli.flags import params_from, settings_from


def test_flags_become_the_params_and_settings_of_their_schemas():
    line = (
        "generate --words a,b --words c --dice NEW --min-words "
        "3 --use-every-tile --time-limit 1.5 --wrap --q Q"
    )
    arguments = parse_arguments(line.split())
    assert params_from(arguments) == {
        "words": ["a", "b", "c"],
        "dice": "new",
        "minWords": 3,
        "useEveryTile": True,
        "timeLimit": 1.5,
        "settings": {"wrap": True, "q": "q"},
    }
    assert params_from(parse_arguments(["generate", "--dice", "ab,cd"]))["dice"] == ["ab", "cd"]


@pytest.mark.parametrize("flag", ["--time-limit=soon", "--maximize=tiles", "--count=many"])
def test_a_value_of_the_wrong_type_is_refused(capsys, flag):
    with pytest.raises(SystemExit, match="2"):
        parse_arguments(["generate", flag])
    assert flag.partition("=")[0] in capsys.readouterr().err


@pytest.mark.parametrize("number", ["inf", "nan"])
def test_a_number_that_json_cannot_hold_is_refused(run, number):
    ran = run("generate", "--time-limit", number)
    assert (ran.status, ran.stdout) == (2, "")
    assert "must be a number of seconds" in ran.stderr


@pytest.mark.parametrize(
    ("flags", "settings"),
    [
        ("--straight", {"straight": True}),
        ("--straight e,s", {"straight": ["e", "s"]}),
        ("--special-tiles --use-every-tile", {"specialTiles": True, "useEveryTile": True}),
        ("--letter-values A=1,B=4", {"letterValues": {"A": 1, "B": 4}}),
        ("--length-factor 1,1.5", {"lengthFactor": [1, 1.5]}),
        ("--dice ab,cd --min-words 3", {"dice": ["ab", "cd"], "minWords": 3}),
    ],
)
def test_the_flags_of_the_games_leave_the_file(flags, settings):
    arguments = parse_arguments(["check", *flags.split(), "a.boggle"])
    assert (settings_from(arguments), len(arguments.paths)) == (settings, 1)
