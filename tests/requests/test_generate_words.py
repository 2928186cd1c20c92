"""How generating treats rude words, bonus words and dice of other languages."""

import pytest

from tests.marked import assert_diagnostics

EASY = {"dictionary": "easy"}


def rude_words(ask, board):
    solved = ask("solve", puzzle={"board": board}, paths=False)
    return [entry["word"] for entry in solved["words"] if entry.get("rude")]


def codes(result):
    return [(problem["code"], problem["severity"]) for problem in result["problems"]]


def test_boards_are_clean_unasked_and_only_the_rude_ones_are_replaced(ask):
    def boards(**settings):
        made = ask("generate", seed=1, count=12, timeLimit=100, settings=EASY | settings)
        assert codes(made) == []
        return [puzzle["board"] for puzzle in made["puzzles"]]

    clean, by_chance = boards(), boards(rude="allow")
    assert not any(rude_words(ask, board) for board in clean)
    assert any(rude_words(ask, board) for board in by_chance)
    assert sum(one == other for one, other in zip(clean, by_chance, strict=True)) >= 3


def test_a_roll_stays_fair_unless_rude_words_are_avoided(ask):
    def rolls(**settings):
        made = ask("generate", dice="new", seed=1, count=8, timeLimit=100, settings=EASY | settings)
        return [puzzle["board"] for puzzle in made["puzzles"]]

    assert rolls() == rolls(rude="allow")
    assert any(rude_words(ask, board) for board in rolls())
    assert not any(rude_words(ask, board) for board in rolls(rude="avoid"))


def test_a_big_word_search_is_clean(ask):
    puzzle = {"board": ["?" * 20] * 20, "rules": "word-search", "words": ["planet"]}
    made = ask("generate", puzzle=puzzle, seed=1, timeLimit=100)
    assert_diagnostics("rude: avoid\n" + made["puzzles"][0]["text"])


def test_theme_words_may_hold_rude_ones_but_leave_none_astray(ask):
    puzzle = {"board": ["???"] * 3, "words": ["assess"], "rude": "avoid", **EASY}
    for made in ask("generate", puzzle=puzzle, seed=1, count=8, timeLimit=100)["puzzles"]:
        assert_diagnostics(made["text"])


def test_fixed_rude_tiles_get_a_remark_or_a_proof(ask, refused):
    puzzle = {"board": ["ARSE", "????"], **EASY}
    made = ask("generate", puzzle=puzzle, seed=1, count=3, timeLimit=100)
    assert codes(made) == [("rude-word", "information")] * 3
    assert "board 3 has ARSE." in made["problems"][2]["message"]
    error = refused("generate", puzzle=puzzle | {"rude": "avoid"})
    assert (error["code"], "rude word ARSE" in error["message"]) == ("impossible", True)


def test_words_that_force_a_rude_one_still_get_a_board(ask, refused):
    puzzle = {"board": ["??", "??"], "words": ["ears"], **EASY}
    assert codes(ask("generate", puzzle=puzzle, seed=1)) == [("rude-word", "information")]
    assert refused("generate", puzzle=puzzle | {"rude": "avoid"})["code"] == "impossible"


def test_targets_count_required_words(ask):
    puzzle = {"board": ["???"] * 3, "required": "easy", "bonus": ["tea"], "rude": "allow"}
    targets = {"useEveryTile": True, "minWords": 10, "maxWords": 14}
    (made,) = ask("generate", puzzle=puzzle, seed=1, timeLimit=100, **targets)["puzzles"]
    solved = ask("solve", text=made["text"], tileUse=True)
    assert 10 <= solved["wordCount"] == made["wordCount"] <= 14
    assert solved["bonusCount"] == made["bonusCount"] > 0
    assert all(solved["tileUse"]) and "bonus:\nTEA" in made["text"]


@pytest.mark.parametrize(
    ("dice", "settings", "advice"),
    [
        ("french", {}, "Set language to fr."),
        ("dutch", {}, "Set language to nl, and name a dictionary."),
        ("italian", {"dictionary": ["ciao"]}, None),
        ("new", {}, None),
    ],
)
def test_dice_of_another_language_get_a_remark(ask, dice, settings, advice):
    problems = ask("generate", dice=dice, settings=settings, seed=1)["problems"]
    assert [each["message"].endswith(advice) for each in problems] == ([True] if advice else [])


def test_rude_letters_that_run_backwards_by_tiles_prove_nothing(ask):
    puzzle = {"board": ["P U R S U An T ?"], "words": ["pursuant"], "rude": "avoid", **EASY}
    assert len(ask("generate", puzzle=puzzle, seed=1)["puzzles"]) == 1
