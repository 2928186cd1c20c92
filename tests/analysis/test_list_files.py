from tests.marked import assert_diagnostics


def test_lists_are_found_beside_the_document(tmp_path):
    (tmp_path / "words.txt").write_text("cat\nAnn\ndog\n")
    (tmp_path / "rude.txt").write_text("Dog\nzoo\n")
    source = (
        "dictionary: «entries-skipped:words.txt»\n"
        "avoid-file: rude.txt\nC A T\n«avoided-word:D» O G\n\ncat"
    )
    assert "2 words read, 1 skipped" in assert_diagnostics(source, tmp_path)
