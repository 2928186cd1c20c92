import json
import os
import signal
import subprocess
import sys

import pytest

from tests.boards import AUDIT, SMALL
from tests.wire import COMMAND, PATIENCE, cli, resident_megabytes


def started(*arguments, **options):
    return subprocess.Popen([*COMMAND, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **options)


def test_solve_is_plain_when_piped():
    solved = cli("solve", "-", "--dictionary", "common", stdin="title: \x1b[31mred\nC A T S\n")
    assert solved.stdout == (
        "\\x1b[31mred\n\n  C  A  T  S\n\n4 letters (1 word, 1 point each)\n  CATS\n\n"
        "3 letters (1 word, 1 point each)\n  CAT\n\n2 words, 2 points\n"
    )


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["witness", "-", "dog"], 0, "D1  O2  G3"),
        (["witness", "-", "zoo"], 1, "there is no Z"),
        (["witness", "-", "--neighbors", "4", "cog"], 1, "neighbors: 8"),
        (["judge", "-", "dog", "--json", "cat"], 0, '"points": 1'),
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
        (["generate", "--min-score", "99999", "--time-limit", "0.3"], 2, "came closest"),
        (["--version"], 0, "boggle-lsp 0."),
    ],
)
def test_output_and_exit_status(arguments, status, says):
    ran = cli(*arguments, stdin=SMALL)
    assert (ran.returncode, says in (ran.stderr if status == 2 else ran.stdout)) == (status, True), ran
    assert "Traceback" not in ran.stderr


def test_a_pack_is_handled_whole_and_problems_go_to_standard_error():
    ran = cli("solve", "-", "--json", stdin="catsdogeqinlater\n---\nA B\nC\n---\nC A T\n")
    assert [len(json.loads(line)["board"]) for line in ran.stdout.splitlines()] == [4, 1]
    assert (ran.returncode, [line.split()[-1] for line in ran.stderr.splitlines()]) == (
        2,
        ["[read-as-square]", "[ragged-row]"],
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_format_keeps_encoding_line_ends_mode_and_links(tmp_path, encoding):
    real, link = tmp_path / "real", tmp_path / "a.boggle"
    real.write_bytes("# café\r\nab/cq\r\n".encode(encoding))
    real.chmod(0o640)
    link.symlink_to(real)
    assert [cli("format", *flags, tmp_path).returncode for flags in (["--check"], [], ["--check"])] == [1, 0, 0]
    assert real.read_bytes() == "# café\r\nA  B\r\nC  Qu\r\n".encode(encoding)
    assert (link.is_symlink(), real.stat().st_mode & 0o777, len(os.listdir(tmp_path))) == (True, 0o640, 2)


def test_format_leaves_a_doubtful_file_alone(tmp_path):
    (tmp_path / "a.boggle").write_text(doubtful := "a  b #\nc d #\n")
    assert (cli("format", tmp_path).returncode, (tmp_path / "a.boggle").read_text()) == (2, doubtful)
    assert cli("format", "-", stdin=doubtful).stdout == doubtful


def test_check_formats(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "a,b.boggle").write_text("C A T\n\ncat 100%x\n")
    (tmp_path / "notes.txt").write_text("7")
    text, listed, github = (cli("check", ".", "--format", form, cwd=tmp_path) for form in ("text", "json", "github"))
    assert (text.returncode, text.stdout.split(" “")[0]) == (1, "deep/a,b.boggle:3:5: warning:")
    assert [(p["line"], p["column"], p["code"]) for p in json.loads(listed.stdout)] == [(3, 5, "invalid-word")]
    assert github.stdout.startswith("::warning file=deep/a%2Cb.boggle,line=3,col=5,") and "100%25X" in github.stdout


def test_score_goes_on_past_a_bad_line():
    boards = "cat/xxx\r\n\r\nab/c\r\ncats/xxxx"
    ran = cli("score", "--dictionary", "common", stdin=boards)
    assert (ran.returncode, ran.stderr.split()[0]) == (2, "<stdin>:3:")
    rows = [line.split("\t") for line in ran.stdout.splitlines()]
    listed = json.loads(cli("score", "--dictionary", "common", "--json", stdin=boards.encode("utf-16")).stdout)
    assert listed["scores"] == [int(rows[0][1]), None, int(rows[1][1])]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_score_streams_in_constant_memory():
    with started("score", "--dictionary", "none") as process:
        sizes = []
        for _ in range(100):
            process.stdin.write("ab/cd\n" * 1000)
            process.stdin.flush()
            assert {process.stdout.readline() for _ in range(1000)} == {"ab/cd\t0\t0\n"}
            sizes.append(resident_megabytes(process.pid))
    assert sizes[-1] - sizes[10] < 3


def test_rpc_answers_each_line_as_it_arrives_without_lsprotocol():
    call = {"jsonrpc": "2.0", "id": 1, "method": "boggle/check", "params": AUDIT}
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    with started("rpc", env=environment, stderr=subprocess.PIPE) as process:

        def exchange(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert exchange(json.dumps(call))["result"]["foundNonreusingTilePath"]
        assert [reply["id"] for reply in exchange(json.dumps([call | {"id": 2}, 7, call]))] == [2, None, 1]
        assert [exchange(line)["error"]["code"] for line in ("[]", "{", " " * (33 << 20) + "1")] == [
            -32600,
            -32700,
            -32600,
        ]
        rest, imports = process.communicate(timeout=PATIENCE)
    assert (rest, "jsonschema" in imports, "lsprotocol" in imports) == ("", True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_an_interrupt_prints_the_best_so_far():
    screen, terminal = os.openpty()
    with started("generate", "--size", "3", "--maximize", "score", "--time-limit", "900", stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        while b"best so far" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        text = process.communicate(timeout=PATIENCE)[0]
    os.close(screen)
    assert process.returncode == 0
    assert f" {json.loads(cli('solve', '-', '--json', stdin=text).stdout)['score']} points" in text
