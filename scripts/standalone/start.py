"""Starts the frozen server."""

import os
import sys

from boggle_lsp.cli.main import main

# PyInstaller's launcher puts the folder's own libraries first. They have no place in the browser
# that the server starts for a PDF.
if sys.platform == "linux":
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")

sys.exit(main())
