import pytest

from tests.document.board.readings import assert_doubted, assert_read

MILK = "M I L K/O R A N"


@pytest.mark.parametrize(
    "rule", ["|:-:|:-:|:-:|", "|:-|-:|-|", "| :-: | :- | -: |", ":-:|:-:|:-:", "|-|-|-|"]
)
def test_any_alignment_row_of_a_table_is_skipped(rule):
    assert_read(f"| R | A | I |\n{rule}\n| E | N | T |", "R A I/E N T")
    assert_read(f"| | | |\n{rule}\n| R | A | I |\n| E | N | T |", "R A I/E N T")


@pytest.mark.parametrize(
    "text",
    [
        "**M** I L K\nO *R* __A__ _N_",
        "**M I L K**\n**O R A N**",
        "***M*** I L K\nO **_R_** A N",
        "*M* *I* *L* *K*\n*O* *R* *A* *N*",
        "| **M** | **I** | **L** | **K** |\n|:-:|:-:|:-:|:-:|\n| O | R | A | N |",
        "**MI**LK\nORAN",
        "2x4\n**MILK**\n**ORAN**",
        "**Sunday**\nMILK\nORAN\n\nmilk",
        '["**M** I L K", "ORAN"]',
    ],
)
def test_emphasis_is_skipped_where_it_cannot_be_tiles(text):
    assert_read(text, MILK)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("**MILK**\n**ORAN**", MILK),
        ("**MILK\nORAN**", MILK),
        ("__MILK__\n__ORAN__", MILK),
        ("**M**ILK\nO**R**AN", MILK),
        ('{"board": ["**MILK**", "**ORAN**"]}', MILK),
        ("**MILK**\nORAN\nDESP", f"{MILK}/D E S P"),
        ("*AB*\n*CD*", "? A B ?/? C D ?"),
        ("_AB_\n_CD_", ". A B ./. C D ."),
    ],
)
def test_signs_that_could_be_either_are_doubted(text, rows):
    assert_doubted(text, rows, "ambiguous-board")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("_AB_\nCDEF\nGHIJ\n_KL_", ". A B ./C D E F/G H I J/. K L ."),
        ("__A__\n_BCD_\nEFGHI", ". . A . ./. B C D ./E F G H I"),
        ("*A*\nBCD\nEFG", "? A ?/B C D/E F G"),
        ("* A *\n* B *\nC D E", "? A ?/? B ?/C D E"),
        ("*,A,*\n*,B,*", "? A ?/? B ?"),
        ("A_B_C\nD_E_F", "A . B . C/D . E . F"),
        ("2x4\n*AB*\n*CD*", "? A B ?/? C D ?"),
        ("**Easy**\nMILK\nORAN\nDESP", f"{MILK}/D E S P"),
    ],
)
def test_wildcards_and_blocks_stay_tiles(text, rows):
    assert_read(text, rows)
