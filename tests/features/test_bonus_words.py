import pytest

from boggle_lsp.document.spans import Span, apply_edits
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.features.cursor import Cursor
from boggle_lsp.features.hover import hover
from boggle_lsp.features.quick_fixes import quick_fixes
from boggle_lsp.features.source_actions import source_actions
from boggle_lsp.features.word_edits import bonus_edits, bonus_fix
from tests.marked import analyse, assert_diagnostics, lenses, marked

BOARD = "C A T\nD O G\n"
PUZZLE = '{"board": ["CATS"], "dictionary": ["cat", "cats"], "required": ["cat"]%s}'


def moved(source, asked=True):
    document = marked(source)
    fix = bonus_fix(document.at_cursor(asked=asked))
    return fix and (fix.title, apply_edits(document.analysis.text, fix.edits))


@pytest.mark.parametrize(
    ("before", "kind", "after"),
    [
        ("words: cat, d‸og", "bonus", "words: cat, dog\n\nbonus:\ndog"),
        ("words:\ncat\nD‸og # a pet\n", "bonus", "words:\ncat\nDog # a pet\n\nbonus:\nDog\n"),
        ("bonus: cod\nwords:\nd‸og\ncat\n", "bonus", "bonus: cod\ndog\nwords:\ndog\ncat\n"),
        ("player A: d‸og\n", "bonus", "player A: dog\n\nbonus:\ndog\n"),
        ("allow: t‸ac\n", "bonus", "allow: tac\n\nbonus:\ntac\n"),
        ("words: cat\nbonus: cod, d‸og\n", "required", "words: cat\nbonus: cod\n"),
        ("words: cat\nbonus: d‸og # a pet\n", "required", "words: cat\nbonus:  # a pet\n"),
        ("words: d‸og\nbonus: cod, dog\n", "required", "words: dog\nbonus: cod\n"),
    ],
)
@pytest.mark.parametrize("above", ["", "A B\n\n---\n\n"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_word_moves_and_nothing_else_does(before, kind, after, above, newline):
    title, text = moved((above + BOARD + before).replace("\n", newline))
    assert title.endswith(f"a {kind} word")
    assert text == (above + BOARD + after).replace("\n", newline)


def test_a_word_moves_in_a_json_pack():
    pack = '{"puzzles": [\n  {"board": ["A"]},\n  {"board": ["CATS"], "words": [%s]%s}\n]}'
    _, text = moved(pack % ('"cat", "ca‸ts"', ""))
    assert text == pack % ('"cat", "cats"', ', "bonus": ["cats"]')


def test_a_word_that_the_required_list_lacks_is_promoted():
    source = "required: easy\n" + BOARD + "words: cat\nbonus: cod, da‸to\n"
    assert moved(source)[1].endswith("words: cat\ndato\nbonus: cod\n")


@pytest.mark.parametrize(
    "source",
    [
        BOARD,
        BOARD + "\ndog\ncat",
        BOARD + "words: cat, Dog # a pet\n\n\n",
        BOARD + "words:\n- [x] dog 3\n# the end\n",
        BOARD + "bonus: cod",
        BOARD + "bonus:\ncod\n\nplayer Ann: dog\n",
        BOARD + "bonus:\n\nwords: dog\n",
        f"rules: strands\nspangram: dog\nmin-letters: 3\n{BOARD}\nwords: cat\n\n---\n\nA B\n",
        '{"board": ["CAT", "DOG"], "words": ["dog"]}',
        '{"bonus": ["cod"], "board": ["CAT", "DOG"]}',
        '{\n  "puzzles": [\n    {\n      "board": ["CAT", "DOG"]\n    }\n  ]\n}\n',
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_making_a_word_required_again_restores_the_file(source, newline):
    text = source = source.replace("\n", newline)
    theme = list(analyse(source).puzzles[0].puzzle.theme)
    for to_bonus in (True, False):
        text = apply_edits(text, bonus_edits(analyse(text).puzzles[0], "DOG", to_bonus=to_bonus))
        after = analyse(text).puzzles[0]
        assert after.vocabulary.is_bonus("DOG") == to_bonus
        assert list(after.puzzle.theme) == theme
    assert text == source


def test_the_fix_is_for_valid_words_and_does_not_intrude():
    assert moved(BOARD + "\nt‸ac") is None
    assert moved(BOARD + "\ng‸ag") is None
    assert moved(BOARD + "\nd‸og", asked=False) is None
    assert moved(BOARD + "\nd‸og\nbonus: cat", asked=False)


def test_lenses_and_hints_count_required_words():
    source = PUZZLE % ', "players": {"Ann": [\n"cat",\n"cats"]}'
    titles = [lens.title for lens in lenses(analyse(source), Cancel())]
    assert titles[:2] == ["1×4 · 1 word + 1 bonus · 1 pt", "Ann: 1 pt"]
    assert [title.rpartition(" | ")[2] for title in titles[2:]] == ["1 pt", "bonus"]
    said = assert_diagnostics(PUZZLE.replace("CATS", "CAT«unused-tile:S»") % "")
    assert said == "No required word uses this S."


def test_hovers_say_what_kind_a_word_is():
    def said(source):
        document = marked(source)
        return " ".join(hover(document.at_cursor()).paragraphs)

    assert "It is a bonus word" in said(BOARD + "bonus: d‸og")
    assert "It is a rude word" in said("A R S E\n\nar‸se")
    assert "starts 1 required word" in said(PUZZLE.replace("CATS", "‸CATS") % "")


def test_adding_the_missing_words_promotes_none():
    analysis = analyse(PUZZLE % "")
    _, adding = next(source_actions(Cursor(analysis.puzzles[0], 0, Cancel())))
    assert apply_edits(analysis.text, adding.edits) == PUZZLE % ', "words": ["cat"]'


def test_a_bonus_word_that_the_dictionary_lacks_can_be_allowed():
    assert "TAC" in assert_diagnostics("C A T\nbonus: «unknown-bonus-word:tac»")
    analysis = analyse("C A T\nbonus: tac")
    fixes = {fix.title: fix for fix, _ in quick_fixes(analysis, Span(15, 15), Cancel())}
    allowed = apply_edits(analysis.text, fixes["Allow TAC: add it to allow"].edits)
    assert analyse(allowed).puzzles[0].vocabulary.is_bonus("TAC")
