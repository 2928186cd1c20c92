import json
import re

import pytest

from tests.marked import assert_diagnostics

PLAIN = "q: q\ndictionary: easy\nrude: allow\n"
NOTE = "# added by generate for the theme: "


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
    assert made["text"].endswith("words: zxv\n\nallow:\nzxv\n" + NOTE + "zxv\n")
    assert made["wordCount"] == ask("solve", text=made["text"])["wordCount"] == 1
    assert_diagnostics(made["text"])
    assert text_of(ask, text=made["text"], refill=True).endswith(
        made["text"].partition("words:")[2]
    )


@pytest.mark.parametrize(
    ("typo", "guess"),
    [("recieve", "RECEIVE"), ("tommorow", "TOMORROW"), ("wierd", "WEIRD or WIRED")],
)
def test_an_added_word_is_named_with_the_nearest_real_one(ask, typo, guess):
    (problem,) = ask("generate", words=[typo], seed=1)["problems"]
    assert problem["code"] == "allow-changed"
    assert f"{typo.upper()} (did you mean {guess}?)" in problem["message"]


@pytest.mark.parametrize(
    "source",
    [
        "? ? ?\n? ? ?\n\nwords: freind",
        "? ? ?\r\n? ? ?\r\n\r\nwords: freind\r\n\r\n",
        "? ? ?\n? ? ?\n\nwords: freind\nallow: zxv # mine\n\navoid: rat\n",
        "allow: zxv\n---\nspangram: freind\n? ? ?\n? ? ?\n",
        '{"board": "???/???", "words": ["freind"]}',
        '{"words": ["freind"], "$comment": "mine", "allow": ["zxv"], "board": "???/???"}',
        json.dumps({"puzzles": [{"board": "???/???", "words": ["freind"]}]}, indent="\t"),
    ],
)
def test_the_next_fill_takes_out_a_corrected_typo_and_nothing_else(ask, source):
    corrected = text_of(ask, text=source).replace("freind", "friend", 1)
    result = ask("generate", text=corrected, refill=True, seed=1)
    (made,) = result["puzzles"]
    expected = re.escape(source.replace("freind", "friend")).replace(r"\?", "[A-Z]")
    assert re.fullmatch(expected, made["text"])
    assert made["wordCount"] == ask("solve", text=made["text"])["wordCount"]
    assert result["problems"][0]["message"].endswith("out of allow: FREIND.")


def test_only_the_words_that_left_the_theme_are_taken_out(ask):
    text = text_of(ask, words=["zxv", "jjk", "kkz"])
    text = text_of(ask, text=text + "bonus: kkz\n", words=["zxv", "vvx"], refill=True)
    assert "allow:\nZXV\nKKZ\nvvx\n" in text and text.endswith(NOTE + "ZXV, KKZ, vvx\n")


def test_a_theme_word_that_the_user_allowed_stays_allowed(ask):
    text = text_of(ask, text="? ? ?\n\nwords: zxv\nallow: zxv\n")
    assert text_of(ask, text=text, words=["cat"], refill=True).endswith("allow: zxv\n")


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
    assert text.endswith("words:\nélève\ncœur\n")
    assert_diagnostics(text)
    assert "<li>élève</li>" in ask("export", text=text)["content"]
