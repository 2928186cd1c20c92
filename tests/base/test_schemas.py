import json
import re
from collections import Counter

from boggle_lsp.base.schema_faults import EXPECTED_BY_TITLE
from tests.schemas import IDENTIFIER, subschemas
from tests.wire import ROOT

FILES = {
    path.name: json.loads(path.read_text(encoding="utf-8"))
    for path in ROOT.glob("schemas/*.schema.json")
}
SCHEMAS = [schema for root in FILES.values() for schema in subschemas(root)]
TITLES = [schema["title"] for schema in SCHEMAS if "title" in schema]


def test_titles_are_unique_identifiers():
    assert [title for title in TITLES if not re.fullmatch(IDENTIFIER, title)] == []
    assert [title for title, uses in Counter(TITLES).items() if uses > 1] == []


def test_each_file_definition_record_and_enum_has_a_title():
    definitions = [part for root in FILES.values() for part in root.get("$defs", {}).values()]
    records_and_enums = [schema for schema in SCHEMAS if schema.keys() & {"properties", "enum"}]
    named = [*FILES.values(), *definitions, *records_and_enums]
    assert [schema for schema in named if "title" not in schema] == []


def test_each_id_is_the_name_of_its_file():
    assert [root["$id"] for root in FILES.values()] == list(FILES)


def test_each_phrase_for_messages_belongs_to_a_schema():
    assert set(EXPECTED_BY_TITLE) - set(TITLES) == set()
