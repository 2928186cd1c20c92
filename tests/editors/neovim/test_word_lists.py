"""Bonus words, rude words and definitions in the lists."""

WORDS = "act\ncat\tA *small* feline.\nscat\n"
SMALL = "dictionary: words.txt\n\nC A\nT S\n"


def test_bonus_words_are_marked_filtered_and_moved(nvim):
    nvim.write("words.txt", WORDS)
    nvim.open(SMALL)
    nvim.command("Boggle solve")
    nvim.sees("\n3 words · 3 pts\nACT 1\n", "b bonus K define")
    nvim.type("jb")
    nvim.sees("\n2 words + 1 bonus · 2 pts\nACT 1\nCAT bonus\nSCAT 1\n", "b bonus f filter")
    nvim.sees("CAT is now a bonus word.", "\nbonus:\n")
    nvim.type("f")
    nvim.sees("\n2 required words · 2 pts\nACT 1\nSCAT 1\n")
    nvim.type("f")
    nvim.sees("\n1 bonus word\nCAT bonus\n")
    nvim.type("b")
    nvim.sees("\nNo bonus word is on this board.\n")
    nvim.type("f")
    nvim.sees("\n3 words · 3 pts\nACT 1\nCAT 1\n")


def test_definitions_and_the_marks_of_a_verdict(nvim):
    nvim.write("words.txt", WORDS + "shit\nthsi\n")
    nvim.open("dictionary: words.txt\n\nC A S H\nX T T I\n\nbonus:\ncat\n")
    nvim.command("Boggle solve show=required")
    nvim.sees("\nSHIT 1 rude\n")
    nvim.command("Boggle check cat thsi shit")
    nvim.sees("\n2 of 3 words score · 1 bonus\n✓ CAT bonus\n✓ THSI 1 pt\n✓ SHIT 1 pt rude\n")
    nvim.type("K")
    nvim.sees("A *small* feline.")
    nvim.type("jK")
    nvim.sees("No definition of THSI is known.")
