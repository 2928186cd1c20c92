from boggle_lsp.base.files import puzzle_files


def test_hidden_files_and_folders_are_left_out_unless_the_walk_starts_there(tmp_path):
    (tmp_path / ".old").mkdir()
    for name in ("a.boggle", "._a.boggle", ".#a.boggle", ".old/b.boggle"):
        (tmp_path / name).touch()
    assert puzzle_files(str(tmp_path)) == [str(tmp_path / "a.boggle")]
    assert puzzle_files(str(tmp_path / ".old")) == [str(tmp_path / ".old/b.boggle")]
