from boggle_lsp.base.wording import clip, closest, counted, either


def test_clip_shortens_and_escapes():
    assert clip("abcdef", 4) == "abc…"
    assert clip("a\n\x1b") == "a\\n\\x1b"


def test_counted():
    assert [counted(number, "tile") for number in (0, 1, 1024)] == [
        "0 tiles",
        "1 tile",
        "1,024 tiles",
    ]


def test_either():
    assert (either("a"), either("abc"), either("ab", "and")) == ("a", "a, b or c", "a and b")


def test_closest_ignores_case_and_distant_choices():
    assert closest("MINLETERS", ["wrap", "minLetters"]) == "minLetters"
    assert closest("colour", ["wrap", "minLetters"]) is None
