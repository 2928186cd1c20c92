import json

from boggle_lsp.api.discover import discover
from boggle_lsp.api.dispatch import METHODS
from boggle_lsp.base.schemas import load_schema
from boggle_lsp.version import VERSION


def test_every_method_is_described_with_its_schemas_written_in():
    document = discover()
    assert tuple(method["name"] for method in document["methods"]) == METHODS
    assert document["info"]["version"] == VERSION
    assert '.schema.json"' not in json.dumps(document)
    for method in document["methods"]:
        schema = load_schema(f"{method['name'].removeprefix('boggle/')}.params.schema.json")
        assert {param["name"] for param in method["params"]} >= {
            *schema.properties,
            *schema.part("else").properties,
        }
