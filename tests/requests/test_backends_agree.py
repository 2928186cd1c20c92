import random

import pytest

from boggle_lsp.engine.backends.selection import backend_names
from boggle_lsp.game.game import Services
from boggle_lsp.requests import jsonrpc
from boggle_lsp.requests.dispatch import Context, call
from boggle_lsp.rules.registry import RULES

COMPILED = backend_names()[1:]


def requests():
    """Seeded requests of each searching method, with special tiles, wrapping and refusals."""
    chance = random.Random(1)
    tiles = ["A", "E", "N", "S", "T", "R", "Qu", "TH", "?", "."]
    for _ in range(25):
        width, height = chance.randint(2, 4), chance.randint(2, 3)
        rows = [chance.choices(tiles, [4] * 6 + [1] * 4, k=width) for _ in range(height)]
        words = ["".join(chance.choices("AENSTRH", k=chance.randint(2, 4))) for _ in range(150)]
        rules = {
            "neighbors": chance.choice([4, 8]),
            "wrap": chance.random() < 0.3,
            "dictionary": [*words, "n't"],
        }
        text = (
            "\n".join(map(" ".join, rows))
            + f"\nplayer A: {' '.join(words[:9])}\nplayer B: {words[0]}"
        )
        source = {"text": text, "settings": rules}
        yield "solve", source | {"tileUse": True}
        yield "check", source
        yield "witness", source | {"word": words[1], "limit": 3}
        yield "trace", source | {"word": words[2], "maxSteps": 5}
        yield (
            "score",
            {"boards": ["/".join(map("".join, rows)), "teas/rnat", "teasrnate"], "settings": rules},
        )
        yield "generate", source | {"seed": 1, "avoid": ["zz"]}
    yield "score", {"boards": ["ab/c"]}
    yield "generate", {"dice": "new", "seed": 3, "count": 2, "words": ["tea"], "settings": rules}
    series = {"minLongest": 5, "maxPlurals": 5, "noRepeats": 4, "minWords": 12}
    yield (
        "generate",
        series | {"size": "3", "seed": 1, "count": 4, "settings": {"dictionary": "easy"}},
    )


def replies(backend):
    context = Context(Services.create(RULES, backend))
    return [
        jsonrpc.answer(1, lambda name=name, params=params: call(f"boggle/{name}", params, context))
        for name, params in requests()
    ]


@pytest.fixture(scope="module")
def from_reference():
    return replies("python")


@pytest.mark.parametrize("backend", COMPILED)
def test_whole_replies_are_those_of_the_reference(from_reference, backend):
    assert sum("result" in reply for reply in from_reference) > 120
    assert replies(backend) == from_reference
