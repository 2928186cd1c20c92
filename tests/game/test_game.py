import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.marked import analyse


def game(text):
    return analyse(text).puzzles[0].game


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("C A T", "all-words"),
        ("C A T\n\nwords: cat", "all-words"),
        ("dictionary: none\nC A T", "all-words"),
        ("straight: true\nC A T", "all-words"),
        ("straight: true\nC A T\n\nwords: cat", "word-bank"),
        ("rules: word-search\nC A T\n\nwords: cat", "word-bank"),
        ("rules: strands\nC A T", "tiling"),
    ],
)
def test_the_goal_follows_from_the_settings(text, goal):
    assert game(text).goal.name == goal


def test_puzzles_that_differ_only_in_what_is_their_own_share_a_game():
    first = game("rules: strands\ntitle: One\nspangram: cats\nseed: 1\nC A T S")
    second = game('{"rules": "strands", "clue": "Pets", "spangram": "dogs", "board": ["DOGS"]}')
    assert first is second


@pytest.mark.parametrize("setting", ["once: true", "min-words: 0", "min-letters: 4", "rude: hide"])
def test_another_setting_is_another_game(setting):
    assert game(f"{setting}\nC A T") is not game("C A T")


def test_a_game_has_the_rules_that_its_settings_switch_on():
    rules = game("rules: strands\nonce: false\nmax-words: 0\nC A T").rules
    assert [rule.key for rule in rules] == ["tiling", "avoid", "maxWords", "noRepeats"]


def test_puzzles_of_one_game_keep_their_own_inline_lists():
    cat, act = (
        analyse(f'{{"dictionary": ["{word}"], "board": ["CAT"]}}').puzzles[0]
        for word in ("cat", "act")
    )
    assert cat.game is act.game
    assert (cat.vocabulary.knows("CAT"), act.vocabulary.knows("CAT")) == (True, False)


def test_a_slow_word_list_holds_up_no_other_puzzle(monkeypatch):
    slow, quick = analyse("C A T\n---\nD O G").puzzles
    began, may_end = threading.Event(), threading.Event()
    monkeypatch.setattr(slow.lists, "vocabulary", lambda: began.set() or may_end.wait(20))
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(lambda: slow.vocabulary)
        began.wait()
        assert quick.vocabulary.knows("DOG")
        may_end.set()
        assert loading.result() is True
