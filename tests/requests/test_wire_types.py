import boggle_lsp
from boggle_lsp.base.schemas import load_schema
from boggle_lsp.engine.filling.dice import DICE_SETS
from boggle_lsp.rules.targets import MEASURES
from scripts.make_wire_types import MODULE, module_text
from tests.wire import ROOT


def test_the_module_is_current():
    assert MODULE.read_text(encoding="utf-8") == module_text(), "Run `make schemas`."


def test_the_named_dice_and_measures_are_those_of_the_engine():
    properties = load_schema("generate.params.schema.json").properties
    assert list(properties["dice"].alternatives[0].choices) == list(DICE_SETS)
    assert set(properties["maximize"].choices) <= set(MEASURES)


def test_the_models_of_the_examples_follow_the_schema(conforms):
    texts = [path.read_text(encoding="utf-8") for path in ROOT.glob("examples/*.boggle")]
    puzzles = [model for text in texts for model in boggle_lsp.parse(text)["puzzles"]]
    assert len(puzzles) > len(texts)
    for model in puzzles:
        conforms("puzzle", model)
