"""The language server: a thin front end. Only this package imports pygls and lsprotocol."""
