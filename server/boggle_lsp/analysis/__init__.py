"""What is true of a document: verdicts, problems, fixes and hover facts. Knows nothing of LSP."""
