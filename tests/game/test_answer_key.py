import json

import pytest

import boggle_lsp
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.game.answer_key import shown_path
from boggle_lsp.requests.dispatch import Context, call
from boggle_lsp.wordlists.loader import WordListLoader
from tests.exporting.samples import CLASSIC, RUZZLE, STRANDS, WORD_FIND, key_of
from tests.marked import services


def words(answers):
    return [answer.word for answer in answers]


def test_a_tiling_gives_the_paths_and_marks_the_spangram():
    roof, moon = key_of(STRANDS).theme
    assert (roof.spelling, roof.is_spangram, moon.is_spangram) == ("Roof", True, False)
    assert sorted(roof.path + moon.path) == list(range(8))


def test_a_bank_keeps_the_authors_spelling_and_lists_a_word_once():
    theme = key_of(WORD_FIND + "CAFE").theme
    assert [(each.word, each.spelling) for each in theme] == [("CAFE", "Café"), ("FOX", "fox")]


def test_a_bank_may_hold_names_that_the_dictionary_lacks():
    found = key_of("straight: true\nZ O E\nC A T\n\nwords: Zoe")
    assert words(found.sought) == ["ZOE"]
    assert "CAT" in words(found.others)


@pytest.mark.parametrize("listed", ["", "\nwords: cat"])
def test_a_scored_word_has_its_best_path(listed):
    (cat,) = [answer for answer in key_of(RUZZLE + listed).answers if answer.word == "CAT"]
    assert (cat.path, cat.points) == ((0, 2, 3), 16)


def test_a_bonus_word_scores_nothing_and_is_no_goal():
    found = key_of(CLASSIC + "\nbonus: goat")
    assert [(each.word, each.points) for each in found.answers if each.role == "bonus"] == [
        ("GOAT", 0)
    ]
    assert "GOAT" not in words(found.sought)


@pytest.mark.parametrize(
    ("text", "is_listed"),
    [
        ("A R S E", False),
        ("A R S E\n\nwords: arse", False),
        ("A R S E\n\nallow: arse", True),
        ("rude: allow\nA R S E", True),
        ("rules: word-search\nA R S E\n\nwords: arse", True),
        ("rules: word-find\nA R S E\n\nwords: arse", False),
    ],
)
def test_a_rude_word_is_an_answer_only_where_the_author_asks(text, is_listed):
    assert ("ARSE" in words(key_of(text).answers)) == is_listed


@pytest.mark.parametrize("open_tiles", [0, 1, 3, 4])
def test_the_editor_requests_and_exports_show_one_path(open_tiles):
    text = STRANDS.replace("R O O F", " ".join("?" * open_tiles + "ROOF"[open_tiles:]))
    key = key_of(text)
    context = Context(services())
    (_, checked) = call("boggle/check", {"text": text}, context)["candidates"]
    witnessed = call("boggle/witness", {"text": text, "word": "moon"}, context)
    shown = list(shown_path(key.analysis, "MOON", Cancel()))
    assert shown == checked["bestPath"] == witnessed["bestPath"] == list(key.theme[1].path)
    assert set(shown).isdisjoint(key.theme[0].path)


@pytest.mark.parametrize("lists", ["", "words: tare", "allow: tser\nbonus: rate", "bonus: tsar"])
@pytest.mark.parametrize("required", ["all", "easy"])
def test_one_board_and_many_boards_have_the_same_required_words(required, lists):
    key = key_of(f"required: {required}\nR A T\nE T S\nR E A\n\n{lists}")
    lexicon = key.analysis.required_lexicon()
    found = services().solver.solve(key.board, key.game.word_rules, lexicon, Cancel())
    assert list(key.required_words()) == list(found)
    assert key.totals().words == len(found) > 5


def spellings(source):
    key = key_of(json.dumps(source))
    return {answer.word: answer.spelling for answer in key.answers}


@pytest.mark.parametrize(
    ("settings", "row", "spelling"),
    [
        ({"language": "fr"}, "ETE", "ÉTÉ"),
        ({"dictionary": "french"}, "ETE", "ÉTÉ"),
        ({"language": "de"}, "KAESE", "KÄSE"),
        ({"language": "de", "dictionary": ["Straße"]}, "STRASSE", "STRAẞE"),
        ({"language": "es", "dictionary": ["ñandú"]}, "ÑANDU", "ÑANDÚ"),
        ({"language": "fr", "dictionary": ["côte", "cote", "côté"]}, "COTE", "COTE"),
        ({"language": "fr", "dictionary": ["élève", "élevé"]}, "ELEVE", "ÉLÈVE"),
        ({"language": "fr", "dictionary": ["cote"], "bonus": ["côté"]}, "COTE", "CÔTÉ"),
        ({"language": "fr", "dictionary": "none", "allow": ["zébu"]}, "ZEBU", "ZÉBU"),
        ({"language": "fr", "words": ["Eté"]}, "ETE", "Eté"),
        ({"dictionary": ["café"]}, "CAFE", "CAFE"),
    ],
)
def test_an_answer_has_the_accents_of_its_list(settings, row, spelling):
    assert spellings(settings | {"board": [row]})[row] == spelling


def test_the_accents_of_a_file_follow_its_changes(tmp_path):
    file = tmp_path / "mots.csv"
    puzzle = {"language": "fr", "board": ["PRES"], "dictionary": str(file)}
    for word in ("près", "prés", "pres"):
        file.write_text(f"word,definition\n{word},ici\nchat,un animal\n", encoding="utf-8")
        assert spellings(puzzle) == {"PRES": word.upper()}


def test_only_an_export_of_a_dictionarys_words_reads_its_accents(monkeypatch):
    asked = []
    monkeypatch.setattr(WordListLoader, "accented", lambda *arguments: asked.append(1) or {})
    french = {"language": "fr", "board": ["ETES"]}
    boggle_lsp.solve(french)
    boggle_lsp.check(french | {"words": ["été"]})
    boggle_lsp.export("C A T S", "page")
    boggle_lsp.export(french | {"rules": "word-find", "words": ["étés"], "bonus": ["été"]}, "page")
    assert not asked
    boggle_lsp.export(french, "page")
    assert asked


def test_a_secret_word_counts_though_the_dictionary_lacks_it():
    text = "rules: word-find\ndictionary: easy\nC A T X\nZ O R B\n\nwords: cat\nbonus: Zorb, dog\n"
    assert [(each.spelling, each.role) for each in key_of(text).secret] == [("Zorb", "bonus")]
