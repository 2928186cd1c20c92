import pytest

from boggle_lsp.analysis.features.completion.complete import complete
from boggle_lsp.analysis.features.completion.offers import Occasion
from boggle_lsp.document.spans import Edit, apply_edits
from boggle_lsp.engine.budget import Cancel
from tests.marked import marked


def offers(source, **occasion):
    document = marked(source)
    return complete(document.analysis, Occasion(document.cursor, **occasion), Cancel())


def labels(source, kind):
    return [offer.label for offer in offers(source) if offer.kind == kind]


@pytest.mark.parametrize(
    ("source", "label", "after"),
    [
        ("min-l‸\nC A T", "min-letters", "min-letters: \nC A T"),
        ("rul‸: big\nC A T", "rules", "rules: big\nC A T"),
        ("rules:‸\nC A T", "word-hunt", "rules: word-hunt\nC A T"),
        ("Wrap: t‸x\nC A T", "true", "Wrap: true\nC A T"),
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
        assert offers(source, asked=False) == offers(source, answers=False) == []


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
        ("‸", ["puzzle", "json", "4x4", "5x5"]),
        ("4‸", ["4x4"]),
        ("# mine\npuz‸", ["puzzle"]),
        ("title: x\n\n‸", ["4x4", "5x5"]),
        ("‸\nC A T", []),
        ("C A T\n\n‸", ["game", "next"]),
        ("C A T\n\nplayer A: cat\n\n‸", ["next"]),
        ("C A T\n\nwords:\n‸", []),
        ("C A T\n---\n‸", ["puzzle", "4x4", "5x5"]),
    ],
)
def test_snippets_fit_their_place(source, snippets):
    assert labels(source, "snippet") == snippets


def test_keys_fit_their_place():
    assert labels("C A T\n\n‸", "key") == ["allow", "bonus", "avoid", "words", "player"]
    assert {"rules", "wrap"} & set(labels("rules: big\n‸\nC A T", "key")) == {"wrap"}
    assert labels("C A T\n\ndic‸", "key") == ["dictionary"]
