import json

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from boggle_lsp.base.json import encode_json
from boggle_lsp.requests import jsonrpc
from boggle_lsp.requests.dispatch import Context, call
from tests.marked import services
from tests.wire import ROOT


@pytest.fixture(scope="session")
def conforms():
    """Validates against the files as a stranger would, with none of the server's shortcuts."""
    schemas = {
        path.name: json.loads(path.read_text(encoding="utf-8"))
        for path in ROOT.glob("schemas/*.schema.json")
    }
    for schema in schemas.values():
        Draft202012Validator.check_schema(schema)
    registry = Registry().with_resources(
        (name, Resource.from_contents(schema)) for name, schema in schemas.items()
    )
    return lambda name, value: Draft202012Validator(
        {"$ref": f"{name}.schema.json"}, registry=registry
    ).validate(value)


@pytest.fixture
def ask(conforms):
    """The result, which must follow its schema, as must the params."""

    def ask(name, **params):
        result = json.loads(encode_json(call(f"boggle/{name}", params, Context(services()))))
        conforms(f"{name}.params", params)
        conforms(f"{name}.result", result)
        return result

    return ask


@pytest.fixture
def refused(conforms):
    """The error's data, with its message."""

    def refused(name, **params):
        error = jsonrpc.answer(1, lambda: call(f"boggle/{name}", params, Context(services())))[
            "error"
        ]
        assert error["code"] == -32602
        conforms("error", error["data"])
        return error["data"] | {"message": error["message"]}

    return refused
