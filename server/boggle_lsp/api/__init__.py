"""Each `boggle/*` method once: params and a context in, a plain dict out. Knows nothing of transport or LSP."""
