"""One module a feature. Each converts between LSP and a plain function of `analysis`."""

from boggle_lsp.lsp.features import (
    actions,
    commands,
    completion,
    diagnostics,
    formatting,
    hover,
    lenses,
    navigation,
    outline,
)

__all__ = ["actions", "commands", "completion", "diagnostics", "formatting", "hover", "lenses", "navigation", "outline"]
