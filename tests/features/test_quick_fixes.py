import pytest

from boggle_lsp.document.spans import Span, apply_edits
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.quick_fixes import quick_fixes
from tests.marked import marked


def fixes_at(source):
    document = marked(source)
    found = quick_fixes(document.analysis, Span(document.cursor, document.cursor), Cancel())
    return {fix.title: apply_edits(document.analysis.text, fix.edits) for fix, _ in found}


@pytest.mark.parametrize(
    ("source", "title", "after"),
    [
        ("C A T\n\nc‸ta", "Change to CAT", "C A T\n\ncat"),
        ("min-le‸ters: 3\nA", "Change to", "min-letters: 3\nA"),
        ("A B\nply‸er Bob: ab", "Change to", "A B\nplayer Bob: ab"),
        ("A B\n\nC‸y: ab", "Change to player", "A B\n\nplayer Cy: ab"),
        ("A B\nwords:\nWa‸rd:", "Change to player", "A B\nwords:\nplayer Ward:"),
        (
            "A B\nwords:\n Ann O'N‸eil: ab",
            "Change to player",
            "A B\nwords:\n player Ann O'Neil: ab",
        ),
        (
            "A B\nplayer bob: ab\nplayer B‸ob: ba",
            "Change to player",
            "A B\nplayer bob: ab\nplayer bob: ba",
        ),
        ("rules: cl‸asic\nA", "Change to", "rules: classic\nA"),
        (
            '{"language": "Fr‸ench", "board": ["A"]}',
            "Change to",
            '{"language": "fr", "board": ["A"]}',
        ),
        ("C A T\r\n\r\ncat\r\n- c‸at\r\n", "Remove the duplicate", "C A T\r\n\r\ncat\r\n"),
        ("C A T\nwords: cat, c‸at, at # x", "Remove the duplicate", "C A T\nwords: cat, at # x"),
        (
            '{"board": ["CAT"], "words": ["cat", "c‸at"]}',
            "Remove the dup",
            '{"board": ["CAT"], "words": ["cat"]}',
        ),
        ("C A T\nD‸ O\nS U N", "Pad", "C A T\nD O .\nS U N"),
        ("CAT\nD‸OGS\nSUN", "Trim", "CAT\nDOG\nSUN"),
        ('[["A", "B"], ["‸C"]]', "Pad", '[["A", "B"], ["C", "."]]'),
        ("A B ‸# D\nE F G H", "Write .", "A B . D\nE F G H"),
        ("C A T\n\nt‸ac\n", "Allow", "C A T\n\ntac\n\nallow:\ntac\n"),
        ("C A T\nallow: x # y\nwords: t‸ac", "Allow", "C A T\nallow: x # y\ntac\nwords: tac"),
        (
            '{"board": ["CAT"], "words": ["t‸ac"]}',
            "Allow",
            '{"board": ["CAT"], "words": ["tac"], "allow": ["tac"]}',
        ),
        ("Q A T\n\nq‸at", "Set q", "q: q\n\nQ A T\n\nqat"),
    ],
)
def test_fixes(source, title, after):
    assert [text for name, text in fixes_at(source).items() if name.startswith(title)] == [after]


def test_broken_json_gets_only_the_fixes_that_rest_on_no_guess():
    whole = fixes_at('{"board": ["CAT"], "words": ["t‸at", "dog"]}')
    broken = fixes_at('{"board": ["CAT"], "words": ["t‸at", "dog", ')
    assert list(whole) == ["Change to CAT", "Remove TAT"]
    assert broken == {"Change to CAT": '{"board": ["CAT"], "words": ["cat", "dog", '}
    assert "Allow TAC: add it to allow" in fixes_at('{"board": ["CAT"], "words": ["t‸ac"]}')
    assert fixes_at('{"board": ["CAT"], "words": ["t‸ac", "cat", ') == {}


def test_swapping_two_letters_counts_as_one_keystroke():
    dictionary = '"dictionary": ["stare", "store", "stared"]'
    fixes = fixes_at(f'{{"board": ["STARED", "XXOXXX"], {dictionary}, "words": ["s‸atre"]}}')
    assert list(fixes) == ["Change to STARE", "Remove SATRE"]


@pytest.mark.parametrize(
    ("source", "after"),
    [
        ("UN- D O/I\nT I -E‸D", "special-tiles: true\n\nUN- D O/I\nT I -ED"),
        ("A ‸B/C D\nE F/G H", "special-tiles: true\n\nA B/C D\nE F/G H"),
        ("special-tiles: no\nA/E B\nC -‸S", "special-tiles: true\nA/E B\nC -S"),
        ("q: q\n---\nA B\nR‸E- C", "q: q\n---\nspecial-tiles: true\n\nA B\nRE- C"),
        ('["A/‸E B", "C D"]', '{"board": ["A/E B", "C D"], "specialTiles": true}'),
    ],
)
def test_a_board_with_special_tiles_gets_a_fix_that_allows_them(source, after):
    assert next(iter(fixes_at(source).values())) == after


def test_a_name_that_is_close_to_a_setting_is_offered_as_a_player():
    assert list(fixes_at("A B\nwords: ab\nArt‸hur: ab"))[:1] == ["Change to player Arthur:"]


@pytest.mark.parametrize("first", ["title: no board yet", "D O G"])
def test_a_packs_spangram_may_lack_a_path_in_a_later_puzzle_only(first):
    titles = fixes_at(f"spangram: d‸og\n---\n{first}\n---\nC A T")
    assert not any(title.startswith("Set ") for title in titles)
