import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.editors.neovim.editor import DOWNLOADS, TMUX, Editor

# With no versions, pytest would skip every test. One that is not installed fails instead.
VERSIONS = os.environ.get("NEOVIM_VERSIONS", "").split() or ["of NEOVIM_VERSIONS"]


@pytest.fixture(params=VERSIONS)
def nvim(request: pytest.FixtureRequest, tmp_path: Path) -> Iterator[Editor]:
    program = DOWNLOADS / request.param / "bin/nvim"
    if not (program.exists() and TMUX.exists()):
        pytest.fail(
            f"Neovim {request.param} or tmux is missing. Run these tests with `make test-neovim`."
        )
    editor = Editor(program, tmp_path)
    try:
        yield editor
        if editor.pid is not None:
            editor.type("\x03")  # out of any prompt, where Neovim answers no question
            history = editor.lua("vim.fn.execute('messages')")
            assert "traceback" not in history and "deprecated" not in history, history
    finally:
        editor.stop()
