"""What a pupil can read in a grid of straight words, whichever way the words themselves run."""

import codecs
import gzip
from functools import cache
from itertools import product

import pytest

from boggle_lsp.wordlists.built_in import DATA

WORDS = ["friend", "people", "school", "night"]
WORD_FIND = {"rules": "word-find"}
YOUNG = WORD_FIND | {"straight": ["e", "s"]}
BARE = {"straight": ["e"], "dictionary": "easy"}


@cache
def unfit(*names):
    texts = (gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode() for name in names)
    return {word.upper() for text in texts for word in text.split()[::2]}


def spotted(board, listed=WORDS, lists=("rude-en", "lookalikes-en")):
    """Reads every line both ways, and passes over what lies within a listed word."""
    height, width = len(board), len(board[0])
    runs = []
    for row, column, down, across in product(range(height), range(width), *[(-1, 0, 1)] * 2):
        text, cells = "", frozenset()
        while 0 <= row < height and 0 <= column < width and (row, column) not in cells:
            text, cells = text + board[row][column], cells | {(row, column)}
            runs.append((text, cells))
            row, column = row + down, column + across
    spared = [cells for text, cells in runs if text.lower() in listed]
    found = [(text, cells) for text, cells in runs if text in unfit(*lists)]
    return {text for text, cells in found if not any(cells <= each for each in spared)}


def boards(ask, settings, **params):
    params = {"words": WORDS, "size": "10x10", "count": 4, "seed": 1, "timeLimit": 100} | params
    return [each["board"] for each in ask("generate", settings=settings, **params)["puzzles"]]


def test_the_lists_have_each_kind_of_lookalike():
    samples = codecs.decode("SHP SHX AVT JGS XXX ANMV AHQR", "rot13").split()
    assert unfit("lookalikes-en").issuperset(samples)


@pytest.mark.parametrize(
    ("settings", "params"),
    [
        (WORD_FIND, {}),
        (YOUNG, {}),
        (YOUNG, {"size": "auto"}),
        (YOUNG, {"size": "6x6", "dice": "super-big"}),
        (YOUNG | {"language": "it"}, {}),
        (YOUNG | {"dictionary": ["friend", "nude"]}, {}),
        (WORD_FIND | {"neighbors": 4}, {}),
        (BARE, {}),
        (BARE | {"dictionary": WORDS}, {}),
        (BARE | {"rude": "avoid"}, {"words": [], "minWords": 15}),
    ],
)
def test_a_grid_is_clean_in_all_eight_directions(ask, settings, params):
    assert [spotted(board) for board in boards(ask, settings, **params)] == [set()] * 4


def test_a_language_adds_its_own_lookalikes(ask):
    lists = ("rude-en", "lookalikes-en", "lookalikes-es")
    for board in boards(ask, YOUNG | {"language": "es"}, size="20x20", count=2):
        assert not spotted(board, lists=lists)


def test_the_best_board_is_clean_too(ask):
    settings = BARE | {"rude": "avoid"}
    (board,) = boards(ask, settings, size="7x7", count=1, maximize="words", timeLimit=2)
    assert not spotted(board)


@pytest.mark.parametrize(
    "text",
    [
        "rules: word-find\nK K K\n? ? ?\n\nwords: cat",
        "rules: word-find\nK ? K\n\nwords: kk\nonce: false",
        "rude: avoid\nstraight: e\nmin-words: 1\nN U D ?",
    ],
)
def test_a_lookalike_that_is_forced_is_only_remarked_on(ask, text):
    made = ask("generate", text=text, settings={"dictionary": ["nude"]}, seed=1, timeLimit=100)
    severities = {each["code"]: each["severity"] for each in made["problems"]}
    assert severities["rude-word"] == "information"


def test_a_lookalike_is_no_rude_word(ask):
    settings = WORD_FIND | {"dictionary": ["nude"]}
    (entry,) = ask("solve", text="N U D E", settings=settings)["words"]
    assert entry["word"] == "NUDE" and "rude" not in entry


def test_fixed_tiles_that_are_rude_backwards_are_a_proof(refused):
    error = refused("generate", text="rules: word-find\nstraight: e\nE S R A\n? ? ? ?\n? ? ? ?")
    assert "the fixed tiles already spell the rude word ARSE" in error["message"]


def test_an_export_tells_of_a_rude_diagonal(ask):
    text = "rules: word-find\nstraight: e\nS A T\nZ E Z\nZ Z X\n\nwords: sat"
    (problem,) = ask("export", text=text)["problems"]
    assert "S** from (1,1)" in problem["message"]


SPELLINGS = [*WORDS, "because", "thought", "different", "together", "beautiful"]


def places(board, word):
    """Each straight line that spells a word, as its direction and its cells."""
    cells = {(r, c): tile for r, row in enumerate(board) for c, tile in enumerate(row)}
    lines = (
        ((down, across), [(r + n * down, c + n * across) for n in range(len(word))])
        for (r, c), down, across in product(cells, *[(-1, 0, 1)] * 2)
    )
    return [line for line in lines if list(map(cells.get, line[1])) == list(word.upper())]


def left_over(board, words):
    used = {cell for word in words for _, line in places(board, word) for cell in line}
    tiles = (
        tile for r, row in enumerate(board) for c, tile in enumerate(row) if (r, c) not in used
    )
    return "".join(tiles).replace(".", "")


@pytest.mark.parametrize("source", [{}, {"text": "title: No board\n"}])
def test_a_list_alone_gets_a_roomy_board_with_words_in_most_directions(ask, source):
    params = {"words": SPELLINGS, "count": 4, "seed": 1, **source}
    for puzzle in ask("generate", settings=WORD_FIND, **params)["puzzles"]:
        board = puzzle["board"]
        assert 0.4 < len(left_over(board, SPELLINGS)) / len(board) ** 2 < 0.6
        assert len({direction for word in SPELLINGS for direction, _ in places(board, word)}) >= 6
        assert not spotted(board, SPELLINGS)


def test_a_long_word_among_few_gets_an_oblong_that_lies_its_way(ask):
    settings = WORD_FIND | {"straight": ["s"]}
    (puzzle,) = ask("generate", settings=settings, words=["caterpillars", "ant"], seed=1)["puzzles"]
    assert (len(puzzle["board"]), len(puzzle["board"][0])) == (12, 8)


def test_another_game_still_needs_a_board_or_a_size(refused):
    assert refused("generate", text="words: cat")["problems"][0]["code"] == "missing-board"


@pytest.mark.parametrize("settings", [WORD_FIND, YOUNG, WORD_FIND | {"shape": "heart"}])
def test_a_message_takes_nearly_all_that_the_words_and_the_secret_words_leave(ask, settings):
    settings = settings | {"message": "Très bien, everybody!"}
    params = {"words": SPELLINGS, "bonus": ["Saturn"], "count": 2, "seed": 1, "timeLimit": 100}
    for puzzle in ask("generate", settings=settings, **params)["puzzles"]:
        rest = left_over(puzzle["board"], [*SPELLINGS, "saturn"])
        assert rest.startswith("TRESBIENEVERYBODY") and len(rest) <= 17 + 10
        assert places(puzzle["board"], "saturn") and puzzle["text"].endswith("bonus:\nSaturn\n")
        assert not spotted(puzzle["board"], SPELLINGS)


@pytest.mark.parametrize(
    ("rows", "rest"), [("C A T\n? ? ?\n? ? ?", "HELLO"), ("H ? ? ?\n? E ? .\n? ? ? ?", "HELLO")]
)
def test_a_message_is_laid_around_fixed_tiles(ask, rows, rest):
    text = f"rules: word-find\nmessage: hello\n{rows}\n\nwords: cat"
    (puzzle,) = ask("generate", text=text, seed=1)["puzzles"]
    assert left_over(puzzle["board"], ["cat"]).startswith(rest)


@pytest.mark.parametrize(
    ("settings", "size", "says"),
    [
        (
            {"message": "Well done, class!"},
            {"size": "4"},
            "needs 13 tiles, and the words leave at most 12",
        ),
        ({"message": "Room 12"}, {}, "exists: no tiles can spell the message: it has the digit 1"),
        ({"message": "Hi", "tiling": True}, {"size": "1x4"}, "no tile is left over"),
    ],
)
def test_a_message_that_cannot_fit_is_proved_so(refused, settings, size, says):
    error = refused("generate", settings=WORD_FIND | settings, words=["moon"], **size)
    assert error["code"] == "impossible" and says in error["message"]


def test_a_message_may_repeat_the_listed_words(ask):
    words = ["fox", "dog", "sun", "lazy", "quick"]
    message = "The quick brown fox jumps over the lazy dog, and then the fox naps in the sun"
    params = {"settings": WORD_FIND | {"message": message}, "seed": 1, "timeLimit": 100}
    (puzzle,) = ask("generate", words=words, **params)["puzzles"]
    assert [len(places(puzzle["board"], word)) for word in words] == [1] * 5
    assert left_over(puzzle["board"], words).startswith("THEQUICKBROWNFOXJUMPS")


def test_a_spangram_too_short_for_the_sizes_tried_is_not_called_impossible(refused):
    settings = WORD_FIND | {"message": "Well done", "spangram": "zoo"}
    error = refused("generate", settings=settings, words=["cat", "dog", "pig", "cow", "hen", "fox"])
    assert error["code"] == "invalid-params" and "narrower size" in error["message"]


def test_words_of_one_length_get_a_board_but_rows_below_them_do_not(ask, refused):
    text = "rules: word-find\nwords:\ncat\ndog\nhen\n"
    assert places(ask("generate", text=text, seed=1)["puzzles"][0]["board"], "hen")
    assert "put board: above" in refused("generate", text=f"{text}\nC A T\nD O G\n")["message"]


def test_generate_tells_what_only_the_author_can_mend(ask):
    params = {"words": ["cat"], "bonus": ["ice cream", "x"], "seed": 1}
    result = ask("generate", settings=WORD_FIND | {"bank": "clues"}, **params)
    assert places(result["puzzles"][0]["board"], "icecream")
    assert [problem["code"] for problem in result["problems"]] == ["too-short", "missing-clue"]
