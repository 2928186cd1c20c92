"""The shipped English lists, and the parts of their build script that do not need SCOWL."""

import hashlib
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from scripts.make_dictionary import (
    CORRECTIONS,
    LISTS,
    RELEASED_LEVELS,
    TARGET,
    Level,
    assign_levels,
    parse_corrections,
    read_lines,
    read_released_levels,
    read_rude_words,
    words_up_to,
    write_lines,
    write_lists,
)

RELEASED_DIGESTS = {
    Level.EASY: "dc8821f873a5d198b51313e7e7c8ee0e376277f5d8bd165f1c91f785eed9176b",
    Level.COMMON: "ba194aa99a120b684a668ddc4e174b3cff3e78ae4afd954205e85bc148ea80fc",
    Level.FAMILIAR: "80311951e051700f652af2d2ba7de6831280a29780e0d35d971205ed9a27d6dc",
    Level.ENGLISH: "003a14252f5d6930652e8df32d5a4c9bee561fc1ce4bafbc821f076cd709f160",
}


@cache
def shipped(level: Level) -> frozenset[str]:
    return frozenset(read_lines(TARGET / f"{level.name.lower()}.txt.gz"))


def level_of(word: str) -> Level:
    """Returns the easiest shipped list that holds the word."""
    return next((level for level in LISTS if word in shipped(level)), Level.NONE)


def rude_words(easiest: Level) -> set[str]:
    return {word for word, level in read_rude_words().items() if level is easiest}


def test_each_list_holds_the_easier_ones() -> None:
    assert shipped(Level.EASY)
    for easier, harder in pairwise(LISTS):
        assert shipped(easier) < shipped(harder)


def test_words_are_plain_lower_case_letters() -> None:
    letters = set("".join(shipped(Level.ENGLISH)))
    assert letters == set("abcdefghijklmnopqrstuvwxyz")
    assert "" not in shipped(Level.ENGLISH)


def test_no_list_holds_a_slur() -> None:
    slurs = rude_words(Level.NONE)
    assert slurs
    assert not {word for word in slurs if level_of(word) is not Level.NONE}


def test_vulgar_words_are_only_in_english() -> None:
    vulgar = rude_words(Level.ENGLISH)
    assert vulgar & shipped(Level.ENGLISH)
    assert not {word for word in vulgar if level_of(word) < Level.ENGLISH}


@pytest.mark.parametrize(
    ("level", "words"),
    [
        (Level.EASY, "cat apples kitten dinosaur donut app wifi online selfie sushi color colour"),
        (Level.COMMON, "kale teal spam zeroes yoghurt podcast barista intro heroin hexadecimal"),
        (Level.COMMON, "coda emir savant eucalyptus alpaca reheat sentinel noisiest"),
        (Level.FAMILIAR, "holing suaver sussing serenest tenanted rhubarbs forsook gypsy"),
        (Level.ENGLISH, "wist honestest dinnered anythings"),
        (Level.FAMILIAR, "adze tarn abler saunaed"),
        (Level.ENGLISH, "fer hes mes wot whats qat"),
        (Level.NONE, "london nasa kb stinged"),
    ],
)
def test_sample_words(level: Level, words: str) -> None:
    assert {word: level_of(word) for word in words.split()} == dict.fromkeys(words.split(), level)


@pytest.mark.parametrize(
    "forms",
    [
        "app apps",
        "lion lions",
        "coda codas",
        "suaver suavest",
        "suss susses sussed sussing",
        "reheat reheats reheated reheating",
        "kiss kisses kissed kissing",
        "vlog vlogs vlogged vlogging",
        "upload uploads uploaded uploading",
    ],
)
def test_a_word_and_its_forms_share_a_level(forms: str) -> None:
    levels = {level_of(form) for form in forms.split()}
    assert len(levels) == 1
    assert Level.NONE not in levels


@pytest.mark.parametrize("word", ["has", "his", "wives", "pending"])
def test_a_word_is_not_demoted_with_a_rare_word_that_looks_like_its_stem(word: str) -> None:
    assert level_of(word) <= Level.COMMON


def test_the_shipped_lists_agree_with_the_corrections() -> None:
    corrections = list(parse_corrections(CORRECTIONS.read_text(encoding="utf-8")))
    assert corrections
    assert [word for _, word, level in corrections if level_of(word) is not level] == []


def test_the_released_lists_can_be_rebuilt() -> None:
    released = read_released_levels(TARGET)
    texts = {level: "\n".join([*words_up_to(level, released), ""]) for level in LISTS}
    digests = {level: hashlib.sha256(text.encode()).hexdigest() for level, text in texts.items()}
    assert digests == RELEASED_DIGESTS


def test_the_released_levels_are_sorted_and_name_only_moved_words() -> None:
    lines = read_lines(TARGET / RELEASED_LEVELS)
    assert lines == sorted(set(lines))
    for word, name in (line.split("\t") for line in lines):
        assert Level[name.upper()] in set(LISTS) - {level_of(word)}, word


def test_the_released_levels_outlast_later_corrections(tmp_path: Path) -> None:
    released = {"cat": Level.EASY, "coda": Level.FAMILIAR, "holing": Level.COMMON}
    for level in LISTS:
        write_lines(tmp_path / f"{level.name.lower()}.txt.gz", words_up_to(level, released))
    write_lines(tmp_path / RELEASED_LEVELS, [])

    def moved_after(**corrections: Level) -> list[str]:
        write_lists(tmp_path, released | corrections)
        return read_lines(tmp_path / RELEASED_LEVELS)

    both = ["coda\tfamiliar", "holing\tcommon"]
    assert moved_after(coda=Level.COMMON, holing=Level.FAMILIAR) == both
    assert moved_after(coda=Level.COMMON, holing=Level.ENGLISH) == both
    assert moved_after(holing=Level.ENGLISH) == ["holing\tcommon"]
    assert moved_after(app=Level.EASY, cat=Level.NONE) == ["app\tnone", "cat\teasy"]
    assert moved_after() == []


def test_a_correction_has_the_level_of_the_heading_above_it() -> None:
    text = "# A comment\n[easy]  # Another\ncat dog\n\n[none]\nkb # owl\n"
    assert list(parse_corrections(text)) == [
        (3, "cat", Level.EASY),
        (3, "dog", Level.EASY),
        (6, "kb", Level.NONE),
    ]


def test_corrections_override_scowl_and_rude_words_limit_it() -> None:
    scowl = dict.fromkeys(["cat", "fer", "kale", "vulgar", "slur"], Level.COMMON)
    rude = {"vulgar": Level.ENGLISH, "slur": Level.NONE, "unlisted": Level.ENGLISH}
    assert assign_levels(scowl, "[easy]\napp kale\n[english]\nfer", rude) == {
        "app": Level.EASY,
        "kale": Level.EASY,
        "cat": Level.COMMON,
        "fer": Level.ENGLISH,
        "vulgar": Level.ENGLISH,
        "slur": Level.NONE,
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("app", ":1: app is under no heading"),
        ("[easy]\nApp", ":2: App is neither a lower-case word nor one of"),
        ("[easy]\nwi-fi", ":2: wi-fi is neither"),
        ("[hard]\napp", r":1: \[hard\] is neither .* \[easy\], \[common\]"),
        ("[easy]\napp\n[common]\napp", ":4: app is listed twice"),
        ("[easy]\nvulgar", ":2: vulgar gets its level from rude-en.txt.gz"),
        ("[easy]\ncat", ":2: cat already has the level easy"),
        ("[none]\napp", ":2: app already has the level none"),
        ("[easy]\ncat\nvulgar", ":2: cat already .*\n.*:3: vulgar gets"),
    ],
)
def test_a_bad_correction_stops_the_build_and_names_its_line(text: str, message: str) -> None:
    with pytest.raises(SystemExit, match=message):
        assign_levels({"cat": Level.EASY}, text, {"vulgar": Level.ENGLISH})
