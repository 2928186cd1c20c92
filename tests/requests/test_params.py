import pytest

from boggle_lsp.base.schemas import load_schema
from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.generating.constraints import MEASURES
from boggle_lsp.requests import params
from boggle_lsp.requests.dispatch import METHODS

BOUNDS = {name for measure in MEASURES.values() for name in (measure.min_name, measure.max_name)}


@pytest.mark.parametrize("name", [method.removeprefix("boggle/") for method in METHODS])
def test_each_param_of_a_schema_has_a_typed_field(name):
    schema = load_schema(f"{name}.params.schema.json")
    described = {
        *schema.properties,
        *schema.part("then").properties,
        *schema.part("else").properties,
    }
    typed = set(getattr(params, f"{name.title()}Params").__annotations__)
    assert described - typed - {"workDoneToken", "$schema"} == (
        BOUNDS if name == "generate" else set()
    )


def test_the_named_dice_and_measures_are_those_of_the_engine():
    properties = load_schema("generate.params.schema.json").properties
    assert list(properties["dice"].alternatives[0].choices) == list(DICE_SETS)
    assert set(properties["maximize"].choices) <= set(MEASURES)
