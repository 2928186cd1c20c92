import os

import pytest


def test_format_keeps_encoding_and_line_ends(run, tmp_path):
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
    for encoding in encodings:
        (tmp_path / f"{encoding}.boggle").write_bytes("# café\r\nab/cq\r\n".encode(encoding))
    statuses = [run("format", *flags, tmp_path).status for flags in (["--check"], [], ["--check"])]
    assert (statuses, len(os.listdir(tmp_path))) == ([1, 0, 0], len(encodings))
    for encoding in encodings:
        formatted = (tmp_path / f"{encoding}.boggle").read_bytes()
        assert formatted == "# café\r\nA  B\r\nC  Qu\r\n".encode(encoding)


@pytest.mark.posix("makes a symbolic link")
def test_format_keeps_the_mode_and_a_symbolic_link(run, tmp_path):
    target, link = tmp_path / "target", tmp_path / "a.boggle"
    target.write_text("ab/cd\n")
    target.chmod(0o640)
    link.symlink_to(target)
    assert run("format", tmp_path).status == 0
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("A B\nC D\n", 0o640)
    assert link.is_symlink()


def test_format_leaves_a_doubtful_file_alone(run, tmp_path):
    (tmp_path / "a.boggle").write_text(doubtful := "a  b #\nc d #\n")
    assert (run("format", tmp_path).status, (tmp_path / "a.boggle").read_text()) == (
        2,
        doubtful,
    )
    assert run("format", "-", stdin=doubtful).stdout == doubtful


def test_format_keeps_a_hard_link(run, tmp_path):
    (tmp_path / "a.boggle").write_text("ab/cd\n")
    (tmp_path / "twin").hardlink_to(tmp_path / "a.boggle")
    assert run("format", tmp_path).status == 0
    assert (tmp_path / "twin").read_text() == "A B\nC D\n"
