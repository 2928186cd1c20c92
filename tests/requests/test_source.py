def test_a_misspelt_key_refuses_only_the_requests_that_it_could_change(ask, refused):
    assert ask("solve", text="titel: Pets\nC A T\n")["problems"][0]["code"] == "unknown-setting"
    for text in ("C A T\nwords: cat\nnote: hi", "C A T\nplyer Ann: cat"):
        assert ask("solve", text=text)["wordCount"] == 1
        assert refused("check", text=text)["code"] == "invalid-puzzle"
    assert refused("solve", text="C A T\nwords: cat\nmin-leters: 4")["code"] == "invalid-puzzle"


def test_only_errors_that_a_request_depends_on_refuse_it(ask, refused):
    text = "min-letters: x\ndictionary: absent.txt\nC A T\n---\nA B\nC"
    assert ask("witness", text=text, word="cat")["problems"][0]["code"] == "invalid-setting"
    assert (
        ask("solve", text=text, settings={"minLetters": 3, "dictionary": ["cat"]})["wordCount"] == 1
    )
    assert (
        refused("solve", text=text, settings={"minLetters": 3})["problems"][0]["code"]
        == "dictionary-unreadable"
    )
    assert (
        refused("witness", puzzle=[["A", "?!"]], word="a")["problems"][0]["pointer"]
        == "/puzzle/0/1"
    )
