import os
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from boggle_lsp.cli.commands import generate
from tests.wire import COMMAND

SOURCE = Path("in/a.boggle")
BOARD = "dictionary: easy\nC A T\nL O G\n"
OPEN = "dictionary: own.txt\nmin-words: 1\nC A ?\n"
FILLED = OPEN.replace("?", "T")
PACK = f"# desk\n{OPEN}---\n{OPEN}\n---\n{OPEN}"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Works above `in`, which holds a puzzle and its word list."""
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    Path("in/own.txt").write_bytes(b"cat\n")
    SOURCE.write_bytes(OPEN.encode())


@pytest.fixture
def after_each_search(monkeypatch):
    """Arranges for something to happen as each search of `generate` ends."""

    def arrange(event):
        def search_and_then(*arguments):
            result = search(*arguments)
            event()
            return result

        search = generate.run_with_progress
        monkeypatch.setattr(generate, "run_with_progress", search_and_then)

    return arrange


@pytest.mark.parametrize("command", ["export", "generate"])
def test_a_users_file_is_replaced_only_by_force(run, command):
    picture = run("export", "-", "--format", "svg", stdin=BOARD).stdout
    Path("mine.html").write_text(mine := f"<!DOCTYPE html>\n<body>\n{picture}")
    ran = run(command, "-", "-o", "mine.html", stdin=BOARD)
    assert (ran.status, Path("mine.html").read_text(), "--force" in ran.stderr) == (2, mine, True)
    assert run(command, "-", "-o", "mine.html", "--force", stdin=BOARD).status == 0
    assert Path("mine.html").read_bytes().decode() == run(command, "-", stdin=BOARD).stdout


@pytest.mark.parametrize("form", ["sheet", "page", "svg"])
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_an_export_is_replaced_unasked(run, form, flags):
    export = ["export", "-", "--format", form, *flags, "-o", "out"]
    assert [run(*export, stdin=BOARD).status for _ in range(2)] == [0, 0]


_HEAD = (
    '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta name="viewport">\n'
)
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" '


@pytest.mark.parametrize(
    ("start", "status"),
    [
        (
            f"{_HEAD}<title>A</title>\n<style>\n:root {{\n  --page-width: 178mm;\n"
            "  --page-height: 249mm;\n  --line-height: 9mm;\n}\n/* No paper size is named, so",
            0,
        ),
        (f"{_HEAD}<title>A</title>\n<style>\n/* Lets a page colour the board. Set these", 0),
        (f'{_SVG}viewBox="0 0 9 9">\n<svg x="0">\n{_SVG}class="board dice" viewBox="-8', 0),
        (f"{_HEAD}<title>A</title>\n<style>\n:root {{\n  --page-width: 178mm;\n}}\n", 2),
        (f'{_SVG}viewBox="0 0 9 9">\n<rect/>\n</svg>\n', 2),
        ("", 0),
    ],
)
def test_exports_from_before_the_mark_are_known_and_an_empty_file_may_go(run, start, status):
    Path("out").write_text(start)
    assert run("export", "-", "-o", "out", stdin=BOARD).status == status


@pytest.mark.parametrize("command", ["export", "generate"])
@pytest.mark.parametrize("name", ["own.txt", "x.dic", "x.aff", "no.txt", "must.txt", "link"])
def test_no_word_list_is_replaced_even_by_force(run, command, name):
    for each in ("x.dic", "x.aff", "no.txt", "must.txt"):
        Path("in", each).write_text("1\n")
    Path("in/link").hardlink_to("in/x.aff")
    later = "dictionary: x.dic\navoid-file: no.txt\nrequired: must.txt\nC A T\n"
    SOURCE.write_text(f"{FILLED}---\n{later}")
    before = Path("in", name).read_bytes()
    flags = ["--index", "0", "--dictionary", "easy", "--force"]
    ran = run(command, SOURCE, *flags, "-o", f"in/{name}")
    assert (ran.status, Path("in", name).read_bytes()) == (2, before)
    assert "is a source or a word list" in ran.stderr


@pytest.mark.parametrize("flag", ["--words-file", "--dictionary", "--avoid-file"])
def test_nor_is_a_list_that_a_flag_names(run, flag):
    assert run("generate", flag, "in/own.txt", "-o", "in/own.txt", "--force").status == 2
    assert Path("in/own.txt").read_text() == "cat\n"


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ([SOURCE, "-o", SOURCE, "--force"], "fill it with --in-place"),
        ([SOURCE, "-o", "in"], "folder"),
        ([SOURCE, "-o", "missing/b.boggle"], "its folder does not exist"),
        (["--in-place"], "needs the name of a file"),
        (["-", "--in-place"], "needs the name of a file"),
        (["ca?/log/sun", "--in-place"], "needs the name of a file"),
        ([SOURCE, "--in-place", "--json"], "only one"),
        ([SOURCE, "--in-place", "-o", "b.boggle"], "only one"),
    ],
)
def test_a_refusal_comes_before_the_search(run, monkeypatch, arguments, says):
    monkeypatch.delattr(generate, "run_with_progress")
    ran = run("generate", *arguments, stdin=OPEN)
    assert (ran.status, ran.stdout, SOURCE.read_text()) == (2, "", OPEN) and says in ran.stderr


@pytest.mark.parametrize("text", [OPEN, "dictionary: own.txt\n---\nC A ?\n---\nC ? T\n"])
@pytest.mark.parametrize("start", [".", "in"])
def test_a_file_in_another_folder_finds_its_list_from_anywhere(run, monkeypatch, text, start):
    SOURCE.write_text(text)
    Path("out").mkdir()
    source, output = SOURCE.absolute(), Path("out/b.boggle").absolute()
    monkeypatch.chdir(start)
    assert run("generate", source, "-o", output) == (0, "", "")
    monkeypatch.chdir(output.parent)
    assert run("check", output).status == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_in_place_changes_only_the_tiles(run, encoding):
    text = f"# café\n{OPEN}".replace("\n", "\r\n")
    SOURCE.write_bytes(text.encode(encoding))
    assert run("generate", SOURCE, "--in-place") == (0, "", "")
    assert SOURCE.read_bytes() == text.replace("?", "T").encode(encoding)


def test_in_place_keeps_a_typed_path_and_makes_that_of_a_flag_resolve(run):
    Path("no.txt").write_text("car\n")
    SOURCE.write_text(f"avoid-file: no.txt\n{OPEN}")
    assert run("generate", SOURCE, "--in-place", "--dictionary", "in/own.txt").status == 0
    whole = str(Path("in/own.txt").absolute())
    assert SOURCE.read_text() == f"avoid-file: no.txt\n{FILLED.replace('own.txt', whole)}"


def test_in_place_keeps_mixed_line_ends(run):
    pack = PACK.replace("\n", "\r\n", 2).encode()
    SOURCE.write_bytes(pack)
    assert run("generate", SOURCE, "--in-place").status == 0
    assert SOURCE.read_bytes() == pack.replace(b"?", b"T")


def test_in_place_says_when_the_encoding_must_change(run):
    SOURCE.write_bytes(f"# café\n{OPEN}".encode("cp1252"))
    assert "now UTF-8" in run("generate", SOURCE, "--in-place", "--title", "Ω").stderr
    assert {"é", "Ω"} <= set(SOURCE.read_text("utf-8"))


@pytest.mark.posix("makes a symbolic link")
def test_in_place_keeps_a_link_and_the_permissions(run):
    SOURCE.chmod(0o640)
    Path("in/link.boggle").symlink_to("a.boggle")
    assert run("generate", "in/link.boggle", "--in-place").status == 0
    assert (SOURCE.read_text(), SOURCE.stat().st_mode & 0o777) == (FILLED, 0o640)


@pytest.mark.parametrize("index", range(3))
def test_in_place_with_an_index_keeps_the_other_puzzles(run, index):
    SOURCE.write_text(PACK)
    assert run("generate", SOURCE, "--in-place", "--index", index).status == 0
    assert SOURCE.read_text() == PACK.replace("?", "T", index + 1).replace("T", "?", index)


@pytest.mark.parametrize("flags", [["--words", "planet"], ["--index", "5"], ["--title", "a\nb"]])
def test_in_place_leaves_a_puzzle_that_fails_or_would_be_written_anew(run, flags):
    assert run("generate", SOURCE, "--in-place", *flags).status == 2
    assert SOURCE.read_text() == OPEN


def test_a_refill_in_place_keeps_a_board_that_was_played(run):
    played = "C A T\nplayer Ann: cat\n"
    SOURCE.write_text(played)
    ran = run("generate", SOURCE, "--in-place", "--refill")
    assert (ran.status, SOURCE.read_text()) == (2, played) and "Players have words" in ran.stderr


def test_a_failure_writes_no_output(run):
    assert run("generate", SOURCE, "--words", "planet", "-o", "b.boggle").status == 2
    assert os.listdir() == ["in"]


def test_ctrl_c_between_two_searches_stops_a_pack_and_keeps_what_is_done(run, after_each_search):
    SOURCE.write_text(PACK)
    after_each_search(lambda: signal.raise_signal(signal.SIGINT))
    assert run("generate", SOURCE, "--in-place").status == 1
    assert SOURCE.read_text() == PACK.replace("?", "T", 1)


@pytest.mark.parametrize(("flags", "name"), [(["--in-place"], SOURCE), (["-o", "in/b"], "in/b")])
def test_what_is_saved_during_a_search_stays(run, after_each_search, flags, name):
    after_each_search(lambda: Path(name).write_text("mine"))
    ran = run("generate", SOURCE, *flags)
    assert (ran.status, Path(name).read_text(), ran.stdout) == (2, "mine", FILLED)


@pytest.mark.posix("uses the shell")
def test_a_source_that_the_shell_has_emptied_is_explained():
    script = f'"$@" generate {SOURCE} --size 4 > {SOURCE}'
    done = subprocess.run(["sh", "-c", script, "-", *COMMAND], capture_output=True, text=True)
    assert done.returncode == 2 and "the shell emptied it" in done.stderr
    assert "--in-place" in done.stderr


@pytest.mark.posix("writes to /dev/stdout")
def test_standard_output_may_be_named_when_it_is_a_file():
    Path("log").write_text("mine\n")
    script = '"$@" generate a.boggle -o /dev/stdout >> ../log'
    subprocess.run(["sh", "-c", script, "-", *COMMAND], check=True, cwd="in")
    assert Path("log").read_text() == f"mine\n{FILLED}"


@pytest.mark.posix("makes a named pipe")
def test_a_pipe_is_written_to(run):
    os.mkfifo("pipe")
    received = []
    reader = threading.Thread(target=lambda: received.append(Path("pipe").read_text()), daemon=True)
    reader.start()
    assert run("export", "-", "-o", "pipe", stdin=BOARD).status == 0
    reader.join()
    assert received[0].endswith("</html>\n")
