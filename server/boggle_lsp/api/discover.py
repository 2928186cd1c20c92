"""`rpc.discover`: the OpenRPC document that describes every method."""

from boggle_lsp.base.json_types import JsonObject, JsonValue, as_list, as_object
from boggle_lsp.base.schemas import load_file, load_schema


def discover() -> JsonObject:
    """Returns the document with its schemas written in, since a client cannot fetch the files."""
    return as_object(_with_schemas(load_file("openrpc.json")))


def _with_schemas(value: JsonValue) -> JsonValue:
    if not isinstance(value, dict):
        return (
            [_with_schemas(part) for part in as_list(value)] if isinstance(value, list) else value
        )
    reference = str(value.get("$ref", ""))
    if ".schema.json" in reference:
        return load_schema(reference).keywords
    return {key: _with_schemas(part) for key, part in value.items()}
