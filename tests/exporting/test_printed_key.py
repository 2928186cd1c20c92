from boggle_lsp.exporting.sheet import printed_key
from tests.exporting.samples import CLASSIC, STRANDS, WORD_FIND, key_of


def drawn_words(key):
    return [[answer.word for answer in drawing.answers] for drawing in key.drawings]


def test_bending_words_that_share_a_tile_are_drawn_on_separate_boards():
    key = printed_key(key_of(CLASSIC + "\nwords: cat goat dog"))
    assert drawn_words(key) == [["CAT", "DOG"], ["GOAT"]]


def test_a_tiling_and_a_word_find_need_one_board():
    assert drawn_words(printed_key(key_of(STRANDS))) == [["ROOF", "MOON"]]
    assert drawn_words(printed_key(key_of(WORD_FIND))) == [["CAFE", "FOX"]]


def test_a_straight_word_is_placed_by_its_start_and_direction():
    assert [each.place for each in printed_key(key_of(WORD_FIND)).theme] == [
        "(1,1) right",
        "(1,3) down",
    ]


def test_a_word_that_finds_no_room_in_a_drawing_has_its_whole_path_given():
    listed = " ".join("a" * length for length in range(14, 1, -1))
    key = printed_key(key_of(f"rules: word-search\n{'A ' * 14}\n\nwords: {listed}"))
    assert len(key.drawings) == 12
    assert [each.place for each in key.theme[-2:]] == ["(1,1)", "(1,1) (1,2)"]


def test_the_other_words_are_grouped_from_the_longest():
    key = printed_key(key_of("dictionary: easy\nS T O N E\n\nbonus: ton"))
    assert [group.length for group in key.others] == [5, 4, 3]
    assert [answer.word for group in key.bonus for answer in group.answers] == ["TON"]
