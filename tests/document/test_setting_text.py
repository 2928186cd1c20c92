import pytest

from boggle_lsp.document.setting_text import setting_to_text, value_from_text


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("title", '"4"', '"4"'),
        ("wrap", "Yes", True),
        ("wrap", "1", "1"),
        ("minLetters", "'4'", 4),
        ("minLetters", "no", "no"),
        ("scoring", "3", [3]),
        ("scoring", "[0, 1 2]", [0, 1, 2]),
        ("dictionary", "Common", "common"),
        ("dictionary", "2024", "2024"),
        ("letterValues", "A=1, b = 4", {"A": 1, "b": 4}),
        ("letterValues", "Ruzzle", "ruzzle"),
        ("letterValues", "A=1 A=2", "A=1 A=2"),
        ("letterValues", "", ""),
        ("letterValues", "A=1 B=", "A=1 B="),
        ("fold", "J=I X=", {"J": "I", "X": ""}),
        ("lengthFactor", "1 1 1.5", [1, 1, 1.5]),
        ("lengthFactor", "[1,1, 2.5]", [1, 1, 2.5]),
        ("lengthFactor", "1 1,5 2", "1 1,5 2"),
        ("straight", "E, s se", ["e", "s", "se"]),
        ("straight", "n", ["n"]),
        ("straight", "no", False),
        ("straight", "e east", "e east"),
        ("dice", "New", "new"),
        ("dice", "super big", "super big"),
        ("dice", "AAEEGN, An|Er|He", ["AAEEGN", "An|Er|He"]),
        ("dice", '["ab", ["Th", "e"]]', ["ab", ["Th", "e"]]),
        ("dice", '[[["a"]], "b"]', '[[["a"]], "b"]'),
        ("seed", "18446744073709551615", 2**64 - 1),
        ("spangram", "'true'", "true"),
        ("clue", '"4" #1', '"4" #1'),
    ],
)
def test_text_is_read_as_the_type_that_the_schema_takes(key, text, value):
    read = value_from_text(key, text)
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("key", "value", "text"),
    [
        ("straight", ["e", "se"], "e se"),
        ("dice", ["AB", "CD"], "AB CD"),
        ("dice", ["A É"], '["A É"]'),
        ("letterValues", {"A": 1, "B": 4}, "A=1 B=4"),
        ("lengthFactor", [1, 1.5], "[1,1.5]"),
    ],
)
def test_a_value_is_written_so_that_it_is_read_back(key, value, text):
    assert (setting_to_text(key, value), value_from_text(key, text)) == (text, value)
