"""The editor clients have no code for older servers, so each asks for its own release."""

import pytest

import boggle_lsp
from tests.wire import ROOT


@pytest.mark.parametrize(
    "source", ["vscode/src/server/discovery.ts", "neovim/lua/boggle/executable.lua"]
)
def test_a_client_needs_a_server_of_this_release(source):
    major, minor, *_ = boggle_lsp.__version__.split(".")
    code = (ROOT / "editor-clients" / source).read_text(encoding="utf-8")
    assert f'MINIMUM_VERSION = "{major}.{minor}"' in code
