import pytest

from tests.marked import marked


def located(ask, source):
    document = marked(source)
    position = document.analysis.positions.position(document.cursor)
    return ask("locate", text=document.analysis.text, position=position)


def test_a_position_gives_its_puzzle_and_its_word(ask):
    found = located(ask, "A B\n---\nC Qu\n\nc‸qu")
    assert (found["index"], found["word"], found["adjacent"]) == (1, "CQU", [[1], [0]])


def test_a_word_has_a_spelling_where_more_than_its_case_differs(ask):
    found = located(ask, 'A B\n\nwords:\n"ice‸ cream"\ncrème\nCake = a clue\n')
    assert found["word"] == "ICECREAM"
    assert found["spellings"] == {"ICECREAM": "ice cream", "CREME": "crème"}


@pytest.mark.parametrize(
    ("between", "index"),
    [("‸,\n  ", 0), (",‸\n  ", 0), (",\n‸  ", 1), (",\r\n ‸ ", 1), (",‸ ", 1), ("\n‸, ", 1)],
)
def test_the_indent_before_a_json_puzzle_belongs_to_it(ask, between, index):
    source = '{"puzzles": [{"board": ["AB"]}' + between + '{"board": ["CD"]}]}'
    assert located(ask, source)["index"] == index


@pytest.mark.parametrize(
    ("lists", "played"),
    [("words: cat", False), ("player Ann:", False), ("player Ann:\nplayer Bo: cat", True)],
)
def test_a_board_is_played_once_a_player_has_a_word(ask, lists, played):
    assert located(ask, f"‸C A T\n\n{lists}")["played"] is played
