import pytest

from tests.document.board.readings import assert_read


@pytest.mark.parametrize(
    "rule", ["|:-:|:-:|:-:|", "|:-|-:|-|", "| :-: | :- | -: |", ":-:|:-:|:-:", "|-|-|-|"]
)
def test_any_alignment_row_of_a_table_is_skipped(rule):
    assert_read(f"| R | A | I |\n{rule}\n| E | N | T |", "R A I/E N T")
    assert_read(f"| | | |\n{rule}\n| R | A | I |\n| E | N | T |", "R A I/E N T")
