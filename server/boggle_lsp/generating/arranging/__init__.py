"""Lays the words of puzzles that say more than that each has a path: Strands and word-finds."""
