"""One module a feature. Each converts between LSP and a plain function of `analysis`."""
