import pytest

from tests.exporting.samples import CLASSIC, RUZZLE, STRANDS, WORD_FIND, key_of


def words(answers):
    return [answer.word for answer in answers]


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (CLASSIC, "all-words"),
        (CLASSIC + "\nwords: cat", "all-words"),
        ("dictionary: none\nC A T", "all-words"),
        ("straight: true\nC A T", "all-words"),
        ("straight: true\nC A T\n\nwords: cat", "word-bank"),
        ("rules: word-search\nC A T\n\nwords: cat", "word-bank"),
        (STRANDS, "tiling"),
    ],
)
def test_the_game_follows_from_the_settings(text, game):
    assert key_of(text).game.goal.name == game


def test_a_tiling_gives_the_paths_and_marks_the_spangram():
    roof, moon = key_of(STRANDS).theme
    assert (roof.spelling, roof.is_spangram, moon.is_spangram) == ("Roof", True, False)
    assert sorted(roof.path + moon.path) == list(range(8))


def test_a_bank_keeps_the_authors_spelling_and_lists_a_word_once():
    theme = key_of(WORD_FIND + "CAFE").theme
    assert [(each.word, each.spelling) for each in theme] == [("CAFE", "Café"), ("FOX", "fox")]


def test_a_bank_may_hold_names_that_the_dictionary_lacks():
    found = key_of("straight: true\nZ O E\nC A T\n\nwords: Zoe")
    assert words(found.sought) == ["ZOE"]
    assert "CAT" in words(found.others)


@pytest.mark.parametrize("listed", ["", "\nwords: cat"])
def test_a_scored_word_has_its_best_path(listed):
    (cat,) = [answer for answer in key_of(RUZZLE + listed).answers if answer.word == "CAT"]
    assert (cat.path, cat.points) == ((0, 2, 3), 16)


def test_a_bonus_word_scores_nothing_and_is_no_goal():
    found = key_of(CLASSIC + "\nbonus: goat")
    assert [(each.word, each.points) for each in found.answers if each.role == "bonus"] == [
        ("GOAT", 0)
    ]
    assert "GOAT" not in words(found.sought)


@pytest.mark.parametrize(
    ("text", "is_listed"),
    [
        ("A R S E", False),
        ("A R S E\n\nwords: arse", False),
        ("A R S E\n\nallow: arse", True),
        ("rude: allow\nA R S E", True),
        ("rules: word-search\nA R S E\n\nwords: arse", True),
        ("rules: word-find\nA R S E\n\nwords: arse", False),
    ],
)
def test_a_rude_word_is_an_answer_only_where_the_author_asks(text, is_listed):
    assert ("ARSE" in words(key_of(text).answers)) == is_listed
