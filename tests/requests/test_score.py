import random

import pytest

from boggle_lsp.engine.backends.encoded import UNSCORED
from boggle_lsp.game.game import Services
from boggle_lsp.requests.dispatch import Context
from boggle_lsp.requests.errors import Refusal
from boggle_lsp.requests.score import score_each
from boggle_lsp.requests.solve import solve
from boggle_lsp.rules.registry import RULES

AWKWARD = [
    "Sunday/CATSAB/DOGEAB",
    "Cats/doge/qinl/ater",
    "cats/doge/QINL/ATER",
    "a/b/c/d/e/f/g/h/i",
    "QuIT/ESA",
    "QUIT/ESA",
    "quaeinstra",
    "qUaeinstr",
    "tea sat ate",
    "te as/at ea",
    "teas/tea\u0455",
    "te\0a/tea",
    "/".join(["teasteasteasteas"] * 2),
    "/".join(["t" * 33] * 2),
    "",
]


def random_text(chance, letters):
    """A board, or nearly one, in a notation that is plain, or nearly so."""
    width = chance.choice([1, 2, 3, 3, 4, 9, 16])
    height = chance.choice([1, 2, 3, 4, 9] if width < 3 else [1, 2, 3])
    pieces = [*letters, *chance.choice(["", "", ".", "?é", ["qu", "Qu", "qU"]])]
    cases = [str.lower, str.upper, str.capitalize, str]
    cases = chance.sample(cases, chance.choice([1, 1, 2]))
    gap = chance.choice(["", "", "", " "])
    rows = [chance.choice(cases)(gap.join(chance.choices(pieces, k=width))) for _ in range(height)]
    return chance.choice(["/", "/", "/", " ", "", " / "]).join(rows) + chance.choice(
        ["/", *[""] * 9]
    )


def as_solved(text, settings, context):
    """The score and the codes of the remarks, or None where the board is refused."""
    try:
        solved = solve({"puzzle": {"board": text}, "settings": settings}, context)
    except Refusal:
        return None
    return solved["score"], {problem["code"] for problem in solved["problems"]} - {"read-as-square"}


@pytest.mark.parametrize("backend", ["python", None])
@pytest.mark.parametrize(
    ("letters", "settings"),
    [("teasqu", {}), ("teaqu", {"q": "q", "wrap": True}), ("teıiş", {"language": "tr"})],
)
def test_score_doubts_and_scores_exactly_as_solve_does(backend, letters, settings):
    chance = random.Random(letters)
    words = ["".join(chance.choices(letters, k=3)) for _ in range(12)]
    settings = settings | {"dictionary": words}
    texts = [*AWKWARD, *(random_text(chance, letters) for _ in range(120))]
    context = Context(Services.create(RULES, backend))
    scored = score_each({"boards": texts, "settings": settings}, context)
    for index, (text, score) in enumerate(zip(texts, scored.scores, strict=True)):
        codes = {problem["code"] for at, problem in scored.board_problems if at == index}
        found = None if score == UNSCORED else (score, codes)
        assert found == as_solved(text, settings, context), text


def test_score_reads_every_notation_as_solve_does(ask):
    boards = [
        "pers/latg/sine/ters",
        "perslatgsineters",
        "QuIT/ESA",
        "quit/esan",
        "quit/esa",
        "c?t/d.g",
        "Th E/A N",
        "cats",
    ]
    settings = {"wrap": True, "dictionary": "common"}
    solved = [ask("solve", puzzle={"board": board}, settings=settings) for board in boards]
    assert ask("score", boards=boards, settings=settings) == {
        "scores": [result["score"] for result in solved],
        "wordCounts": [result["wordCount"] for result in solved],
    }
    assert (
        ask("score", boards=["ab/cd", "catsdogeqinlate"])["problems"][0]["pointer"] == "/boards/1"
    )


def test_the_totals_are_the_same_on_any_number_of_threads(ask):
    boards = [f"{a}{b}t/eas" for a in "bcmprs" for b in "aeiou"] * 30
    one, two = (ask("score", boards=boards, threads=threads) for threads in (1, 2))
    assert one == two
    assert one["scores"][:2] == [ask("solve", text=board)["score"] for board in boards[:2]]


@pytest.mark.parametrize("board", ["cét/dog/sun", "CÉT/DOG/SUN", "c é t/d o g"])
def test_a_tile_that_only_the_alphabet_setting_adds_is_doubted(ask, board):
    scored = ask("score", boards=["cat/dog/sun", board], settings={"alphabet": "É"})
    assert [(each["code"], each["pointer"]) for each in scored["problems"]] == [
        ("foreign-tile", "/boards/1")
    ]
