"""Fills the open tiles of a board to meet a plan, and writes the result into a text."""
