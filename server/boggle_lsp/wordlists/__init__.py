"""Turns a name or a file into an engine trie, with a cache. Knows nothing of documents or LSP."""
