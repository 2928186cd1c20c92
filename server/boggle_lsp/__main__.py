"""Lets `python -m boggle_lsp` stand for the `boggle-lsp` command."""

import sys

from boggle_lsp.cli.main import main

sys.exit(main())
