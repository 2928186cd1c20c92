import json

import pytest

from boggle_lsp.base.files import Unreadable


@pytest.mark.parametrize(
    "text",
    [
        '```json\n["cat", "dog"]\n```\n',
        'Here are the words:\n\n```\n[\n  "cat",\n  "dog"\n]\n```\nHave fun.\n',
        '// pets [2]\n["cat", "dog"]\n// the end\n',
        '/* Pets\n   and more */\n{"words": ["cat", "dog"]}',
        '# pets\n{"cat": "a \\"pet\\", [small]", "dog": 1}',
    ],
)
def test_json_among_other_text(read, text):
    wordlist = read(text)
    assert list(wordlist.trie) == ["CAT", "DOG"]
    assert not wordlist.remarks


def test_a_long_object_is_read_whole(read):
    words = ["".join(chr(65 + int(digit)) for digit in f"{n:04}") for n in range(9_000)]
    wordlist = read(json.dumps({word: f"of,\n{word}" for word in words}))
    assert wordlist.trie.count == 9_000
    assert wordlist.definitions.of(["IJJJ"]) == {"IJJJ": {"IJJJ": "of, IJJJ"}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('# pets\n["cat",\n"dog" "hen"]', "line 3 column 7"),
        ('["cat"]\n["dog"]', "Extra data"),
        ('["cat", "dog}', "starts like JSON"),
        ('{"a": ["cat"], "b": ["dog"]}', "array of strings"),
        ('["cat", 5]', "array of strings"),
    ],
)
def test_other_json_is_refused(read, text, cause):
    with pytest.raises(Unreadable, match=cause):
        read(text)
