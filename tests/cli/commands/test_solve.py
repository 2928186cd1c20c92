import json


def test_solve_is_plain_when_piped(run):
    solved = run("solve", "-", "--dictionary", "common", stdin="title: \x1b[31mred\nC A T S\n")
    assert solved.stdout == (
        "\\x1b[31mred\n\n  C  A  T  S\n\n4 letters (1 word, 1 point each)\n  CATS\n\n"
        "3 letters (1 word, 1 point each)\n  CAT\n\n2 words, 2 points\n"
    )


def test_a_tile_is_shown_without_a_stray_dot(run):
    turkish = ["--language", "tr", "--dictionary", "none"]
    solved = run("solve", "-", "--tile-use", *turkish, stdin="Dİ L\nA  K\n").stdout
    traced = run("trace", "-", "kal", *turkish, stdin="Dİ L\nA  K\n").stdout
    assert "Dİ 0" in solved and "DİL/A#" in traced
    assert "\u0307" not in solved + traced


def test_the_top_words_come_with_their_paths_and_the_totals_of_all(run):
    arguments = ["solve", "S T O N E", "--dictionary", "easy", "--top", "1"]
    assert run(*arguments, "--paths").stdout.endswith(
        "Top 1 (by points)\n"
        "  STONE  2 pts  S (1,1) → T (1,2) → O (1,3) → N (1,4) → E (1,5)\n\n5 words, 6 points\n"
    )
    result = json.loads(run(*arguments, "--json").stdout)
    assert ([entry["word"] for entry in result["words"]], result["wordCount"]) == (["STONE"], 5)
    assert run(*arguments[:-1], "-1").status == 2
