"""Starts the machine's own Chromium."""

import os
import shutil

# Without these, Chromium calls on its maker's servers when it starts.
OFFLINE = ["--disable-quic", "--disable-background-networking"]


def launch(playwright):
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    assert program, "Chromium is missing. Install it, or set CHROMIUM to its path."
    return playwright.chromium.launch(executable_path=program, args=["--disable-gpu", *OFFLINE])
