"""What can fill the open tiles of a board: dice, and the ways to spell a word with them."""
