"""Every kind of diagnostic, in a module for each topic.

`make docs` writes docs/diagnostics.md from these declarations, in the order of the imports.
"""

# ruff: noqa: F403, I001

from boggle_lsp.document.kinds.board import *
from boggle_lsp.document.kinds.settings import *
from boggle_lsp.document.kinds.words import *
from boggle_lsp.document.kinds.results import *
