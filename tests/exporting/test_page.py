"""What holds of the page's source. tests/browser plays it."""

import json
import re

import pytest

from boggle_lsp.engine.budget import Cancel, Cancelled
from boggle_lsp.exporting.page import render_page
from boggle_lsp.game.answer_key import AnswerKey
from tests.marked import analyse

PETS = {"board": ["CAT", "DOG"], "dictionary": ["cat", "goat"]}


def key_of(source):
    return [AnswerKey(puzzle, Cancel()) for puzzle in analyse(json.dumps(source)).puzzles]


def page_of(source):
    return render_page(key_of(source), Cancel())


def data_of(source):
    return json.loads(re.search(r'id="data">(.*?)</script>', page_of(source))[1])


@pytest.mark.parametrize("settings", [{}, {"tiling": True, "words": ["goat", "cd"]}])
def test_the_answers_are_not_in_the_source(settings):
    assert "GOAT" not in page_of(PETS | {"minLetters": 2} | settings).upper()


def test_it_names_no_other_file():
    references = re.findall(r'(?:src|href)="([^"]*)"|url\(|@import', page_of(PETS))
    assert references == ["data:,"]


def test_users_text_cannot_end_the_script_that_holds_it():
    title = "</script><!-- <b>"
    assert title not in page_of(PETS | {"title": title})
    assert data_of(PETS | {"title": title})["puzzles"][0]["title"] == title


def test_only_the_same_puzzle_has_the_same_id():
    changes = [
        {},
        {"title": "Pets"},
        {"board": ["TAC", "GOD"]},
        {"dictionary": ["cat"]},
        {"scoring": [2]},
        {"wrap": True},
        {"values": ["1 2 3", "4 5 6"]},
    ]
    ids = [data_of(PETS | change)["puzzles"][0]["id"] for change in [*changes, {}]]
    assert len(set(ids)) == len(changes)
    assert ids[0] == ids[-1]


def test_a_pack_holds_each_languages_tables_once():
    data = data_of({"puzzles": [PETS, PETS | {"language": "es"}, PETS]})
    assert [puzzle["typing"] for puzzle in data["puzzles"]] == [0, 1, 0]
    assert [dict(tables["folds"]).get("Ñ") for tables in data["typing"]] == ["N", None]


def test_it_can_be_cancelled():
    cancel = Cancel()
    cancel.set()
    with pytest.raises(Cancelled):
        render_page(key_of(PETS), cancel)


@pytest.mark.parametrize("bank", ["words", "clues", "none"])
def test_clues_secret_words_and_the_message_are_not_in_the_source(bank):
    puzzle = {"rules": "word-find", "board": ["GOAT", "HARE", "YOHO"], "bank": bank}
    lists = {"words": ["goat"], "clues": {"goat": "nanny"}, "bonus": ["hare"], "message": "Yoho"}
    page = page_of(puzzle | lists)
    assert re.findall(r"\b(goat|nanny|hare|yoho)\b", page.lower()) == []


@pytest.mark.parametrize(
    ("languages", "spoken", "finish"),
    [(["fr"], "fr", "Terminer"), (["it"], "en", "Finish"), (["de", "fr"], "de", "Beenden")],
)
def test_the_controls_are_in_the_first_puzzles_language(languages, spoken, finish):
    page = page_of({"puzzles": [PETS | {"language": code} for code in languages]})
    assert f'<html lang="{spoken}">' in page and f">{finish}</button>" in page
    assert ("Rejouer" in page) == (spoken == "fr")
