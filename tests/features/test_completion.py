import re

import pytest

from boggle_lsp.document.parse import parse
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.document.spans import Edit, apply_edits
from boggle_lsp.features.completion import complete
from boggle_lsp.features.cursor import Preferences
from tests.marked import marked

GAMES = ["ruzzle", "word-blitz", "wordament", "squaredle", "strands", "word-find"]


def offers(source, **fields):
    return complete(marked(source).at_cursor(**fields))


def labels(source, kind):
    return [offer.label for offer in offers(source) if offer.kind == kind]


@pytest.mark.parametrize(
    ("source", "label", "after"),
    [
        ("min-l‸\nC A T", "min-letters", "min-letters: \nC A T"),
        ("rul‸: big\nC A T", "rules", "rules: big\nC A T"),
        ("rules:‸\nC A T", "word-hunt", "rules: word-hunt\nC A T"),
        ("Wrap: t‸x\nC A T", "true", "Wrap: true\nC A T"),
        ("straight: ‸\nC A T", "e s se", "straight: e s se\nC A T"),
        ("dice: ‸\nC A T", "new", "dice: new\nC A T"),
        ("A T\n\nmul‸", "multipliers", "A T\n\nmultipliers:"),
        ("A T\nmultipliers:‸", "DL", "A T\nmultipliers: DL"),
        ("A T\nmultipliers:\n. t‸", "TW", "A T\nmultipliers:\n. TW"),
        ("A\nT\nmultipliers:\n.\n‸", "TW", "A\nT\nmultipliers:\n.\nTW"),
        ("A T\nB E\nvalues:‸", "blank grid", "A T\nB E\nvalues:\n.  .\n.  ."),
        ("A T\nvalues:\n‸\n\nat", "blank grid", "A T\nvalues:\n.  .\n\nat"),
        ("C A T\nvalues: 1 2 3\n\n‸", "cat", "C A T\nvalues: 1 2 3\n\ncat"),
        ('{"board": ["AT"], "values": ‸}', "blank grid", '{"board": ["AT"], "values": [".  ."]}'),
        ('{"multipliers": [". D‸"]}', "DW", '{"multipliers": [". DW"]}'),
        ('{"straight": ‸}', "e s", '{"straight": ["e", "s"]}'),
        ("C A T\n\n‸", "cat", "C A T\n\ncat"),
        ("C A T\nwords: DOG, CA‸", "CAT", "C A T\nwords: DOG, CAT"),
        ("C A T\nplayer A: cat\nplayer B:\n- c‸", "cat", "C A T\nplayer A: cat\nplayer B:\n- cat"),
        ("C A T\nwords:\n\nav‸", "avoid", "C A T\nwords:\n\navoid:"),
        ("C A T\n\ncat\n---\n‸", "rules", "C A T\n\ncat\n---\nrules: "),
        (
            '{"board": ["CAT"], "words": ["c‸, "dog"]}',
            "cat",
            '{"board": ["CAT"], "words": ["cat", "dog"]}',
        ),
        ('{"board": ["CAT"], "nei‸', "neighbors", '{"board": ["CAT"], "neighbors": '),
        ('{"neighbors": ‸, "board": ["CAT"]}', "4", '{"neighbors": 4, "board": ["CAT"]}'),
        ('{"board": ["CAT"], "words": ["c‸"]}', "cat", '{"board": ["CAT"], "words": ["cat"]}'),
        (
            '{"puzzles": [{"board": ["CAT"], "words": [‸',
            "cat",
            '{"puzzles": [{"board": ["CAT"], "words": ["cat"',
        ),
    ],
)
def test_completion(source, label, after):
    document = marked(source)
    (offer,) = (offer for offer in offers(source) if offer.label == label)
    assert apply_edits(document.analysis.text, [Edit(offer.span, offer.text)]) == after
    assert offer.detail


@pytest.mark.parametrize(
    "source",
    [
        "C A T\n\ncat\nc‸",
        "C A T\navoid: c‸",
        "C A T\n\n# c‸",
        "C A T\n\nplayer c‸",
        "C A T\n\nwords:‸",
        "C A T\n\nplayer Ann:‸",
        "C A T\n\nwords:\ncat\nall‸",
        "C A T\n\nwords:\nplay‸",
        "board:\n‸",
        "A T\nmultipliers:\n. DL‸",
        "A T\nmultipliers:\nDL .‸",
        "C A T\nvalues:\n1 2 ‸",
        "‸C A T",
        "‸cat\ndog",
        "CAT\ndi‸\nSUN",
        '{"board": ["CAT"], "dictionary": ["‸"]}',
        '{"board": ["CAT"], "words":‸',
    ],
)
def test_nothing_is_offered(source):
    assert offers(source) == []


@pytest.mark.parametrize(
    "board", ["R A I N\nW I N G\nS T O P", "r a i n\nw i n g", "RAIN\nWRAP", "CATS\nwrap\nnext"]
)
def test_nothing_is_offered_at_any_key_of_a_board(board):
    assert [end for end in range(1, len(board) + 1) if offers(board[:end] + "‸")] == []


def test_answers_are_offered_only_when_asked_for_and_allowed():
    for source in ("C A T\n\nwords: ‸", '{"board": ["CAT"], "words": ["‸'):
        assert labels(source, "word") == ["cat"]
        assert offers(source, asked=False) == []
        assert offers(source, preferences=Preferences(complete_words=False)) == []


@pytest.mark.parametrize(
    ("source", "pops_up"),
    [
        ("rules:‸", True),
        ("dictionary: C:‸", False),
        ('C A T\n\n"‸', False),
        ('{"‸', True),
        ('{"board"‸', False),
    ],
)
def test_a_typed_character_brings_up_only_keys_and_values(source, pops_up):
    assert bool(offers(source, asked=False)) == pops_up


@pytest.mark.parametrize(
    ("source", "snippets"),
    [
        ("‸", ["puzzle", "json", "4x4", "5x5", *GAMES]),
        ("4‸", ["4x4"]),
        ("# mine\npuz‸", ["puzzle"]),
        ("title: x\n\n‸", ["puzzle", "4x4", "5x5", *GAMES]),
        ("rules: strands\n\n‸", ["puzzle", "4x4", "5x5", "strands"]),
        ("‸\nC A T", []),
        ("C A T\n\n‸", ["game", "next"]),
        ("C A T\n\nplayer A: cat\n\n‸", ["next"]),
        ("C A T\n\nwords:\n‸", []),
        ("C A T\n---\n‸", ["puzzle", "4x4", "5x5", *GAMES]),
    ],
)
def test_snippets_fit_their_place(source, snippets):
    assert labels(source, "snippet") == snippets


def test_keys_fit_their_place():
    headers = ["allow", "bonus", "avoid", "values", "multipliers", "words", "player"]
    assert labels("C A T\n\n‸", "key") == headers
    assert "values" not in labels("C A T\nvalues: 1 2 3\n\n‸", "key") + labels("‸", "key")
    assert {"rules", "wrap"} & set(labels("rules: big\n‸\nC A T", "key")) == {"wrap"}
    assert labels("C A T\n\ndic‸", "key") == ["dictionary", "dice"]


def expanded(source, label):
    """Returns the text after a snippet is taken, with its placeholders left as they are."""
    (offer,) = (offer for offer in offers(source) if offer.label == label)
    numbers = re.findall(r"(?<!\\)\$\{(\d+)", offer.text)
    assert len(set(numbers)) == len(numbers)
    marks = r"\\(.)|\$\{\d+:(.*?)\}|\$\{\d+\|(\w+).*?\|\}|\$0"
    return source.replace("‸", re.sub(marks, r"\1\2\3", offer.text))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "source",
    ["‸", "title: x\n‸", "C A T\n---\ntitle: x\n\n‸", "words: cat\n\n‸", "‸\n\nwords: cat"],
)
def test_the_snippet_of_a_game_is_a_sound_puzzle(source, game):
    document = parse(expanded(source, game))
    puzzle = resolve(document, document.puzzle_count - 1)
    assert (puzzle.settings.rules, puzzle.diagnostics) == (game, ())
    assert puzzle.board


@pytest.mark.parametrize("label", ["puzzle", "4x4"])
def test_a_board_below_a_list_is_no_part_of_it(label):
    puzzle = resolve(parse(expanded("words: cat\n\n‸", label)))
    assert (puzzle.board.text, list(puzzle.theme)) == ("?" * 16, ["CAT"])


@pytest.mark.parametrize("game", GAMES)
def test_the_next_puzzle_is_of_the_same_game(game):
    document = parse(expanded("author: Ann\n" + expanded("‸", game) + "\n\n‸", "next"))
    first, second = (resolve(document, index) for index in (0, 1))
    assert (second.settings, second.board, second.diagnostics) == (first.settings, first.board, ())
    assert second.syntax.premium_grids.keys() == first.syntax.premium_grids.keys()


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            "title: One\nlanguage: de\ndate: 2026-01-01\nseed: 4\nK . H\n\nwords: kuh",
            "title: Untitled\nlanguage: de\n\n? . ?\n\nwords:",
        ),
        (
            "rules: big\nwrap: true\n---\nrules: big\nwrap: false\nC A T",
            "title: Untitled\nwrap: false\n\n? ? ?\n\nwords:",
        ),
        (
            "author: ${1:a} \\ $0\nC A T\nplayer Ann: cat\nplayer Bo: act",
            "title: Untitled\nauthor: ${1:a} \\ $0\n\n? ? ?\n\nplayer Ann:\n\nplayer Bo:",
        ),
    ],
)
def test_the_next_puzzle_repeats_only_what_it_would_lose(first, second):
    assert expanded(f"{first}\n\n‸", "next") == f"{first}\n\n---\n\n{second}\n"


@pytest.mark.parametrize("label", ["puzzle", "word-find"])
def test_a_snippet_keeps_to_the_game_of_the_pack(label):
    text = expanded("rules: word-find\nstraight: e\n---\nC A T\n---\n‸", label)
    assert (text.count("rules:"), text.count("straight:")) == (1, 1)
