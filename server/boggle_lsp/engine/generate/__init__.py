"""Filling the wildcards of a board to meet a brief."""
