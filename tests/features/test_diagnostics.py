import pytest

from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.diagnostics import diagnose
from tests.boards import HARD_ROWS, HARD_WORD, SMALL
from tests.marked import analyse, assert_diagnostics


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("C A T\n«ragged-row:D O»\nS U N", "Row 2 has 2 tiles; the others have 3."),
        ("C A T\nD «invalid-tile:😀» G", "is not a tile"),
        ("«unknown-setting:min-leters»: 3\nC A T", "did you mean min-letters?"),
        ("neighbors: «invalid-setting:5»\nC A T", "neighbors must be 8 or 4, not 5."),
        ("min-letters: «invalid-setting:4 # more»\nC A T", "cannot hold a comment"),
        ("«invalid-setting:rules»:\nC A T", "must be classic, big"),
        ("language: «invalid-setting:it»\nE T E\n\nwords: ete", "no built-in Italian"),
        ("dictionary: «dictionary-unreadable:absent.txt»\nC A T\nwords: tac", "no such file"),
        ("C «foreign-tile:А» T", "U+0410"),
        ('{"board": ["C A T", "D \\u0041 «invalid-tile:\\u0037»"]}', "“7”"),
        ('{"board": [["C", «invalid-tile:7»]]}', "board[0][1] must be a tile"),
        ('{"board": ["CAT"], "«unknown-setting:min-letters»": 3}', "did you mean minLetters?"),
        (
            '{"board": ["CAT"], "words": ["cat", «invalid-setting:3»]}',
            "words[1] must be text, not 3.",
        ),
        ('// mine\n«invalid-json:{»"board": ["CAT"]}', "must start the file"),
        ('{"board": ["CAT"]«invalid-json:,»}', "comma after the last"),
        ('{"board": ["CAT"], "words": ["«no-path:act»", «invalid-json:"cat»', "not closed"),
        (
            '{"boardRows": ["CAT"], "candidateWord": «invalid-setting:"cat"», '
            '"callerMinimumWordLetters": 3}',
            "capital",
        ),
        ('{"puzzles": [{"board": ["AB"]}, «missing-board:{»}]}', "“board” is missing"),
        (
            SMALL
            + "\ncat «too-short:go» «invalid-word:don't» «duplicate:CAT» «not-in-dictionary:tgo»",
            "letters only",
        ),
        (SMALL + "words: tgo\nallow: TGO", ""),
        (SMALL + "player A: «shared:cat» dog\nplayer B: «shared:cat»\nwords: dog", "neither"),
        (SMALL + "player bob: cat\n«similar-player:player  Bob:» dog", "count as two players"),
        ('{"board": ["CAT"], "players": {"é": [], "«similar-player:E\u0301»": []}}', "two players"),
        (SMALL + "player Bob: cat\nplayer Bob: dog", ""),
        (SMALL + "avoid: «avoided-word:dog» zoo", "D (2,1) → O (2,2) → G (2,3)"),
        ("C A ?\navoid: cat", ""),
        ("C A T «unused-tile:X» .", "No word uses this X."),
        ("A B\nwords: «too-large:" + "a" * 257 + "»", "256"),
        (
            "\n".join(HARD_ROWS) + f"\ndictionary: none\nwords: «search-exhausted:{HARD_WORD}» aaa",
            "ran out of budget",
        ),
    ],
    ids=lambda value: ascii(value[:50]),
)
def test_diagnostics(source, says):
    assert says in assert_diagnostics(source)


@pytest.mark.parametrize(
    ("settings", "count"),
    [("rules: ruzzle", 1), ("rules: strands", 0), ("rules: word-find\ndictionary: common", 0)],
)
def test_filler_and_tiles_that_a_tiling_leaves_over_get_no_hint(settings, count):
    found = diagnose(analyse(f"{settings}\nC A T S . X\n\nwords: cats"), Cancel())
    assert [each.code for each in found].count("unused-tile") == count
