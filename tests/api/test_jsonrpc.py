import json

import pytest

from boggle_lsp.api import jsonrpc


@pytest.mark.parametrize("value", [[1, 2.5, None], "É\x9b😀", "\ud800", 10**30])
def test_replies_are_ascii_and_exact(value):
    assert json.loads(jsonrpc.encode({"id": value}).decode("ascii")) == {"id": value}
