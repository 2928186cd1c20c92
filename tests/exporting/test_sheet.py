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
