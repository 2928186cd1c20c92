"""`rpc.discover`: the OpenRPC document that describes every method."""

from boggle_lsp.base.json_types import JsonObject, JsonValue
from boggle_lsp.base.schemas import load_file, load_schema

_DOCUMENT = "openrpc.json"


def discover() -> JsonObject:
    """Returns the document with each method's schemas written in, for clients with no resolver."""
    document = load_file(_DOCUMENT)
    return document | {"methods": _with_schemas(document["methods"])}


def _with_schemas(value: JsonValue) -> JsonValue:
    if isinstance(value, list):
        return [_with_schemas(part) for part in value]
    if not isinstance(value, dict):
        return value
    reference = str(value.get("$ref", ""))
    if reference.startswith("#/components/schemas/"):
        return load_schema(_DOCUMENT + reference).keywords
    return {key: _with_schemas(part) for key, part in value.items()}
