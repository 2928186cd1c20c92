""":Boggle solve, check, witness and trace."""

from tests.editors.neovim.boards import HARD, SUNDAY

SMALL = "dictionary: words.txt\n\nC A\nT S\n"


def test_solve_lists_words_and_numbers_the_one_under_the_cursor(nvim):
    nvim.write("words.txt", "act\ncat\ncasts\nscat\n")
    nvim.open("scoring: [0,0,1,5]\n" + SMALL)
    nvim.command("Boggle solve")
    nvim.sees("\n3 words · 7 pts\nACT 1\nCAT 1\nSCAT 5\n", "C2 A1", "T3 S\n")
    nvim.type("G")
    nvim.sees("C2 A3", "T4 S1")
    nvim.type("a")
    nvim.sees("Added SCAT to words.", "✓ path")
    assert "scat" in nvim.text().lower()
    nvim.command("Boggle solve sort=points")
    nvim.sees("\nSCAT 5\nACT 1\nCAT 1\n")
    nvim.type("jt")
    nvim.sees("ACT: found")
    nvim.type("q")
    nvim.sees("\nC A 2×2", "\nT S\n")
    nvim.becomes("vim.fn.winnr('$')", 1)


def test_solve_adds_a_word_to_the_list_that_it_was_opened_from(nvim):
    nvim.write("words.txt", "act\ncat\nscat\n")
    nvim.open(SMALL + "\nplayer Ann:\ncat\n\nplayer Bo:\ncat\n")
    nvim.type("7G")
    nvim.command("Boggle solve")
    nvim.sees("a add")
    nvim.type("a")
    nvim.sees("Added ACT to player Ann.", "Ann: 1 pt")
    nvim.type("ja")
    nvim.sees("CAT is listed under player Ann already.")
    nvim.holds(SMALL + "\nplayer Ann:\ncat\nact\n\nplayer Bo:\ncat\n")


def test_a_key_works_in_a_list_that_has_yet_to_follow_an_edit(nvim):
    nvim.write("words.txt", "act\n")
    nvim.open(SMALL + "\nwords:\n")
    nvim.command("Boggle solve")
    nvim.sees("\nACT 1\n")
    # One command edits and presses the key, so the list cannot be reloaded between them.
    nvim.command("call appendbufline(winbufnr(1), '$', 'cat') | normal a")
    nvim.holds(SMALL + "\nwords:\ncat\nact\n")
    nvim.command("call setbufline(winbufnr(1), 3, 'C O') | normal a")
    nvim.sees("The board has changed")


def test_a_list_follows_edits_through_a_malformed_board(nvim):
    nvim.write("words.txt", "cat\nbat\n")
    nvim.open(SMALL)
    nvim.command("Boggle")
    nvim.sees("\nCAT 1\n")
    nvim.type("\x17p3GrB")
    nvim.sees("\nBAT 1\n")
    nvim.type("A X\x1b")
    nvim.sees("\nError: Row 2 has 2 tiles", "\n[invalid-puzzle]\n")
    nvim.type("u")
    nvim.sees("\nBAT 1\n")
    nvim.command("Boggle clear")
    nvim.stops_seeing("BAT")


def test_a_list_scrolls_the_board_into_sight(nvim):
    nvim.open(SUNDAY + "\n" * 200)
    nvim.type("G")
    nvim.stops_seeing("4×4")
    nvim.command("Boggle check")
    nvim.sees("C1 A2 T3 S")


def test_check_gives_verdicts_and_scores(nvim):
    nvim.open("C A\nT S\n\nplayer Ann:\ncat, cats, dog\n\nplayer Bo:\ncat\n")
    nvim.command("Boggle check")
    nvim.sees(
        "1 of 4 words score\nAnn: 1 pt\n✗ CAT shared\n✓ CATS 1 pt\n✗ DOG no path\n"
        "DOG has no path: there is no D on the board.\nBo: 0 pts\n✗ CAT shared\n"
    )
    nvim.type("3G")
    nvim.sees("C1 A2", "T3 S4")
    nvim.command("Boggle check act at")
    nvim.sees("✓ ACT 1 pt\n✗ AT too short\n")


def test_check_judges_given_words_as_those_of_the_player_at_the_cursor(nvim):
    nvim.open("C A\nT S\n\nplayer Ann:\ncat\n\nplayer Bo:\nacts\n")
    nvim.type("G")
    nvim.command("Boggle check cat cats")
    nvim.sees("\n1 of 2 words score for Bo\n✗ CAT shared\n✓ CATS 1 pt\n")


def test_witness_numbers_the_path_until_an_edit(nvim):
    nvim.open(SUNDAY)
    nvim.command("Boggle witness goad")
    nvim.sees("C A3 T S", "D4 O2 G1 E", "goad: G(2,3) O(2,2) A(1,2) D(2,1)")

    def columns_are_straight():
        lines = map(str.rstrip, nvim.screen().splitlines())
        widths = [len(line) for line in lines if line.endswith((" E", " L", " R"))]
        return len(widths) == 3 and len(set(widths)) == 1

    nvim.wait(columns_are_straight, "straight columns")
    nvim.type("A!\x1b")
    nvim.sees("D O G E")
    nvim.command("Boggle witness stinger")
    nvim.sees("stinger has no path.")
    nvim.command("Boggle witness")
    nvim.sees("Give a word, as in :Boggle witness cat")
    nvim.command("Boggle witness te limit=2")
    nvim.sees("te: 2 paths\nT(1,3) E(2,4)\nT(4,2) E(4,3)\n")
    nvim.type("j")
    nvim.sees("A T1 E2 R")


def test_trace_steps_and_plays(nvim):
    nvim.open(SUNDAY)
    nvim.command("Boggle trace goad")
    nvim.sees("goad: found · 17 steps\n1 mismatch C is not G\n")
    nvim.paints("BoggleRejected", ["C"])
    nvim.type("]]")
    nvim.sees("D O G1 E")
    nvim.type("j")
    nvim.paints("BoggleRejected", ["A"])
    nvim.type("]]]][[")
    nvim.sees("C A T S", "D O2 G1 E")
    nvim.type("14Gp")
    nvim.sees("D4 O2 G1 E")
    nvim.command("Boggle trace goad maxSteps=2")
    nvim.sees("goad: found · first 2 steps", "Cut here")
    nvim.command("Boggle trace goad order=down-up-right-left")
    nvim.sees("[invalid-params]")


def test_trace_takes_an_order_and_keeps_its_word(nvim):
    nvim.open('board = [["N","E"],\n["E","T"]], word = "NET"\n')
    nvim.command("Boggle trace net order=e,s,w,n")
    nvim.sees("net: found")
    nvim.type("G")
    nvim.sees('["N1","E2"]', '["E ","T3"]')
    nvim.command("Boggle trace order=s,e,n,w")
    nvim.stops_seeing("T3")
    nvim.type("G")
    nvim.sees("net: found", '["E2","T3"]')
    nvim.command("Boggle trace order=right,down")
    nvim.sees("(n ne e se s sw w nw)")


def test_trace_with_no_word_shows_the_trie_search(nvim):
    nvim.open("rules: word-search\nN E\nX T\n\nwords:\nnet\nten\n")
    nvim.command("Boggle trace order=s,e,n,w")
    nvim.sees("Trie search: 2 words", "\n2 pruned no word starts with NX\n")
    nvim.type("j")
    nvim.paints("BoggleRejected", ["X"])
    nvim.type("ww")
    nvim.sees("N3 E2", "X T1")
    nvim.type("qG")
    nvim.command("Boggle trace")
    nvim.sees("TEN: found")
    nvim.command("Boggle trace * maxSteps=5")
    nvim.sees("Trie search: 1 word so far · first 5 steps", "Cut here")


def test_lists_show_spellings_and_clues_and_a_command_takes_a_phrase(nvim):
    nvim.open("rules: word-find\nH O T D O G\nD O N T X X\n\nwords:\nhot dog = 100% <b>\ndon't\n")
    nvim.command("Boggle check")
    nvim.sees("\n✓ hot dog 1 pt\n= 100% <b>\n✓ don't 1 pt\n")
    nvim.type("t")
    nvim.sees("hot dog: found")
    nvim.command("Boggle solve")
    nvim.sees("\ndon't 1\nhot dog 1\n")
    nvim.command('Boggle check "hot dog" dont')
    nvim.sees("2 of 2 words score\n✓ hot dog")
    nvim.command('Boggle witness "hot dog"')
    nvim.sees("hot dog: H(1,1)")


def test_an_exhausted_search_is_never_called_no_path(nvim):
    nvim.open(HARD)
    nvim.sees("? path · ? valid | search limit reached")
    nvim.type("G")
    nvim.command("Boggle witness")
    nvim.sees("[search-exhausted]")
    assert "no path" not in nvim.screen()
    nvim.type("\r")
    nvim.command("Boggle check")
    nvim.sees("\nError: ", "\n? BAA", "\n✓ AAA 1 pt")
    assert "no path" not in nvim.screen()


def test_a_title_stays_text(nvim):
    nvim.open('{"title": "%{1+1}%#Error#\\nx", "board": ["C A", "T S"], "words": ["a\\nb"]}\n')
    nvim.command("Boggle check")
    nvim.sees("%{1+1}%#Error# x: 0 of 1 word", "✗ a b too short")


def test_an_audit_record(nvim):
    nvim.open(
        '{"boardRows": ["QI", "ET"],\n"candidateWord": "QUITE",\n"callerMinimumWordLetters": 6}\n'
    )
    nvim.sees('"QUITE", ✗ length · ✓ path · ✗ valid\n')
    nvim.command("Boggle check")
    nvim.sees("✗ QUITE too short", '["Q1I2", "E4T3"]')


def test_the_largest_board(nvim):
    nvim.init += "vim.o.wrap = false\n"
    nvim.write(
        "board.boggle",
        "dictionary: none\n" + ("X" * 256 + "\n") * 255 + "CAT" + "X" * 253 + "\n\nwords:\ncat\n",
    )
    nvim.start("board.boggle")
    nvim.attaches()
    nvim.command("Boggle check")
    nvim.sees("\nC1A2T3XXX", "\nX X X XXX")


def test_a_list_outlives_its_window_and_not_its_file(nvim):
    nvim.open(SUNDAY)
    nvim.command("Boggle check")
    nvim.sees("q close")
    nvim.command("only")
    nvim.type("jq")
    nvim.sees("4×4")
    nvim.command("Boggle check")
    nvim.sees("q close")
    nvim.command("bwipeout board.boggle")
    nvim.stops_seeing("q close")
