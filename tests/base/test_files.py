import errno
import os

import pytest

from boggle_lsp.base.files import (
    FileWatch,
    TooLarge,
    Unreadable,
    puzzle_files,
    read_regular,
    write_file,
)


def test_reading_says_why_it_fails(tmp_path):
    with pytest.raises(Unreadable, match="there is no such file"):
        read_regular(tmp_path / "missing", 10)
    with pytest.raises(Unreadable, match="not a regular file"):
        read_regular(tmp_path, 10)


@pytest.mark.posix("makes a named pipe")
def test_reading_never_waits_on_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Unreadable, match="not a regular file"):
        read_regular(tmp_path / "pipe", 10)


def test_a_file_may_be_as_large_as_the_limit(tmp_path):
    (tmp_path / "a").write_bytes(b"abc")
    assert read_regular(tmp_path / "a", 3) == b"abc"
    with pytest.raises(TooLarge):
        read_regular(tmp_path / "a", 2)


@pytest.mark.posix("makes a symbolic link")
def test_writing_keeps_a_link_and_the_permissions(tmp_path):
    target = tmp_path / "target"
    target.write_bytes(b"old")
    target.chmod(0o640)
    (tmp_path / "link").symlink_to(target)
    watch = FileWatch([target])
    write_file(tmp_path / "link", b"new")
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", 0o640)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["link", "target"]
    assert watch.has_changed()


def test_a_missing_file_is_unchanged_until_it_comes(tmp_path):
    watch = FileWatch([tmp_path / "a"])
    assert watch.is_reliable and not watch.has_changed()
    (tmp_path / "a").touch()
    assert watch.has_changed()
    assert not FileWatch([tmp_path / "a"]).is_reliable


def failing(number):
    def fail(*arguments):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.fixture
def old_file(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    return tmp_path / "a"


@pytest.mark.parametrize("may_give_away", [True, False])
def test_rewriting_keeps_the_owner_and_the_group(old_file, monkeypatch, may_give_away):
    try:
        os.chown(old_file, 1234, 5678)
    except (OSError, AttributeError):
        pytest.skip("needs the right to change a file's owner")
    old_file.chmod(0o640)
    os.utime(old_file, (0, 0))
    if not may_give_away:
        monkeypatch.setattr(os, "fchown", failing(errno.EPERM))
    write_file(old_file, b"newer")
    status = old_file.stat()
    assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (1234, 5678, 0o640)
    assert (old_file.read_bytes(), os.listdir(old_file.parent)) == (b"newer", ["a"])
    assert status.st_mtime > 0


@pytest.mark.parametrize("content", [b"n", b"newer"])
def test_rewriting_reaches_every_name_of_a_file(old_file, content):
    old_file.with_name("twin").hardlink_to(old_file)
    write_file(old_file, content)
    assert old_file.with_name("twin").read_bytes() == content


@pytest.mark.parametrize("names", [["a"], ["a", "twin"]])
def test_a_full_disk_leaves_the_old_content(old_file, monkeypatch, names):
    for name in names[1:]:
        old_file.with_name(name).hardlink_to(old_file)
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(OSError, match="No space"):
        write_file(old_file, b"newer")
    assert (old_file.read_bytes(), sorted(os.listdir(old_file.parent))) == (b"old", names)


def test_a_failure_leaves_no_part_of_a_new_file(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(OSError, match="No space"):
        write_file(tmp_path / "a", b"new")
    assert os.listdir(tmp_path) == []


def test_a_late_failure_in_place_restores_the_old_content(old_file, monkeypatch):
    old_file.with_name("twin").hardlink_to(old_file)
    outcomes = iter([id, failing(errno.EIO), id])
    monkeypatch.setattr(os, "fsync", lambda file: next(outcomes)(file))
    with pytest.raises(OSError, match=os.strerror(errno.EIO)):
        write_file(old_file, b"newer")
    assert old_file.read_bytes() == b"old"


def test_a_file_is_replaced_in_one_step_on_every_system(old_file):
    before = old_file.stat().st_ino
    write_file(old_file, b"newer")
    assert old_file.stat().st_ino != before


def test_hidden_files_and_folders_are_left_out_unless_the_walk_starts_there(tmp_path):
    (tmp_path / ".old").mkdir()
    for name in ("a.boggle", "._a.boggle", ".#a.boggle", ".old/b.boggle"):
        (tmp_path / name).touch()
    assert puzzle_files(str(tmp_path)) == [str(tmp_path / "a.boggle")]
    assert puzzle_files(str(tmp_path / ".old")) == [str(tmp_path / ".old/b.boggle")]
