from xml.etree import ElementTree

import pytest

from boggle_lsp.engine.budget import SearchExhausted
from boggle_lsp.engine.search.solver import Solver
from tests.exporting.samples import CLASSIC, RUZZLE, STRANDS, SVG, WORD_FIND, visible_text

PACK = "title: Mon\nC A T\n---\ntitle: Tue\nD O G\n---\nC O T\n"
MARKUP = '</title></style>"><b onclick=x>&amp;{{ 7 }}'


def codes(answer):
    return [(problem["code"], problem["severity"]) for problem in answer["problems"]]


def picture(ask, **params):
    exported = ask("export", format="svg", **params)
    assert exported["mediaType"] == "image/svg+xml"
    return ElementTree.fromstring(exported["content"])


@pytest.mark.parametrize("form", ["sheet", "page", "svg"])
@pytest.mark.parametrize("text", [CLASSIC, RUZZLE, STRANDS, WORD_FIND])
def test_a_sound_puzzle_of_each_kind_is_exported_without_remark(ask, form, text):
    exported = ask("export", text=text, format=form)
    board = '"packed"' if form == "page" else "<svg"
    assert (board in exported["content"], exported["problems"]) == (True, [])


def test_a_pack_is_exported_whole_unless_an_index_is_given(ask, refused):
    def titles(**params):
        text = visible_text(ask("export", text=PACK, answers=False, **params)["content"])
        return [title for title in ("Mon", "Tue", "Puzzle 3") if title in text]

    assert (titles(), titles(index=1)) == (["Mon", "Tue", "Puzzle 3"], ["Tue"])
    assert "has 3 puzzles" in refused("export", text=PACK, index=3)["message"]


def test_a_pack_may_be_a_model(ask):
    pack = {"puzzles": [{"title": "Mon", "board": ["CAT"]}, {"title": "Tue", "board": ["DOG"]}]}
    assert ask("export", puzzle=pack)["content"].count('class="paper puzzle"') == 2


def test_users_text_stays_text(ask):
    puzzle = {"board": ["CAT"], "title": MARKUP, "clue": MARKUP, "author": MARKUP + "\x1b"}
    html = ask("export", puzzle=puzzle)["content"]
    assert visible_text(html).count(MARKUP) == 4
    assert "<b onclick" not in html
    assert "\x1b" not in html
    svg = picture(ask, puzzle={"board": ["CAT"], "title": MARKUP + "\x00"})
    assert svg.find(f"{SVG}title").text == MARKUP + "\N{REPLACEMENT CHARACTER}"


@pytest.mark.parametrize("form", ["sheet", "page"])
@pytest.mark.parametrize(
    ("broken", "code"),
    [
        ("C A T\nD O", "ragged-row"),
        ("? ?\n? ?", "unfilled-board"),
        ("rules: word-find\nC A T ?\n\nwords: cat", "unfilled-board"),
        ("rules: word-find\nC A T\n\nwords: cat dog", "no-path"),
        ("rules: word-find\nC A T\n\nwords: cat ca4t", "invalid-word"),
        ("rules: word-find\nA R S E\n\nwords: arse", "not-in-dictionary"),
        ("rules: strands\nM O O N X\n\nwords: moon", "no-tiling"),
        ("rules: strands\nM O O N", "no-tiling"),
        ("dictionary: missing.txt\nC A T", "dictionary-unreadable"),
    ],
)
def test_a_broken_puzzle_is_refused_by_name(refused, form, broken, code):
    refusal = refused("export", text=f"C A T\n---\ntitle: Tue\n{broken}", format=form)
    assert refusal["message"].startswith("Puzzle 2 (Tue): ")
    assert codes(refusal)[0] == (code, "error")


def test_every_broken_puzzle_is_named(refused):
    problems = refused("export", text="? ?\n---\nC A T\n---\n? ?")["problems"]
    assert [problem["message"][:9] for problem in problems] == ["Puzzle 1:", "Puzzle 3:"]


def test_a_search_that_runs_out_is_refused_by_name(refused, monkeypatch):
    def run_out(*_):
        raise SearchExhausted

    monkeypatch.setattr(Solver, "solve", run_out)
    refusal = refused("export", text=PACK)
    assert (refusal["code"], refusal["message"][:14]) == ("search-exhausted", "Puzzle 1 (Mon)")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("C A T\n\nwords: dog", "no-path"),
        ("dictionary: easy\nC A T ?", "unfilled-board"),
        ("min-words: 9\nC A T", "target-missed"),
        ("rules: word-find\nC A T\nC A T\n\nwords: cat", "ambiguous-word"),
        ("X X X", "no-answers"),
        (f"rules: word-find\n1x63\nC A T {'X ' * 60}\n\nwords: cat", "small-print"),
    ],
)
def test_a_flawed_puzzle_is_printed_with_a_warning_that_names_it(ask, text, code):
    exported = ask("export", text=f"C A T\n---\n{text}")
    assert codes(exported) == [(code, "warning")]
    assert exported["problems"][0]["message"].startswith("Puzzle 2: ")


def test_a_page_with_nothing_to_find_is_refused(refused):
    assert codes(refused("export", text="X X X", format="page")) == [("no-answers", "error")]


def test_the_players_words_are_no_part_of_an_export(ask):
    exported = ask("export", text="C A T\n\nplayer Ann: zebra")
    assert ("ZEBRA" in exported["content"].upper(), exported["problems"]) == (False, [])


@pytest.mark.parametrize("form", ["sheet", "page", "svg"])
@pytest.mark.parametrize(
    ("setting", "severity"),
    [("", "information"), ("rude: hide\n", "information"), ("rude: avoid\n", "warning")],
)
def test_a_rude_word_is_told_of_but_never_spelled(ask, form, setting, severity):
    exported = ask("export", text=f"{setting}A R S E A", format=form)
    assert codes(exported) == [("rude-word", severity)]
    assert "A*** from (1,1)" in exported["problems"][0]["message"]
    assert "ARSE" not in str(exported)


def test_rude_words_that_the_file_allows_are_listed_without_remark(ask):
    exported = ask("export", text="rude: allow\nA R S E")
    assert ("ARSE" in exported["content"], exported["problems"]) == (True, [])


def test_the_end_of_a_listed_word_is_no_rude_word(ask):
    assert ask("export", text="rules: word-find\nG R A P E\n\nwords: grape")["problems"] == []


def test_a_language_without_a_list_of_rude_words_is_told_of(ask):
    exported = ask("export", text="language: it\ndictionary: none\nC A S A\n\nwords: casa")
    assert codes(exported) == [("no-rude-list", "information")]


def test_a_picture_draws_the_best_path(ask):
    circles = picture(ask, text=RUZZLE, word="cat").findall(f".//{SVG}circle")
    assert {(each.get("cx"), each.get("cy")) for each in circles} == {
        ("50", "50"),
        ("50", "150"),
        ("150", "150"),
    }


def test_a_picture_of_a_pack_has_every_board_and_the_path_where_there_is_one(ask):
    svg = picture(ask, text=PACK, word="dog")
    assert [text.text for text in svg.findall(f"{SVG}text")] == ["Mon", "Tue", "Puzzle 3"]
    paths = [board.findall(".//*[@data-word]") for board in svg.findall(f"{SVG}svg")]
    assert list(map(len, paths)) == [0, 1, 0]


def test_a_picture_needs_no_dictionary_and_no_finished_board(ask):
    exported = ask("export", text="language: it\n? ?\n? A", format="svg")
    assert ("unfilled-board", "warning") in codes(exported)


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"text": CLASSIC, "format": "svg", "word": "zap"}, "ZAP has no path"),
        ({"text": PACK, "format": "svg", "word": "zap"}, "zap has no path on any board"),
        ({"text": PACK, "format": "svg", "word": "dog", "index": 0}, "Puzzle 1 (Mon): DOG has no"),
        ({"text": CLASSIC, "word": "cat"}, "only in the format svg"),
    ],
)
def test_a_word_that_cannot_be_drawn_is_refused(refused, params, message):
    refusal = refused("export", **params)
    assert message in refusal["message"]
    assert refusal["problems"][0]["pointer"] == "/word"


def test_the_end_of_a_word_that_the_pack_allows_is_no_rude_word(ask):
    pack = "dictionary: easy\nallow: grape\n---\nG R A P E\n---\nC A T"
    assert ask("export", text=pack)["problems"] == []


def test_a_picture_shows_the_path_that_check_gives_before_the_words_tile(ask):
    text = "rules: strands\nS E A T\nT E A M\nX X X X\n\nwords: team seat\n"
    assert ask("check", text=text)["candidates"][0]["bestPath"] == [4, 5, 6, 7]

    def drawing(source):
        content = ask("export", text=source, format="svg", word="team")["content"]
        return [line for line in content.splitlines() if "<text" not in line and "aria" not in line]

    assert drawing(text) == drawing(text.replace("S E A T", "X X X X"))


@pytest.mark.parametrize("form", ["sheet", "page"])
def test_a_message_that_the_board_does_not_spell_is_refused(refused, form):
    text = "rules: word-find\nmessage: hello\nC A T\nH I X\n\nwords: cat"
    assert refused("export", text=text, format=form)["problems"][0]["code"] == "message-mismatch"
