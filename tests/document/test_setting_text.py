import pytest

from boggle_lsp.document.setting_text import value_from_text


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
    ],
)
def test_text_is_read_as_the_type_that_the_schema_takes(key, text, value):
    read = value_from_text(key, text)
    assert (read, type(read)) == (value, type(value))
