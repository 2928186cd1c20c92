import pytest

from tests.boards import SMALL


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["witness", "-", "dog"], 0, "D1  O2  G3"),
        (["witness", "-", "zoo"], 1, "there is no Z"),
        (["witness", "-", "--neighbors", "4", "cog"], 1, "neighbors: 8"),
        (["judge", "-", "dog", "--json", "cat"], 0, '"points":1'),
        (["witness", "--wrap", "-", "ct"], 0, "T2"),
        (["witness", "--wrap", "false", "-", "ct"], 1, "no T touches"),
        (["judge", "-", "go"], 1, "too-short"),
        (["trace", "-", "cat"], 0, "##T/DOG/SUN"),
        (["check", "-", "--min-letters", "9"], 0, "[unused-tile]"),
        (["solve", "-", "--rules", "huge"], 2, "--rules must be classic"),
        (["solve", "-", "--index", "3"], 2, "has 1 puzzle"),
        (["solve", "-", "--dictionary", "absent"], 2, "no such file"),
        (["solve", "."], 2, "cannot be read"),
        (["generate", "--size", "2", "--words", "planet"], 2, "[impossible]"),
        (["score", "absent", "--json"], 2, "absent cannot be read"),
        (["solve"], 2, "usage:"),
        (["--version"], 0, "boggle-lsp 0."),
    ],
)
def test_output_and_exit_status(run, arguments, status, says):
    ran = run(*arguments, stdin=SMALL)
    assert ran.status == status, ran
    assert says in (ran.stderr if status == 2 else ran.stdout)


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", "-", "\x1b[2J"],
        ["solve", "\x1b[2J"],
        ["solve", "-", "--rules", "\x1b[2J"],
        ["solve", "-", "--dictionary", "\x1b[2J"],
        ["witness", "-", "\x1b[2J"],
        ["trace", "-", "cat"],
        ["judge", "-"],
        ["check", "-"],
        ["format", "-"],
        ["score"],
        ["generate", "-"],
        ["generate", "-", "--dice", "\x1b[2J"],
    ],
)
def test_users_text_is_never_a_control_code_on_a_terminal(run, arguments):
    text = "title: \x1b[2J\x9b\nC A T\nplayer \x1b[2J: cat \x1b[2J\n"
    ran = run(*arguments, stdin=text, terminal=True)
    shown = ran.stdout + ran.stderr
    assert "\\x1b" in shown.lower() or "\\u001b" in shown
    assert not {"\x1b", "\x9b"} & set(shown)
