"""The exports: the board as SVG, the sheet to print and the page to play."""
