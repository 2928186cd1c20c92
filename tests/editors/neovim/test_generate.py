""":Boggle generate."""

import pytest

from tests.editors.neovim.boards import PACK, SUNDAY

THEMED = "? ? ?\n? . ?\n? ? ?\n\nwords:\nplanet\n"
OUT_OF_REACH = "Boggle generate minWords=5000 timeLimit=2 threads=1"


def test_fill_is_one_step_of_undo(nvim):
    nvim.open(THEMED)
    nvim.type("Gonet\x1b")
    nvim.command("Boggle generate seed=1")
    nvim.sees(
        "Filled the ? tiles.",
        "planet ✓ length · ✓ path · ✓ valid",
        "\nnet ✓ length · ✓ path · ✓ valid",
    )
    filled = nvim.text()
    assert "?" not in filled and " . " in filled
    nvim.type("u")
    nvim.sees("8 tiles left to fill")
    nvim.holds(THEMED + "net\n")
    nvim.command("Boggle generate fill seed=1")
    nvim.holds(filled)


def test_roll_changes_only_the_puzzle_under_the_cursor(nvim):
    nvim.open(SUNDAY + "\n---\n\n" + SUNDAY)
    before = nvim.text()
    nvim.type("G")
    nvim.command("Boggle generate seed=7 minWords=20")
    nvim.sees("Rolled a new board.")
    first, second = nvim.text().split("---")
    assert first == SUNDAY + "\n" and "C  A  T  S" not in second
    nvim.type("u")
    nvim.holds(before)


def test_roll_starts_a_puzzle_in_an_empty_part_of_a_pack(nvim):
    nvim.open(SUNDAY + "\n---\n\n")
    nvim.type("G")
    nvim.command("Boggle generate dice=big")
    nvim.sees("5×5 · ")
    assert nvim.text().startswith(SUNDAY + "\n---\n")
    assert not nvim.text().endswith("\n\n")


@pytest.mark.parametrize(
    "text", ["", "? ? ?\n? ? ?\n? ? ?\n", SUNDAY], ids=["empty", "open", "full"]
)
def test_words_and_dice_reach_the_file_in_one_step_of_undo(nvim, text):
    nvim.write("board.boggle", text)
    nvim.start("board.boggle")
    nvim.attaches()
    before = nvim.text()
    nvim.command("Boggle generate seed=1 words=planet,moon avoid=cat,dog")
    nvim.sees("\nplanet ✓ length · ✓ path", "\nmoon ✓ length · ✓ path", "\navoid:\ncat\ndog\n")
    nvim.type("u")
    nvim.holds(before)
    nvim.command("Boggle generate roll seed=1 dice=big")
    nvim.sees("5×5 · ")
    nvim.type("u")
    nvim.holds(before)


def test_a_failure_is_told_and_changes_nothing(nvim):
    nvim.open("? ?\n? ?\n\nwords:\nplanet\n\n---\n\n" + PACK.split("---")[1])
    before = nvim.text()
    nvim.command("Boggle generate")
    nvim.sees("Boggle: No such board exists")
    nvim.type("G")
    nvim.command("Boggle generate fill")
    nvim.sees("Boggle: The board has no ? tiles to fill.")
    nvim.command("setlocal nomodifiable")
    nvim.command("Boggle generate roll")
    nvim.sees("'modifiable' is off")
    assert nvim.text() == before


def test_a_long_search_shows_progress_and_can_be_cancelled(nvim):
    nvim.open(THEMED)
    nvim.command("Boggle generate maximize=score timeLimit=600 threads=1")
    nvim.sees("% ")
    nvim.command("Boggle cancel")
    nvim.sees("Boggle: Cancelled.")
    nvim.becomes("vim.tbl_count(vim.lsp.get_clients()[1].progress.pending)", 0)
    assert nvim.text() == THEMED


def test_refill_makes_another_board_for_the_same_words(nvim):
    full = "P L A\nX . N\nX T E\n\nwords:\nplanet # a note\n"
    nvim.open(full)
    nvim.command("Boggle refill seed=1")
    nvim.sees("Filled the board again.", "planet # a note ✓ length · ✓ path")
    assert nvim.text() != full and " . " in nvim.text()
    nvim.type("u")
    nvim.holds(full)


def test_size_makes_a_board_for_the_listed_words_or_rolls_one(nvim):
    nvim.write("board.boggle", "rules: word-find\n\nwords:\nplanet\nmoon\n")
    nvim.start("board.boggle")
    nvim.attaches()
    nvim.completes("Boggle generate size=a", ["size=auto"])
    nvim.command("Boggle generate size=6x7 seed=1")
    nvim.sees("6×7", "\nplanet ✓ length · ✓ path", "\nmoon ✓ length · ✓ path")
    nvim.write("other.boggle", SUNDAY)
    nvim.command("edit! other.boggle")
    nvim.sees("4×4")
    nvim.command("Boggle generate size=3x5 seed=1")
    nvim.sees("3×5 · ")


def test_a_bare_generate_keeps_the_words_of_a_strands_puzzle(nvim):
    nvim.write("board.boggle", "rules: strands\nspangram: fruit\n\nwords:\npeach, lemon\n")
    nvim.start("board.boggle")
    nvim.attaches()
    nvim.command("Boggle generate seed=1")
    nvim.sees("Made a board for the words.", "✓ tiled by 3 words")
    made = nvim.text()
    nvim.command("Boggle generate seed=2")
    nvim.sees("Filled the board again.", "✓ tiled by 3 words")
    assert nvim.text() != made


def test_a_remark_on_the_new_board_stays_on_the_screen(nvim):
    nvim.open("? ? ? ?\n" * 4)
    nvim.command("Boggle generate roll dice=french seed=1")
    nvim.stops_seeing("left to fill")
    nvim.becomes("vim.tbl_count(vim.lsp.get_clients()[1].requests)", 0)
    nvim.sees("The dice are made for French")


def test_the_closest_board_is_offered_when_time_runs_out(nvim):
    nvim.open(THEMED)
    nvim.command(OUT_OF_REACH)
    nvim.sees("Type number")
    nvim.type("\x03")
    nvim.stops_seeing("Type number")
    assert nvim.text() == THEMED
    nvim.command(OUT_OF_REACH)
    nvim.sees("\n1: Use the closest board\n", "Type number")
    nvim.type("1\r")
    nvim.sees("planet ✓ length · ✓ path")
    nvim.stops_seeing("left to fill")


def test_the_offer_waits_until_typing_ends(nvim):
    nvim.open(THEMED)
    nvim.type(f":{OUT_OF_REACH}\r:new\ri")
    nvim.becomes("#vim.api.nvim_get_autocmds({ event = 'SafeState' })", 1)
    nvim.type("1 note\r")
    nvim.holds("1 note\n\n")
    nvim.type("\x1b")
    nvim.sees("Type number")
    nvim.type("q")
    nvim.stops_seeing("Type number")


def test_newer_typing_is_kept(nvim):
    nvim.open(THEMED)
    # The key is typed when the search starts, which no test could time from outside.
    nvim.command("autocmd LspProgress begin ++once call setline(1, 'X ? ?')")
    nvim.command("Boggle generate maximize=score timeLimit=1 threads=1")
    nvim.sees("left as it is")
    assert nvim.text() == "X" + THEMED[1:]


def test_phrases_and_clues_in_quotes_stay_whole(nvim):
    nvim.write("board.boggle", "rules: word-find\n")
    nvim.start("board.boggle")
    nvim.attaches()
    nvim.command('Boggle generate fill words="ice cream",cake clues={"cake":"a sweet loaf"} seed=1')
    nvim.sees('\n"ice cream"', "\ncake = a sweet loaf")
