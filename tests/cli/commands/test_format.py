import os

from tests.wire import cli


def test_format_keeps_encoding_line_ends_mode_and_links(tmp_path):
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
    for encoding in encodings:
        (tmp_path / encoding).write_bytes("# café\r\nab/cq\r\n".encode(encoding))
        (tmp_path / encoding).chmod(0o640)
        (tmp_path / f"{encoding}.boggle").symlink_to(tmp_path / encoding)
    statuses = [
        cli("format", *flags, tmp_path).returncode for flags in (["--check"], [], ["--check"])
    ]
    assert (statuses, len(os.listdir(tmp_path))) == ([1, 0, 0], 2 * len(encodings))
    for encoding in encodings:
        assert (tmp_path / encoding).read_bytes() == "# café\r\nA  B\r\nC  Qu\r\n".encode(encoding)
        assert (tmp_path / encoding).stat().st_mode & 0o777 == 0o640
        assert (tmp_path / f"{encoding}.boggle").is_symlink()


def test_format_leaves_a_doubtful_file_alone(tmp_path):
    (tmp_path / "a.boggle").write_text(doubtful := "a  b #\nc d #\n")
    assert (cli("format", tmp_path).returncode, (tmp_path / "a.boggle").read_text()) == (
        2,
        doubtful,
    )
    assert cli("format", "-", stdin=doubtful).stdout == doubtful
