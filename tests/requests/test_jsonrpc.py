import json
import tracemalloc

import pytest

from boggle_lsp.requests import jsonrpc


@pytest.mark.parametrize("value", [[1, 2.5, None], "É\x9b😀", "\ud800", 10**30])
def test_replies_are_ascii_and_exact(value):
    assert json.loads(jsonrpc.encode({"id": value}).decode("ascii")) == {"id": value}


@pytest.mark.parametrize("value", ["✓ \\· 😀", "абвгдежзиклмнопр", "\ud800"])
def test_signs_are_escaped_as_the_standard_library_does(value):
    whole = json.dumps([value, [value]], separators=(",", ":")).encode()
    assert jsonrpc.encode([value, [value]]) == whole


def test_a_batch_may_be_as_long_as_the_limit():
    batch = [{"a": "],", "b": [1, 2]}] * jsonrpc.MAX_BATCH
    assert jsonrpc.decode(json.dumps(batch, indent=1).encode()) == batch
    with pytest.raises(jsonrpc.RpcError, match="10,000 requests"):
        jsonrpc.decode(json.dumps([*batch, 0], indent=1).encode("utf-8-sig"))


def test_a_huge_batch_is_refused_without_being_built():
    body = b"[" + b"{}," * 1_000_000 + b"{}]"
    tracemalloc.start()
    try:
        with pytest.raises(jsonrpc.RpcError, match="10,000 requests"):
            jsonrpc.decode(body)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 3 * len(body)
