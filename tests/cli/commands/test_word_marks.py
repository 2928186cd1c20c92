import json

PUZZLE = json.dumps(
    {"board": ["ARS", "XXE"], "dictionary": ["arse", "are", "era"], "required": ["are"]}
)


def test_solve_lists_bonus_words_apart_and_marks_rude_ones(run):
    lines = run("solve", "-", stdin=PUZZLE).stdout.splitlines()
    assert lines[lines.index("Bonus (2 words, no points)") + 1] == "  ARSE* ERA"
    assert lines[-1] == "1 word, 1 point, and 2 bonus words"


def test_a_bonus_word_passes_judge(run):
    ran = run("judge", "-", "are", "arse", stdin=PUZZLE)
    assert (ran.status, "bonus  (rude)" in ran.stdout) == (0, True)
    assert ran.stdout.endswith("1 of 2 score: 1 pt, and 1 bonus word\n")


def test_definitions_are_printed_as_text(run, tmp_path):
    (tmp_path / "list.txt").write_text("cat\ta \x1b[31mpet\ndog\ta hound\n")
    flags = ("--dictionary", tmp_path / "list.txt", "--definitions")
    for command in (("solve", "-"), ("judge", "-", "cat")):
        assert "  a \\x1b[31mpet\n" in run(*command, *flags, stdin="C A T").stdout
