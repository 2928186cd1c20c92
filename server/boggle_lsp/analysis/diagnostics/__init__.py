"""The diagnostics that need a search or a word list."""
