"""The handlers of LSP requests. Each converts between LSP and a plain function of `features`."""
