import pytest

import boggle_lsp
from boggle_lsp.base.schemas import load_schema
from boggle_lsp.requests import results
from tests.wire import ROOT


@pytest.mark.parametrize(
    ("reference", "typed"),
    [
        ("solve.result.schema.json", results.Solved),
        ("witness.result.schema.json", results.Witnessed),
        ("trace.result.schema.json", results.Traced),
        ("score.result.schema.json", results.Scored),
        ("generate.result.schema.json", results.GeneratedPuzzles),
        ("locate.result.schema.json", results.Located),
        ("move.result.schema.json", results.Moved),
        ("export.result.schema.json", results.Exported),
        ("common.schema.json#/$defs/candidate", results.Candidate),
        ("error.schema.json", results.ErrorData),
    ],
)
def test_each_type_has_the_fields_of_its_schema(reference, typed):
    schema = load_schema(reference)
    assert set(typed.__annotations__) == set(schema.properties)
    assert typed.__required_keys__ == set(schema.required)


def test_the_models_of_the_examples_follow_the_schema(conforms):
    texts = [path.read_text(encoding="utf-8") for path in ROOT.glob("examples/*.boggle")]
    puzzles = [model for text in texts for model in boggle_lsp.parse(text)["puzzles"]]
    assert len(puzzles) > len(texts)
    for model in puzzles:
        conforms("puzzle", model)
