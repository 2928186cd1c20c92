import os


def test_format_keeps_encoding_line_ends_mode_and_links(run, tmp_path):
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
    for encoding in encodings:
        (tmp_path / encoding).write_bytes("# café\r\nab/cq\r\n".encode(encoding))
        (tmp_path / encoding).chmod(0o640)
        (tmp_path / f"{encoding}.boggle").symlink_to(tmp_path / encoding)
    statuses = [run("format", *flags, tmp_path).status for flags in (["--check"], [], ["--check"])]
    assert (statuses, len(os.listdir(tmp_path))) == ([1, 0, 0], 2 * len(encodings))
    for encoding in encodings:
        assert (tmp_path / encoding).read_bytes() == "# café\r\nA  B\r\nC  Qu\r\n".encode(encoding)
        assert (tmp_path / encoding).stat().st_mode & 0o777 == 0o640
        assert (tmp_path / f"{encoding}.boggle").is_symlink()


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
