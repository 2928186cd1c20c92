"""Turns a name or a file into a trie, with a cache. It knows nothing of documents or LSP."""
