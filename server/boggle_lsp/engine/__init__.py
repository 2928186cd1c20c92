"""The game and its searches. The engine knows nothing of documents, JSON or LSP."""
