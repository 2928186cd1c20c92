"""The JSON Schemas, which are installed as the package `boggle_lsp.schemas`."""
