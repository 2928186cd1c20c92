"""A puzzle as a game: its settings resolved, its words, its answers, and the cache of results."""
