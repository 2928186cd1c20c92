"""Works out what is true of a document: verdicts, diagnostics and features. It knows no LSP."""
