from tests.marked import assert_diagnostics


def test_lists_are_found_beside_the_document(tmp_path):
    (tmp_path / "words.txt").write_text("cat\nAnn\ndog\n")
    (tmp_path / "rude.txt").write_text("Dog\nzoo\n")
    source = (
        "dictionary: «entries-skipped:words.txt»\n"
        "avoid-file: rude.txt\nC A T\n«avoided-word:D» O G\n\ncat"
    )
    assert "2 words read, 1 skipped" in assert_diagnostics(source, tmp_path)


def test_a_built_in_name_means_that_list_and_warns_of_a_file_so_named(tmp_path):
    for name in ("easy", "french"):
        (tmp_path / name).write_text("tac\n")
    (tmp_path / "familiar").mkdir()
    source = "dictionary: «word-list-doubt:easy»\nC A T\n\ncat «not-in-dictionary:tac»"
    assert "write ./easy" in assert_diagnostics(source, tmp_path)
    assert_diagnostics("dictionary: ./easy\nC A T\n\ntac «not-in-dictionary:cat»", tmp_path)
    assert_diagnostics("language: fr\nE T E\n\nété", tmp_path)
    assert_diagnostics("dictionary: familiar\nC A T\n\ncat", tmp_path)


def test_a_built_in_list_in_another_spelling_gets_a_remark():
    assert "Set language to fr" in assert_diagnostics(
        "dictionary: «language-mismatch:french»\nT A G"
    )


def test_a_required_list_that_cannot_be_read_is_an_error():
    assert "commn" in assert_diagnostics("required: «dictionary-unreadable:commn»\nC A T")


def test_a_required_list_of_another_language_gets_a_remark():
    said = assert_diagnostics("language: fr\nrequired: «language-mismatch:common»\nE T E")
    assert "common is English, but the puzzle is French" in said
