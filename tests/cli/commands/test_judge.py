ROUNDS = "C A T\nplayer Ann: cat\nplayer Bo: act\n---\n{}\nplayer Ann: ton\nplayer Bo: stone tone\n"


def test_it_says_why_a_word_fails(run):
    judged = run("judge", "C A T", "zap", "cat")
    assert judged.status == 1
    assert "\n  ZAP has no path: there is no Z on the board.\n" in judged.stdout


def test_it_totals_the_rounds_of_a_pack(run):
    pack = ROUNDS.format("S T O N E")
    totals = "After 2 rounds\n\nBo   3 pts  (0 + 3)\nAnn  2 pts  (1 + 1)\n"
    assert run("judge", "-", stdin=pack).stdout.endswith(totals)
    for flags in (["--json"], ["--index", "1"], ["cat"]):
        assert "rounds" not in run("judge", "-", *flags, stdin=pack).stdout


def test_a_round_that_is_refused_leaves_the_totals_unknown(run):
    judged = run("judge", "-", stdin=ROUNDS.format("S T O\nN E"))
    assert judged.status == 2 and "Ann  ? pts  (1 + ?)" in judged.stdout


def test_words_that_do_not_tile_are_a_finding(run):
    judged = run("judge", "-", stdin="rules: strands\nH A T S\nC O A T\n\nwords: hats\n")
    assert judged.status == 1 and "4 too few" in judged.stdout
