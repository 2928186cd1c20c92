import json

import pytest

import boggle_lsp
from tests.lsp.calls import EDITS, accept_edit, actions, command, executed
from tests.marked import assert_diagnostics
from tests.wire import Wire, framed

NOTE = "# added by generate for the theme: "


def test_fill_is_one_versioned_edit(raw):
    raw.start(EDITS).open("C A ? # top\n? . ?\n\nwords: cat\n")
    id = raw.send("workspace/executeCommand", command("fill", seed=1))
    assert accept_edit(raw)[0] == 1 and raw.reply(id)["result"]["applied"]


@pytest.mark.parametrize("source", ["", "title: New\n", "A B C D\n" * 4, '{"board": ["AB"]}'])
def test_a_roll_takes_the_size_of_its_dice_and_lists_its_words(server, source):
    text = executed(
        server, source, "roll", dice="big", words=["tea", "Tea"], avoid=["rat"], seed=1
    )[1]
    (puzzle,) = boggle_lsp.parse(text)["puzzles"]
    assert (len(puzzle["board"]), [word.lower() for word in puzzle["words"]], puzzle["avoid"]) == (
        5,
        ["tea"],
        ["rat"],
    )
    assert boggle_lsp.witness(text, "tea")["found"]


@pytest.mark.parametrize("name", ["roll", "fill"])
def test_a_new_board_takes_the_shape_of_its_multipliers(server, name):
    source = "rules: ruzzle\n\nmultipliers:\nDL . TW\n. TL .\n\nwords: cat\n"
    text = executed(server, source, name, seed=1)[1]
    assert [len(row) for row in board_of(text)] == [3, 3]


def test_a_fill_keeps_the_listed_words_beside_new_ones(server):
    text = executed(server, "? ? ?\n? ? ?\n\nwords: fox\n", "fill", words=["jam", "FOX"], seed=1)[1]
    assert [(word["word"], word["reason"]) for word in boggle_lsp.check(text)["candidates"]] == [
        ("FOX", None),
        ("JAM", None),
    ]


@pytest.mark.parametrize(
    "source",
    ["A B\n---\n‸", "A B\n---‸", '{"puzzles": [\n  {"board": ["AB"]},\n‸  {"board": ["CD"]}]}'],
)
def test_a_roll_leaves_the_puzzle_above_the_cursor_alone(server, source):
    first, second = boggle_lsp.parse(executed(server, source, "roll", seed=1)[1])["puzzles"]
    assert (first["board"], second["board"] != [["C", "D"]]) == ([["A", "B"]], True)


@pytest.mark.parametrize(
    ("answer", "shown"),
    [({"result": None}, True), ({"error": {"code": 1, "message": "no"}}, False)],
)
def test_progress_is_shown_only_once_the_client_takes_the_token(raw, answer, shown):
    raw.start({"window": {"workDoneProgress": True}}).open("? ?\n? ?")
    id = raw.send("workspace/executeCommand", command("fill"))
    raw.write(framed({"id": raw.heard("window/workDoneProgress/create")["id"], **answer}))
    raw.reply(id)
    assert any(message.get("method") == "$/progress" for message in raw.unread) == shown


def test_a_token_that_is_accepted_after_the_reply_is_still_ended(raw):
    raw.start({"window": {"workDoneProgress": True}}).open("? ?\n? ?")
    id = raw.send("workspace/executeCommand", command("fill"))
    create = raw.heard("window/workDoneProgress/create")
    raw.notify("$/cancelRequest", {"id": id})
    raw.reply(id)
    raw.write(framed({"id": create["id"], "result": None}))
    kinds = [raw.heard("$/progress")["params"]["value"]["kind"] for _ in range(2)]
    assert kinds == ["begin", "end"]


def test_a_fill_is_never_applied_over_newer_typing(raw):
    raw.start(EDITS).open("? ? ?\n? ? ?\n")
    fill = {
        "id": 1,
        "method": "workspace/executeCommand",
        "params": command("fill", maximize="score", timeLimit=1),
    }
    change = {
        "textDocument": {"uri": "untitled:a", "version": 2},
        "contentChanges": [{"text": "A B\n"}],
    }
    raw.write(framed(fill) + framed({"method": "textDocument/didChange", "params": change}))
    assert raw.reply(1)["result"] == {"applied": False}
    assert "changed meanwhile" in raw.heard("window/showMessage")["params"]["message"]
    raw.stop()


def test_a_roll_in_a_blank_file_starts_on_its_first_line(server):
    assert len(executed(server, "\n", "roll")[1].splitlines()) == 4


@pytest.fixture(scope="module")
def editor():
    """A client that applies edits."""
    with Wire() as wire:
        yield wire.start(EDITS)


def board_of(text, index=0):
    return boggle_lsp.parse(text)["puzzles"][index]["board"]


@pytest.mark.parametrize("name", ["refill", "roll"])
def test_a_seed_in_the_file_does_not_bring_the_same_board_back(server, name):
    text = executed(server, "seed: 1\nmin-words: 25\n‸? ? ?\n? ? ?\nwords: fox # kept", "fill")[1]
    seen = [board_of(text)]
    for _ in range(2):
        text = executed(server, f"‸{text}", name)[1]
        assert board_of(text) not in seen and boggle_lsp.solve(text)["wordCount"] >= 25
        assert name == "roll" or boggle_lsp.witness(text, "fox")["found"]
        seen.append(board_of(text))
    assert text.endswith("words: fox # kept")


def test_the_puzzles_of_a_pack_do_not_share_the_board_of_its_seed(server):
    text = executed(server, "seed: 1\n---\n? ?‸\n? ?\n---\n? ?\n? ?\n", "fill")[1]
    text = executed(server, f"{text}‸", "fill")[1]
    assert board_of(text, 0) != board_of(text, 1)


def test_a_fill_keeps_the_notation_and_allows_an_unknown_word(server):
    text = executed(server, "| Z | ? | ? |‸\n\nwords: zxv\n", "fill")[1]
    assert text == "| Z | X | V |\n\nwords: zxv\n\nallow:\nzxv\n" + NOTE + "zxv\n"
    assert server.heard("window/showMessage")["params"]["message"].endswith("allow: ZXV.")


def test_fill_again_takes_a_corrected_typo_out_of_allow(server):
    def shown():
        return server.heard("window/showMessage")["params"]["message"]

    pack = "allow: qat\n---\nA B\n---\n? ? ?\n? ? ?\n\nwords: freind‸\n"
    text = executed(server, pack, "fill", seed=1)[1]
    assert "FREIND (did you mean FRIEND?)" in shown()
    text = executed(server, text.replace("freind", "friend‸", 1), "refill", seed=1)[1]
    assert shown().endswith("taken out of allow: FREIND.")
    assert text.startswith("allow: qat\n---\nA B\n---\n") and text.endswith("\n\nwords: friend\n")


@pytest.mark.parametrize("theme", ["", "words: cat\n"])
@pytest.mark.parametrize(
    ("name", "fields"), [("refill", {}), ("roll", {}), ("fill", {"refill": True})]
)
def test_a_board_that_was_played_is_not_replaced(server, theme, name, fields):
    result, _ = executed(server, f"C A T‸\n{theme}player Ann: cat\n", name, **fields)
    assert "edit" not in result and "Players have words" in result["message"]
    assert server.heard("window/showMessage")["params"]["message"] == result["message"]


def test_the_next_round_can_be_rolled_below_a_played_board(editor):
    document = editor.open("C A T\nplayer Ann: cat\n---\n")
    below = {"start": {"line": 3, "character": 0}, "end": {"line": 3, "character": 0}}
    params = document | {"range": below, "context": {"diagnostics": [], "only": ["source.roll"]}}
    assert [each["command"] for each in editor.call("textDocument/codeAction", params)] == [
        "boggle.roll"
    ]


@pytest.mark.parametrize(
    ("source", "name", "fields", "shape"),
    [
        ("words: planet‸\n", "fill", {}, (3, 3)),
        ("words: planet‸\n", "fill", {"size": "2x4"}, (2, 4)),
        ("A B‸\n", "roll", {"size": "2x4"}, (2, 4)),
        ("dice: big‸\n", "roll", {}, (5, 5)),
        ("rules: strands\nspangram: planet\nA B‸\n", "roll", {}, (1, 2)),
    ],
)
def test_the_size_of_a_new_board(server, source, name, fields, shape):
    result, text = executed(server, source, name, seed=1, **fields)
    board = board_of(text)
    assert "edit" in result and (len(board), len(board[0])) == shape


@pytest.mark.parametrize(
    ("source", "kinds"),
    [
        ("C A T\nwords: cat", ["refill", "roll"]),
        ("min-words: 1\nC A ?", ["fill", "refill", "roll"]),
        ("? ? ?\nwords: cat", ["fill", "roll"]),
        ("words: cat", ["fill", "roll"]),
        ("language: de\nÖ ? ?\nwords: Öl", ["fill"]),
        ("C A T", ["roll"]),
        ("C A T\nplayer Ann:", ["roll"]),
        ("C A T\nwords: cat\nplayer Ann: cat", []),
    ],
)
def test_fill_again_is_offered_where_there_is_something_to_keep(editor, source, kinds):
    offered = actions(
        editor, editor.open(source), only=["source.fill", "source.refill", "source.roll"]
    )
    assert [action["command"] for action in offered.values()] == [f"boggle.{k}" for k in kinds]


def assert_no_edit_follows(editor):
    editor.call("boggle/witness", {"text": "A B", "word": "ab"})
    assert not any(each.get("method") == "workspace/applyEdit" for each in editor.unread)


def offer_of_the_closest_board(editor):
    puzzle = {"board": ["? ? ?"] * 2, "dictionary": ["abc", "def", "ghi"], "minWords": 3}
    editor.open(json.dumps(puzzle))
    result = editor.call("workspace/executeCommand", command("fill", timeLimit=0.2))
    asked = editor.heard("window/showMessageRequest")
    assert result == {"applied": False, "offered": True, "message": asked["params"]["message"]}
    assert "minWords is 3, but the best board has" in result["message"]
    return asked["id"], asked["params"]["actions"][0]


def test_the_closest_board_is_applied_when_it_is_asked_for(editor):
    id, action = offer_of_the_closest_board(editor)
    editor.write(framed({"id": id, "result": action}))
    version, texts = accept_edit(editor)
    assert version == 1 and "?" not in texts[0]
    assert_no_edit_follows(editor)


def test_the_closest_board_is_not_applied_unasked(editor):
    editor.write(framed({"id": offer_of_the_closest_board(editor)[0], "result": None}))
    assert_no_edit_follows(editor)


def test_the_closest_board_is_not_applied_over_newer_typing(editor):
    id, action = offer_of_the_closest_board(editor)
    editor.change(2, (0, 12, 0, 13, "A"))
    editor.write(framed({"id": id, "result": action}))
    assert "changed meanwhile" in editor.heard("window/showMessage")["params"]["message"]
    assert_no_edit_follows(editor)


def test_a_client_that_cannot_ask_still_shows_why_nothing_changed(editor):
    error = {"code": -32601, "message": "unknown"}
    editor.write(framed({"id": offer_of_the_closest_board(editor)[0], "error": error}))
    assert "ran out" in editor.heard("window/showMessage")["params"]["message"]
    assert_no_edit_follows(editor)


@pytest.mark.parametrize(
    ("settings", "size"),
    [("", (7, 7)), ("shape: heart\n", (11, 11)), ("message: Well done\n", (5, 7))],
)
def test_a_word_find_with_no_board_is_filled_at_a_size_that_suits_it(server, settings, size):
    source = f"rules: word-find\n{settings}\nwords:\nmercury\nvenus\nsaturn\nbonus: pluto\n"
    text = executed(server, source, "fill", seed=1)[1]
    assert (len(board_of(text)), len(board_of(text)[0])) == size
    assert not assert_diagnostics(text) and text.endswith("saturn\nbonus: pluto\n")


def test_making_a_board_is_the_quick_fix_for_a_missing_one(raw):
    document = raw.start(EDITS).open("rules: word-find\nwords: cat\n")
    assert list(actions(raw, document, only=["quickfix"])) == ["Make a board for the words"]


def test_a_pick_never_drops_listed_words(server):
    options = {"words": ["cat", "dog", "hen"], "pick": 2, "seed": 1}
    result, _ = executed(server, "rules: word-find\nwords: owl\n", "fill", **options)
    assert "lists no words" in result["message"]
    assert server.heard("window/showMessage")["params"]["message"] == result["message"]
    _, text = executed(server, "rules: word-find\n", "fill", **options)
    assert len(boggle_lsp.parse(text)["puzzles"][0]["words"]) == 2


def test_rows_below_the_words_are_never_laid_as_words(raw):
    document = raw.start(EDITS).open("rules: word-find\nwords:\ncat\n\nC A T S\nD O G S\n")
    assert not [title for title in actions(raw, document) if "a board" in title or "Roll" in title]


def test_a_fill_repeats_no_word_of_the_other_boards(server):
    head = "dictionary: easy\nno-repeats: 5\nmin-longest: 5\n"
    boards = ["S T O N E", "S T O R E", "‸S T O ? E", "S T O V E"]
    text = executed(server, "\n---\n".join([head, *boards]), "fill", seed=1)[1]
    assert "?" not in text
    assert_diagnostics(text)


@pytest.mark.parametrize("rows", ["", "? ? ? ?\n" * 3, "Ö ? ? ?\n" + "? ? ? ?\n" * 2])
def test_words_with_umlauts_are_filled_and_a_typed_umlaut_stays(server, rows):
    text = executed(server, f"language: de\n{rows}\nwords: Grüße, schön\n", "fill", seed=1)[1]
    assert boggle_lsp.witness(text, "Grüße")["found"] and text.count("Ö") == rows.count("Ö")


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ("? ?\n? ?", "“Grüße” as GRUESSE, need at least 7 more tiles"),
        ("rules: word-find\n" + "? ? ? ?\n" * 4, "“Grüße” (GRUESSE) needs 7 tiles in a line"),
        ("alphabet: Ü\ndice: new", "spell “Grüße” (GRÜSSE), since none has Ü. Use other dice"),
        ("dice: new\nOe ? ? ?\n? ? ? ?", "cannot show the fixed tile OE. Put ?"),
    ],
)
def test_a_refusal_names_the_word_as_typed_and_the_cause(server, settings, says):
    result, _ = executed(server, f"language: de\n{settings}\n\nwords: Grüße\n", "fill")
    assert says in result["message"]
    server.heard("window/showMessage")


@pytest.mark.parametrize(
    ("source", "options", "says"),
    [
        ("min-words: 9\nmax-words: 3\n? ?", {}, "Lower min-words, or raise max-words."),
        ("min-words: 9\n? ?", {"maxWords": 3}, "Lower min-words, or raise maxWords."),
        ("min-longest: 9\n? ?", {}, "Lower min-longest."),
        ("minLongest: 9\n? ?", {}, "Lower minLongest."),
        ('{"minLongest": 9, "board": ["? ?"]}', {}, "Lower minLongest."),
        ("min-words: 900\n" + "? ? ?\n" * 2, {"timeLimit": 0.3}, "min-words is 900, but"),
    ],
)
def test_a_setting_is_named_as_it_was_typed(server, source, options, says):
    assert says in executed(server, source, "fill", **options)[0]["message"]
    server.heard("window/showMessage")


@pytest.mark.parametrize("name", ["refill", "roll"])
def test_special_tiles_stay_with_their_values(server, name):
    grids = "\nvalues:\n12 .  .\n.  20 9\n\nmultipliers:\n.  DL .\n.  .  .\n"
    text = executed(server, "rules: wordament\nUN- X X\nX A/O EN\n" + grids, name, seed=1)[1]
    (first, *changed), (_, *last) = board_of(text)
    assert (first, last) == ("UN-", ["A/O", "EN"]) and changed != ["X", "X"]
    assert text.endswith(grids)


@pytest.mark.parametrize("name", ["refill", "roll"])
@pytest.mark.parametrize(
    "source",
    [
        "rules: ruzzle\nQ Z X\nvalues:\n10 10 8\n",
        '{"rules": "word-blitz", "board": ["QZX"], "values": [[10, 10, 8]]}',
    ],
)
def test_a_letters_usual_value_goes_with_it(server, source, name):
    text = executed(server, source, name, seed=1, words=["tea"])[1]
    assert boggle_lsp.parse(text)["puzzles"][0]["values"] in (["1 1 1"], [[1, 1, 1]])


@pytest.mark.parametrize("name", ["refill", "roll"])
@pytest.mark.parametrize("rules", ["classic", "ruzzle"])
@pytest.mark.parametrize("values", ["7 8 9", "1 1 1", "1 . ."])
def test_other_values_stay_on_their_squares(server, name, rules, values):
    grid = f"values:\n{values}\n"
    text = executed(server, f"rules: {rules}\nA X E\n{grid}", name, seed=1)[1]
    assert text.endswith(grid) and board_of(text) != [["A", "X", "E"]]


def test_a_board_of_only_special_tiles_is_refused_with_a_way_out(server):
    result, _ = executed(server, "rules: wordament\nUN- A/O -ED\n", "refill")
    assert "in the place of their values" in result["message"]
    server.heard("window/showMessage")


@pytest.mark.parametrize("name", ["fill", "refill", "roll"])
@pytest.mark.parametrize(
    "source",
    [
        "c a ?\n? ? ?\n",
        "ca?\n???\n",
        "ca?/???\n",
        "| c | a | ? |\n| ? | ? | ? |\n",
        "c,a,?\n?,?,?\n",
        '{"board": ["ca?", "???"]}',
        '{"board": [["c", "a", "?"], ["?", "?", "?"]]}',
    ],
)
def test_a_board_in_lower_case_stays_so(server, source, name):
    text = executed(server, source, name, seed=1, words=["quit"])[1]
    assert text.islower() and "?" not in text and boggle_lsp.witness(text, "quit")["found"]


def test_a_word_that_outgrows_the_board_is_told_how_to_get_a_larger_one(server):
    rules, words = "rules: word-find\n", "words: cat, extraordinarily\n"
    executed(server, f"{rules}C A T\nD O G\n{words}", "refill")
    told = server.heard("window/showMessage")["params"]["message"]
    assert told.endswith("delete the rows and use Make a board for the words.")
    assert_diagnostics(executed(server, rules + words, "fill")[1])
