import pytest

from boggle_lsp.features.outline import typed_tokens
from tests.marked import marked


@pytest.mark.parametrize(
    "source",
    [
        "«property:neighbors»: «number:4»\n«type:Qu» «operator:.» "
        "«comment:# a note»\n«keyword:words:» «variable:qu»",
        "«property:rules»: «string:wordament»\n«type:A/E» «type:-ED»\n"
        "«keyword:multipliers:» «number:DL» «operator:.»\n«keyword:values:»\n«number:0» x",
        '{"«property:q»": «string:"q"», "«keyword:board»": ["«type:A»"], '
        '"«keyword:words»": ["«variable:a»"]}',
    ],
)
def test_token_types(source):
    document = marked(source)
    parsed = document.analysis.document
    found = list(typed_tokens(parsed.puzzles[0], parsed.text))
    assert found == list(zip(document.spans, document.codes, strict=True))
