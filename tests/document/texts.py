"""Strategies for documents: sound ones, and any that a person might be halfway through."""

import json

from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

many = hypothesis_settings(max_examples=max(400, hypothesis_settings.default.max_examples))

_FRAGMENTS = [
    *"ABqUu .?-_#,;|/:[]{}\"'\\\t\n\n\n\r012é😀█│\u0301\u200b\ufeff\f\u2028\ud800ß",
    *[
        "\r\n",
        "\n\n",
        "---\n",
        "Qu",
        "C A T\n",
        "DOG\n",
        "cat\n",
        "2 3\n",
        "words:",
        "board:",
        "player Ann:",
        "allow:",
    ],
    *[
        "avoid:",
        "title: ",
        "rules: big\n",
        "q: ",
        "scoring: [1,",
        "language: tr\n",
        "dictionary: none\n",
        "wrap: ",
    ],
    *["**", "*A*", "__", "🇧", "त्र", "'ab '", "{{'A',", "x[1][1] = ", "|:-:|\n", "2\n", "//"],
    *["values:", "multipliers:\n", "DL .\n", "3w", "A/E", "RE-", "-ED", "rules: wordament\n"],
    *["straight: e ", "letter-values: A=", "length-factor: 1.", "dice: ["],
    *['[["A"]]', ', word = "A"', "Input: ", "Output: 1\n", "Word Bank\n", " = ", "+", "  A\n"],
]
_KEYS = [
    "board",
    "words",
    "players",
    "puzzles",
    "rules",
    "dictionary",
    "minLetters",
    "boardRows",
    "candidateWord",
    "values",
    "multipliers",
    "x",
]
_VALUES = st.recursive(
    st.sampled_from(
        [None, True, 0, 3, 2.5, "", "CAT", "a\\b\n", "C A T", "none", "big", "😀\ud800"]
    ),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_KEYS), inner, max_size=4)
    ),
    max_leaves=12,
)
models = st.dictionaries(st.sampled_from(_KEYS), _VALUES, max_size=4) | st.lists(
    _VALUES, max_size=3
)


@st.composite
def _puzzles(draw):
    tiles = st.sampled_from(["A", "t", "E", "s", "Q", "Qu", "Th", "ING", ".", "?", "Ж"])
    width = draw(st.sampled_from([1, 2, 3, 4, 9]))
    rows = draw(st.lists(st.lists(tiles, min_size=width, max_size=width), min_size=1, max_size=4))
    gap, note = (
        draw(st.sampled_from([" ", "", ",", "\t", " | ", "-"])),
        st.sampled_from(["", "", "  # a note"]),
    )
    head = draw(
        st.sampled_from(
            ["", "", "board:\n", "board: ", "My own title # x\n", f"{len(rows)}x{width}\n"]
        )
    )
    board = draw(st.sampled_from(["\n", "\n", "\n\n", "/"])).join(
        gap.join(row) + draw(note) for row in rows
    )
    settings = draw(
        st.lists(
            st.sampled_from(["Q: q", "title: a #1", "dictionary: none", "scoring: 1, 2"]),
            unique=True,
        )
    )
    lists = [
        "\ntea, eat\nat",
        "words:\n- tea  # mine\nsat\ntea",
        "player Ann: tea, a",
        "avoid: sea",
        "\n# the end",
    ]
    return (
        "\n".join([*settings, head + board, *draw(st.lists(st.sampled_from(lists), unique=True))])
        + "\n"
    )


@st.composite
def _scored_puzzles(draw):
    """Puzzles with special tiles, grids and directions, whose parts come in any order."""
    height, width = draw(st.integers(1, 3)), draw(st.integers(1, 3))

    def grid(header, cells):
        row = st.lists(st.sampled_from(cells), min_size=width, max_size=width)
        rows = draw(st.lists(row, min_size=height, max_size=height))
        gap = draw(st.sampled_from([" ", ",", " | "]))
        between = draw(st.sampled_from(["\n", "\n", "  # a note\n", "\n\n", " / "]))
        return header + between.join(map(gap.join, rows))

    board = grid(draw(st.sampled_from(["", "board:\n"])), [*"AtQ.?", "Th", "a/E", "RE-", "-ing"])
    optional = [
        grid("values:\n", [".", "0", "7", "20"]),
        grid("Multipliers: ", [".", "_", "dl", "3W", "9L"]),
        "words: tea",
        "straight: E, se",
        "letter-values: A=2 e=3\nlength-factor: 1 1.5\ndice: AB CD\nclue: #1",
    ]
    parts = [board, *draw(st.lists(st.sampled_from(optional), unique=True))]
    return "rules: wordament\n" + "\n\n".join(draw(st.permutations(parts))) + "\n"


scored = _scored_puzzles()
plausible = st.builds(
    lambda parts, ending: "---\n".join(parts).replace("\n", ending),
    st.lists(_puzzles() | scored, min_size=1, max_size=2),
    st.sampled_from(["\n", "\r\n", "\r"]),
)


@st.composite
def _damaged(draw, texts):
    text = draw(texts)
    start = draw(st.integers(0, len(text)))
    return (
        text[:start]
        + draw(st.sampled_from(["", *_FRAGMENTS]))
        + text[start + draw(st.sampled_from([0, 1, 3, 99])) :]
    )


_json = st.builds(json.dumps, models, indent=st.sampled_from([None, 1]))
_sound_json = st.just(
    '{"rules": "big", "board": ["T E A", ["s", "a", "t"]],\n'
    ' "words": ["tea", "x", "tea"], "players": {"A": []}}'
)
_soup = st.lists(st.sampled_from(_FRAGMENTS), max_size=25).map("".join)
anything = st.one_of(
    _soup, st.text(), plausible, _damaged(plausible), _json, _damaged(_json), _damaged(_sound_json)
)
