import re

import pytest

import boggle_lsp
from boggle_lsp.engine.budget import Cancel
from boggle_lsp.exporting.sheet import render_sheet
from tests.exporting.samples import CLASSIC, RUZZLE, STRANDS, WORD_FIND, key_of, visible_text


def sheet(text, **options):
    return render_sheet([key_of(text)], Cancel(), **options)


def test_a_sheet_has_a_name_line_and_the_puzzles_own_texts():
    text = visible_text(sheet("title: Pets\nauthor: Ann\nclue: At home\n" + CLASSIC))
    assert text.startswith("Name Date Pets by Ann At home Find as many")


def test_a_bank_is_shown_as_written_and_needs_no_lines():
    html = sheet(WORD_FIND, with_key=False)
    assert visible_text(html).endswith("Café fox")
    assert 'class="lines"' not in html


def test_a_tiling_has_a_line_for_each_word_and_gives_none_away():
    html = sheet(STRANDS, with_key=False)
    assert html.count("</li>") == 2
    assert "MOON" not in html.upper()
    assert "data-word" not in html


def test_the_key_draws_the_theme_and_lists_the_others_by_length():
    _, key = sheet(CLASSIC + "\nwords: dog").split("Answer key")
    assert 'data-word="DOG"' in key
    assert "Other words 4 letters COAT GOAT" in visible_text(key)


def test_the_key_of_a_scored_game_has_each_words_points():
    assert "CAT 16" in visible_text(sheet(RUZZLE))


def test_a_board_without_answers_has_lines_but_no_key():
    html = sheet("dictionary: none\nC A T")
    assert 'class="lines"' in html
    assert "Answer key" not in html


def printed_key(text):
    return sheet(text).split("Answer key")[1]


def drawn_words(key):
    return [re.findall(r'data-word="(\w+)"', figure) for figure in key.split("<figure")[1:]]


def test_bending_words_that_share_a_tile_are_drawn_on_separate_boards():
    key = printed_key(CLASSIC + "\nwords: cat goat dog")
    assert drawn_words(key) == [["CAT", "DOG"], ["GOAT"]]
    assert re.findall(r">([^<]*)</figcaption>", key) == ["cat, dog", "goat"]


def test_a_tiling_and_a_word_find_need_one_board():
    assert drawn_words(printed_key(STRANDS)) == [["ROOF", "MOON"]]
    assert drawn_words(printed_key(WORD_FIND)) == [["CAFE", "FOX"]]


def test_a_straight_word_is_placed_by_its_start_and_direction():
    assert "Café (1,1) → fox (1,3) ↓" in visible_text(printed_key(WORD_FIND))


def test_a_word_that_finds_no_room_in_a_drawing_has_its_whole_path_given():
    listed = " ".join("a" * length for length in range(14, 1, -1))
    key = printed_key(f"rules: word-search\n{'A ' * 14}\n\nwords: {listed}")
    assert len(drawn_words(key)) == 12
    assert visible_text(key).endswith(" aaa (1,1) aa (1,1) (1,2)")


def test_the_other_words_are_grouped_from_the_longest():
    text = visible_text(printed_key("dictionary: easy\nS T O N E\n\nbonus: ton"))
    others, bonus = text.split("Bonus words")
    assert re.findall(r"(\d) letters", others) == ["5", "4", "3"]
    assert bonus == " 3 letters TON"


CLUES = """rules: word-find
I C E C R E A M
T S H I R T Z Z
F O X Z Z Z Z Z

words:
ice cream = cold <b>
t-shirt = worn
fox
"""
SECRETS = """rules: word-find
message: Hi, Bo!
C A T H I
O W L B O
Z Z Z Z Z

words: cat
bonus: Owl
"""


def test_clues_are_numbered_alike_on_the_sheet_and_in_the_key():
    page, key = map(visible_text, sheet(f"bank: clues\n{CLUES}").split("Answer key"))
    assert page.endswith("1. cold <b> (3,5) 2. worn (1-5) 3. fox")
    assert key.endswith("1. ice cream (1,1) → 2. t-shirt (2,1) → 3. fox (3,1) →")


@pytest.mark.parametrize("bank", ["clues", "none"])
def test_a_hidden_bank_is_nowhere_in_a_sheet_without_a_key(bank):
    html = sheet(f"bank: {bank}\n{CLUES}", with_key=False)
    assert not re.search("cream|shirt", html, re.IGNORECASE)
    assert html.count("</li>") == 3


def test_a_message_has_a_blank_for_each_letter_and_a_secret_word_has_a_line():
    html = sheet(SECRETS, with_key=False)
    assert html.count("<span><i></i><i></i></span>") == 2
    assert html.count("<li></li>") == 1
    assert visible_text(html).endswith("cat Secret words Hidden message")


def test_the_key_has_the_secret_words_and_the_message():
    key = printed_key(SECRETS)
    assert visible_text(key).endswith("Secret words Owl (2,1) → Hidden message Hi, Bo!")
    assert drawn_words(key) == [["CAT", "OWL"]]
    assert re.search(r'class="message" d="(.*?)"', key)[1].count("M") == len("HIBO")


@pytest.mark.parametrize(("setting", "last_row"), [("", "·····"), ("key-filler: true\n", "ZZZZZ")])
def test_the_key_of_a_bank_shows_the_filler_only_if_asked(setting, last_row):
    rows = re.findall(r">([^<]*)</text>", printed_key(setting + SECRETS))
    assert ["".join(row.split()) for row in rows] == ["CATHI", "OWLBO", last_row]


@pytest.mark.parametrize("text", [STRANDS, WORD_FIND])
def test_a_key_lists_no_other_words_where_only_the_theme_is_sought(text):
    text = f"dictionary: easy\n{text}".replace("Z Z O Z", "Z O O Z")
    assert key_of(text).others
    assert "letters" not in visible_text(printed_key(text))


def test_lower_case_changes_only_the_words_that_were_typed_in_capitals():
    html = sheet("letter-case: lower\n" + WORD_FIND.replace("fox", "FOX"), with_key=False)
    assert visible_text(html).endswith("Café fox")


@pytest.mark.parametrize("language", ["fr", "de", "es"])
@pytest.mark.parametrize(
    "game",
    [
        "rules: word-find\nmessage: hi\nC A T\nH I X\nO W L\n\nwords: cat\nbonus: owl",
        "rules: strands\nspangram: cats\nC A T S\nD O G S\n\nwords: dogs",
        "dictionary: ./list.txt\nL I E S\nT A N S\n\nwords: lies\nbonus: tan",
    ],
)
def test_a_translated_sheet_has_no_english_label(language, game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.txt").write_text("lies\ntan\nlitanies\nlit\nlitans\n", encoding="utf-8")
    pack = f"language: {language}\nauthor: <Ann>\ntitle: X\n---\n{game}\n---\n{game}"
    sheet = boggle_lsp.export(pack)["content"]
    text = re.sub(r"(?s)<style.*</style>|<[^>]*>", " ", sheet)
    assert f'<html lang="{language}">' in sheet and "&lt;Ann&gt;</bdi>" in sheet
    assert not re.findall(r"(?i)\b(?:by|of|the|words?|letters?|puzzles?|key|hidden|from)\b", text)
