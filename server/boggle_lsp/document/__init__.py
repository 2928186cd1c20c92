"""Text or JSON in; puzzles, source spans and problems out; and back to text. Does no searching."""
