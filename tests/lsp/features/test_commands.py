import pytest

from tests.lsp.calls import EDITS, TEXT, command, executed


def test_every_lens_does_something(server):
    said = []
    for lens in server.call("textDocument/codeLens", server.open(TEXT)):
        server.call(
            "workspace/executeCommand",
            {key: lens["command"][key] for key in ("command", "arguments")},
        )
        said.append(server.heard("window/showMessage")["params"]["message"])
    assert "Longest: " in said[0]
    assert said[1:] == [
        "DOG: D (2,1) → O (2,2) → G (2,3)",
        "SAT has no path: S can be spelled, but no A touches that S.",
    ]


@pytest.mark.parametrize(
    ("source", "label", "after"),
    [
        ("C A‸ T\n", "words", "C A T\n\nwords:\ncat\n"),
        (
            "C A T\nplayer A:\n‸\nplayer B: cat",
            "player A",
            "C A T\nplayer A:\ncat\n\nplayer B: cat",
        ),
        ("C A T\nplayer A: cat\n‸player B:", "player B", "C A T\nplayer A: cat\nplayer B:\ncat"),
        ("avoid:‸\nboard: C A T", "avoid", "avoid:\ncat\nboard: C A T"),
        (
            '{"board": ["CAT"], "players": {"A": [‸]}}',
            "player A",
            '{"board": ["CAT"], "players": {"A": ["cat"]}}',
        ),
    ],
)
def test_a_dragged_word_goes_to_the_list_at_the_cursor(server, source, label, after):
    result, text = executed(server, source, "addWord", tiles=[0, 1, 2])
    assert (result["list"]["label"], text) == (label, after)


@pytest.mark.parametrize(
    ("tiles", "reason"),
    [([1, 0], "too-short"), ([2, 1, 0], "not-in-dictionary"), ([0, 1, 2], None)],
)
def test_a_drag_that_spells_no_new_word_is_not_written(server, tiles, reason):
    result, text = executed(server, "C A T\n\ncat‸", "addWord", tiles=tiles)
    assert (result["reason"], result["listed"], text) == (reason, reason is None, "C A T\n\ncat")


def test_a_drag_must_be_a_path_and_may_allow_a_new_word(server):
    assert executed(server, "C A T\nallow:‸", "addWord", tiles=[2, 1, 0])[1] == "C A T\nallow:\ntac"
    assert (
        server.error("workspace/executeCommand", command("addWord", tiles=[0, 2]))["code"] == -32602
    )


def test_a_word_is_not_added_to_half_typed_json(raw):
    raw.start(EDITS).open('{"board": ["CAT"], "words": ["at", ')
    error = raw.error("workspace/executeCommand", command("addWord", tiles=[0, 1, 2]))
    assert (error["data"]["code"], "CAT cannot be added" in error["message"]) == (
        "invalid-puzzle",
        True,
    )


def test_a_word_is_made_a_bonus_word_and_back(server):
    result, text = executed(server, "C A T‸\nwords: Cat", "setBonus", word="cat", bonus=True)
    assert (result["word"], result["bonus"]) == ("CAT", True)
    assert text == "C A T\nwords: Cat\n\nbonus:\nCat"
    result, again = executed(server, f"‸{text}", "setBonus", word="cat", bonus=True)
    assert (result["applied"], again) == (False, text)
    _, back = executed(server, f"‸{text}", "setBonus", word="cat", bonus=False)
    assert back == "C A T\nwords: Cat"


@pytest.mark.parametrize(("where", "reason"), [("words: cat‸", None), ("‸", "not-in-dictionary")])
def test_a_new_word_of_a_word_find_joins_the_bank_but_no_players_list(server, where, reason):
    source = f"rules: word-find\nC A T\nD O G\n\nwords: cat\nplayer Ann:\n{where}"
    result, text = executed(server, source, "addWord", tiles=[3, 4, 5])
    assert (result["reason"], text.endswith("dog")) == (reason, reason is None)


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"word": "tac", "bonus": True}, "not a word of this puzzle"),
        ({"word": "cat", "bonus": False}, "whole pack"),
        ({"word": "cat"}, "true or false"),
    ],
)
def test_a_word_that_cannot_be_moved_is_refused(server, fields, says):
    server.open("bonus: cat\n---\nC A T\n")
    error = server.error("workspace/executeCommand", command("setBonus", **fields))
    assert says in error["message"]


def test_fill_tells_of_a_rude_word_that_it_could_not_prevent(server):
    executed(server, "A R S E\n? ? ? ?‸\n", "fill", seed=1)
    assert "the board has ARSE" in server.heard("window/showMessage")["params"]["message"]


@pytest.mark.parametrize(
    ("board", "fields", "word", "reason"),
    [
        ("special-tiles: true\nB A/E T", {}, "BAT", None),
        ("special-tiles: true\nB A/E T", {"word": "bet"}, "BET", None),
        ("special-tiles: true\nB A/E T", {"word": "bit"}, "BIT", "wrong-word"),
        ("special-tiles: true\nA RE- D", {}, "ARED", "wrong-word"),
        ("Z ? O", {"word": "zoo"}, "ZOO", None),
        ("E ? F", {}, "ELF", None),
        ("X ? X", {}, "X?X", "not-in-dictionary"),
    ],
)
def test_a_drag_is_judged_as_a_move(server, board, fields, word, reason):
    result, text = executed(server, f"{board}‸", "addWord", tiles=[0, 1, 2], **fields)
    assert (result["word"], result["reason"]) == (word, reason)
    assert text == board + ("" if reason else f"\n\nwords:\n{word.lower()}")


def test_a_drag_may_not_bend_where_lines_are_straight(server):
    server.open("rules: word-find\nC A\nX T\n")
    error = server.error("workspace/executeCommand", command("addWord", tiles=[0, 1, 3]))
    assert "bends" in error["message"]


@pytest.mark.parametrize(
    ("rest", "after"),
    [
        ("Z O R P‸", "Z O R P\n\nwords:\nzorp"),
        ("Z O R P\nwords:‸", "Z O R P\nwords:\nzorp"),
        ("Z O R P\nplayer A:‸", None),
        ("Z X ? P‸", None),
        ("S H I T‸", None),
    ],
)
def test_a_dragged_theme_word_need_not_be_in_the_dictionary(server, rest, after):
    result, text = executed(server, f"rules: strands\n{rest}", "addWord", tiles=[0, 1, 2, 3])
    assert result["reason"] == (None if after else "not-in-dictionary")
    assert text == f"rules: strands\n{after or rest.replace('‸', '')}"
