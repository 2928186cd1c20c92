"""What the methods add for scored games, straight lines and tilings."""

from boggle_lsp.engine.search import tiling

SCORED = "rules: ruzzle\ndictionary: none\nA T\nA X\n\nmultipliers:\n. .\nTW .\n\nwords: at\n"
TILED = "title: Pets\nrules: strands\nspangram: zorp\nZ O R P\nC A T S\n\nwords: cats\n"


def test_a_word_has_its_witness_and_its_best_path(ask):
    for word in (
        ask("solve", text=SCORED)["words"][0],
        ask("check", text=SCORED)["candidates"][0],
        ask("witness", text=SCORED, word="at"),
    ):
        assert (word["witnessTileIndices"], word["bestPath"], word["points"]) == ([0, 1], [2, 1], 6)
    assert ask("solve", text=SCORED, paths=False)["words"] == [{"word": "AT", "points": 6}]
    assert "bestPath" not in ask("solve", text="C A T")["words"][0]


def test_a_faulty_grid_is_refused_only_where_points_count(ask, refused):
    faulty = SCORED.replace("TW .", "TW")
    assert refused("solve", text=faulty)["code"] == "invalid-puzzle"
    assert "points" not in ask("witness", text=faulty, word="at")


def test_a_score_too_large_for_json_is_refused(refused):
    puzzle = {"rules": "ruzzle", "board": ["A" * 20], "multipliers": [["9W"] * 20]}
    assert refused("solve", puzzle=puzzle | {"dictionary": ["a" * 20]})["code"] == "too-large"
    said = refused("check", puzzle=puzzle, words=["a" * 20])["message"]
    assert "has a path, but its points are unknown" in said


def test_an_unknown_tiling_refuses_only_what_rests_on_it(ask, refused, monkeypatch):
    monkeypatch.setattr(tiling, "_STEPS", -10_000)
    assert ask("witness", text=TILED, word="taro")["bestPath"] == [6, 5, 2, 1]
    for error in (
        refused("check", text=TILED),
        refused("check", text=TILED, words=["taro"]),
        refused("witness", text=TILED, word="cats"),
    ):
        assert error["code"] == "search-exhausted"
        assert "whether the words tile the board" in error["message"]


def test_shared_words_may_be_kept(ask):
    text = "C A T\n\nplayer Ann: cat\nplayer Bo: cat\n"
    kept = ask("check", text=text, settings={"sharedWords": "keep"})
    assert [player["score"] for player in kept["players"]] == [1, 1]


def test_the_words_of_a_tiling_need_no_dictionary(ask):
    checked = ask("check", text=TILED)
    spangram, cats = checked["candidates"]
    assert (checked["tiling"], spangram["spangram"], spangram["reason"]) == (True, True, None)
    assert cats["bestPath"] == [4, 5, 6, 7]
    solved = ask("solve", text=TILED)
    assert solved["title"] == "Pets"
    assert "ZORP" in [word["word"] for word in solved["words"]]


def test_locate_gives_what_editors_draw(ask):
    start = {"line": 0, "character": 0}
    scored = ask("locate", text=SCORED, position=start)
    assert (scored["values"], scored["multipliers"]) == (["1", "1", "1", "8"], ["", "", "TW", ""])
    assert ask("locate", text=TILED.replace("words: cats", ""), position=start)["tiling"] == {
        "holds": False,
        "words": [{"word": "ZORP", "path": [0, 1, 2, 3], "spangram": True}],
        "leftOver": [4, 5, 6, 7],
    }


def test_score_agrees_with_solve(ask):
    boards = ["cats/doge/qinl/ater", "RE- A D\nT E/I -ED", "ca?/dog"]
    for settings in ({"rules": "wordament"}, {"specialTiles": True, "straight": ["e", "s"]}):
        solved = [ask("solve", text=board, settings=settings)["score"] for board in boards]
        assert ask("score", boards=boards, settings=settings)["scores"] == solved


def test_a_trace_follows_special_tiles_and_lines(ask):
    steps = ask("trace", text="special-tiles: true\n-ED E/O D\n", word="eda")["steps"]
    assert [step["message"] for step in steps[:2]] == ["-ED only ends a word", "E/O matches: E"]
    assert not ask("trace", text="straight: true\nC A\nX T\n", word="cat")["found"]
