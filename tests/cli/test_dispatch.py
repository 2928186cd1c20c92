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
        (["trace", "-", "--max-steps", "1"], 0, "The first word comes after the cut."),
        (["trace", "-", "--min-letters", "10"], 1, "No word is on the board."),
        (["check", "-", "--min-letters", "9"], 0, "[unused-tile]"),
        (["solve", "-", "--rules", "huge"], 2, "--rules must be classic"),
        (["solve", "-", "--index", "3"], 2, "has 1 puzzle"),
        (["solve", "-", "--dictionary", "absent"], 2, "no such file"),
        (["solve", "."], 2, "cannot be read"),
        (["generate", "--size", "2", "--words", "planet"], 2, "[impossible]"),
        (["score", "absent", "--json"], 2, "absent cannot be read"),
        (["--stdio", "rpc"], 0, "-32700"),
        (["--clientProcessId", "7", "--stdio", "witness", "-", "dog"], 0, "D1  O2  G3"),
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


@pytest.mark.parametrize(
    ("command", "own_flag"),
    [("solve", "--top"), ("generate", "--time-limit"), ("export", "--format"), ("check", "--json")],
)
def test_help_has_a_commands_own_flags_before_the_settings(run, command, own_flag):
    own, settings = run(command, "--help").stdout.split("\nsettings")
    assert own.startswith(f"usage: boggle-lsp {command} [options]")
    assert own_flag in own and "--min-letters" not in own
    assert "--min-letters" in settings and own_flag not in settings


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("generate --wrds cat", "there is no flag --wrds; did you mean --words?"),
        ("solve --min-leters=4 -", "there is no flag --min-leters; did you mean --min-letters?"),
        ("solve -top 3 -", "there is no flag -top; did you mean --top?"),
        ("solve --pahts", "there is no flag --pahts; did you mean --paths?"),
        ("solve - --zzz", "there is no flag --zzz; --help lists them"),
        ("--verison", "there is no flag --verison; did you mean --version?"),
        ("generate -oa.boggle --cou x", "argument --count: invalid int value: 'x'"),
        ("witness -", "the following arguments are required: WORD"),
        ("--stdio solve", "the following arguments are required: FILE"),
        ("--stdio --stdio --", "the following arguments are required: COMMAND"),
        ("--stdio --zzz rpc", "there is no flag --zzz; --help lists them"),
    ],
)
def test_a_wrong_argument_gets_one_line_of_usage_and_the_error(run, line, error):
    ran = run(*line.split())
    usage, message = ran.stderr.splitlines()
    assert (ran.status, ran.stdout, message.partition("error: ")[2]) == (2, "", error)
    assert usage.startswith("usage: boggle-lsp") and "--" not in usage
