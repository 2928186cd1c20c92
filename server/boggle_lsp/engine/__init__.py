"""Boards, rules, the trie, path search, solving and generating. Knows nothing of text, files or LSP."""
