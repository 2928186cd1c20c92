"""Reads text or JSON into puzzles and diagnostics, and edits it. It does no searching."""
