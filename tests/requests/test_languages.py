"""Languages, `alphabet` and `fold`, from a file or a request to the answer."""

import json

import pytest

from boggle_lsp.document.forms import convert, format_document
from boggle_lsp.document.parse import parse


def words(result):
    return [entry["word"] for entry in result["words"]]


def codes(result):
    return [problem["code"] for problem in result["problems"]]


@pytest.mark.parametrize(
    ("settings", "board", "listed", "found"),
    [
        ({"language": "he"}, "של/םו", "שלום", "שלומ"),
        ({"fold": {"ם": "מ"}}, "של/םו", "שלום", "שלומ"),
        ({"fold": {"IJ": "Y"}}, "B L/IJ .", "blij", "BLY"),
    ],
)
def test_a_folded_tile_is_played_with_a_warning(ask, settings, board, listed, found):
    result = ask("solve", puzzle={"board": board, "dictionary": [listed], **settings})
    assert (words(result), codes(result)) == ([found], ["folded-tile"])
    assert ("setting fold" in result["problems"][0]["message"]) == ("fold" in settings)


@pytest.mark.parametrize(
    "board", ["C E\nA L·L", "CE\nAL·L", "ce/al·l", "C,E\nA,L·l", "['C','E']\n['A','L·L']"]
)
def test_a_letter_with_a_sign_is_one_tile(ask, board):
    puzzle = {"language": "ca", "board": board, "dictionary": ["cel·la", "cella"]}
    result = ask("solve", puzzle=puzzle)
    assert (words(result), result["words"][0]["points"], codes(result)) == (["CEL·LA"], 1, [])


@pytest.mark.parametrize("board", ["C'H O\nI A", "C’h,O\nI,A", [["c'h", "o"], ["i", "a"]], "?O/IA"])
def test_a_letter_with_an_apostrophe_is_one_tile(ask, board):
    puzzle = {"alphabet": "C'H", "board": board, "dictionary": ["c'hoai"]}
    result = ask("solve", puzzle=puzzle)
    assert (words(result), codes(result)) == (["C’HOAI"], [])


def test_a_letter_with_a_sign_needs_its_alphabet(refused, ask):
    assert "add it to alphabet" in refused("solve", text="C E\nA L·L")["message"]
    checked = ask("check", text="C E\nL L", words=["cel·l", "ce’l"])
    assert [each["reason"] for each in checked["candidates"]] == ["invalid-word"] * 2


@pytest.mark.parametrize(
    ("language", "board", "listed"),
    [("hu", "Sz Ő\nL Ő", "szőlő"), ("hr", "Dž E\nP .", "džep"), ("cs", "Ch Ů\nZ E", "chůze")],
)
def test_digraph_tiles(ask, language, board, listed):
    result = ask("solve", puzzle={"language": language, "board": board, "dictionary": [listed]})
    assert (words(result), codes(result)) == ([listed.upper()], [])


def test_hebrew_without_its_language_gets_a_warning(ask):
    puzzle = {"board": "של/מו", "dictionary": ["שלום"]}
    assert "Set language to he" in ask("solve", puzzle=puzzle)["problems"][0]["message"]
    assert codes(ask("solve", puzzle=puzzle | {"alphabet": "ם"})) == []


def test_no_korean_jamo_is_said_to_be_folded(ask):
    jamo = [chr(code) for code in (*range(0x3131, 0x3164), *range(0x1100, 0x1113))]
    assert codes(ask("solve", puzzle={"board": [jamo], "dictionary": ["ㄴㅏㅁㅜ"]})) == []


def test_the_q_tile_follows_a_fold_of_u(ask):
    puzzle = {"fold": {"U": "V"}, "board": "Q I\nS .", "dictionary": ["quis"]}
    assert words(ask("solve", puzzle=puzzle)) == ["QVIS"]


def test_a_kept_letter_that_the_list_lacks_gets_a_warning(ask):
    assert codes(ask("solve", text="alphabet: É\nC A\nÉ F")) == ["foreign-tile"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("alphabet: É 1", "alphabet cannot be used: “1” is not a letter"),
        ("fold: Ä", "such as Ä=AE J=I"),
        ("fold: A=B=C", "such as Ä=AE J=I"),
        ("fold: A=B A=C", "different spellings"),
        ("fold: A=B B=A", "is folded itself"),
    ],
)
def test_a_bad_value_is_refused_at_its_line(refused, line, message):
    error = refused("solve", text=f"title: x\n{line}\nC A T")
    assert message in error["message"]
    assert error["problems"][0]["range"]["start"]["line"] == 1


def test_each_puzzle_of_a_pack_has_its_own_spelling(ask, tmp_path):
    (tmp_path / "list.txt").write_text("kör\n" * 10_000, encoding="utf-8")  # enough to be cached
    parts = ["KÖR", "alphabet:\nKOR", "fold: Ö=E\nKER"]
    text = "\n---\n".join([f"alphabet: Ö\ndictionary: {tmp_path / 'list.txt'}", *parts])
    found = [words(ask("solve", text=text, index=index)) for index in range(3)]
    assert found == [["KÖR"], ["KOR"], ["KER"]]


def test_formatting_and_converting_keep_the_settings_and_the_tiles():
    written = "Alphabet: l·l C'H ß\nFOLD:  ä = ae, '= ך=כ\nl·l c'h sz\nß a b\n"
    tidy = format_document(parse(written))
    assert tidy.startswith("alphabet: l·l C'H ß\nfold: ä=ae '= ך=כ\n")
    assert tidy.split()[-6:] == ["L·L", "C’H", "Sz", "ẞ", "A", "B"]
    as_json = convert(parse(tidy))
    assert json.loads(as_json)["fold"] == {"ä": "ae", "'": "", "ך": "כ"}
    assert convert(parse(as_json)).split() == tidy.split()


@pytest.mark.parametrize(
    ("settings", "boards", "listed"),
    [
        ({"language": "ca"}, ["ce/al·l", "ce/al"], ["cel·la", "cel", "cela"]),
        ({"language": "he"}, ["של/מו", "של/םו"], ["שלום"]),
        ({"alphabet": "Ö"}, ["kö/rt", "ko/rt"], ["kör", "tör", "kor"]),
        ({"fold": {"A": "O", "IJ": "Y"}}, ["ko/rt", "ka/rt", "ki/jt"], ["kar", "kijt"]),
        ({"alphabet": "".join(map(chr, range(0x400, 0x482))) + "ЖԐ"}, ["kж/rt"], ["kжr"]),
    ],
)
def test_scoring_in_bulk_agrees_with_solving(ask, settings, boards, listed):
    settings = settings | {"dictionary": listed}
    scored = ask("score", boards=boards, settings=settings)["scores"]
    solved = [ask("solve", puzzle={"board": board, **settings})["score"] for board in boards]
    assert scored == solved and solved[0]


@pytest.mark.parametrize(
    ("settings", "theme"),
    [
        ({"language": "ca"}, "col·lecció"),
        ({"alphabet": "C'H"}, "c'hoari"),
        ({"language": "he"}, "שלום"),
        ({"fold": {"ם": "מ"}}, "שלום"),
        ({"fold": {"U": "V"}}, "quis"),
        ({"alphabet": "Ђ Ј"}, "ђаво"),
    ],
)
def test_a_generated_board_reads_back(ask, settings, theme):
    puzzle = {"board": ["????"] * 4, "words": [theme], "dictionary": [theme], **settings}
    (made,) = ask("generate", puzzle=puzzle, seed=1)["puzzles"]
    checked = ask("check", text=made["text"])
    assert ([each["reason"] for each in checked["candidates"]], codes(checked)) == ([None], [])
    if min(theme) > "z":  # the alphabet of the default language stays out of another script
        assert not any(tile.isascii() for row in made["board"] for tile in row)
