"""Values, multipliers, special tiles and tilings, and :Boggle move."""

from tests.editors.neovim.boards import RUZZLE, STRANDS, SUNDAY

# AT has two paths, and the second crosses the multiplier.
TWO_PATHS = "rules: ruzzle\n\nA T\nA X\n\nmultipliers:\n.  .\nTW .\n\nwords:\nat\n"


def test_values_and_multipliers_are_drawn_in_straight_columns(nvim):
    nvim.open(RUZZLE)
    for row in ["R₁TL E₁   C₄ H₄", "U₂DL L₁TL A₁ T₁", "A₁   E₁DW I₁ S₁TW", "R₁DW T₁   L₁ V₄"]:
        nvim.wait(lambda row=row: row in nvim.screen(), row)
    nvim.type("3GrK")
    nvim.sees("K₅TL E₁")
    nvim.lua("require('boggle').setup({ lenses = false })")
    nvim.stops_seeing("4×4")
    nvim.type("rQ")
    nvim.sees("Q₁₀TL E₁")
    nvim.lua("require('boggle').setup({ marks = false })")
    nvim.sees("\nQ E C H\n")


def test_labels_step_aside_while_the_board_is_typed(nvim):
    nvim.open(RUZZLE)
    nvim.sees("U₂DL")
    nvim.type("4GA")
    nvim.sees("\nU L A T\n")
    nvim.type("\x1b")
    nvim.sees("U₂DL")
    nvim.type("Gotale")
    nvim.sees("\ntale ✓ length", "U₂DL")


def test_each_board_of_a_pack_is_marked_when_it_comes_into_sight(nvim):
    far_below = "\n" * 200 + "---\n\nZ A\nP S\n"
    nvim.open("rules: ruzzle\n\n---\n\nC A\nT S\n\n---\n\nD O\nG S\n" + far_below)
    nvim.sees("C₄ A₁", "D₂ O₁")
    nvim.type("G")
    nvim.sees("Z₁₀ A₁")


def test_special_tiles(nvim):
    nvim.write("words.txt", "bat\nbet\n")
    nvim.open("rules: wordament\ndictionary: words.txt\n\nB A/E\nT -ED\n\nvalues:\n. .\n. 12\n")
    nvim.sees("B₅ A/E₂/₁", "T₂ -ED₁₂")
    nvim.command("Boggle move 1,1 1,2 2,1 word=bet")
    nvim.sees("✓ BET: 8 pts")
    nvim.command("Boggle solve")
    nvim.sees("\nBAT 9\nBET 8\n")
    nvim.type("ja")
    nvim.sees("Added BET to words.")


def test_every_view_shows_the_best_path(nvim):
    nvim.write("words.txt", "at\n")
    nvim.open("dictionary: words.txt\n" + TWO_PATHS)
    for line in ["Boggle witness at", "Boggle check", "Boggle solve"]:
        nvim.command(line)
        nvim.sees("\nA₁ 2T₁", "1A₁TW X₈\n")
        nvim.command("Boggle clear")
        nvim.stops_seeing("2T₁")
    nvim.command("Boggle witness at")
    nvim.sees("at (6 pts): A(2,1) T(1,2)")


def test_a_move_scores_its_own_tiles(nvim):
    nvim.open(TWO_PATHS)
    nvim.command("Boggle move 1,1 1,2")
    nvim.sees("✓ AT: 2 pts", "\n1A₁ 2T₁")
    nvim.command("Boggle move 2,1 1,2")
    nvim.sees("✓ AT: 6 pts · (A 1 + T 1) × 3 TW = 6")


def test_a_move_that_fails_says_why(nvim):
    nvim.open(SUNDAY)
    for tiles, message in {
        "": "Give each tile's row and column",
        "1,1 1,5": "There is no tile at 1,5: the board is 4×4.",
        "cat": 'A tile is its row and column, as in :Boggle move 1,1 1,2 2,2, not "cat".',
        "1,1 1,3": "Boggle: ✗ ",
    }.items():
        nvim.command(f"Boggle move {tiles}")
        nvim.sees(message)
    nvim.sees("C1 A T2 S")


def test_completion_offers_the_tiles_that_may_come_next(nvim):
    nvim.open("straight: true\n" + SUNDAY)
    nvim.completes("Boggle move 4,", ["4,1", "4,2", "4,3", "4,4"])
    nvim.completes("Boggle move 1,1 ", ["1,2", "2,1", "2,2", "word="])
    nvim.completes("Boggle move 1,1 2,2 ", ["3,3", "word="])


def test_each_word_of_a_tiling_has_a_colour(nvim):
    nvim.open(STRANDS)
    nvim.sees("F→ R→ U→ I→ T·", "N· O← M← E← L←", "spangram: fruit ★")
    nvim.paints("BoggleSpangram", ["fruit", *"FRUIT"], "marks")
    nvim.paints("BoggleTheme1", [*"PEACH", "peach"], "marks")
    nvim.paints("BoggleTheme2", [*"NOMEL", "lemon"], "marks")
    nvim.command("colorscheme blue")
    nvim.becomes("vim.g.colors_name", "blue")
    assert nvim.lua("vim.api.nvim_get_hl(0, { name = 'BoggleTheme1' }).bg")
    nvim.command("Boggle check")
    nvim.sees("\n✓ The words tile the board.\n", "\n✓ FRUIT 1 pt ★ spangram\n")


def test_tiles_that_are_left_over_stay_plain(nvim):
    nvim.open(STRANDS.replace("lemon\n", ""))
    nvim.sees("P→ E→ A→ C→ H·\nN O M E L\n")
    nvim.command("Boggle check")
    nvim.sees("\n✗ The words do not tile the board.\n")


def test_a_tiling_is_a_spoiler(nvim):
    nvim.open(STRANDS)
    nvim.sees("P→ E→")
    nvim.lua("require('boggle').setup({ settings = { hideSpoilers = true } })")
    nvim.sees("\nP E A C H\n")
    nvim.paints("BoggleTheme1", [], "marks")
