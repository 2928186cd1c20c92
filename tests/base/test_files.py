import os

import pytest

from boggle_lsp.base.files import (
    TooLarge,
    Unreadable,
    file_signature,
    read_regular,
    write_atomically,
)


def test_reading_says_why_it_fails(tmp_path):
    with pytest.raises(Unreadable, match="there is no such file"):
        read_regular(tmp_path / "missing", 10)
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Unreadable, match="not a regular file"):
        read_regular(tmp_path / "pipe", 10)


def test_a_file_may_be_as_large_as_the_limit(tmp_path):
    (tmp_path / "a").write_bytes(b"abc")
    assert read_regular(tmp_path / "a", 3) == b"abc"
    with pytest.raises(TooLarge):
        read_regular(tmp_path / "a", 2)


def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    target = tmp_path / "target"
    target.write_bytes(b"old")
    target.chmod(0o640)
    (tmp_path / "link").symlink_to(target)
    before = file_signature(target)
    write_atomically(tmp_path / "link", b"ne", b"w")
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o640)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["link", "target"]
    assert file_signature(target) != before


def test_no_file_has_no_signature(tmp_path):
    assert file_signature(tmp_path / "missing") is file_signature(None) is None
