import json

import boggle_lsp


def test_a_pack_inherits_its_defaults():
    text = "min-letters: 4\nallow: zzz\n---\nA B\n---\nMIN_LETTERS: 2\nC D\n---\n"
    model = {
        "minLetters": 4,
        "allow": ["zzz"],
        "puzzles": [{"board": ["AB"]}, {"minLetters": 2, "board": ["CD"]}],
    }
    puzzles = boggle_lsp.parse(text)["puzzles"]
    assert [(puzzle["minLetters"], puzzle["allow"]) for puzzle in puzzles] == [
        (4, ["zzz"]),
        (2, ["zzz"]),
    ]
    assert boggle_lsp.parse(json.dumps(model))["puzzles"] == puzzles
