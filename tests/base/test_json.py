import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_lsp.base.json import encode_json, json_text

TEXTS = st.text(st.characters(exclude_characters="\x7f") | st.sampled_from('\ud800"\\é'))
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from([2.5, 10**30]) | TEXTS,
    lambda parts: st.lists(parts) | st.dictionaries(TEXTS, parts),
    max_leaves=8,
)


@given(VALUES)
def test_programs_get_what_the_standard_library_writes(value):
    assert encode_json(value) == json.dumps(value, separators=(",", ":")).encode()


@given(VALUES)
def test_people_get_their_letters_but_no_half_of_a_surrogate_pair(value):
    expected = json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")
    assert json_text(value).encode() == expected


def test_many_different_letters_are_escaped():
    assert encode_json("абвгдежзиклмнопр 😀") == json.dumps("абвгдежзиклмнопр 😀").encode()


def test_what_is_no_json_is_refused():
    with pytest.raises(TypeError):
        encode_json([object()])


@pytest.mark.parametrize("value", [[1, 2.5, None], "É\x9b😀", "\ud800", 10**30])
def test_replies_are_ascii_and_exact(value):
    assert json.loads(encode_json({"id": value}).decode("ascii")) == {"id": value}


@pytest.mark.parametrize("value", ["✓ \\· 😀", "абвгдежзиклмнопр", "\ud800"])
def test_signs_are_escaped_as_the_standard_library_does(value):
    whole = json.dumps([value, [value]], separators=(",", ":")).encode()
    assert encode_json([value, [value]]) == whole
