import boggle_lsp


def test_words_with_bullets_numbers_and_quotes():
    text = (
        "A B\n\nWords: one, two;three\n- four\n2. five (3)\n"
        '* [x] six\n"seven" # eight\nplayer Ann B.: nine'
    )
    (puzzle,) = boggle_lsp.parse(text)["puzzles"]
    assert puzzle["words"] == ["one", "two", "three", "four", "five", "six", "seven"]
    assert puzzle["players"] == {"Ann B.": ["nine"]}
