import json
from urllib.parse import unquote

import pytest

from boggle_lsp.features.hover import hover
from tests.boards import SMALL
from tests.marked import marked

RUZZLE = "rules: ruzzle\nA T\nA X\n\nmultipliers:\n. DL\nTW ."
TILED = "tiling: true\nspangram: cat\nC A S\nT O T\nN E D\n\nwords: stoned"
GOOD = "✓ length · ✓ path · ✓ valid"


def inline(rows, words, **more):
    return json.dumps({"board": rows, "dictionary": words, **more}, ensure_ascii=False)


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (SMALL + "\n«d‸og»", ["DOG", "D1  O2  G3", f"{GOOD} | ✓ dictionary | 1 pt"]),
        (SMALL + "\n«z‸oo»", ["No path: there is no Z on the board."]),
        (
            inline(["CAT", "C«‸A»X"], ["cat", "act", "tac", "ca"]),
            ["It starts 0 words and is used by 2 words."],
        ),
        (inline(["CAT", "«‸C»AX"], ["cat", "tac"]), ["It starts 1 word and is used by 2 words."]),
        (inline(["«‸C»X?AT"], ["cat"]), ["It starts 0 words and is used by 0 words."]),
        ("«ru‸les: big»\nA B", ["four letters or more"]),
        ("«dictionary: ‸words.txt»\nC A T", ["1 word read, 1 skipped (1 with hyphens"]),
        ("dictionary: words.txt\nC A T\n\n«cat‸»", ["a small pet"]),
        (
            RUZZLE + "\n\nwords: «a‸t»",
            ["A   T2  │  .  DL", "A1  X   │  TW .", "(A 1 + T 1×2) × 3 TW = 9", "| 9 pts"],
        ),
        (RUZZLE.replace("A T", "A «‸T»"), ["It is worth 1 point. DL multiplies that by 2."]),
        (RUZZLE.replace("TW", "«T‸W»"), ["Tile 2:", "TW multiplies the tiles of a word by 3."]),
        (
            "rules: wordament\nS T O N E\n\nwords: «‸stone»",
            ["(S 2 + T 2 + O 2 + N 2 + E 1) × 1.5 for length = 13, rounded down"],
        ),
        (
            inline([["C", "«‸A/OO»", "T"]], ["at", "oot", "coot"], rules="wordament", minLetters=2),
            ["It spells A or OO.", "worth 2 or 4 points", "It starts 2 words and is used by 3"],
        ),
        (
            TILED.replace("cat\n", "«c‸at»\n"),
            ["C1  A2  S", "T3  O   T", "is the spangram, and touches the top and the left."],
        ),
        (TILED.replace("O T", "O «‸T»"), ["It belongs to STONED."]),
    ],
)
def test_hover(tmp_path, source, says):
    (tmp_path / "words.txt").write_text("cat\ta small pet\ncan't\n")
    document = marked(source, tmp_path)
    card = hover(document.at_cursor())
    assert [card.span] == document.spans
    assert all(part in "\n".join([card.heading, *card.drawing, *card.paragraphs]) for part in says)


def test_a_word_has_the_meaning_of_its_own_spelling(tmp_path):
    (tmp_path / "list.txt").write_text("côté\tside\ncôte\tcoast\n", encoding="utf-8")
    document = marked("language: fr\ndictionary: list.txt\nC O T E\n\nwords: cô‸té", tmp_path)
    assert hover(document.at_cursor()).paragraphs[-1] == "side"


@pytest.mark.parametrize(
    ("code", "typed", "page"),
    [
        ("de", "Käse", "Special:Search/Käse"),
        ("de", "KÄSE", "Special:Search/käse"),
        ("de", "KAESE", "Special:Search/käse"),
        ("de", "Kaese", "Special:Search/Käse"),
        ("de", "Haus", "Special:Search/Haus"),
        ("de", "Maße", "Special:Search/Maße"),
        ("de", "STRASSE", "Special:Search/straße"),
        ("fr", "ETE", "Special:Search/été"),
        ("fr", "côté", "Special:Search/côté"),
        ("it", "CITTA", "Special:Search/citta"),
        ("en", "ZORK", "zork"),
        ("en", "Zork", "Special:Search/Zork"),
        ("en", "zörk", "zörk"),
    ],
)
def test_a_word_is_looked_up_as_it_is_really_written(tmp_path, code, typed, page):
    (tmp_path / "list.txt").write_text("käse\nhaus\nstraße\nété\ncôte\n", encoding="utf-8")
    document = marked(f"language: {code}\ndictionary: list.txt\nA B\nwords: ‸{typed}", tmp_path)
    address = hover(document.at_cursor()).look_up_at
    assert unquote(address) == f"https://{code}.wiktionary.org/wiki/{page}"
