import pytest

SPECIAL = "rules: wordament\nUN- D O/I\nT I -ED\n"
LINES = "straight: e se\nC A T\nX O T\nX X T\n"


@pytest.mark.parametrize(
    ("text", "tiles", "reason", "explanation"),
    [
        ("C A T", [0, 0, -1], "no-such-tile", "There is no tile -1: they are numbered 0 to 2."),
        ("C . T", [0, 1], "no-such-tile", "Tile 1 is a block."),
        ("C A T", [0, 2, 0], "tile-reused", "The same C tile is used twice."),
        ("C A T", [0, 2], "not-adjacent", "The T does not touch the C."),
        (LINES, [0, 1, 5], "not-adjacent", "The line bends at the A."),
        (LINES, [2, 1], "not-adjacent", "No word may run in the direction from the T to the A."),
        (
            "straight: true\n? ?\n? ?",
            [0, 1, 3],
            "not-adjacent",
            "The line bends at the tile at (1,2).",
        ),
        ("? A T", [0, 2], "not-adjacent", "The T does not touch the tile at (1,1)."),
        ("? A T", [0, 1, 0], "tile-reused", "The tile at (1,1) is used twice."),
        (SPECIAL, [1, 0], "wrong-word", "The UN- tile only starts a word."),
        (SPECIAL, [5, 4], "wrong-word", "The -ED tile only ends a word."),
        ("dictionary: none\n? A", [0, 1], "too-short", "Words need 3 letters or more."),
        ("X ? Z", [0, 1, 2], "not-in-dictionary", "No word of the dictionary fits X?Z."),
        (
            "dictionary: none\nC ? T",
            [0, 1, 2],
            "wrong-word",
            "C?T can be many words, so name the word.",
        ),
    ],
)
def test_a_failure_has_its_first_reason(ask, text, tiles, reason, explanation):
    moved = ask("move", text=text, tiles=tiles)
    assert (moved["reason"], moved["explanation"], moved["points"]) == (reason, explanation, 0)


def test_the_word_is_the_first_that_the_dictionary_has_unless_it_is_named(ask):
    puzzle = {"board": ["C?T"], "dictionary": ["cut", "cot"], "allow": ["cit"]}

    def judged(**word):
        moved = ask("move", puzzle=puzzle, tiles=[0, 1, 2], **word)
        return moved["word"], moved["reason"]

    assert judged() == ("CIT", None)
    assert judged(word="cut") == ("CUT", None)
    assert judged(word="cat") == ("CAT", "not-in-dictionary")
    assert judged(word="cuts") == ("CUTS", "wrong-word")
    assert ask("move", text=SPECIAL, tiles=[0, 1, 2])["word"] == "UNDO"


def test_the_points_are_those_of_the_very_path(ask):
    text = "rules: ruzzle\nA T\nA X\n\nmultipliers:\n. .\nTW .\n"
    plain, tripled = (ask("move", text=text, tiles=tiles) for tiles in ([0, 1], [2, 1]))
    assert (plain["points"], tripled["points"]) == (2, 6)
    assert tripled["sum"].endswith("= 6")


def test_a_game_learns_what_may_follow_and_what_was_listed(ask):
    assert ask("move", text=LINES, tiles=[0])["next"] == [1, 4]
    assert ask("move", text=LINES, tiles=[0, 4])["next"] == [8]
    text = LINES + "\nwords: cat\nbonus: cot\n"
    cat, cot = (ask("move", text=text, tiles=tiles) for tiles in ([0, 1, 2], [0, 4, 8]))
    assert (cat["listed"], cat["points"]) == (True, 1)
    assert (cot["listed"], cot["points"], cot["bonus"], cot["reason"]) == (False, 0, True, None)


def test_more_tiles_than_any_word_has_get_a_verdict(ask):
    assert ask("move", text="C A\nT ?", tiles=[3] * 20_000)["reason"] == "tile-reused"


def test_points_too_large_for_json_are_refused(refused):
    puzzle = {"rules": "ruzzle", "board": ["A" * 20], "multipliers": [["9W"] * 20]}
    puzzle["dictionary"] = "none"
    assert refused("move", puzzle=puzzle, tiles=list(range(20)))["code"] == "too-large"


@pytest.mark.parametrize("rules", ["rules: word-find", "rules: word-search", "straight: e"])
def test_only_a_word_of_the_bank_scores(ask, rules):
    text = f"{rules}\nC A T\nD O G\nH ? N\nP I G\n\nwords: cat, hun\nbonus: pig\nplayer Ann: dog\n"
    moves = [ask("move", text=text, tiles=[at, at + 1, at + 2]) for at in (0, 3, 6, 9)]
    assert [(move["word"], move["reason"], move["points"]) for move in moves] == [
        ("CAT", None, 1),
        ("DOG", "not-in-dictionary", 0),
        ("HUN", None, 1),
        ("PIG", None, 0),
    ]
    assert moves[1]["explanation"] == "DOG is not one of the words to find."


def test_a_dictionary_adds_nothing_to_a_word_finds_bank(ask):
    text = "straight: true\nC A T\nD O G\n\nwords: cat\nplayer Ann: cat dog\n"
    assert ask("check", text=text)["players"] == [{"name": "Ann", "score": 1}]


def test_a_players_list_in_a_word_find_is_held_to_the_bank_too(ask):
    text = "rules: word-find\nC A T\nO X Z\n\nwords: cat\nplayer Ann: cat oxz\n"
    checked = ask("check", text=text)
    assert [each["reason"] for each in checked["candidates"]] == [None, None, "not-in-dictionary"]
    assert checked["players"] == [{"name": "Ann", "score": 1}]
    assert [each["word"] for each in ask("solve", text=text)["words"]] == ["CAT"]
