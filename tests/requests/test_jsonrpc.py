import json
import tracemalloc

import pytest

from boggle_lsp.requests import jsonrpc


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
