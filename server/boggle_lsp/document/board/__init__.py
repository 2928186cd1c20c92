"""Reads the rows of a board in any notation, for both forms."""
