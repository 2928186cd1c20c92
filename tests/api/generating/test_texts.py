import json
import re

import pytest

from tests.marked import assert_diagnostics

PLAIN = "q: q\ndictionary: easy\nrude: allow\n"


def text_of(ask, **params):
    return ask("generate", seed=1, timeLimit=100, **params)["puzzles"][0]["text"]


@pytest.mark.parametrize(
    "source",
    [
        f"# mine\n{PLAIN}\n? ? T # top\n? . ?\n\nwords:\n- [x] Cat  # the theme\n\nplayer Bo: cat",
        f"{PLAIN}+---+---+\n| ? | ? |\n+---+---+\n| ? | ? |\n+---+---+\n",
        f"{PLAIN}2x3\n???/???\n".replace("\n", "\r\n"),
        f"{PLAIN}rules: ruzzle\n?,?\n?,?\n\nmultipliers:\n3L .  # triple\n. DW\n",
        '{"$comment": "mine", "q": "q",\n\t"board": ["???", ["?", "?", "."]], "words": ["cat"]}',
        '{"q": "q", "puzzles": [ {"board": "??/??"} ], "rude": "allow"}',
    ],
)
def test_only_the_open_tiles_change(ask, source):
    assert re.fullmatch(re.escape(source).replace(r"\?", "[A-Z]"), text_of(ask, text=source))


def test_formatted_rows_stay_aligned(ask):
    text = text_of(ask, text="? ?\n? ?\n", dice=[["Qu"], "A", "A", "A"])
    assert sorted(text.split()) == ["A", "A", "A", "Qu"] and "A  " in text


@pytest.mark.parametrize(
    ("pack", "alone"),
    [
        ("# all\nq: q\n---\nA ?\n---\n# two\nB C\n", "# all\nq: q\n---\n# two\nB C\n"),
        ("A ?\n---\n# two\nB C\n", "# two\nB C\n"),
        (
            '{"puzzles": [{"board": "A?"}, {"board": "B C"}], "q": "q"}',
            '{"puzzles": [{"board": "B C"}], "q": "q"}',
        ),
    ],
)
def test_a_puzzle_of_a_pack_stands_alone_under_its_defaults(ask, pack, alone):
    assert text_of(ask, text=pack, index=1) == alone


def test_a_theme_word_that_the_dictionary_lacks_is_allowed_and_counted(ask):
    (made,) = ask("generate", text=PLAIN + "? ? ?\n\nwords: zxv\n", seed=1)["puzzles"]
    assert made["text"].endswith("words: zxv\n\nallow:\nzxv\n")
    assert made["wordCount"] == ask("solve", text=made["text"])["wordCount"] == 1
    assert_diagnostics(made["text"])
    assert text_of(ask, text=made["text"], refill=True).count("zxv") == 2


@pytest.mark.parametrize("setting", ["dictionary: none", "tiling: true", "allow: zxv\n---"])
def test_a_word_that_is_valid_anyway_is_not_allowed_again(ask, setting):
    assert text_of(ask, text=f"{setting}\n? ? ?\n\nwords: zxv\n").endswith("words: zxv\n")


def test_the_params_words_and_settings_are_written_in(ask):
    text = text_of(
        ask,
        text="dictionary: easy\n? ? ?\n? ? ?\n\nwords:\ncat  # stays\ndog\n",
        words=["CAT", "hen", "Hen"],
        avoid=["rat"],
        settings={"wrap": True, "dictionary": "easy"},
    )
    assert text.startswith("wrap: true\ndictionary: easy\n")
    assert text.endswith("words:\ncat  # stays\nhen\n\navoid:\nrat\n")


def test_a_model_keeps_its_grids(ask):
    puzzle = {"rules": "ruzzle", "board": ["??", "??"], "multipliers": ["TW .", ". DL"]}
    (made,) = ask("generate", puzzle=puzzle, words=["tea"], seed=1)["puzzles"]
    assert "multipliers:" in made["text"]
    assert made["score"] == ask("solve", text=made["text"])["score"]


def test_what_text_cannot_say_is_written_as_json_with_the_comments(ask):
    result = ask("generate", text="# mine\nC A ?\n", settings={"dictionary": ["cat"]}, minWords=1)
    model = json.loads(result["puzzles"][0]["text"])
    assert model == {"$comment": "mine", "dictionary": ["cat"], "board": ["C A T"]}
    assert [each["code"] for each in result["problems"]] == ["written-anew"]


@pytest.mark.parametrize("rules", ["word-find", "word-search"])
def test_a_word_bank_keeps_its_accents(ask, rules):
    settings = {"rules": rules, "language": "fr"}
    text = text_of(ask, words=["élève", "cœur", "ELEVE"], size="5", settings=settings)
    assert text.endswith("words:\nÉLÈVE\nCŒUR\n")
    assert_diagnostics(text)
    assert "<li>ÉLÈVE</li>" in ask("export", text=text)["content"]
