"""Reads the rows of a board in any notation, for both forms.

`reader` finds the board: at the top of the lines (`edges`), or else further down (`among_words`).
`notations` gives the readings of each row, and `rectangle` picks those that fit together. `tiles`
then turns text into tiles, by the puzzle's settings. Wherever another reading is plausible, a
diagnostic says which one was taken.
"""
