import json
import re

from jsonschema import Draft202012Validator

from boggle_lsp.base.schemas import load_file, load_schema
from boggle_lsp.requests.dispatch import METHODS, discover
from boggle_lsp.version import VERSION
from scripts.make_openrpc import DOCUMENT, document_text
from tests.schemas import IDENTIFIER, subschemas
from tests.wire import ROOT

VALUES = [
    *(None, True, False, -1, 0, 4, 8, 1.5, 2**64, "", "CAT", "classic", "svg", "too-short"),
    *([], [0], ["e"], ["CAT"], [""], [[]], [["A"]], [[1]], {}, {"A": 1}, {"A": "B"}, {"uri": ""}),
]


def test_every_method_is_described_with_its_schemas_written_in():
    document = discover()
    assert tuple(method["name"] for method in document["methods"]) == METHODS
    assert "#/components/schemas" not in json.dumps(document["methods"])
    for method in document["methods"]:
        schema = load_schema(f"{method['name'].removeprefix('boggle/')}.params.schema.json")
        assert {param["name"] for param in method["params"]} >= {
            *schema.properties,
            *schema.part("else").properties,
        }


def test_the_file_is_current():
    assert DOCUMENT.read_text(encoding="utf-8") == document_text(), "Run `make schemas`."


def test_the_document_and_the_extension_have_the_version_of_the_server():
    extension = ROOT / "editor-clients/vscode"
    versions = [
        json.loads((extension / name).read_text(encoding="utf-8"))["version"]
        for name in ("package.json", "package-lock.json")
    ]
    assert [discover()["info"]["version"], *versions] == [VERSION] * 3


def test_the_file_refers_only_to_its_own_components():
    components = load_file("openrpc.json")["components"]
    own = {f"#/components/{kind}/{name}" for kind in components for name in components[kind]}
    assert set(re.findall(r'"\$ref": "(.*?)"', DOCUMENT.read_text(encoding="utf-8"))) <= own


def described_schemas():
    """The schemas of all params and results, with every schema inside them."""
    for method in discover()["methods"]:
        for described in (*method["params"], method["result"]):
            yield from subschemas(described["schema"])


def test_each_schema_has_its_own_identifier_and_one_type():
    by_title = {}
    for schema in described_schemas():
        assert re.fullmatch(IDENTIFIER, schema["title"])
        assert by_title.setdefault(schema["title"], schema) == schema
        has_alternatives = "anyOf" in schema or "oneOf" in schema
        assert isinstance(schema.get("type"), str) != has_alternatives, schema["title"]


def test_the_document_accepts_the_same_values_as_the_files():
    originals = {
        schema["title"]: schema
        for path in ROOT.glob("schemas/*.schema.json")
        for schema in subschemas(load_schema(path.name).keywords)
        if "title" in schema
    }
    restated = {schema["title"]: schema for schema in described_schemas()}

    shared = originals.keys() & restated.keys()
    assert {"Settings", "SourceModel", "MoveResult"} <= shared
    for title in shared:
        keys = originals[title].get("properties", ())
        values = [*VALUES, *({key: value} for key in keys for value in VALUES)]
        assert refusals(restated[title], values) == refusals(originals[title], values), title


def refusals(schema, values):
    validator = Draft202012Validator(schema)
    return [value for value in values if not validator.is_valid(value)]
