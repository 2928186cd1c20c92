from itertools import product

import pytest

from boggle_lsp.base.schema_faults import find_faults
from boggle_lsp.base.schemas import camel_case, load_schema
from boggle_lsp.document.parse import parse_model
from boggle_lsp.document.puzzle import resolve
from boggle_lsp.document.settings import (
    PACK_SCHEMA,
    PRESETS,
    PUZZLE_SCHEMA,
    SETTING_SCHEMAS,
    Settings,
    puzzle_faults,
    settings_for,
)
from boggle_lsp.engine.model.language import languages
from boggle_lsp.engine.model.scoring import SCORINGS
from boggle_lsp.rules.registry import RULES


def test_each_setting_is_in_the_schemas_and_has_a_field_or_a_rule():
    fields = {camel_case(name) for name in Settings._fields if name != "of_rules"}
    everything_on, _ = settings_for(dict.fromkeys(SETTING_SCHEMAS.keys() - fields, 1))
    of_rules = {rule.key for rule_type in RULES for rule in rule_type.set_by(everything_on)}
    assert fields | of_rules == {*SETTING_SCHEMAS, "avoid"}
    for reference in (PUZZLE_SCHEMA, PACK_SCHEMA):
        assert set(load_schema(reference).properties) > set(SETTING_SCHEMAS)


@pytest.mark.parametrize(
    ("key", "known"), [("rules", PRESETS), ("scoring", SCORINGS), ("language", languages())]
)
def test_the_schema_lists_the_values_that_the_code_knows(key, known):
    assert set(SETTING_SCHEMAS[key].choices) == set(known)


def test_values_override_their_preset():
    read, _ = settings_for({"rules": "big", "neighbors": 4.0, "scoring": [1.0, 2]})
    assert read == Settings(rules="big", min_letters=4, neighbors=4, scoring=(1, 2))
    assert (type(read.neighbors), type(read.scoring[0])) == (int, int)


@pytest.mark.parametrize("factor", ["nan", "inf"])
def test_a_factor_that_is_no_number_is_an_error(factor):
    puzzle = resolve(parse_model({"board": "AT", "lengthFactor": [float(factor)]}))
    assert [found.code for found in puzzle.diagnostics] == ["invalid-setting"]


def test_a_puzzle_that_skips_the_validator_would_pass_it(monkeypatch):
    monkeypatch.setattr("boggle_lsp.document.settings.find_faults", lambda *_: ["was validated"])
    keys = load_schema(PUZZLE_SCHEMA).properties
    values = ["", "A", "x" * 3000, [], [""], ["A", "B"], ["A", 1], [["A"]], 1, None]
    models = [{"board": ["A"], key: value} for key, value in product(keys, values)]
    skipping = [model for model in models if not puzzle_faults(model)]
    assert {key for model in skipping for key in model} >= {"board", "words", "title"}
    assert [model for model in skipping if find_faults(model, PUZZLE_SCHEMA)] == []
