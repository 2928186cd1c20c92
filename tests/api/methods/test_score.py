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
    boards = [f"{a}{b}t/eas" for a in "bcmprs" for b in "aeiou"] * 3
    one, two = (ask("score", boards=boards, threads=threads) for threads in (1, 2))
    assert one == two
    assert one["scores"][:2] == [ask("solve", text=board)["score"] for board in boards[:2]]
