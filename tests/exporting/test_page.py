"""What holds of the page's source. tests/browser plays it."""

import json
import re
import zlib
from base64 import b32decode

import pytest

import boggle_lsp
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
    """Returns the page's data, with its puzzles unpacked."""
    data = json.loads(re.search(r'id="data">(.*?)</script>', page_of(source))[1])
    to_letters = str.maketrans(data["digits"], "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567")
    letters = data["packed"].translate(to_letters)
    unpacked = json.loads(zlib.decompress(b32decode(letters + "=" * (-len(letters) % 8))))
    for puzzle, rest in zip(data["puzzles"], unpacked, strict=True):
        puzzle.update(rest)
    return data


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


def test_a_date_changes_no_id():
    pack = {"puzzles": [PETS, PETS]}
    plain, dated = (data_of(each)["puzzles"] for each in (pack, pack | {"date": "2027-02-28"}))
    assert [each["date"] for each in dated] == ["2027-02-28", "2027-03-01"]
    assert [each["id"] for each in dated] == [each["id"] for each in plain]


def test_a_daily_site_gives_away_no_day_in_its_source():
    days = [
        PETS | {"title": "Kennel", "clue": "Whiskers"},
        {"board": ["ЖУК"], "dictionary": ["жук"]},
    ]
    pack = {
        "date": "2027-03-01",
        "language": "ru",
        "puzzles": [days[0] | {"language": "en"}, days[1]],
    }
    assert not re.search("Kennel|Whiskers|Ж|u0416|<text ", page_of(pack))
    assert not re.search(r"[^\W\d_]", data_of(pack)["packed"])


def test_a_year_of_squaredles_takes_half_of_two_megabytes():
    targets = {"rules": "squaredle", "min_words": 45, "max_words": 60}
    days = boggle_lsp.generate(size="4x4", count=365, seed=1, **targets)["puzzles"]
    page = boggle_lsp.export("\n---\n".join(day["text"] for day in days), "page")["content"]
    assert page.count('"id"') == 365
    assert len(page.encode()) < 1_000_000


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
